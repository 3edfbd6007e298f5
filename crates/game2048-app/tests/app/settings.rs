//! The settings and the keys, as the menu changes them.

use game2048_app::{
    Appearance, Command, Effect, Field, Input, Key, Keystroke, ScreenName,
    color::Rgb,
    events::SettingsEvent,
    scene::{Control, Part},
};
use game2048_profile::{
    StartWith,
    settings::{Setting, Switch},
};
use game2048_testkit::{Driver, Memory};

const CLASSIC_PAGE: Rgb = Rgb::hex(0xfaf8ef);
const DARK_PAGE: Rgb = Rgb::hex(0x17191f);

fn settings_file(driver: &Driver) -> String {
    String::from_utf8(driver.memory.get("home/data.ini")).unwrap()
}

fn with_settings(text: &str) -> Driver {
    let memory = Memory::default();
    memory.set("home/data.ini", text);
    Driver::in_home(&memory, StartWith::New)
}

#[test]
fn settings_apply_at_once_and_are_written() {
    let mut driver = Driver::new();
    driver.key(Key::Escape);
    driver.choose(&["Settings", "Animation", "Animation"]);
    driver.select("Volume");
    driver.keys("l");
    driver.choose(&["Sound"]);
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
fn with_undo_and_hints_off_neither_is_offered_or_given_but_a_stray_new_game_is_taken_back() {
    let mut driver = with_settings("[game]\nUndoAndHints=off");
    driver.keys("sd");
    assert_eq!(driver.buttons(), ["Undo", "New", "Menu"]);
    assert_eq!(driver.view().toolbar[0].command, None);
    for key in ["u", "r", "t"] {
        driver.run(Command::Dismiss);
        driver.keys(key);
        assert_eq!(
            (driver.moves(), &*driver.notice()),
            (2, "Undo and hints are turned off in the settings.")
        );
    }
    assert!(driver.coach_request().is_none());
    driver.keys("nu");
    assert_eq!((driver.moves(), &*driver.badge()), (2, ""));
}

#[test]
fn the_theme_follows_the_system_unless_one_is_set() {
    for (settings, page) in
        [("", DARK_PAGE), ("Theme=Auto", DARK_PAGE), ("Theme=classic", CLASSIC_PAGE)]
    {
        let mut driver = with_settings(&format!("[display]\n{settings}"));
        driver.send(Input::Appearance(Appearance::Dark));
        assert_eq!(driver.app().theme().page, page, "{settings}");
        driver.send(Input::Appearance(Appearance::Light));
        assert_eq!(driver.app().theme().page, CLASSIC_PAGE);
    }
}

#[test]
fn a_users_own_theme_called_auto_is_still_theirs() {
    let memory = Memory::default();
    memory.set("home/themes/auto.ini", "[colors]\nPage=#123");
    memory.set("home/data.ini", "[display]\nTheme=auto\n");
    assert_eq!(Driver::in_home(&memory, StartWith::New).app().theme().page, Rgb::hex(0x112233));
}

#[test]
fn auto_has_one_card_however_it_is_spelt_and_whatever_else_has_its_name() {
    for name in ["auto", "Auto"] {
        let memory = Memory::default();
        memory.set(format!("home/{name}"), "not a theme");
        memory.set(name, "nor is this");
        memory.set("home/data.ini", format!("[display]\nTheme={name}\n"));
        let mut driver = Driver::in_home(&memory, StartWith::New);
        driver.run(Command::Open(ScreenName::Settings));
        let Part::Cards(themes) = &driver.page().parts[0] else { panic!() };
        assert_eq!((themes.options.len(), themes.chosen, &*driver.notice()), (5, 0, ""));
    }
}

#[test]
fn a_volume_between_two_steps_goes_to_the_next_on_either_side() {
    for (volume, key, wanted) in [(75, "d", "80%"), (75, "a", "70%"), (4, "a", "0%")] {
        let memory = Memory::default();
        memory.set("home/data.ini", format!("[sound]\nVolume={volume}\n"));
        let mut driver = Driver::in_home(&memory, StartWith::New);
        driver.run(Command::Open(ScreenName::Settings));
        driver.select("Volume");
        driver.keys(key);
        assert_eq!(driver.row("Volume").value, wanted);
    }
}

#[test]
fn a_theme_with_a_mistake_gets_no_swatch_and_the_page_says_why() {
    let memory = Memory::default();
    memory.set("home/themes/bad.ini", "[colors]\nPage=#12");
    memory.set("home/themes/good.ini", "[colors]\nPage=#123");
    memory.set("home/data.ini", "[display]\nTheme=colorblind\n");
    let mut driver = Driver::in_home(&memory, StartWith::New);
    driver.run(Command::Open(ScreenName::Settings));
    assert!(driver.notice().contains("bad.ini, line 2: Page: '#12' is not a colour"));
    let Part::Cards(themes) = &driver.page().parts[0] else { panic!() };
    let titles = Vec::from_iter(themes.options.iter().map(|card| &card.title));
    assert_eq!(titles, ["Auto", "Classic", "Dark", "High contrast", "Colorblind", "good"]);
    driver.keys("l");
    assert_eq!(settings_file(&driver), "[display]\nTheme=good\n");
    driver.run(Command::Set(Field::Setting(Setting::Theme), 0));
    assert_eq!(
        (&*settings_file(&driver), driver.app().theme().page),
        ("[display]\nTheme=auto\n", CLASSIC_PAGE)
    );
}

#[test]
fn the_settings_show_full_screen_as_the_window_has_it_not_as_it_was_asked_for() {
    let mut driver = Driver::new();
    driver.run(Command::Open(ScreenName::Settings));
    let field = Field::Event(|position| SettingsEvent::FullScreen(position).into());
    driver.choose(&["Full screen"]);
    assert!(matches!(driver.program.effects[..], [Effect::ToggleFullScreen]));
    assert_eq!(driver.row("Full screen").control, Control::Switch(field, Switch::Off));
    driver.send(Input::FullScreen(Switch::On));
    assert_eq!(driver.row("Full screen").control, Control::Switch(field, Switch::On));
}

#[test]
fn a_key_that_is_taken_is_swapped_or_moves_over_and_the_file_reads_back_without_a_warning() {
    let azerty_q = Keystroke { key: Key::Char('q'), position: Some('a') };
    for (row, stroke, said, written) in [
        (
            "U",
            Key::Char('N').into(),
            "Swapped: N was for \"New game\", which now has U.",
            "NewGame=u, Ctrl+N\nUndo=n, Ctrl+Z",
        ),
        (
            "Add",
            Key::Char('n').into(),
            "N was for \"New game\", which keeps its other keys.",
            "NewGame=Ctrl+N\nUndo=u, Ctrl+Z, n",
        ),
        (
            "Add",
            Key::Char('p').into(),
            "P was for \"Watch the coach play\", which now has no key.",
            "Autoplay=none\nUndo=u, Ctrl+Z, p",
        ),
        (
            "Add",
            azerty_q,
            "Q was for \"Quit\", which keeps its other keys.",
            "Quit=Ctrl+Q\nLeft=Left, h\nUndo=u, Ctrl+Z, q",
        ),
    ] {
        let mut driver = Driver::new();
        driver.key(Key::Escape);
        driver.choose(&["Settings", "Keys", "Undo", row]);
        driver.send(Input::Key(stroke));
        assert_eq!(
            (&*driver.notice(), settings_file(&driver)),
            (said, format!("[keys]\n{written}\n"))
        );

        let mut restarted = Driver::in_home(&driver.memory, StartWith::New);
        restarted.keys("sd");
        restarted.send(Input::Key(stroke));
        assert_eq!((restarted.moves(), &*restarted.notice()), (1, ""));
    }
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
    let mut restarted = Driver::in_home(&driver.memory, StartWith::New);
    restarted.keys("sdwas；“é:");
    restarted.key(Key::Ctrl(','));
    assert_eq!((restarted.moves(), restarted.app().game().undone_count()), (0, 5));
}
