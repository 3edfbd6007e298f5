use game2048_app::{
    Command, Cue, Effect, Field, Input, Key, Point, Pointer, ScreenName, scene::Body, scene::Row,
    words::RuleSet,
};
use game2048_core::{Direction, Tile};
use game2048_profile::{Daily, Timestamp, Wanted, settings::Switch};
use game2048_testkit::Memory;
use proptest::{prelude::*, test_runner::RngSeed};

use crate::driver::Driver;

fn settings_file(driver: &Driver) -> String {
    String::from_utf8(driver.memory.get("home/data.ini")).unwrap()
}

#[test]
fn the_new_game_page_sets_the_rules_and_the_seed() {
    let mut driver = Driver::new();
    driver.key(Key::Escape);
    driver.choose(&["New game"]);
    driver.keys("jhjhjjll429");
    driver.key(Key::Backspace);
    driver.choose(&["Start"]);
    let (rules, seed) = (driver.app().game().rules(), driver.app().game().seed());
    assert_eq!(
        (RuleSet(rules).to_string().as_str(), seed),
        ("3x3, target 512, 20% fours", Some(42))
    );
}

#[test]
fn settings_apply_at_once_and_are_written() {
    let mut driver = Driver::new();
    driver.key(Key::Escape);
    driver.choose(&["Settings", "Animation", "Animation", "Volume", "Sound"]);
    assert_eq!(
        settings_file(&driver),
        "[display]\nAnimation=off\n\n[sound]\nVolume=80%\nMute=on\n"
    );
    driver.take_effects();
    driver.key(Key::Escape);
    driver.key(Key::Escape);
    driver.keys("s");
    assert_eq!(driver.drawn_board(), driver.app().game().board());
    assert!(!driver.take_effects().iter().any(|effect| matches!(effect, Effect::Sound(..))));
}

#[test]
fn a_key_is_rebound_in_the_menu_and_a_conflict_is_refused() {
    let mut driver = Driver::new();
    driver.key(Key::Escape);
    driver.choose(&["Settings", "Keys", "Undo", "Remove u", "Add a key"]);
    driver.keys("N");
    assert!(driver.notice().contains("already does \"New game\""));
    driver.keys("z");
    assert_eq!(settings_file(&driver), "[keys]\nUndo=Ctrl+Z, z\n");
    (0..4).for_each(|_| driver.key(Key::Escape));
    driver.keys("sdzu");
    assert_eq!(driver.moves(), 1);
}

#[test]
fn the_menu_binds_no_key_that_the_settings_file_could_not_give_back() {
    let mut driver = Driver::new();
    driver.key(Key::Escape);
    driver.choose(&["Settings", "Keys", "Undo", "Add a key"]);
    for key in [Key::Function(13), Key::Char('\u{a0}'), Key::Char('\u{200b}'), Key::Char('\u{7}')] {
        driver.key(key);
        assert!(driver.notice().contains("cannot be written"), "{key:?}");
    }
    assert_eq!(settings_file(&driver), "");

    for key in [Key::Char('；'), Key::Char('“'), Key::Ctrl(','), Key::Char('É'), Key::Char(':')]
    {
        driver.key(key);
        driver.choose(&["Add a key"]);
    }
    let mut restarted = Driver::in_home(&driver.memory, Wanted::New);
    restarted.keys("sdwas；“é:");
    restarted.key(Key::Ctrl(','));
    assert_eq!((restarted.moves(), restarted.app().game().undone_count()), (0, 5));
}

#[test]
fn the_menu_passes_over_a_theme_with_a_mistake_and_says_why() {
    let memory = Memory::default();
    memory.set("home/themes/bad.ini", "[colors]\nPage=#12");
    memory.set("home/themes/good.ini", "[colors]\nPage=#123");
    memory.set("home/data.ini", "[display]\nTheme=colorblind\n");
    let mut driver = Driver::in_home(&memory, Wanted::New);
    driver.key(Key::Escape);
    driver.choose(&["Settings", "Theme"]);
    assert!(driver.notice().contains("bad.ini, line 2: Page: '#12' is not a colour"));
    assert_eq!(settings_file(&driver), "[display]\nTheme=good\n");
}

#[test]
fn a_paste_is_never_played_but_may_be_a_seed() {
    let mut driver = Driver::new();
    driver.send(Input::Paste("sad news, quit".into()));
    assert_eq!(
        (driver.moves(), driver.notice().as_str()),
        (0, "Pasted text is not played as keys.")
    );
    driver.key(Key::Escape);
    driver.choose(&["New game"]);
    driver.send(Input::Paste(" 123\n".into()));
    driver.key(Key::Enter);
    assert_eq!(driver.app().game().seed(), Some(123));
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
        [leap_day - 1, leap_day].map(|time| Daily::on(Timestamp(time)).seed()),
        [20_240_228, 20_240_229]
    );
}

#[test]
fn the_settings_show_full_screen_as_the_window_has_it_not_as_it_was_asked_for() {
    let mut driver = Driver::new();
    driver.run(Command::Open(ScreenName::Settings));
    let shown = |driver: &Driver| {
        driver.page().rows.into_iter().find_map(|row| match row {
            Row::Choice { field: Field::FullScreen, value, .. } => Some(value),
            _ => None,
        })
    };
    driver.keys("f");
    assert!(matches!(driver.program.effects[..], [Effect::ToggleFullScreen]));
    assert_eq!(shown(&driver).as_deref(), Some("off"));
    driver.send(Input::FullScreen(Switch::On));
    assert_eq!(shown(&driver).as_deref(), Some("on"));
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
            driver.app().scene();
        }
        // No screen is more than six above the game.
        let is_on_game = |driver: &Driver| matches!(driver.app().scene().body, Body::Game(view) if view.slider.is_none());
        for _ in 0..6 {
            if !is_on_game(&driver) {
                driver.key(Key::Escape);
            }
        }
        prop_assert!(is_on_game(&driver), "{:?}", driver.app().scene());
    }
}
