//! The two packages for Linux: a `.deb`, and an archive that runs from wherever it is unpacked.
//!
//! Both are packed by xz at its level 9. Each of the three programs has the coach's weights, and only
//! that level looks far enough back to store them once, which halves the download.

use std::{
    env::consts::ARCH,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use super::{VERSION, copy_into, new_stage, programs};
use crate::workspace::{self, files_under, output, run};

const CONTROL: &str = include_str!("../../packaging/control");

pub fn archive(folder: &Path) -> Result<PathBuf> {
    let name = format!("game2048-{VERSION}-linux-{ARCH}");
    let stage = new_stage("linux")?;
    lay_out(&stage.join(&name), &stage.join(&name))?;
    open_to_all(&stage)?;
    let archive = folder.join(format!("{name}.tar.xz"));
    let mut tar = Command::new("tar");
    tar.args(["--create", "--use-compress-program=xz -9", "--owner=0", "--group=0", "--file"])
        .arg(&archive);
    run(tar.arg("--directory").arg(stage).arg(name))?;
    Ok(archive)
}

/// The package has no scripts: dpkg's triggers update the desktop's caches, and nothing touches a
/// player's home.
pub fn deb(folder: &Path) -> Result<PathBuf> {
    let architecture = output(Command::new("dpkg").arg("--print-architecture"))
        .context("a .deb is built on Debian or Ubuntu, with dpkg-dev")?;
    let stage = new_stage("deb")?;
    let root = stage.join("root");
    let papers = root.join("usr/share/doc/game2048");
    lay_out(&root.join("usr/bin"), &papers)?;
    copy_into(&papers, "crates/xtask/packaging/copyright")?;
    add_extras(&root.join("usr"))?;

    let mut bytes = 0;
    for file in files_under(&root)? {
        bytes += fs::metadata(file)?.len();
    }
    let control = CONTROL
        .replace("{{version}}", VERSION)
        .replace("{{architecture}}", &architecture)
        .replace("{{kibibytes}}", &bytes.div_ceil(1024).to_string())
        .replace("{{linked}}", &linked_packages(&stage, &root.join("usr/bin"))?);
    fs::create_dir(root.join("DEBIAN"))?;
    fs::write(root.join("DEBIAN/control"), control)?;
    open_to_all(&root)?;

    let deb = folder.join(format!("game2048_{VERSION}_{architecture}.deb"));
    run(Command::new("dpkg-deb")
        .args(["--root-owner-group", "-Zxz", "-z9", "--build"])
        .args([&root, &deb]))?;
    Ok(deb)
}

/// Compiles the programs into the folder `binaries`, and writes their `papers`.
fn lay_out(binaries: &Path, papers: &Path) -> Result<()> {
    let target = workspace::host()?;
    let compiled = programs::compile(&target)?;
    for name in programs::NAMES {
        copy_into(binaries, compiled.join(name))?;
    }
    programs::write_papers(papers, &[&target])
}

/// Adds the launcher, the icon, the file type, the man pages and the completions under `usr`.
fn add_extras(usr: &Path) -> Result<()> {
    let share = usr.join("share");
    output(Command::new(usr.join("bin/game2048")).arg("extras").arg(&share))?;
    // The command's launcher names the program where it is now. This one looks on the PATH.
    copy_into(&share.join("applications"), "assets/game2048.desktop")?;
    // Debian's zsh looks here.
    fs::rename(share.join("zsh/site-functions"), share.join("zsh/vendor-completions"))?;
    run(Command::new("gzip").args(["--best", "--no-name", "--recursive"]).arg(share.join("man")))
}

/// The packages of the libraries that the programs in `binaries` are linked with, as for `Depends`.
fn linked_packages(stage: &Path, binaries: &Path) -> Result<String> {
    // dpkg-shlibdeps insists on this file, but needs nothing from it.
    fs::create_dir(stage.join("debian"))?;
    fs::write(stage.join("debian/control"), "Source: game2048\n")?;
    let mut shlibdeps = Command::new("dpkg-shlibdeps");
    let line = output(shlibdeps.current_dir(stage).arg("-O").args(files_under(binaries)?))?;
    Ok(line.trim_start_matches("shlibs:Depends=").into())
}

/// Gives all under `folder` the usual permissions, whatever the builder's umask.
fn open_to_all(folder: &Path) -> Result<()> {
    run(Command::new("chmod").args(["--recursive", "u=rwX,go=rX"]).arg(folder))
}
