//! How the game treats its terminal: modes, signals, sizes, colours and escape sequences.
#![cfg(unix)]

use game2048_profile::PastedBoard;
use game2048_testkit::{Home, Signal, Terminal, eventually, signal};

use crate::TTY;

/// Starts the game in a terminal of 80×24, and waits for its first frame.
pub fn start(home: &Home, arguments: &[&str]) -> Terminal {
    let terminal = Terminal::start(home.command(TTY).args(arguments), 80, 24);
    terminal.wait_for("Score ");
    terminal
}

#[test]
fn the_terminal_is_restored_however_the_game_ends() {
    let endings: [fn(&mut Terminal); 4] = [
        |terminal| terminal.send("q"),
        |terminal| terminal.send("\x03"),
        |terminal| signal(terminal.id(), Signal::TERM),
        |terminal| signal(terminal.id(), Signal::HUP),
    ];
    for end in endings {
        let home = Home::new();
        let mut terminal = start(&home, &[]);
        assert!(terminal.screen().alternate_screen());
        end(&mut terminal);
        assert_eq!(terminal.wait_for_exit(), 0);
        terminal.assert_restored();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_z_suspends_and_the_game_comes_back_and_idles() {
    let home = Home::new();
    let mut terminal = start(&home, &["--board", "2 2/0 0"]);
    terminal.send("\x1a");
    let status = format!("/proc/{}/status", terminal.id());
    let is_suspended = || std::fs::read_to_string(&status).unwrap().contains("State:\tT");
    assert!(eventually(is_suspended));
    terminal.assert_restored();
    signal(terminal.id(), Signal::CONT);
    terminal.wait_for("Score 0");
    terminal.send("a");
    terminal.wait_for("Score 4");
    assert!(game2048_testkit::falls_idle(terminal.id()));
}

#[test]
fn a_terminal_that_is_too_small_says_so_and_recovers() {
    let home = Home::new();
    let mut terminal = start(&home, &["--board", "4503599627370496 131072/0 0"]);
    for (columns, rows, text) in
        [(24, 4, "too small"), (36, 12, "131072"), (200, 60, "4503599627370496")]
    {
        terminal.resize(columns, rows);
        terminal.wait_for(text);
    }
}

#[test]
fn colours_are_those_that_the_terminal_has() {
    for (name, value, present, absent) in [
        ("COLORTERM", "truecolor", "48;2;238;228;218", ";5;"),
        ("TERM", "xterm-256color", "48;5;", "8;2;"),
        ("TERM", "vte-256color", "48;5;", "8;2;"),
        ("TERM", "linux", ";47m", "8;5;"),
        ("NO_COLOR", "1", "┼", "m\x1b[0;3"),
    ] {
        let home = Home::new();
        let terminal = Terminal::start(
            home.command(TTY).args(["--board", "2 0/0 0"]).env(name, value),
            80,
            24,
        );
        terminal.wait_for("help");
        let output = terminal.raw_output();
        assert!(output.contains(present) && !output.contains(absent), "{value}: {output:?}");
        let screen = terminal.screen();
        let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        let has_color = cells
            .any(|(row, column)| screen.cell(row, column).unwrap().bgcolor() != Default::default());
        assert_eq!(has_color, name != "NO_COLOR");
    }
}

#[test]
fn a_paste_is_not_played() {
    let home = Home::new();
    let mut terminal = start(&home, &["--board", "2 2/0 0"]);
    assert!(terminal.screen().bracketed_paste());
    terminal.send("\x1b[200~a sad and quiet end\x1b[201~");
    terminal.wait_for("Nothing was opened");
    terminal.wait_for_value("Moves", "0");
}

#[test]
fn escape_and_an_arrow_in_one_read_are_those_two_keys() {
    // Left would merge the 2s, and up the 4s.
    let home = Home::new();
    let mut terminal = start(&home, &["--board", "2 2 4/0 0 4"]);
    terminal.send("\x1b");
    terminal.wait_for("Settings");
    terminal.send("\x1b\x1b[A");
    terminal.wait_for("Score 8");
    terminal.wait_for_value("Moves", "1");
}

#[test]
fn a_resize_after_an_unknown_key_is_redrawn() {
    let home = Home::new();
    let mut terminal = start(&home, &[]);
    terminal.send("\x1b[E");
    terminal.wait_until_input_is_read();
    terminal.resize(24, 4);
    terminal.wait_for("too small");
}

#[test]
fn a_terminal_that_reports_no_size_is_drawn_as_80_by_24() {
    let home = Home::new();
    let usual = start(&home, &["--seed", "1"]);
    let sizeless = Terminal::start(home.command(TTY).args(["--seed", "1"]), 0, 0);
    usual.wait_for("help");
    sizeless.wait_for("help");
    assert_eq!(sizeless.screen().contents(), usual.screen().contents());
}

#[test]
fn outside_utf_8_every_screen_is_ascii() {
    for colours in ["COLORTERM=truecolor", "TERM=linux", "NO_COLOR=1"] {
        let home = Home::new();
        let (name, value) = colours.split_once('=').unwrap();
        let mut command = home.command(TTY);
        command.args(["--size", "3", "--seed", "1"]).env(name, value);
        let mut terminal = Terminal::start(command.env("LC_ALL", "en_US.ISO-8859-1"), 80, 24);
        terminal.wait_for("Score");
        terminal.send("t");
        terminal.wait_for("The coach's grades");
        terminal.send(&"wasd".repeat(100));
        for (clicked, shown) in [
            ("Review", "What ended it"),
            (" < ", "No move is left"),
            ("Menu", "Settings"),
            ("Statistics", "largest tile"),
            (" < ", "Settings"),
            ("My games", "points"),
            ("points", "Save as a file"),
            ("Replay", "Before move 1 of"),
        ] {
            terminal.click(clicked);
            terminal.wait_for(shown);
        }
        let output = terminal.raw_output();
        assert!(output.is_ascii(), "{colours}: {output:?}");
    }
}

#[test]
fn the_theme_follows_the_terminals_background_and_its_answer_is_never_played() {
    let home = Home::new();
    let mut terminal = Terminal::start(home.command(TTY).env("COLORTERM", "truecolor"), 80, 24);
    terminal.wait_for("Score");
    assert!(terminal.raw_output().contains("\x1b]11;?\x07"));
    terminal.send("\x1b]11;rgb:1d1d/1a1a/2121\x1b\\");
    assert!(
        eventually(|| terminal.raw_output().contains("48;2;38;42;52")),
        "the dark theme's board"
    );
    terminal.wait_for_value("Moves", "0");
}

#[test]
fn a_copy_of_the_whole_screen_is_never_read_as_another_board() {
    let board = "2 2 0 16384/0 0 0 0/128 2048 4 0/0 0 0 4503599627370496";
    for (columns, rows, term) in [
        (80, 24, "xterm-256color"),
        (200, 60, "xterm-256color"),
        (50, 22, "xterm-256color"),
        (80, 24, "xterm"),
    ] {
        let home = Home::new();
        let mut command = home.command(TTY);
        let mut terminal =
            Terminal::start(command.args(["--board", board]).env("TERM", term), columns, rows);
        terminal.wait_for("Score 0");
        terminal.send("at");
        terminal.wait_for(" Fine ");
        assert!(eventually(|| home.saved_moves() == Some(1)));
        let played = home.last_game().unwrap().game().board();
        let read = || terminal.screen().contents().parse().ok();
        let is_right = || read().is_none_or(|pasted: PastedBoard| pasted.board == played);
        assert!(eventually(is_right), "{:?}\n{}", read(), terminal.screen().contents());
    }
}
