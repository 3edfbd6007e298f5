//! Games, by keyboard and by mouse.

use std::{thread, time::Duration};

use game2048_app::{Command, Theme};
use game2048_core::{Board, Direction, Game, Rules, Tile};
use game2048_profile::{Origin, StartWith};
use game2048_testkit::{Desktop, Driver, Memory, Run, Signal, eventually, falls_idle, signal};

use super::{
    GUI,
    mirror::{Frame, Mirror},
    pixel, set_up, shows, start, wait_for_board,
};

#[test]
#[ignore = "needs Xvfb"]
fn a_burst_of_keys_is_played_and_drawn_in_the_themes_colours_at_any_size() {
    let desktop = start(&["--size", "8", "--seed", "9"]);
    let mut game = Game::new(Rules::new("8".parse().unwrap()), 9);
    desktop.xdotool(&format!("key --delay 2{}", " Up s H Right".repeat(5)));
    for direction in Direction::ALL.repeat(5) {
        game.play(direction);
    }
    assert_eq!(game.move_count(), 20);
    assert_eq!(wait_for_board(&desktop, &game).at((2, 2)), 0xfaf8ef);

    for (width, height) in [(1000, 1300), (900, 500)] {
        desktop.xdotool(&format!("windowsize WINDOW {width} {height}"));
        desktop.wait_until(|shot| {
            // A wide window has a panel on the right.
            let is_placed = shot.bounds(0xbbada0).is_some_and(|[left, _, right, _]| {
                if width > height {
                    right + 380 < width
                } else {
                    (left + right).abs_diff(width) < 3
                }
            });
            shot.width == width && is_placed && shows(shot, game.board(), &Theme::default())
        });
    }
    assert!(falls_idle(desktop.id()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_key_repeats() {
    let desktop = start(&["--seed", "1"]);
    desktop.xdotool("key Down Right Up");
    assert!(eventually(|| desktop.home.saved_moves() == Some(3)));
    desktop.xdotool("keydown u");
    assert!(eventually(|| desktop.home.saved_moves() == Some(0)));
}

#[test]
#[ignore = "needs Xvfb"]
fn an_animation_that_ends_during_a_stall_leaves_no_stale_frame() {
    const LONGER_THAN_ANY_ANIMATION: Duration = Duration::from_secs(2);
    let board = "8 8 0/0 0 0";
    let desktop = start(&["--board", board, "--target", "32", "--seed", "1"]);
    let mut mirror = Mirror::new(set_up(board, 32));
    desktop.xdotool("key Left keydown x");
    mirror.run(Command::Move(Direction::Left));
    assert!(eventually(|| desktop.home.saved_moves() == Some(1)));
    // The sleep is the stall itself. The first event that the window gets after it is a key's
    // release, which redraws nothing by itself.
    signal(desktop.id(), Signal::STOP);
    desktop.xdotool("keyup x");
    thread::sleep(LONGER_THAN_ANY_ANIMATION);
    signal(desktop.id(), Signal::CONT);
    mirror.wait_for(&desktop);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_won_continued_lost_and_undone() {
    for size in ["4x4", "3x5"] {
        let mut desktop = start(&["--size", size, "--target", "16", "--seed", "1"]);
        let rules = Rules::new(size.parse().unwrap()).with_target(Tile::new(16).unwrap());
        let mut game = Game::new(rules, 1);
        let mut mirror = Mirror::new(game.clone());
        let play_until = |game: &mut Game, mirror: &mut Mirror, is_done: fn(&Game) -> bool| {
            let mut keys = String::from("key --delay 1");
            while let Some(direction) = game.legal_moves().iter().next().filter(|_| !is_done(game))
            {
                game.play(direction);
                mirror.run(Command::Move(direction));
                keys += [" w", " s", " a", " d"][direction as usize];
            }
            desktop.xdotool(&keys);
            mirror.wait_for(&desktop);
        };
        play_until(&mut game, &mut mirror, |game| game.largest_tile().value() == 16);
        assert_eq!(mirror.title().as_deref(), Some("You made 16!"));
        mirror.click(&desktop, "Keep going");
        wait_for_board(&desktop, &game);
        play_until(&mut game, &mut mirror, Game::is_over);
        assert_eq!(mirror.title().as_deref(), Some("No move is left"));
        desktop.xdotool("key Left Return");
        game.undo();
        wait_for_board(&desktop, &game);
        desktop.xdotool("key ctrl+q");
        assert_eq!(desktop.wait_for_exit(), Some(0));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn on_azerty_q_moves_left_and_does_not_quit() {
    let mut desktop = Desktop::new();
    Run::of(desktop.command("setxkbmap").arg("fr"), "").ok();
    desktop.start(desktop.command(GUI).args(["--board", "0 8/0 0", "--seed", "1"]));
    let board: Board = "0 8/0 0".parse().unwrap();
    let mut game = Game::from_board(Rules::new(board.size()), board, 1).unwrap();
    // X key code 38 is the key to the right of Caps Lock.
    desktop.xdotool("key Caps_Lock 38");
    game.play(Direction::Left);
    wait_for_board(&desktop, &game);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_on_the_win_screen_loses_nothing_and_the_game_resumes() {
    let board = "8 8 0/0 0 0";
    let mut desktop = start(&["--board", board, "--target", "16", "--seed", "1"]);
    let mut mirror = Mirror::new(set_up(board, 16));
    desktop.xdotool("key Left");
    mirror.run(Command::Move(Direction::Left));
    assert_eq!(mirror.title().as_deref(), Some("You made 16!"));
    mirror.wait_for(&desktop);
    signal(desktop.id(), Signal::TERM);
    assert_eq!(desktop.wait_for_exit(), Some(0));
    let saved = desktop.home.last_game().unwrap();
    assert_eq!(saved.game().score(), 16);
    desktop.start(&mut desktop.command(GUI));
    wait_for_board(&desktop, saved.game());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_pasted_board_and_a_foreign_replay_open() {
    let pasted = "---------\n| 2 |   |\n|   | 8 |\n---------";
    wait_for_board(&start(&["--board", pasted]), &set_up("2 0/0 8", 16));

    let replay = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../game2048-profile/tests/fixtures/imports/verse.vrs"
    );
    wait_for_board(&start(&[replay]), &set_up("0 32 2 8/2 0 8 4/0 0 2 8", 2048));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_bad_setting_is_shown_in_the_window_before_play() {
    let mut desktop = Desktop::new();
    desktop.home.write("home/data.ini", "[game]\nSize=9\n");
    desktop.start(desktop.command(GUI).args(["--seed", "1"]));
    assert_eq!(desktop.screenshot().bounds(pixel(Theme::default().board)), None);
    desktop.xdotool("key Return");
    wait_for_board(&desktop, &Game::new(Rules::default(), 1));
}

#[test]
#[ignore = "needs Xvfb"]
fn by_mouse_alone_a_swipe_moves_a_replay_seeks_and_the_theme_changes() {
    let desktop = start(&["--seed", "1"]);
    desktop.home.write("home/data.ini", "; mine\n");
    let mut game = Game::new(Rules::default(), 1);
    let opening = game.clone();
    let mut mirror = Mirror::new(game.clone());
    let [left, top, right, bottom] =
        wait_for_board(&desktop, &game).bounds(pixel(Theme::default().board)).unwrap();
    let (x, y) = ((left + right) / 2, (top + bottom) / 2);
    for (direction, (to_x, to_y)) in [
        (Direction::Down, (x, bottom)),
        (Direction::Right, (right, y - 10)),
        (Direction::Up, (x - 10, top)),
    ] {
        desktop.xdotool(&format!("mousemove --window WINDOW {x} {y} mousedown 1"));
        desktop.xdotool(&format!("mousemove --window WINDOW {to_x} {to_y} mouseup 1"));
        game.play(direction).unwrap();
        mirror.run(Command::Move(direction));
        wait_for_board(&desktop, &game);
    }

    mirror.click(&desktop, "Menu");
    mirror.click(&desktop, "This game");
    mirror.click(&desktop, "Replay");
    wait_for_board(&desktop, &opening);
    mirror.slide_to_the_end(&desktop);
    wait_for_board(&desktop, &game);
    mirror.click_back(&desktop);
    assert_eq!(mirror.title().as_deref(), Some("This game"));
    mirror.click_back(&desktop);

    mirror.click(&desktop, "Settings");
    mirror.click(&desktop, "Dark");
    assert_eq!(desktop.screenshot().at((2, 2)), 0x17191f);
    let settings = || std::fs::read_to_string(desktop.home.path("home/data.ini")).unwrap();
    assert!(eventually(|| settings() == "; mine\n\n[display]\nTheme=dark\n"), "{}", settings());
    mirror.click(&desktop, "Classic");
    mirror.scroll_to_the_end(&desktop);

    mirror.click_back(&desktop);
    assert_eq!(mirror.title().as_deref(), Some("Menu"));
    mirror.click_back(&desktop);
    wait_for_board(&desktop, &game);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_hint_is_drawn_and_autoplay_runs_until_a_key_takes_over() {
    // Right is the only move.
    let board = "2 4 0 0/8 16 0 0/32 64 0 0/128 256 0 0";
    let desktop = start(&["--board", board, "--seed", "1"]);
    let mut driver =
        Driver::start(&Memory::default(), StartWith::New, Origin::SetUp, set_up(board, 2048));
    let before = Frame::of(&driver.app().scene(), driver.app().theme());
    driver.keys("t");
    driver.think();
    let hint = Frame::of(&driver.app().scene(), driver.app().theme()).apart_from(&before);
    assert!(hint.mismatch(&desktop.screenshot()).is_some());
    desktop.xdotool("key t");
    hint.wait_for(&desktop);
    desktop.xdotool("key p plus plus");
    assert!(eventually(|| desktop.home.saved_moves() > Some(30)));
    desktop.xdotool("key x");
    assert!(falls_idle(desktop.id()));
    wait_for_board(&desktop, desktop.home.last_game().unwrap().game());
}

#[test]
#[ignore = "needs Xvfb"]
fn ctrl_shift_z_redoes_and_caps_lock_is_no_shift() {
    let mut desktop = start(&["--seed", "1"]);
    desktop.xdotool("key Down Right Up ctrl+z ctrl+z ctrl+shift+z Caps_Lock ctrl+z ctrl+q");
    assert_eq!((desktop.wait_for_exit(), desktop.home.saved_moves()), (Some(0), Some(1)));
    desktop.start(&mut desktop.command(GUI));
    desktop.xdotool("key ctrl+shift+z ctrl+q");
    assert_eq!((desktop.wait_for_exit(), desktop.home.saved_moves()), (Some(0), Some(2)));
}
