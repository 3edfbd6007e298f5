//! The real window, under Xvfb. Run with `cargo test --test window -- --include-ignored`.
#![cfg(target_os = "linux")]

use std::time::Duration;

use game2048_app::{
    Command, Field, Input, Point, ReplayControl, Step, Theme,
    color::Rgb,
    scene::{Body, Row, Scene},
};
use game2048_core::{Board, Direction, Game, Rules, Tile};
use game2048_gui::paint::{DESIGN_SIZE, Painter};
use game2048_profile::{GameId, Origin, SavedGame, Wanted, settings::Setting};
use game2048_testkit::{
    Background, Desktop, Home, LEAP_DAY, Memory, Program, Run, Screenshot, Signal, eventually,
    falls_idle, signal,
};
use image::{RgbaImage, imageops};

const GUI: &str = env!("CARGO_BIN_EXE_game2048-gui");

fn code(Rgb([red, green, blue]): Rgb) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

fn start(arguments: &[&str]) -> Desktop {
    let mut desktop = Desktop::new();
    desktop.start(desktop.command(GUI).args(arguments));
    desktop
}

/// The game that `--board`, `--target` and `--seed 1` start.
fn set_up(board: &str, target: u64) -> Game {
    let board: Board = board.parse().unwrap();
    let rules = Rules::new(board.size()).with_target(Tile::new(target).unwrap());
    Game::from_board(rules, board, 1).unwrap()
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

/// The app that a window has when `--seed 1` starts it with `game`, in an empty home.
fn new_program(game: Game) -> Program {
    let is_dealt = game.board() == Game::new(game.rules(), 1).board();
    let origin = if is_dealt { Origin::ChosenSeed } else { Origin::SetUp };
    let game = SavedGame::new(GameId(1), origin, game);
    Program::start(&Memory::default().home(), Wanted::New, game, LEAP_DAY)
}

/// A pixel's column and row.
type Pixel = (usize, usize);

/// The size of a window that has not been resized.
const WIDTH: usize = DESIGN_SIZE[0] as usize;
const HEIGHT: usize = DESIGN_SIZE[1] as usize;

fn paint(scene: &Scene, theme: &Theme, cursor: Option<Point>) -> Painter {
    let mut painter = Painter::new().unwrap();
    painter.paint(scene, theme, DESIGN_SIZE, cursor);
    painter
}

/// A window's pixels, row by row; `None` where the colour depends on how the adapter blends.
struct Frame(Vec<Option<Rgb>>);

impl Frame {
    fn of(scene: &Scene, theme: &Theme) -> Frame {
        let mut painter = paint(scene, theme, None);
        let mut atlas = RgbaImage::new(painter.atlas_side(), painter.atlas_side());
        for upload in painter.take_uploads() {
            imageops::replace(&mut atlas, &upload.image, upload.x.into(), upload.y.into());
        }
        let mut pixels = vec![Some(theme.page); WIDTH * HEIGHT];
        for quad in painter.quads() {
            let (from, to) = (quad.source, quad.target);
            for y in to.y as usize..HEIGHT.min((to.y + to.h) as usize) {
                for x in to.x as usize..WIDTH.min((to.x + to.w) as usize) {
                    let across = from.x + (x as f32 + 0.5 - to.x) * from.w / to.w;
                    let down = from.y + (y as f32 + 0.5 - to.y) * from.h / to.h;
                    let [red, green, blue, alpha] = atlas[(across as u32, down as u32)].0;
                    // Either the sprite is white or its tint is.
                    let sprite = Rgb([red, green, blue]);
                    let color = if sprite == Rgb::WHITE { quad.tint } else { sprite };
                    if alpha > 0 {
                        let is_opaque = alpha == u8::MAX && quad.opacity == 1.0;
                        pixels[y * WIDTH + x] = is_opaque.then_some(color);
                    }
                }
            }
        }
        Frame(pixels)
    }

    /// Only the pixels that differ from `other`'s.
    fn apart_from(self, other: Frame) -> Frame {
        let pairs = self.0.into_iter().zip(other.0);
        Frame(pairs.map(|(own, other)| own.filter(|_| own != other)).collect())
    }

    /// The first pixel that `shot` has in another colour.
    fn mismatch(&self, shot: &Screenshot) -> Option<Pixel> {
        let mut pixels = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
        pixels.find(|&(x, y)| {
            let Some(Rgb(expected)) = self.0[y * WIDTH + x] else { return false };
            let [_, seen @ ..] = shot.at((x, y)).to_be_bytes();
            // An adapter may round differently on the way to linear light and back.
            (0..3).any(|channel| expected[channel].abs_diff(seen[channel]) > 2)
        })
    }

    #[track_caller]
    fn wait_for(&self, desktop: &Desktop) {
        let mut wrong = None;
        eventually(|| {
            wrong = self.mismatch(&desktop.screenshot());
            wrong.is_none()
        });
        assert_eq!(wrong, None, "the window never had the right colour at this pixel");
    }
}

/// An app that gets the same commands as the window. It says where to click, and what must show.
struct Mirror {
    program: Program,
    now: Duration,
}

impl Mirror {
    fn new(game: Game) -> Mirror {
        Mirror { program: new_program(game), now: Duration::ZERO }
    }

    /// Runs `command` here alone, and lets every animation end.
    fn run(&mut self, command: Command) {
        self.program.app.input(Input::Command(command), self.now);
        self.program.settle();
        self.now += Duration::from_secs(60);
        self.program.app.tick(self.now);
    }

    /// Waits until the window looks as the mirror does.
    #[track_caller]
    fn wait_for(&self, desktop: &Desktop) {
        Frame::of(&self.program.app.scene(), self.program.app.theme()).wait_for(desktop);
    }

    /// What the button or row with `label` does. A dialog's buttons come before the toolbar's.
    #[track_caller]
    fn command(&self, label: &str) -> Command {
        let command = match self.program.app.scene().body {
            Body::Game(view) => {
                let in_dialog = view.dialog.iter().flat_map(|dialog| &dialog.buttons);
                let mut buttons = in_dialog.chain(&view.toolbar);
                buttons.find(|button| button.label == label).and_then(|button| button.command)
            }
            Body::Page(_) if label == "Back" => Some(Command::Back),
            Body::Page(page) => page.rows.iter().find_map(|row| match row {
                Row::Item { label: text, .. } if text == label => row.command(),
                Row::Choice { label: text, .. } if *text == label => row.command(),
                _ => None,
            }),
        };
        command.unwrap_or_else(|| panic!("nothing to click is labelled {label:?}"))
    }

    /// The middle of the topmost area that gives `command`.
    #[track_caller]
    fn place(&self, command: Command) -> Pixel {
        let painter = paint(&self.program.app.scene(), self.program.app.theme(), None);
        let is_hit =
            |(x, y): Pixel| painter.target(Point { x: x as f32, y: y as f32 }) == Some(command);
        let mut pixels = (0..HEIGHT).step_by(4).flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
        let (left, top) = pixels.find(|&pixel| is_hit(pixel)).expect("no click gives the command");
        let width = (left..WIDTH).take_while(|&x| is_hit((x, top))).count();
        let height = (top..HEIGHT).take_while(|&y| is_hit((left, y))).count();
        (left + width / 2, top + height / 2)
    }

    /// Clicks where `command` is, and waits for the window to show its result.
    #[track_caller]
    fn click_command(&mut self, desktop: &Desktop, command: Command) {
        let place = self.place(command);
        let before = self.program.app.scene();
        self.run(command);
        assert_ne!(self.program.app.scene(), before, "{command:?} changes nothing");
        desktop.click(place);
        self.wait_for(desktop);
    }

    /// Clicks the button or row with `label`, and waits likewise.
    #[track_caller]
    fn click(&mut self, desktop: &Desktop, label: &str) {
        let command = self.command(label);
        // The window shares the painter, and so would share a target that lay beside its button.
        assert!(self.lights_up(self.place(command)), "{label} is not drawn where it is clicked");
        self.click_command(desktop, command);
    }

    /// Whether what is drawn at a pixel changes colour when the cursor is there.
    fn lights_up(&self, (x, y): Pixel) -> bool {
        let point = Point { x: x as f32, y: y as f32 };
        let tints = |cursor| -> Vec<Rgb> {
            let painter = paint(&self.program.app.scene(), self.program.app.theme(), cursor);
            let under = painter.quads().iter().filter(|quad| quad.target.contains(point));
            under.map(|quad| quad.tint).collect()
        };
        tints(Some(point)) != tints(None)
    }

    /// The page's title, or the dialog's; `None` over a bare board.
    fn title(&self) -> Option<String> {
        match self.program.app.scene().body {
            Body::Game(view) => view.dialog.map(|dialog| dialog.title),
            Body::Page(page) => Some(page.title),
        }
    }
}

#[test]
fn with_no_display_one_line_points_to_the_terminal_game() {
    Home::new().run(GUI, &[], "").refused(
        "no display was found (check DISPLAY or WAYLAND_DISPLAY). \
         To play in this terminal, run game2048-tty",
    );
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
        assert_eq!(mirror.title().as_deref(), Some("You win!"));
        mirror.click(&desktop, "Continue");
        wait_for_board(&desktop, &game);
        play_until(&mut game, &mut mirror, Game::is_over);
        assert_eq!(mirror.title().as_deref(), Some("Game over"));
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
    let board = "8 8 0/0 0 0";
    let mut desktop = start(&["--board", board, "--target", "16", "--seed", "1"]);
    let mut mirror = Mirror::new(set_up(board, 16));
    desktop.xdotool("key Left");
    mirror.run(Command::Move(Direction::Left));
    assert_eq!(mirror.title().as_deref(), Some("You win!"));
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
fn a_bad_setting_is_shown_in_the_window_before_play() {
    let mut desktop = Desktop::new();
    desktop.home.write("home/data.ini", "[game]\nSize=9\n");
    desktop.start(desktop.command(GUI).args(["--seed", "1"]));
    assert_eq!(desktop.screenshot().bounds(code(Theme::default().board)), None);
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
        wait_for_board(&desktop, &game).bounds(code(Theme::default().board)).unwrap();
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
    mirror.click(&desktop, "Replay this game");
    wait_for_board(&desktop, &opening);
    mirror.click_command(&desktop, Command::Replay(ReplayControl::Seek(game.move_count())));
    wait_for_board(&desktop, &game);
    mirror.click(&desktop, "Back");
    assert_eq!(mirror.title().as_deref(), Some("Menu"));

    mirror.click(&desktop, "Settings");
    mirror.click(&desktop, "Theme");
    assert_eq!(desktop.screenshot().at((2, 2)), 0x17191f);
    let settings = || std::fs::read_to_string(desktop.home.path("home/data.ini")).unwrap();
    assert!(eventually(|| settings() == "; mine\n\n[display]\nTheme=dark\n"), "{}", settings());
    mirror.click_command(&desktop, Command::Adjust(Field::Setting(Setting::Theme), Step::Previous));

    mirror.click(&desktop, "Back");
    assert_eq!(mirror.title().as_deref(), Some("Menu"));
    mirror.click(&desktop, "Resume");
    wait_for_board(&desktop, &game);
}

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
    assert_eq!(desktop.wait_for_exit(), Some(0));
    assert_eq!(desktop.home.saved_moves(), Some(1));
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
    // Right is the only move.
    let board = "2 4 0 0/8 16 0 0/32 64 0 0/128 256 0 0";
    let desktop = start(&["--board", board, "--seed", "1"]);
    // The mirror has no coach, so the arrow is put in its scene, and only the arrow is looked for.
    let mirror = Mirror::new(set_up(board, 2048));
    let mut scene = mirror.program.app.scene();
    let without_arrow = Frame::of(&scene, mirror.program.app.theme());
    let Body::Game(view) = &mut scene.body else { panic!("the game is not showing") };
    view.arrow = Some(Direction::Right);
    let arrow = Frame::of(&scene, mirror.program.app.theme()).apart_from(without_arrow);
    assert!(arrow.mismatch(&desktop.screenshot()).is_some());
    desktop.xdotool("key t");
    arrow.wait_for(&desktop);
    desktop.xdotool("key p plus plus");
    assert!(eventually(|| desktop.home.saved_moves() > Some(30)));
    desktop.xdotool("key x");
    assert!(falls_idle(desktop.id()));
    wait_for_board(&desktop, desktop.home.last_game().unwrap().game());
}
