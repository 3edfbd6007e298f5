//! Builds the packages that players and programmers install, into `target/packages`.
//!
//! Each package is first laid out as a folder under `target/staging`, and then packed. The files
//! that only packages need are in `crates/xtask/packaging`.

mod licences;
mod linux;
mod macos;
mod programs;
mod windows;
mod zip;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::{web, workspace};

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Package {
    /// A package for Debian and Ubuntu
    Deb,
    /// An archive of the three programs for any Linux
    Linux,
    /// An archive of the web page
    Web,
    /// The Python package
    Wheel,
    /// An archive of the three programs for Windows
    Windows,
    /// An app for Apple's and Intel's Macs
    Macos,
}

/// Builds the `chosen` packages, or else those that this system is for.
pub fn build(chosen: &[Package]) -> Result<()> {
    let usual: &[Package] = match env::consts::OS {
        "windows" => &[Package::Windows],
        "macos" => &[Package::Macos],
        _ => &[Package::Deb, Package::Linux, Package::Web, Package::Wheel],
    };
    licences::require_tool()?;
    let output = workspace::target_folder()?.join("packages");
    fs::create_dir_all(&output)?;
    for package in if chosen.is_empty() { usual } else { chosen } {
        let file = match package {
            Package::Deb => linux::deb(&output),
            Package::Linux => linux::archive(&output),
            Package::Web => web_archive(&output),
            Package::Wheel => wheel(&output),
            Package::Windows => windows::archive(&output),
            Package::Macos => macos::app(&output),
        }?;
        let megabytes = fs::metadata(&file)?.len() as f64 / 1e6;
        println!("Wrote {} ({megabytes:.1} MB)", file.display());
    }
    Ok(())
}

/// The page has no folder round it in the archive, since hosts look for `index.html` at the top.
fn web_archive(output: &Path) -> Result<PathBuf> {
    let stage = new_stage("web")?;
    web::write_site(&stage)?;
    licences::write_all(&stage, &web::CRATES, &[web::TARGET])?;
    zip::pack(&stage, output.join(format!("game2048-{VERSION}-web.zip")))
}

fn wheel(output: &Path) -> Result<PathBuf> {
    // maturin takes licences only from the package's own folder. Git ignores this one.
    let project = workspace::root().join("crates/game2048-python");
    let notices = project.join(licences::THIRD_PARTY);
    fs::write(&notices, licences::third_party(&["game2048-python"], &[&workspace::host()?])?)?;

    let stage = new_stage("wheel")?;
    let mut maturin = Command::new("maturin");
    let built = workspace::run(maturin.current_dir(project).args(["build", "--out"]).arg(&stage));
    fs::remove_file(notices)?;
    built.context("cannot build the wheel, which needs `pip install maturin`")?;

    let wheel = fs::read_dir(&stage)?.next().context("maturin wrote no wheel")??;
    let file = output.join(wheel.file_name());
    fs::rename(wheel.path(), &file)?;
    Ok(file)
}

/// An empty folder to lay a package out in.
fn new_stage(name: &str) -> Result<PathBuf> {
    let stage = workspace::target_folder()?.join("staging").join(name);
    workspace::make_empty(&stage)?;
    Ok(stage)
}

/// Copies the file at the repository's `path` into `folder`, under the same name.
fn copy_into(folder: &Path, path: impl AsRef<Path>) -> Result<()> {
    let source = workspace::root().join(path);
    let name = source.file_name().context("a file has no name")?;
    fs::create_dir_all(folder)?;
    fs::copy(&source, folder.join(name))
        .with_context(|| format!("cannot copy {}", source.display()))?;
    Ok(())
}
