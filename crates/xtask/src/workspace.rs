//! The checkout that the chores work on.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

/// The top folder of the checkout.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The folder that cargo builds into.
pub fn target_folder() -> Result<PathBuf> {
    // This program is TARGET/PROFILE/xtask, wherever cargo is told to keep TARGET.
    let xtask = env::current_exe()?;
    let target = xtask.ancestors().nth(2).context("run this as `cargo xtask`")?;
    Ok(target.to_owned())
}

/// A cargo command that runs at the top of the checkout.
pub fn cargo(subcommand: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).arg(subcommand);
    cargo
}

/// Runs a cargo command to its end, and fails if cargo does.
pub fn run(cargo: &mut Command) -> Result<()> {
    let status = cargo.status().context("cannot run cargo")?;
    ensure!(status.success(), "cargo failed");
    Ok(())
}

/// Builds this program again with `feature`, and runs it with the same arguments.
#[cfg(not(feature = "screenshots"))]
pub fn rerun_with_feature(feature: &str) -> Result<()> {
    let mut cargo = cargo("run");
    cargo.args(["--release", "--package", "xtask", "--features", feature, "--"]);
    run(cargo.args(env::args_os().skip(1)))
}
