//! Games and menus in a pseudo-terminal, by keyboard and by mouse.
#![cfg(unix)]

use game2048_testkit::{Home, Terminal, eventually};

use crate::{TTY, terminal::start};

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
        // The last row is below the fold, until End scrolls there.
        terminal.wait_for("Daily game");
        terminal.send("\x1b[F");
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
    terminal.click("This game");
    terminal.wait_for("2,000 moves");
    terminal.wait_for_value("Seed", "9");
}

#[test]
fn by_mouse_alone_a_drag_moves_and_a_game_is_replayed_exported_and_deleted() {
    let home = Home::new();
    let mut terminal = start(&home, &["--board", "0 64 64/0 0 0/0 0 0"]);
    terminal.send("\x1b[<0;45;12M\x1b[<32;35;12M\x1b[<0;35;12m");
    terminal.wait_for("Score 128");
    for text in ["Menu", "My games", "128 points", "Replay"] {
        terminal.click(text);
    }
    terminal.wait_for("Before move 1 of 1");
    terminal.click("Jump");
    // The side panel has the same row, in another place.
    terminal.wait_for("Jump to");
    terminal.click("First 128");
    terminal.wait_for("Move 1 of 1");
    terminal.click("‹");
    terminal.click("Save as a file");
    terminal.wait_for("Saved as");
    let mut exports = std::fs::read_dir(home.path("home/exports")).unwrap();
    assert!(
        exports
            .next()
            .unwrap()
            .unwrap()
            .path()
            .to_str()
            .unwrap()
            .ends_with("-3x3-128-points-1.2048")
    );
    terminal.click("Delete…");
    terminal.click("Delete for good");
    terminal.wait_for("No games yet");
    assert!(home.summaries().iter().all(|game| game.is_unlisted));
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
    terminal.send("\x11");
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
    for text in ["Menu", "My games", "12 moves"] {
        terminal.click(text);
    }
    terminal.wait_for("Resume");
    terminal.click("Delete…");
    terminal.click("Delete for good");
    assert!(eventually(
        || home.summaries()[0].is_unlisted && !terminal.screen().contents().contains("12 moves")
    ));
    for text in ["1 move", "Resume"] {
        terminal.click(text);
    }
    terminal.wait_for("Next goal");
    terminal.click("Menu");
    terminal.click("Statistics");
    terminal.wait_for("of games won");
    terminal.send("\x1b[F");
    terminal.wait_for_value("Games", "2");
}

#[test]
fn the_coach_hints_plays_to_the_end_and_reviews() {
    let home = Home::new();
    let mut terminal = start(&home, &["--size", "4x2", "--seed", "1"]);
    terminal.send("t");
    terminal.wait_for("Exact hints");
    assert!(!home.path("home/coach").exists());
    terminal.click("Exact hints");
    terminal.wait_for("MB of memory");
    terminal.click("Work them out");
    terminal.wait_for("now exact");
    terminal.send("t");
    terminal.wait_for("Exact");
    terminal.send("p+++");
    terminal.click("Review");
    terminal.wait_for("accuracy 100%");
    terminal.send("q");
    terminal.wait_for_exit();
    let saved = Vec::from_iter(home.summaries().into_iter().filter(|game| !game.is_unlisted));
    let [copy] = &saved[..] else { panic!("the player's own game has no move") };
    assert!(copy.is_over() && copy.copy_of.is_some() && copy.tally == Default::default());
}

#[test]
fn keys_in_one_write_with_a_resume_are_played_in_the_resumed_game() {
    let home = Home::new();
    home.run(TTY, &["--size", "8", "--seed", "9"], &"up\ndown\nleft\nright\n".repeat(8)).ok();
    let mut terminal = start(&home, &["--new"]);
    for text in ["Menu", "My games", "32 moves"] {
        terminal.click(text);
    }
    terminal.wait_for("Save as a file");
    terminal.send(&format!("\r\x7f\x7f\x7f\x1b[A\x1b[B{}\x11", "adws".repeat(5)));
    assert_eq!((terminal.wait_for_exit(), home.saved_moves()), (0, Some(54)));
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
    for text in ["Menu", "Help", "↓ more", "↓ more"] {
        terminal.wait_for(text);
        let before = terminal.screen().contents();
        terminal.click(text);
        // The next text may be on this screen too, so it is looked for only after the change.
        assert!(eventually(|| terminal.screen().contents() != before), "{text}");
    }
    terminal.wait_for("Ctrl+Q");
}
