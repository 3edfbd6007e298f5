//! The checkout that the chores work on.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

/// The top folder of the checkout.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Cargo, at the top of the checkout.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root());
    cargo
}

/// Runs `cargo build` with `arguments`, and returns the target folder.
pub fn build(arguments: &[&str]) -> Result<PathBuf> {
    let status = cargo().arg("build").args(arguments).status().context("cannot run cargo")?;
    ensure!(status.success(), "the build failed");
    target()
}

/// The target folder.
pub fn target() -> Result<PathBuf> {
    // This program is TARGET/release/xtask, wherever cargo is told to keep TARGET.
    let xtask = std::env::current_exe()?;
    let target = xtask.ancestors().nth(2).context("run this as `cargo xtask`")?;
    Ok(target.to_owned())
}
