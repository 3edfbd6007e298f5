//! The app for macOS. Every tool here comes with Xcode's command line tools.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;

use super::{VERSION, new_stage, programs};
use crate::workspace::{self, run};

const TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
const INFO: &str = include_str!("../../packaging/Info.plist");

/// The terminal game and the command lie inside the app, beside the window's program.
pub fn app(output: &Path) -> Result<PathBuf> {
    let [arm, intel] = TARGETS.map(programs::compile);
    let compiled = [arm?, intel?];
    let app = new_stage("macos")?.join("2048.app");
    let binaries = app.join("Contents/MacOS");
    let resources = app.join("Contents/Resources");
    fs::create_dir_all(&binaries)?;
    for name in programs::NAMES {
        let halves = compiled.iter().map(|folder| folder.join(name));
        let whole = binaries.join(name);
        run(Command::new("lipo").arg("-create").args(halves).arg("-output").arg(whole))?;
    }
    programs::write_papers(&resources, &TARGETS)?;
    fs::write(app.join("Contents/Info.plist"), INFO.replace("{{version}}", VERSION))?;

    let mut sips = Command::new("sips");
    sips.args(["--setProperty", "format", "icns"]).arg(workspace::root().join("assets/icon.png"));
    run(sips.arg("--out").arg(resources.join("game2048.icns")))?;
    // With no signature at all, a Mac calls a downloaded app damaged. This one names no developer.
    run(Command::new("codesign").args(["--force", "--deep", "--sign", "-"]).arg(&app))?;

    let archive = output.join(format!("game2048-{VERSION}-macos.zip"));
    run(Command::new("ditto").args(["-c", "-k", "--keepParent"]).args([&app, &archive]))?;
    Ok(archive)
}
