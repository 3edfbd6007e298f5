//! The part of Noto Sans SC that the window carries.

use std::{collections::BTreeSet, fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};

use crate::workspace;

/// Each file holds five regions' fonts, and this is the Simplified Chinese one.
const FACE: &str = "2";

/// Replaces the fonts in `assets/fonts`, from the whole ones in `folder`.
pub fn subset(folder: &Path) -> Result<()> {
    let assets = workspace::root().join("assets");
    let mut letters = BTreeSet::new();
    for file in fs::read_dir(assets.join("languages"))? {
        letters
            .extend(fs::read_to_string(file?.path())?.chars().filter(|letter| !letter.is_ascii()));
    }
    for weight in ["Medium", "Bold"] {
        let whole = folder.join(format!("NotoSansCJK-{weight}.ttc"));
        let packages = "fonts-noto-cjk and fonts-noto-cjk-extra";
        ensure!(whole.exists(), "{} is missing: install Debian's {packages}", whole.display());
        let part = format!("fonts/NotoSansSC-{weight}.otf");
        let status = Command::new("hb-subset")
            .arg(whole)
            .args(["--face-index", FACE, "--text", &String::from_iter(&letters)])
            // We draw with no hints, and only across. The names hold the licence.
            .args(["--no-hinting", "--layout-features=", "--name-IDs=*", "--output-file"])
            .arg(assets.join(&part))
            .status()
            .context("cannot run hb-subset: install Debian's libharfbuzz-bin")?;
        ensure!(status.success(), "hb-subset failed");
        println!("Wrote assets/{part}, with {} characters", letters.len());
    }
    Ok(())
}
