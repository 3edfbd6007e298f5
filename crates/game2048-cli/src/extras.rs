//! Files that go with the programs: themes, completions, man pages and the launcher.

mod launcher;

use std::{
    io::{self, Write},
    path::Path,
};

use clap::CommandFactory;
use clap_complete::Shell;
use game2048_app::Theme;
use game2048_assets::say;
use game2048_host::Disk;
use game2048_host::flags::{TerminalFlags, WindowFlags};
use game2048_profile::{
    Printable, Storage,
    settings::{BuiltInTheme, ThemeName},
};

/// Files' paths under the folder, and their contents.
type Files = Vec<(String, Vec<u8>)>;

fn programs() -> [clap::Command; 3] {
    [crate::Flags::command(), WindowFlags::command(), TerminalFlags::command()]
}

fn completion(shell: Shell, mut program: clap::Command) -> Vec<u8> {
    let name = program.get_name().to_owned();
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, name, &mut script);
    script
}

pub fn theme(name: &str) -> anyhow::Result<()> {
    // A command has no light or dark mode to follow, so `auto` is the default theme.
    let is_auto = name.parse().is_ok_and(|name: ThemeName| name.is_auto());
    let text = Theme::template(if is_auto { BuiltInTheme::default() } else { name.parse()? });
    Ok(io::stdout().write_all(text.as_bytes())?)
}

pub fn completions(shell: Shell) -> anyhow::Result<()> {
    Ok(io::stdout().write_all(&programs().map(|program| completion(shell, program)).concat())?)
}

/// Writes under `folder` the files that this system has a use for.
pub fn install(folder: &Path) -> anyhow::Result<()> {
    anyhow::ensure!(!cfg!(windows), say!("command-no-extras"));
    write_all(folder, manuals_and_completions()?)?;
    // A Mac has man pages and shells, but not the launchers of other Unix desktops.
    if !cfg!(target_os = "macos") {
        write_all(folder, launcher::files()?)?;
        launcher::register(folder)?;
    }
    let manuals = Printable::path(&std::path::absolute(folder.join("man"))?);
    Ok(writeln!(io::stderr(), "{}", say!("command-read-manual", folder = manuals))?)
}

fn manuals_and_completions() -> io::Result<Files> {
    let mut files = Files::new();
    for mut program in programs().map(|program| program.disable_help_subcommand(true)) {
        let name = program.get_name().to_owned();
        for (shell, path) in [
            (Shell::Bash, format!("bash-completion/completions/{name}")),
            (Shell::Zsh, format!("zsh/site-functions/_{name}")),
            (Shell::Fish, format!("fish/vendor_completions.d/{name}.fish")),
        ] {
            files.push((path, completion(shell, program.clone())));
        }
        program.build();
        for command in program.get_subcommands().chain([&program]) {
            let manual = clap_mangen::Man::new(command.clone());
            let mut page = Vec::new();
            manual.render(&mut page)?;
            files.push((format!("man/man1/{}", manual.get_filename()), page));
        }
    }
    Ok(files)
}

fn write_all(folder: &Path, files: Files) -> anyhow::Result<()> {
    for (path, bytes) in files {
        Disk.replace(&folder.join(&path), &bytes)?;
        let file = Printable::path(&folder.join(path));
        writeln!(io::stderr(), "{}", say!("command-wrote", file = file))?;
    }
    Ok(())
}
