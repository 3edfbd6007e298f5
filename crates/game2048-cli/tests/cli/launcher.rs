//! The launcher that `game2048 extras` writes.
#![cfg(target_os = "linux")]

use std::{fs, path::Path};

use game2048_testkit::{Home, Run};

/// Runs `extras` from a copy of the command in `bin/`. Gives the launcher's `Exec`, and the messages.
fn exec_line(home: &Home, search_path: &Path) -> (String, String) {
    let mut command = home.command(home.path("bin/game2048"));
    let run = Run::of(command.args(["extras", "share"]).env("PATH", search_path), "");
    let entry = fs::read_to_string(home.path("work/share/applications/game2048.desktop")).unwrap();
    let exec = entry.lines().find_map(|line| line.strip_prefix("Exec=")).unwrap();
    let root = home.path("").canonicalize().unwrap();
    (exec.replace(root.to_str().unwrap(), "ROOT"), run.stderr)
}

#[test]
fn it_names_the_window_in_full_wherever_that_is_installed() {
    let home = Home::new();
    home.install(env!("CARGO_BIN_EXE_game2048"), "bin/game2048");
    let elsewhere = home.path("").canonicalize().unwrap().join(r"my $5 \ 100%");

    let (exec, messages) = exec_line(&home, &elsewhere);
    assert_eq!(exec, "ROOT/bin/game2048-gui --show-errors %f");
    assert!(messages.contains("not installed"));

    home.write(r"my $5 \ 100%/game2048-gui", "");
    let (exec, messages) = exec_line(&home, &elsewhere);
    assert_eq!(exec, r#""ROOT/my \\$5 \\\\ 100%%/game2048-gui" --show-errors %f"#);
    assert!(!messages.contains("warning"));

    home.write("bin/game2048-gui", "");
    assert_eq!(exec_line(&home, &elsewhere).0, "ROOT/bin/game2048-gui --show-errors %f");
}
