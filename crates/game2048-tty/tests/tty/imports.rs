//! What people bring, opened in the line mode.

use game2048_testkit::Home;

use crate::TTY;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../game2048-profile/tests/fixtures");

fn last_board(home: &Home) -> String {
    home.last_game().unwrap().game().board().to_string()
}

#[test]
fn a_2048verse_game_is_opened_resumed_reviewed_and_retried() {
    let home = Home::new();
    let replay = format!("{FIXTURES}/imports/verse.vrs");
    home.run(TTY, &["--plain", &replay], "").ok();
    assert_eq!(last_board(&home), "0 32 2 8/2 0 8 4/0 0 2 8");

    let output = home.run(TTY, &["--plain"], "score\nreview\nundo\nredo\nleft\nright\n").ok();
    for text in ["Score 176.", "Moves 30.", "over 30 moves", "Undid "] {
        assert!(output.contains(text), "{output}");
    }
    assert!(home.saved_moves() > Some(30));
    home.run(TTY, &["--plain"], "retry 12\n").ok();
    assert_eq!(home.saved_moves(), Some(12));
}

#[test]
fn a_pasted_board_is_opened_as_a_flag_or_a_file() {
    let text = "---------\n| 2 |   |\n---------\n|   | 4 |\n---------\n";
    let bare = ["--plain", "[[2, 0], [0, 4]]"];
    for arguments in [&["--plain", "--board", text][..], &["--plain", "board"], &bare] {
        let home = Home::new();
        home.write("work/board", text);
        let run = home.run(TTY, arguments, "");
        assert!(run.stderr.is_empty() && run.ok().contains("Row 2: empty, 4."));
    }
    Home::new().run(TTY, &["--plain", "--board", "[2, 0, 0, 4, 8, 2]"], "").refused("a flat list");
    Home::new().run(TTY, &["--board", "2,4,\n8,2,"], "").refused("column 3 is blank");
}

#[test]
#[cfg(unix)]
fn a_mailed_export_is_opened_through_a_named_pipe() {
    let home = Home::new();
    assert!(home.command("mkfifo").arg("pipe").status().unwrap().success());
    let export = std::fs::read_to_string(format!("{FIXTURES}/v1/export.2048")).unwrap();
    let message = format!("```\n{}```", export.replace(' ', "\n\n"));
    let pipe = home.path("work/pipe");
    std::thread::spawn(move || std::fs::write(pipe, message));
    assert!(home.run(TTY, &["--plain", "pipe"], "score\n").ok().contains("Moves 238."));
    home.run(TTY, &["--plain", "/dev/zero"], "").refused("the limit is 256 MiB");
}

#[test]
#[cfg(unix)]
fn ctrl_c_ends_the_wait_for_a_silent_pipe() {
    use std::sync::{Arc, atomic::AtomicBool};

    use game2048_testkit::{Background, Signal, signal};
    use signal_hook::{consts::SIGINT, flag::register_conditional_default};

    // A script's background job ignores SIGINT, and the game would inherit that from the tests. A
    // handler is not inherited, so with one the game starts as it would from a prompt.
    register_conditional_default(SIGINT, Arc::new(AtomicBool::new(true))).unwrap();

    let home = Home::new();
    assert!(home.command("mkfifo").arg("pipe").status().unwrap().success());
    let mut game = Background::start(home.command(TTY).arg("pipe"));
    // This returns once the game has opened the other end.
    let _writer = std::fs::File::options().write(true).open(home.path("work/pipe")).unwrap();
    signal(game.id(), Signal::INT);
    assert_eq!(game.wait_for_exit(), None);
}
