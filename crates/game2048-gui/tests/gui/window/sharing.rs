//! Games on their way into and out of the window.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use game2048_app::Theme;
use game2048_core::{Direction, Game, Rules};
use game2048_profile::GameCode;
use game2048_testkit::{Desktop, Home, Terminal, eventually};

use super::{GUI, shows, start, wait_for_board};

fn after(moves: &[Direction]) -> Game {
    Game::from_moves(Rules::default(), 1, moves.iter().copied()).unwrap()
}

#[test]
#[ignore = "needs Xvfb, xclip, and game2048-tty built beside the window"]
fn a_game_goes_from_the_window_to_a_terminal_under_another_home_and_back() {
    use Direction::{Down, Left, Right, Up};
    let desktop = start(&["--seed", "1", "--language", "zh-CN"]);
    desktop.xdotool("key Down Right c");
    assert!(eventually(|| desktop.clipboard().contains("2 步")));

    let friend = Home::new();
    let tty = Path::new(GUI).with_file_name("game2048-tty");
    let mut terminal = Terminal::start(&friend.command(tty), 80, 24);
    terminal.wait_for("Score");
    terminal.paste(&format!("quick, beat this:\n{}", desktop.clipboard()));
    terminal.wait_for("dealt fairly");
    terminal.click("Play on");
    terminal.send("ac");

    let _owner = desktop.copy(&terminal.wait_for_copy());
    desktop.xdotool("key ctrl+v");
    let played_on = after(&[Down, Right, Left]);
    wait_for_board(&desktop, &played_on);
    let last_game = |home: &Home| home.last_game().map(|saved| saved.game().record());
    assert!(eventually(|| last_game(&friend) == Some(played_on.record())));
    assert_eq!(last_game(&desktop.home), Some(after(&[Down, Right]).record()), "only looked at");

    desktop.xdotool("key Escape Up");
    let moved_in = after(&[Down, Right, Left, Up]);
    assert!(eventually(|| last_game(&desktop.home) == Some(moved_in.record())));
}

/// Starts the window with a stand-in for zenity that runs these shell `commands`, or with no dialog.
fn start_with_dialog(commands: Option<&str>) -> Desktop {
    let mut desktop = Desktop::new();
    if let Some(commands) = commands {
        let script = desktop.home.write("bin/zenity", format!("#!/bin/sh\n{commands}\n"));
        fs::set_permissions(script, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut command = desktop.command(GUI);
    desktop.start(command.args(["--seed", "1"]).env("PATH", desktop.home.path("bin")));
    desktop
}

#[test]
#[ignore = "needs Xvfb"]
fn the_systems_dialog_saves_and_opens_a_file() {
    let desktop = start_with_dialog(Some(r#"echo "$PWD/picked.2048""#));
    desktop.xdotool("key Down c Right Return");
    assert!(eventually(|| desktop.home.path("work/picked.2048").exists()));

    let other = Game::from_moves(Rules::default(), 2, [Direction::Down]).unwrap();
    desktop.home.write("work/picked.2048", GameCode::of(&other).unwrap().to_string());
    desktop.xdotool("key Escape o Right Return");
    assert!(eventually(|| desktop.home.summaries().len() == 2));
    wait_for_board(&desktop, &other);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_typed_name_gets_its_extension_but_replaces_no_file_unasked() {
    // The player types `mine`, and then `other` when the dialog comes back with `mine.2048`.
    let player = r#"case "$*" in *mine.2048*) echo "$PWD/other";; *) echo "$PWD/mine";; esac"#;
    let desktop = start_with_dialog(Some(player));
    let precious = desktop.home.write("work/mine.2048", "an older game");
    desktop.xdotool("key Down c Right Return");
    assert!(eventually(|| desktop.home.path("work/other.2048").exists()));
    assert_eq!(fs::read_to_string(precious).unwrap(), "an older game");
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_dialog_a_file_is_saved_among_the_exports() {
    let desktop = start_with_dialog(None);
    desktop.xdotool("key Down c Right Return");
    let exports =
        || fs::read_dir(desktop.home.path("home/exports")).into_iter().flatten().flatten();
    let is_the_game =
        |file: fs::DirEntry| file.path().to_string_lossy().ends_with("-4x4-0-points-1.2048");
    assert!(eventually(|| exports().any(is_the_game)));
}

#[test]
#[ignore = "needs Xvfb"]
fn from_a_launcher_a_bad_file_is_reported_in_the_window() {
    let mut desktop = Desktop::new();
    let code = GameCode::of(&after(&[Direction::Down])).unwrap().to_string();
    desktop.home.write("work/good.2048", &code);
    desktop.home.write("work/cut.2048", &code[..30]);
    desktop.start(desktop.command(GUI).args(["--show-errors", "good.2048"]));
    desktop.xdotool("key Right ctrl+q");
    assert_eq!(desktop.wait_for_exit(), Some(0));

    let game = after(&[Direction::Down, Direction::Right]);
    desktop.start(desktop.command(GUI).args(["--show-errors", "cut.2048"]));
    assert!(!shows(&desktop.screenshot(), game.board(), &Theme::default()));
    desktop.xdotool("key Return");
    wait_for_board(&desktop, &game);
}
