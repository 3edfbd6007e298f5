//! The terminal game in GNU screen, tmux and xterm, read back from their screens. Run with
//! `cargo test --test tty -- --ignored`.
#![cfg(target_os = "linux")]

use std::{collections::HashSet, process::Command};

use game2048_core::{Board, Cell, Direction, Game, Rules, Size, Tile};
use game2048_profile::PastedBoard;
use game2048_testkit::{Desktop, Home, Terminal, eventually};

use crate::TTY;

const START: &str = "2 4 8 16/32 64 128 256/0 0 0 512/0 0 0 1024";
const ARGUMENTS: [&str; 4] = ["--board", START, "--seed", "1"];

fn new_game() -> Game {
    Game::from_board(Rules::default(), START.parse().unwrap(), 1).unwrap()
}

/// The column and row of a place in `cell` that its digits leave bare, on a screen of 80×24.
fn corner_of(cell: Cell) -> (usize, usize) {
    (2 + 10 * cell.column, 5 + 5 * cell.row)
}

/// The board that the numbers on a screen make. Its side panel starts after 41 columns.
fn read_board(lines: &[String]) -> Option<Board> {
    Size::CLASSIC.cells().try_fold(Board::empty(Size::CLASSIC), |board, cell| {
        let rows = lines.iter().skip(2 + 5 * cell.row).take(4);
        let inside = rows.flat_map(|line| line.chars().skip(1 + 10 * cell.column).take(9));
        let digits: String = inside.filter(char::is_ascii_digit).collect();
        Some(board.with(cell, digits.parse::<Tile>().ok()))
    })
}

#[track_caller]
fn wait_for_board(game: &Game, lines: impl Fn() -> Vec<String>) {
    assert!(eventually(|| read_board(&lines()) == Some(game.board())), "{}", lines().join("\n"));
}

/// Plays in a multiplexer that runs in an emulated terminal, and inherits its `COLORTERM`.
fn play_in_multiplexer(home: &Home, command: &mut Command) {
    command.arg(TTY).args(ARGUMENTS).env("COLORTERM", "truecolor");
    let mut terminal = Terminal::start(command, 80, 24);
    let lines = |terminal: &Terminal| terminal.screen().rows(0, 80).collect();
    let mut game = new_game();
    wait_for_board(&game, || lines(&terminal));
    let fill = |cell| {
        let (x, y) = corner_of(cell);
        format!("{:?}", terminal.screen().cell(y as u16, x as u16).unwrap().bgcolor())
    };
    let fills: HashSet<String> = game.board().size().cells().map(fill).collect();
    assert!(fills.len() >= 8 && !fills.contains("Default"), "{fills:?}");

    terminal.send("\x1b[Bd");
    game.play(Direction::Down).unwrap();
    game.play(Direction::Right).unwrap();
    wait_for_board(&game, || lines(&terminal));
    terminal.click("Undo");
    game.undo();
    wait_for_board(&game, || lines(&terminal));
    terminal.send("\x11");
    assert_eq!((terminal.wait_for_exit(), home.saved_moves()), (0, Some(1)));
}

#[test]
#[ignore = "needs GNU screen"]
fn gnu_screen_shows_the_board_in_colour() {
    for settings in ["", "term xterm-256color"] {
        let home = Home::new();
        let mut screen = home.command("screen");
        screen.env("SCREENDIR", home.path("sockets"));
        screen.arg("-c").arg(home.write("screenrc", settings));
        play_in_multiplexer(&home, &mut screen);
    }
}

#[test]
#[ignore = "needs tmux"]
fn tmux_shows_the_board_in_colour() {
    let home = Home::new();
    let mut tmux = home.command("tmux");
    tmux.arg("-S").arg(home.path("socket"));
    tmux.arg("-f").arg(home.write("tmux.conf", "set -g status off"));
    play_in_multiplexer(&home, tmux.arg("new-session"));
}

/// Plays in xterm with real key presses, and returns its last screen.
fn play_in_xterm(locale: &str, flags: &[&str]) -> String {
    let mut desktop = Desktop::new();
    let printout = desktop.home.path("work/printout");
    let mut xterm = desktop.command("xterm");
    xterm.env("LANG", locale).args(["-T", "2048", "-geometry", "80x24"]).args(flags);
    for resource in [
        "*printerCommand: cat >printing && mv printing printout",
        "*printerAutoClose: true",
        "*printAttributes: 0",
        "*VT100.translations: #override <Key>F9: print()",
    ] {
        xterm.args(["-xrm", resource]);
    }
    desktop.start(xterm.arg("-e").arg(TTY).args(ARGUMENTS));
    let lines = || {
        let _ = std::fs::remove_file(&printout);
        desktop.xdotool("key F9");
        assert!(eventually(|| printout.exists()));
        let text = String::from_utf8(std::fs::read(&printout).unwrap()).unwrap();
        text.lines().map(String::from).collect()
    };

    let mut game = new_game();
    desktop.xdotool("mousemove --window WINDOW 5 5");
    wait_for_board(&game, lines);
    desktop.xdotool("key Escape Escape Down d");
    game.play(Direction::Down).unwrap();
    game.play(Direction::Right).unwrap();
    wait_for_board(&game, lines);
    let screen = lines().join("\n");
    // A copy of the board is read rightly, or refused.
    let board = screen.lines().take(22).map(|line| line.chars().take(41).collect::<String>());
    let copy = board.collect::<Vec<_>>().join("\n");
    if let Ok(pasted) = copy.parse::<PastedBoard>() {
        assert_eq!(pasted.board, game.board());
    }
    desktop.xdotool("key ctrl+q");
    assert_eq!((desktop.wait_for_exit(), desktop.home.saved_moves()), (Some(0), Some(2)));
    screen
}

#[test]
#[ignore = "needs Xvfb and xterm"]
fn xterm_shows_the_board_with_lines_or_with_half_blocks() {
    assert!(play_in_xterm("C.UTF-8", &[]).contains('┼'));
    assert!(play_in_xterm("C.UTF-8", &["-tn", "xterm-256color"]).contains('▀'));
}

#[test]
#[ignore = "needs Xvfb and xterm"]
fn xterm_shows_the_board_in_ascii_where_signs_are_wide_or_the_locale_is_not_utf_8() {
    assert!(play_in_xterm("C.UTF-8", &["-tn", "xterm-256color", "-cjk_width"]).is_ascii());
    assert!(play_in_xterm("C", &[]).is_ascii());
}
