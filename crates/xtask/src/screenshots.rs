//! The README's pictures: one game, in the window and in an xterm.

use std::{
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use game2048_testkit::{Desktop, Run, eventually};

use crate::workspace;

const SEED: &str = "3";
/// The moves of a won game from that seed, as the keys `w`, `a`, `s` and `d`.
const KEYS: &str = include_str!("screenshot-keys.txt");

const FONT: &str = "DejaVu Sans Mono";
/// Each program that is needed, and its Debian package.
const PROGRAMS: [(&str, &str); 5] = [
    ("Xvfb", "xvfb"),
    ("xdotool", "xdotool"),
    ("import", "imagemagick"),
    ("xterm", "xterm"),
    ("fc-list", "fontconfig"),
];

/// Builds both frontends, and replaces their pictures in `docs/`.
pub fn remake() -> Result<()> {
    require_packages()?;
    // With the examples, dependencies get the features that `cargo test` has built them with.
    let programs = ["--bin", "game2048-gui", "--bin", "game2048-tty", "--examples"];
    let target = workspace::build(&programs)?;
    let gui = target.join("debug/game2048-gui");
    let tty = target.join("debug/game2048-tty");

    let pictures = [("window.png", window(&gui, &tty)?), ("terminal.png", terminal(&tty)?)];
    for (name, png) in pictures {
        let path = workspace::root().join("docs").join(name);
        std::fs::write(path, png).with_context(|| format!("cannot write docs/{name}"))?;
        println!("Wrote docs/{name}");
    }
    Ok(())
}

/// Fails with the names of the packages to install, if any is missing.
fn require_packages() -> Result<()> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut missing = Vec::new();
    for (program, package) in PROGRAMS {
        if !std::env::split_paths(&path).any(|folder| folder.join(program).is_file()) {
            missing.push(package);
        }
    }
    // Without its font, xterm would take another and say nothing.
    let search = Command::new("fc-list").arg(FONT).output();
    if search.is_ok_and(|found| found.stdout.is_empty()) {
        missing.push("fonts-dejavu-core");
    }
    ensure!(missing.is_empty(), "install these Debian packages first: {}", missing.join(" "));
    Ok(())
}

fn window(gui: &Path, tty: &Path) -> Result<Vec<u8>> {
    let mut desktop = desktop_with_game(tty);
    let mut game = desktop.command(gui.to_str().context("the target folder's name is not UTF-8")?);
    desktop.start(&mut game);
    photograph(&desktop)
}

fn terminal(tty: &Path) -> Result<Vec<u8>> {
    let mut desktop = desktop_with_game(tty);
    let mut xterm = desktop.command("xterm");
    xterm.env("LC_ALL", "C.UTF-8");
    // The desktop finds the window by this title.
    xterm.args(["-title", "2048", "-geometry", "68x29"]);
    xterm.args(["-fa", FONT, "-fs", "10", "-bg", "#1d1f21", "-fg", "#d0d0d0"]);
    // xterm has true colour, but removes the variable that says so.
    xterm.args(["-e", "env", "COLORTERM=truecolor"]).arg(tty);
    xterm.stderr(Stdio::null());
    desktop.start(&mut xterm);
    photograph(&desktop)
}

/// A desktop whose temporary home holds the game, for a frontend to resume.
fn desktop_with_game(tty: &Path) -> Desktop {
    let desktop = Desktop::new();
    let keys = KEYS.lines().flat_map(str::chars);
    let commands: String = keys.flat_map(|key| [key, '\n']).collect();
    let mut line_mode = desktop.home.command(tty);
    line_mode.args(["--plain", "--seed", SEED]);
    Run::of(&mut line_mode, &commands).ok();
    desktop
}

/// The desktop's window as a PNG file, once it has stood still for a second.
fn photograph(desktop: &Desktop) -> Result<Vec<u8>> {
    let window = desktop.xdotool("getwindowfocus");
    let mut import = desktop.command("import");
    // Without its dates, the same picture is the same file.
    import.args(["-silent", "-window", window.trim(), "-strip", "png24:-"]);

    let mut png = Vec::new();
    let stood_still = eventually(|| {
        std::thread::sleep(Duration::from_secs(1));
        let latest = import.output().map(|output| output.stdout).unwrap_or_default();
        let is_unchanged = !latest.is_empty() && latest == png;
        png = latest;
        is_unchanged
    });
    ensure!(stood_still, "the window gave no still picture");
    Ok(png)
}
