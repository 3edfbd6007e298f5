//! The three programs, and the papers that go with them in every desktop package.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{copy_into, licences};
use crate::workspace;

const CRATES: [&str; 3] = ["game2048-gui", "game2048-tty", "game2048-cli"];
/// The programs' names, with no `.exe`.
pub const NAMES: [&str; 3] = ["game2048-gui", "game2048-tty", "game2048"];

/// Compiles the programs for `target`, and returns their folder.
pub fn compile(target: &str) -> Result<PathBuf> {
    let mut cargo = workspace::cargo("build");
    cargo.args(["--locked", "--profile", "dist", "--target", target]);
    // A new Windows has no Visual C++ runtime, so the programs bring their own.
    cargo.args(["--config", "target.'cfg(windows)'.rustflags=['-Ctarget-feature=+crt-static']"]);
    for name in CRATES {
        cargo.args(["--package", name]);
    }
    workspace::run(&mut cargo)?;
    Ok(workspace::target_folder()?.join(target).join("dist"))
}

/// Writes the manual and the licences of the programs for `targets` into `folder`.
pub fn write_papers(folder: &Path, targets: &[&str]) -> Result<()> {
    copy_into(folder, "crates/xtask/packaging/README.txt")?;
    copy_into(folder, "CHANGELOG.md")?;
    // The pictures in this folder are the README's.
    let pages = workspace::files_under(&workspace::root().join("docs"))?;
    for page in pages.iter().filter(|path| path.extension().is_some_and(|end| end == "md")) {
        copy_into(&folder.join("docs"), page)?;
    }
    copy_into(folder, "assets/fonts/OFL.txt")?;
    copy_into(folder, "assets/fonts/OFL-Noto.txt")?;
    // cargo-about knows only the licences of code.
    copy_into(folder, "crates/xtask/packaging/LICENSE-LIBRARY-FONTS")?;
    licences::write_all(folder, &CRATES, targets)
}
