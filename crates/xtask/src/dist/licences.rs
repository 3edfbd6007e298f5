//! The licences that a package must carry: ours, and those of the crates that are compiled into it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde::Deserialize;

use super::copy_into;
use crate::workspace;

pub const THIRD_PARTY: &str = "LICENSE-THIRD-PARTY";
const INTRODUCTION: &str = "\
game2048 contains the Rust standard library, which is copyright The Rust Project Contributors and is
used under the Apache License 2.0 (see LICENSE-APACHE). It also contains the crates below, unchanged.
The source of each is at the address beside its name, and on crates.io.
";

/// What we read of cargo-about's report.
#[derive(Deserialize)]
struct Report {
    licenses: Vec<Licence>,
}

#[derive(Deserialize)]
struct Licence {
    text: String,
    /// The file that the text is from. With none, the text is the licence's blank form.
    source_path: Option<PathBuf>,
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
    repository: Option<String>,
    manifest_path: PathBuf,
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
        for licence in report_on(name, targets)?.licenses {
            let users = licence.used_by.iter().map(|user| &user.package);
            for user in users.filter(|user| !user.name.starts_with("game2048-")) {
                let repository = user.repository.as_deref().unwrap_or_default();
                let line = format!("{} {} {repository}", user.name, user.version);
                users_by_text.entry(text_for(user, &licence)?).or_default().insert(line);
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

/// The text of `licence` as `user` gives it. A blank form lacks the copyright notice, so the crate's
/// own licence files are better, even those that cargo-about could not make out.
fn text_for(user: &Crate, licence: &Licence) -> Result<String> {
    let mut own_texts = Vec::new();
    if licence.source_path.is_none() {
        for path in workspace::files_under(&user.manifest_path.with_file_name(""))? {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.starts_with("LICENSE") {
                own_texts.push(fs::read_to_string(&path)?);
            }
        }
    }
    let text = if own_texts.is_empty() { licence.text.clone() } else { own_texts.join("\n") };
    Ok(text.replace("<year> <copyright holders>", &format!("the authors of {}", user.name)))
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
