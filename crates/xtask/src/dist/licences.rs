//! The licences that a package must carry: ours, and those of the crates that are compiled into it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use anyhow::{Context, Result};
use serde::Deserialize;

use super::copy_into;
use crate::workspace;

pub const THIRD_PARTY: &str = "LICENSE-THIRD-PARTY";
const INTRODUCTION: &str = "\
game2048 contains the Rust standard library, which is copyright The Rust Project Contributors and is
used under the Apache License 2.0 (see LICENSE-APACHE). It also contains the crates below, unchanged.
The source of each is at https://crates.io/crates/NAME.
";

/// What we read of cargo-about's report.
#[derive(Deserialize)]
struct Report {
    licenses: Vec<Licence>,
}

#[derive(Deserialize)]
struct Licence {
    text: String,
    used_by: Vec<User>,
}

#[derive(Deserialize)]
struct User {
    #[serde(rename = "crate")]
    package: Crate,
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
}

/// Fails unless cargo-about is installed, so that nobody learns of that after a long build.
pub fn require_tool() -> Result<()> {
    workspace::output(workspace::cargo("about").arg("--version"))
        .context("packages need `cargo install --locked --features cli cargo-about`")?;
    Ok(())
}

/// Writes into `folder` our licences, and those of all that our `crates` depend on for `targets`.
pub fn write_all(folder: &Path, crates: &[&str], targets: &[&str]) -> Result<()> {
    copy_into(folder, "LICENSE-APACHE")?;
    copy_into(folder, "LICENSE-MIT")?;
    Ok(fs::write(folder.join(THIRD_PARTY), third_party(crates, targets)?)?)
}

/// The text of each licence among the dependencies of our `crates`, under the names of its users.
pub fn third_party(crates: &[&str], targets: &[&str]) -> Result<String> {
    let mut users_by_text = BTreeMap::<String, BTreeSet<String>>::new();
    for name in crates {
        for Licence { text, used_by } in report_on(name, targets)?.licenses {
            let others = used_by.iter().filter(|user| !user.package.name.starts_with("game2048-"));
            for User { package: Crate { name, version } } in others {
                users_by_text.entry(text.clone()).or_default().insert(format!("{name} {version}"));
            }
        }
    }
    let mut notices = String::from(INTRODUCTION);
    for (text, users) in users_by_text {
        let users = Vec::from_iter(users).join("\n");
        notices += &format!("\n{}\n{users}\n\n{}\n", "=".repeat(80), text.trim_end());
    }
    Ok(notices)
}

fn report_on(name: &str, targets: &[&str]) -> Result<Report> {
    // cargo-about refuses to write into a pipe under PowerShell.
    let file = workspace::target_folder()?.join("licences.json");
    let mut about = workspace::cargo("about");
    about.args(["generate", "--locked", "--fail", "--format", "json"]);
    for target in targets {
        about.args(["--target", target]);
    }
    about.args(["--config", "crates/xtask/packaging/about.toml"]);
    about.args(["--manifest-path", &format!("crates/{name}/Cargo.toml")]);
    workspace::run(about.arg("--output-file").arg(&file))?;
    Ok(serde_json::from_slice(&fs::read(file)?)?)
}
