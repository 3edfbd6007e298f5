//! The real terminal game, in a pseudo-terminal.
#![cfg(unix)]

use game2048_profile::PastedBoard;
use game2048_testkit::{Home, Signal, Terminal, eventually, signal};

const TTY: &str = env!("CARGO_BIN_EXE_game2048-tty");

fn start(home: &Home, arguments: &[&str]) -> Terminal {
    let terminal = Terminal::start(home.command(TTY).args(arguments), 80, 24);
    terminal.wait_for("Score ");
    terminal
}

#[test]
fn a_game_is_won_continued_lost_and_undone() {
    for size in ["4x4", "3x5"] {
        let home = Home::new();
        let mut terminal = start(&home, &["--size", size, "--target", "16", "--seed", "1"]);
        terminal.send(&"wasd".repeat(20));
        terminal.wait_for("You made 16!");
        terminal.send(&"wasd".repeat(400));
        terminal.wait_for("No move is left");
        terminal.send("u");
        assert!(eventually(|| !terminal.screen().contents().contains("No move is left")));
        terminal.send("r");
        terminal.wait_for("No move is left");
        terminal.click("Menu");
        terminal.click("Quit");
        assert_eq!(terminal.wait_for_exit(), 0);
    }
}

#[test]
fn no_key_of_a_burst_is_dropped_and_8x8_fits_80x24() {
    let home = Home::new();
    let mut terminal = start(&home, &["--size", "8", "--seed", "9", "--target", "65536"]);
    terminal.send(&"\x1b[A\x1b[BAD".repeat(500));
    terminal.wait_for("Score 37,148");
    terminal.click("Menu");
    terminal.wait_for("2,000 moves");
    terminal.wait_for_value("seed", "9");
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
    assert!(eventually(|| game2048_testkit::is_suspended(terminal.id())));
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
fn by_mouse_alone_a_drag_moves_and_a_game_is_replayed_exported_and_deleted() {
    let home = Home::new();
    let mut terminal = start(&home, &["--board", "0 64 64/0 0 0/0 0 0"]);
    terminal.send("\x1b[<0;45;12M\x1b[<32;35;12M\x1b[<0;35;12m");
    terminal.wait_for("Score 128");
    for text in ["Menu", "Saved games", "128 points", "Replay"] {
        terminal.click(text);
    }
    terminal.wait_for("Move 0 of 1");
    terminal.click("Jump");
    // The side panel has the same row, in another place.
    terminal.wait_for("Jump to");
    terminal.click("First 128");
    terminal.wait_for("Move 1 of 1");
    terminal.click("‹");
    terminal.click("Export");
    terminal.wait_for("Exported to");
    assert!(home.path("home/exports/3x3-128-points-1.2048").exists());
    terminal.click("Delete…");
    terminal.click("Delete for good");
    terminal.wait_for("No games yet");
    assert!(home.summaries().iter().all(|game| game.is_deleted));
}

#[test]
fn by_keyboard_alone_the_theme_and_a_key_change_at_once_and_are_written_back() {
    let home = Home::new();
    let settings = home.write("home/data.ini", "[display]\r\nTheme = classic ; mine\r\n");
    let mut terminal = Terminal::start(
        home.command(TTY).args(["--board", "0 2/0 0"]).env("COLORTERM", "truecolor"),
        80,
        24,
    );
    terminal.wait_for("Score");
    terminal.send("\x1b");
    terminal.wait_for("Settings");
    terminal.send("\x1b[Fkk\rl\x1b[F\rjj\r\ru");
    terminal.wait_for("Swapped: U was for \"Undo\", which now has ←");
    terminal.send("\x7f\x7f\x7f\x7fu");
    terminal.wait_for_value("Moves", "1");
    assert!(
        eventually(|| terminal.raw_output().contains("48;2;38;42;52")),
        "the dark theme's board"
    );
    terminal.send("q");
    terminal.wait_for_exit();
    let expected =
        "[display]\r\nTheme = dark ; mine\r\n\r\n[keys]\r\nUndo=Left, Ctrl+Z\r\nLeft=u, a, h\r\n";
    assert_eq!(std::fs::read_to_string(settings).unwrap(), expected);
}

#[test]
fn an_older_game_is_resumed_from_the_list_and_a_deleted_one_still_counts() {
    let home = Home::new();
    home.run(TTY, &["--size", "8", "--seed", "9"], "up\n").ok();
    home.run(TTY, &["--size", "8", "--seed", "9"], &"up\ndown\n".repeat(6)).ok();
    let mut terminal = start(&home, &["--new"]);
    for text in ["Menu", "Saved games", "12 moves", "Delete…", "Delete for good"] {
        terminal.click(text);
    }
    assert!(eventually(
        || home.summaries()[0].is_deleted && !terminal.screen().contents().contains("12 moves")
    ));
    for text in ["1 move", "Resume"] {
        terminal.click(text);
    }
    terminal.wait_for("Next goal");
    terminal.click("Menu");
    terminal.wait_for("1 move");
    terminal.click("Statistics");
    terminal.wait_for("won, of 2");
}

#[test]
fn the_coach_hints_plays_to_the_end_and_reviews() {
    let home = Home::new();
    let mut terminal = start(&home, &["--size", "4x2", "--seed", "1"]);
    terminal.send("t");
    terminal.wait_for("half strength");
    assert!(!home.path("home/coach").exists());
    terminal.click("Solve…");
    terminal.wait_for("MB of memory");
    terminal.click("Solve this board");
    terminal.wait_for("is solved");
    terminal.send("t");
    terminal.wait_for("Exact");
    terminal.send("p+++");
    terminal.click("Review");
    terminal.wait_for("accuracy 100%");
    terminal.send("q");
    terminal.wait_for_exit();
    let saved = Vec::from_iter(home.summaries().into_iter().filter(|game| !game.is_deleted));
    let [copy] = &saved[..] else { panic!("the player's own game has no move") };
    assert!(copy.is_over() && copy.copy_of.is_some() && copy.tally == Default::default());
}

#[test]
fn keys_in_one_write_with_a_resume_are_played_in_the_resumed_game() {
    let home = Home::new();
    home.run(TTY, &["--size", "8", "--seed", "9"], &"up\ndown\nleft\nright\n".repeat(8)).ok();
    let mut terminal = start(&home, &["--new"]);
    for text in ["Menu", "Saved games", "32 moves"] {
        terminal.click(text);
    }
    terminal.wait_for("Export");
    terminal.send(&format!("\r\x7f\x7f\x7f\x1b[A\x1b[B{}q", "adws".repeat(5)));
    assert_eq!((terminal.wait_for_exit(), home.saved_moves()), (0, Some(54)));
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
fn a_setting_is_written_through_a_link_whose_target_is_missing() {
    let home = Home::new();
    std::fs::create_dir(home.path("home")).unwrap();
    std::os::unix::fs::symlink("../dotfiles/2048.ini", home.path("home/data.ini")).unwrap();
    let mut terminal = start(&home, &[]);
    for text in ["Menu", "Settings", "Fast"] {
        terminal.click(text);
    }
    terminal.send("q");
    terminal.wait_for_exit();
    assert!(home.path("home/data.ini").is_symlink());
    let written = std::fs::read_to_string(home.path("dotfiles/2048.ini")).unwrap();
    assert_eq!(written, "[display]\nAnimation=fast\n");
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
        terminal.wait_for("Rough grades");
        terminal.send(&"wasd".repeat(100));
        for (clicked, shown) in [
            ("Review", "blunder"),
            (" < ", "No move is left"),
            ("Menu", "Settings"),
            ("Statistics", "best tile"),
            (" < ", "Settings"),
            ("Saved games", "points"),
            ("points", "Export"),
            ("Replay", "Move 0 of"),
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
fn a_button_is_underlined_under_the_mouse_and_reversed_while_it_is_pressed() {
    let home = Home::new();
    let mut terminal = start(&home, &[]);
    let (x, y) = terminal.wait_for("Menu");
    let look = |terminal: &Terminal| {
        let screen = terminal.screen();
        screen.cell(y as u16, x as u16).map(|cell| (cell.underline(), cell.inverse()))
    };
    for (button, expected) in [(35, (true, false)), (0, (false, true))] {
        terminal.send(&format!("\x1b[<{button};{};{}M", x + 1, y + 1));
        assert!(eventually(|| look(&terminal) == Some(expected)), "{expected:?}");
    }
}

#[test]
fn a_long_page_scrolls_by_clicks_alone() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home.command(TTY), 40, 16);
    for text in ["Menu", "↓ more", "Help", "↓ more", "↓ more"] {
        terminal.wait_for(text);
        let before = terminal.screen().contents();
        terminal.click(text);
        // The next text may be on this screen too, so it is looked for only after the change.
        assert!(eventually(|| terminal.screen().contents() != before), "{text}");
    }
    terminal.wait_for("Ctrl+Q");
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
