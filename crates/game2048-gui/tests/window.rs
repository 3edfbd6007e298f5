//! The real window, under Xvfb. Run with `cargo test --test window -- --include-ignored`.
#![cfg(target_os = "linux")]

use game2048_app::{Theme, color::Rgb};
use game2048_core::{Board, Direction, Game, Rules};
use game2048_testkit::{
    Background, Desktop, Home, Run, Screenshot, Signal, eventually, falls_idle, signal,
};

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

/// The middle of a page's row, where every row is a button, in a window of the first size.
fn row(index: usize) -> (usize, usize) {
    (200, 96 + 44 * index)
}

const MENU_BUTTON: (usize, usize) = (40, 97);
const BACK_BUTTON: (usize, usize) = (460, 40);

#[test]
#[ignore = "needs Xvfb"]
fn by_mouse_alone_a_swipe_moves_a_replay_seeks_and_the_theme_changes() {
    let desktop = start(&["--seed", "1"]);
    desktop.home.write("home/data.ini", "; mine\n");
    let mut game = Game::new(Rules::default(), 1);
    let opening = game.clone();
    for (direction, to) in
        [(Direction::Down, "260 480"), (Direction::Right, "400 370"), (Direction::Up, "250 200")]
    {
        desktop.xdotool(&format!(
            "mousemove --window WINDOW 260 380 mousedown 1 mousemove --window WINDOW {to} mouseup 1"
        ));
        game.play(direction).unwrap();
        wait_for_board(&desktop, &game);
    }

    let click = |point| {
        let before = desktop.screenshot();
        desktop.click(point);
        desktop.wait_until(|shot| shot.count(0xe9e1d3) != before.count(0xe9e1d3));
    };
    click(MENU_BUTTON);
    click(row(3));
    desktop.wait_until(|shot| shows(shot, opening.board(), &Theme::default()));
    desktop.click((490, 640));
    wait_for_board(&desktop, &game);

    click(MENU_BUTTON);
    click(row(SETTINGS_ROW));
    desktop.click(row(0));
    desktop.wait_until(|shot| shot.at((2, 2)) == 0x17191f);
    desktop.click(BACK_BUTTON);
    let written = std::fs::read_to_string(desktop.home.path("home/data.ini")).unwrap();
    assert_eq!(written, "; mine\n\n[display]\nTheme=dark\n");
}

const SETTINGS_ROW: usize = 7;

#[test]
#[ignore = "needs Xvfb"]
fn the_window_fills_the_screen_remembers_its_size_and_saves_when_closed() {
    let mut desktop = Desktop::new();
    let _manager = Background::start(&mut desktop.command("openbox"));
    assert!(eventually(|| Run::of(desktop.command("wmctrl").arg("-m"), "").code == Some(0)));
    desktop.start(desktop.command(GUI).args(["--seed", "1"]));
    desktop.xdotool("windowsize WINDOW 600 800");
    desktop.wait_until(|shot| shot.width() == 600);
    desktop.xdotool("key Down Right ctrl+z F11");
    desktop.wait_until(|shot| shot.width() == 1100);
    Run::of(desktop.command("wmctrl").args(["-c", "2048"]), "").ok();
    assert_eq!((desktop.wait_for_exit(), desktop.home.saved_moves()), (Some(0), Some(1)));
    desktop.start(&mut desktop.command(GUI));
    desktop.wait_until(|shot| shot.width() == 600);
}

/// The frequency of the first note in `samples`, by its zero crossings.
fn first_pitch(samples: &[i16]) -> f32 {
    let start = samples.iter().position(|sample| sample.abs() > 200).unwrap() + 480;
    let rises = samples[start..start + 4800].windows(2).filter(|pair| pair[0] <= 0 && pair[1] > 0);
    rises.count() as f32 * 10.0
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn merges_are_heard_rising_with_the_tile_a_burst_does_not_clip_and_mute_is_silent() {
    let mut desktop = Desktop::new();
    let mut server = desktop.command("pulseaudio");
    server.args([
        "-n",
        "--daemonize=no",
        "--exit-idle-time=-1",
        "-L",
        "module-native-protocol-unix",
        "-L",
        "module-null-sink",
    ]);
    let _server = Background::start(&mut server);
    assert!(eventually(|| Run::of(desktop.command("pactl").arg("info"), "").code == Some(0)));
    let recording = desktop.home.path("heard.raw");
    let mut recorder = desktop.command("parec");
    recorder.args([
        "-d",
        "null.monitor",
        "--format=s16le",
        "--channels=1",
        "--rate=48000",
        "--latency-msec=20",
    ]);
    let _recorder = Background::start(recorder.stdout(std::fs::File::create(&recording).unwrap()));
    let heard = || -> Vec<i16> {
        std::fs::read(&recording)
            .unwrap()
            .as_chunks()
            .0
            .iter()
            .map(|&pair| i16::from_le_bytes(pair))
            .collect()
    };
    desktop.home.write("home/data.ini", "[sound]\nVolume=100");
    let empty_rows = "/0 0 0 0 0 0 0 0".repeat(7);
    desktop.start(desktop.command(GUI).args([
        "--seed",
        "1",
        "--board",
        &format!("4 4 0 0 0 0 0 256/0 0 0 0 0 0 0 256{}", &empty_rows[16..]),
    ]));
    assert!(eventually(|| !heard().is_empty()));
    let listen = |keys: &str| {
        let start = heard().len();
        desktop.xdotool(&format!("key --delay 40 {keys}"));
        let end = heard().len() + 72_000;
        assert!(eventually(|| heard().len() > end));
        heard().split_off(start)
    };

    let high = first_pitch(&listen("Up"));
    let low = first_pitch(&listen("Left"));
    assert!((low - 294.0).abs() < 15.0 && (high - 659.0).abs() < 15.0, "{low} {high}");
    let peak = listen(&["Down Right Up Left"; 10].join(" "))
        .into_iter()
        .map(i16::unsigned_abs)
        .max()
        .unwrap();
    assert!((3000..20_000).contains(&peak), "{peak}");
    assert!(falls_idle(desktop.id()));
    assert!(listen("m Down Right").iter().all(|&sample| sample == 0));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_hint_is_drawn_and_autoplay_runs_until_a_key_takes_over() {
    let desktop = start(&["--board", "2 4 0 0/8 16 0 0/32 64 0 0/128 256 0 0"]);
    let accent = code(Theme::default().accent);
    desktop.xdotool("key t");
    desktop.wait_until(|shot| {
        shot.bounds(accent).is_some_and(|[.., bottom]| (380..410).contains(&bottom))
    });
    desktop.xdotool("key p plus plus");
    assert!(eventually(|| desktop.home.saved_moves() > Some(30)));
    desktop.xdotool("key x");
    assert!(falls_idle(desktop.id()));
    wait_for_board(&desktop, desktop.home.last_game().unwrap().game());
}
