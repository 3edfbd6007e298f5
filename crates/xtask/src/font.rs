//! Makes the font subsets: Noto Sans SC for the window, and Inter for the web page.

use std::{collections::BTreeSet, fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};

use crate::workspace;

/// The index of Simplified Chinese among the five regions' faces in a Noto Sans CJK file.
const CHINESE_FACE: &str = "2";
/// The code points that the page's font keeps: ASCII, punctuation, raised digits, arrows and signs.
/// A browser has fonts for the rest.
const LATIN: &str =
    "20-7E,A0,B2,B3,B7,B9,D7,2013,2014,2018,2019,201C,201D,2026,2070,2074-2079,2190-2193,2212";

/// Replaces the subsets in `assets/fonts`. `folder` holds the full Noto Sans CJK.
pub fn subset(folder: &Path) -> Result<()> {
    let assets = workspace::root().join("assets");
    let mut letters = BTreeSet::new();
    for file in fs::read_dir(assets.join("languages"))? {
        let text = fs::read_to_string(file?.path())?;
        letters.extend(text.chars().filter(|letter| !letter.is_ascii()));
    }
    let letters = String::from_iter(letters);
    for weight in ["Medium", "Bold"] {
        let noto = folder.join(format!("NotoSansCJK-{weight}.ttc"));
        let packages = "fonts-noto-cjk and fonts-noto-cjk-extra";
        ensure!(noto.exists(), "{} is missing: install Debian's {packages}", noto.display());
        let chinese = ["--face-index", CHINESE_FACE, "--text", &letters, "--layout-features="];
        write_subset(&noto, &chinese, &format!("NotoSansSC-{weight}.otf"))?;
        let inter = assets.join(format!("fonts/Inter-{weight}.otf"));
        let latin = ["--unicodes", LATIN, "--layout-features=kern", "--desubroutinize"];
        write_subset(&inter, &latin, &format!("Inter-{weight}-latin.otf"))?;
    }
    Ok(())
}

/// Writes the part of `font` that `options` select to `assets/fonts/{name}`.
fn write_subset(font: &Path, options: &[&str], name: &str) -> Result<()> {
    let mut subset = Command::new("hb-subset");
    subset.arg(font).args(options);
    // We draw without hinting. The name table is kept, since it holds the licence.
    subset.args(["--no-hinting", "--name-IDs=*", "--output-file"]);
    subset.arg(workspace::root().join("assets/fonts").join(name));
    workspace::run(&mut subset).context("a subset needs Debian's libharfbuzz-bin")?;
    println!("Wrote assets/fonts/{name}");
    Ok(())
}
