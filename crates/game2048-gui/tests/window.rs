//! The real window, under Xvfb. Run with `cargo test --test window -- --include-ignored`.
#![cfg(target_os = "linux")]

use game2048_app::{Theme, color::Rgb};
use game2048_core::{Board, Direction, Game, Rules};
use game2048_testkit::{Desktop, Home, Run, Screenshot, Signal, falls_idle, signal};

const GUI: &str = env!("CARGO_BIN_EXE_game2048-gui");

fn code(Rgb([red, green, blue]): Rgb) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

fn start(arguments: &[&str]) -> Desktop {
    let mut desktop = Desktop::new();
    desktop.start(desktop.command(GUI).args(arguments));
    desktop
}

/// Whether each cell has exactly the theme's colour for `board`'s tile.
fn shows(shot: &Screenshot, board: Board, theme: &Theme) -> bool {
    let Some([left, top, right, bottom]) = shot.bounds(code(theme.board)) else { return false };
    let size = board.size();
    size.cells().all(|cell| {
        let x = left + (right - left) * (2 * cell.column + 1) / (2 * size.columns());
        let y = top + (bottom - top) * (5 * cell.row + 1) / (5 * size.rows());
        shot.at((x, y)) == code(board.get(cell).map_or(theme.cell, |tile| theme.tile(tile).fill))
    })
}

#[track_caller]
fn wait_for_board(desktop: &Desktop, game: &Game) -> Screenshot {
    desktop.wait_until(|shot| shows(shot, game.board(), &Theme::default()))
}

/// Waits for a dialog, and returns the middle of its focused button.
fn focused_button(desktop: &Desktop) -> (usize, usize) {
    let accent = code(Theme::default().accent);
    let find = |shot: &Screenshot| {
        let mut points = (200..600).flat_map(|y| (0..shot.width() - 20).map(move |x| (x, y)));
        points.find(|&(x, y)| shot.at((x, y)) == accent && shot.at((x + 20, y + 4)) == accent)
    };
    let (x, y) = find(&desktop.wait_until(|shot| find(shot).is_some())).unwrap();
    (x + 20, y + 20)
}

#[test]
fn with_no_display_one_line_points_to_the_terminal_game() {
    Home::new().run(GUI, &[], "").refused("no display was found (check DISPLAY or WAYLAND_DISPLAY). To play in this terminal, run game2048-tty");
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_adapter_one_line_names_the_package() {
    let desktop = Desktop::new();
    let mut command = desktop.command(GUI);
    command.env("VK_DRIVER_FILES", "/nonexistent").env("VK_ICD_FILENAMES", "/nonexistent");
    Run::of(&mut command, "").refused("install mesa-vulkan-drivers");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_burst_of_keys_is_played_and_drawn_in_the_themes_colours_at_any_size() {
    let desktop = start(&["--size", "8", "--seed", "9"]);
    let mut game = Game::new(Rules::new("8".parse().unwrap()), 9);
    desktop.xdotool(&format!("key --delay 2{}", " Up s H Right".repeat(5)));
    Direction::ALL.repeat(5).into_iter().for_each(|direction| _ = game.play(direction));
    assert_eq!(game.move_count(), 20);
    assert_eq!(wait_for_board(&desktop, &game).at((2, 2)), 0xfaf8ef);

    for (width, height) in [(1000, 1300), (900, 500)] {
        desktop.xdotool(&format!("windowsize WINDOW {width} {height}"));
        desktop.wait_until(|shot| {
            let is_centred = shot
                .bounds(0xbbada0)
                .is_some_and(|[left, _, right, _]| (left + right).abs_diff(width) < 3);
            is_centred && shows(shot, game.board(), &Theme::default())
        });
    }
    assert!(falls_idle(desktop.id()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_won_continued_lost_and_undone() {
    for size in ["4x4", "3x5"] {
        let mut desktop = start(&["--size", size, "--target", "16", "--seed", "1"]);
        let mut game = Game::new(Rules::new(size.parse().unwrap()), 1);
        let play_until = |game: &mut Game, is_done: fn(&Game) -> bool| {
            let mut keys = String::from("key --delay 1");
            while let Some(direction) = game.legal_moves().iter().next().filter(|_| !is_done(game))
            {
                game.play(direction);
                keys += [" w", " s", " a", " d"][direction as usize];
            }
            desktop.xdotool(&keys);
        };
        play_until(&mut game, |game| game.largest_tile().value() == 16);
        desktop.click(focused_button(&desktop));
        wait_for_board(&desktop, &game);
        play_until(&mut game, Game::is_over);
        focused_button(&desktop);
        desktop.xdotool("key Tab Return");
        game.undo();
        wait_for_board(&desktop, &game);
        desktop.xdotool("key q");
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
    let mut desktop = start(&["--board", "8 8 0/0 0 0", "--target", "16"]);
    desktop.xdotool("key Left");
    focused_button(&desktop);
    signal(desktop.id(), Signal::TERM);
    assert_eq!(desktop.wait_for_exit(), Some(0));
    let saved = desktop.home.last_game().unwrap();
    assert_eq!(saved.game().score(), 16);
    desktop.start(&mut desktop.command(GUI));
    wait_for_board(&desktop, saved.game());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_bad_setting_is_shown_in_the_window_before_play() {
    let mut desktop = Desktop::new();
    desktop.home.write("home/data.ini", "[game]\nSize=9\n");
    desktop.start(desktop.command(GUI).args(["--seed", "1"]));
    assert_eq!(desktop.screenshot().bounds(code(Theme::default().board)), None);
    desktop.xdotool("key Return");
    wait_for_board(&desktop, &Game::new(Rules::default(), 1));
}
