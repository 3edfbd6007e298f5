//! The desktop's launcher. It names the window's program in full, since a desktop's `PATH` seldom
//! has `~/.cargo/bin`.

use std::{
    env,
    io::{self, Write},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Context;
use game2048_assets::{headed, say};
use game2048_host::{Disk, folders};
use game2048_profile::{Printable, Severity, Storage};

use super::Files;

const PROGRAM: &str = "game2048-gui";

/// The launcher, the file type that it opens, and their icon.
pub fn files() -> anyhow::Result<Files> {
    Ok(vec![
        ("applications/game2048.desktop".into(), desktop_entry()?.into_bytes()),
        ("mime/packages/game2048.xml".into(), game2048_assets::FILE_TYPE.into()),
        ("icons/hicolor/256x256/apps/game2048.png".into(), game2048_assets::ICON.to_vec()),
    ])
}

fn desktop_entry() -> anyhow::Result<String> {
    let program = find_program()?;
    let path = program.to_str().filter(|path| !path.contains(char::is_control));
    let path =
        path.with_context(|| say!("command-bad-launcher", file = Printable::path(&program)))?;
    let exec = format!("Exec={}", as_argument(path));
    Ok(game2048_assets::DESKTOP_ENTRY.replace(&format!("Exec={PROGRAM}"), &exec))
}

/// Tells the user's desktop of the file type and its launcher. For any other `folder` that is a
/// package manager's job, and the caches must stay out of the package.
pub fn register(folder: &Path) -> io::Result<()> {
    if !folders::users_share().is_some_and(|share| Disk.is_same_file(&share, folder)) {
        return Ok(());
    }
    let tools = [("update-mime-database", "mime"), ("update-desktop-database", "applications")];
    for (tool, cache) in tools {
        let output = Command::new(tool).arg(folder.join(cache)).output();
        if !output.is_ok_and(|output| output.status.success()) {
            let warning = say!("command-not-registered", program = tool);
            writeln!(io::stderr(), "{}", headed(Severity::Warning, warning))?;
        }
    }
    Ok(())
}

/// Finds the window's program beside this command, or else on the `PATH`.
fn find_program() -> io::Result<PathBuf> {
    let beside = env::current_exe()?.with_file_name(PROGRAM);
    let folders = env::var_os("PATH").unwrap_or_default();
    let on_path = env::split_paths(&folders).map(|folder| folder.join(PROGRAM));
    match [beside.clone()].into_iter().chain(on_path).find(|path| path.is_file()) {
        Some(found) => std::path::absolute(found),
        None => {
            let warning = say!("command-not-installed", file = Printable::path(&beside));
            writeln!(io::stderr(), "{}", headed(Severity::Warning, warning))?;
            Ok(beside)
        }
    }
}

/// Quotes `path` for a command line and then escapes it, as the Desktop Entry Specification asks.
fn as_argument(path: &str) -> String {
    if path.chars().all(|letter| letter.is_alphanumeric() || "/._-".contains(letter)) {
        return path.into();
    }
    let escaped = path.chars().map(|letter| match letter {
        '"' | '`' | '$' => format!(r"\\{letter}"),
        '\\' => r"\\\\".into(),
        '%' => "%%".into(),
        _ => letter.into(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
