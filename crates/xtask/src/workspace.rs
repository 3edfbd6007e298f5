//! The checkout that the chores work on, and the programs that they run in it.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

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

/// The compiler that cargo will use.
pub fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}

/// This computer's target, such as `x86_64-unknown-linux-gnu`.
pub fn host() -> Result<String> {
    output(rustc().args(["--print", "host-tuple"]))
}

/// Runs `command` to its end, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed");
    Ok(())
}

/// Runs `command` quietly, and returns what it printed, with no line break at the end.
pub fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run {program}"))?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{program} failed: {errors}");
    Ok(String::from_utf8(output.stdout)?.trim_end().into())
}

/// Makes `folder`, and removes what an earlier run left in it.
pub fn make_empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

/// Every file in `folder` and its subfolders, sorted.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// Builds this program again with `feature`, and runs it with the same arguments.
#[cfg(not(feature = "screenshots"))]
pub fn rerun_with_feature(feature: &str) -> Result<()> {
    let mut cargo = cargo("run");
    cargo.args(["--release", "--package", "xtask", "--features", feature, "--"]);
    run(cargo.args(env::args_os().skip(1)))
}
