use game2048_app::{Command, Cue, Daily, DiskRequest, Effect, Input, Key, Point, Pointer};
use game2048_core::{Direction, Tile};
use game2048_store::Timestamp;
use proptest::{prelude::*, test_runner::RngSeed};

use crate::driver::Driver;

fn written(driver: &mut Driver) -> Vec<String> {
    let line = |request| match request {
        DiskRequest::Write(name, value) => Some(format!("{}={value}", name.key)),
        _ => None,
    };
    driver.disk_requests().into_iter().filter_map(line).collect()
}

#[test]
fn the_new_game_page_sets_the_rules_and_the_seed() {
    let mut driver = Driver::new();
    driver.key(Key::Escape);
    driver.choose(&["New game"]);
    driver.keys("jhjhjjll429");
    driver.key(Key::Backspace);
    driver.choose(&["Start"]);
    let (rules, seed) = (driver.app.game().rules(), driver.app.game().seed());
    assert_eq!(
        (game2048_app::text::rules(rules).as_str(), seed),
        ("3x3, target 512, 20% fours", Some(42))
    );
}

#[test]
fn settings_apply_at_once_and_are_written() {
    let mut driver = Driver::new();
    driver.key(Key::Escape);
    driver.choose(&["Settings", "Animation", "Animation", "Volume", "Sound"]);
    assert_eq!(written(&mut driver), ["Animation=fast", "Animation=off", "Volume=80%", "Mute=on"]);
    driver.key(Key::Escape);
    driver.key(Key::Escape);
    driver.keys("s");
    assert_eq!(driver.drawn_board(), driver.app.game().board());
    assert!(!driver.app.take_effects().iter().any(|effect| matches!(effect, Effect::Sound(..))));
}

#[test]
fn a_key_is_rebound_in_the_menu_and_a_conflict_is_refused() {
    let mut driver = Driver::new();
    driver.key(Key::Escape);
    driver.choose(&["Settings", "Keys", "Undo", "Remove u", "Add a key"]);
    driver.keys("N");
    assert!(driver.app.scene().notice.unwrap().contains("already does \"New game\""));
    driver.keys("z");
    assert_eq!(written(&mut driver), ["Undo=Ctrl+Z", "Undo=Ctrl+Z, z"]);
    (0..4).for_each(|_| driver.key(Key::Escape));
    driver.keys("sdzu");
    assert_eq!(driver.moves(), 1);
}

#[test]
fn each_kind_of_move_has_its_sound() {
    for (board, target, cue) in [
        ("0 2 0/0 0 0", 64, Cue::Move),
        ("2 2 0/8 8 0", 64, Cue::Merge(Tile::new(16).unwrap())),
        ("8 8 0/0 0 0", 16, Cue::Win),
        ("8 8/32 64", 128, Cue::GameOver),
    ] {
        let mut driver = Driver::with_board(board, target);
        driver.keys("a");
        assert!(
            driver
                .app
                .take_effects()
                .iter()
                .any(|effect| matches!(effect, Effect::Sound(heard, _) if *heard == cue))
        );
    }
}

#[test]
fn a_drag_is_one_move_and_no_click() {
    let (mut pointer, at) = (Pointer::default(), |x, y| Point { x, y });
    pointer.press(at(0.0, 0.0), Some(Command::Quit));
    assert_eq!(pointer.drag(at(-9.0, 2.0), None, 10.0), None);
    assert_eq!(pointer.drag(at(-12.0, 8.0), None, 10.0), Some(Command::Move(Direction::Left)));
    assert_eq!(
        (pointer.drag(at(0.0, 90.0), None, 10.0), pointer.release(Some(Command::Quit))),
        (None, None)
    );
}

#[test]
fn the_daily_seed_is_the_utc_date() {
    let leap_day = 1_709_164_800_000;
    assert_eq!(
        [leap_day - 1, leap_day].map(|time| Daily::on(Timestamp(time)).seed),
        [20_240_228, 20_240_229]
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_pressed_escape_leads_back_to_the_board(keys in "[\r\r\rjjjwasd\x1b\tunrtpv 19?]{0,150}") {
        let mut driver = Driver::new();
        for letter in keys.chars() {
            driver.key(match letter { '\r' => Key::Enter, '\x1b' => Key::Escape, '\t' => Key::Tab, _ => Key::Char(letter) });
            driver.wait(20);
            driver.app.scene();
        }
        (0..keys.len()).for_each(|_| driver.send(Input::Command(Command::Back)));
        prop_assert_eq!(driver.table().slider, None);
    }
}
