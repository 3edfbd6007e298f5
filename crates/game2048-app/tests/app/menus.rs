use game2048_app::{
    Command, Edit, Effect, GameAction, Input, Key, ScreenName,
    scene::{Body, Control, Part, Title},
    words::rules_name,
};
use game2048_core::{
    Direction::{self, Down, Left, Right},
    Game, Rules,
};
use game2048_profile::{Daily, Timestamp};
use game2048_testkit::Driver;
use proptest::{prelude::*, test_runner::RngSeed};

fn on_page(name: ScreenName) -> Driver {
    let mut driver = Driver::new();
    driver.run(Command::Open(name));
    driver
}

fn arrows(driver: &mut Driver, directions: &[Direction]) {
    directions.iter().for_each(|&direction| driver.key(Key::Arrow(direction)));
}

fn dealt(driver: &Driver) -> String {
    rules_name(driver.app().game().rules())
}

#[test]
fn a_usual_game_is_an_arrow_and_enter_away() {
    let mut driver = on_page(ScreenName::NewGame);
    let Part::Cards(cards) = &driver.page().parts[0] else { panic!() };
    let titles = Vec::from_iter(cards.options.iter().map(|card| &*card.title));
    assert_eq!(titles, ["4×4", "4×3", "3×3", "4×2", "5×5", "Other"]);
    arrows(&mut driver, &[Right, Right]);
    driver.key(Key::Enter);
    assert_eq!((&*dealt(&driver), driver.app().game().rules().target().value()), ("3×3", 512));
}

#[test]
fn any_rules_can_be_set_by_keys_and_the_page_opens_on_them_next_time() {
    let mut driver = on_page(ScreenName::NewGame);
    arrows(&mut driver, &[Right; 5]);
    arrows(&mut driver, &[Down, Right, Right, Down, Right]);
    driver.choose(&["Change the rules"]);
    driver.select("Goal");
    arrows(&mut driver, &[Right, Right, Down, Right, Down, Right, Right, Down, Left]);
    driver.key(Key::Enter);
    assert_eq!(dealt(&driver), "7×6, goal 8192, 20% fours");
    driver.run(Command::Open(ScreenName::NewGame));
    assert_eq!(driver.row("Other goal").value, "8192");
    driver.key(Key::Enter);
    assert_eq!(dealt(&driver), "7×6, goal 8192, 20% fours");
}

#[test]
fn a_seed_is_typed_from_anywhere_on_the_page_edited_at_its_caret_and_taken_by_enter() {
    let mut driver = on_page(ScreenName::NewGame);
    driver.keys("94290");
    for key in
        [Key::Backspace, Key::Arrow(Left), Key::Char('7'), Key::Home, Key::Delete, Key::Enter]
    {
        driver.key(key);
    }
    assert_eq!(driver.app().game().seed(), Some(4279));
}

#[test]
fn a_seed_that_is_too_large_starts_nothing_and_says_why() {
    let mut driver = on_page(ScreenName::NewGame);
    driver.keys(&"9".repeat(25));
    driver.key(Key::Enter);
    assert!(driver.notice().starts_with("A seed is a whole number"));
    driver.run(Command::Edit(Edit::Backspace));
    driver.key(Key::Enter);
    assert_eq!(driver.app().game().seed(), Some(10u64.pow(19) - 1));
}

#[test]
fn a_pasted_seed_may_be_grouped_or_named_but_other_text_is_refused() {
    for (text, typed) in [("20,261,225", "20261225"), ("Seed 42.\n", "42"), ("-1", ""), ("4 2", "")]
    {
        let mut driver = on_page(ScreenName::NewGame);
        driver.choose(&["Change the rules"]);
        driver.key(Key::Ctrl('v'));
        assert!(matches!(driver.take_effects()[..], [Effect::Paste]));
        driver.send(Input::Paste(text.into()));
        let Control::Text(field) = driver.row("Seed").control else { panic!() };
        assert_eq!((&*field.text(), driver.notice().is_empty()), (typed, !typed.is_empty()));
    }
}

#[test]
fn a_digit_that_is_held_is_typed_once() {
    let mut driver = on_page(ScreenName::NewGame);
    driver.hold(Key::Char('7'), 450);
    driver.key(Key::Enter);
    assert_eq!(driver.app().game().seed(), Some(7));
}

#[test]
fn a_chance_between_two_steps_goes_to_the_next_on_either_side() {
    for (direction, chance) in [(Left, "10%"), (Right, "15%")] {
        let rules = Rules::default().with_four_chance("12".parse().unwrap());
        let mut driver = Driver::with_game(Game::new(rules, 1));
        driver.run(Command::Open(ScreenName::NewGame));
        driver.select("Other chance");
        arrows(&mut driver, &[direction]);
        assert_eq!(driver.row("Other chance").value, chance);
    }
}

#[test]
fn the_keys_that_this_games_page_shows_work_in_it() {
    for (key, title) in [("v", "Review"), ("c", "Share")] {
        let mut driver = Driver::new();
        driver.keys("sdwa");
        driver.run(Command::Open(ScreenName::ThisGame));
        driver.keys(key);
        assert_eq!(driver.page().title, title);
    }
    let mut driver = on_page(ScreenName::ThisGame);
    driver.keys("p");
    assert_eq!(driver.buttons()[0], "Take over");
}

#[test]
fn the_menu_keeps_no_key_waiting_for_the_disk() {
    let mut driver = Driver::new();
    for key in [Key::Escape, Key::Escape, Key::Char('s')] {
        driver.program.app.input(Input::Key(key.into()), driver.now);
    }
    assert_eq!(driver.moves(), 1);
}

#[test]
fn the_menu_gives_a_glimpse_of_its_entries() {
    let mut driver = Driver::new();
    driver.keys("sdwa");
    driver.run(Command::Daily);
    driver.keys("sdwasd");
    driver.key(Key::Escape);
    let glimpses = ["Daily game", "My games"].map(|label| driver.row(label).value);
    assert_eq!(glimpses, ["1 day in a row", "2"]);
}

#[test]
fn a_notice_belongs_to_its_screen() {
    let mut driver = Driver::new();
    driver.keys("sn");
    assert!(driver.notice().starts_with("New game"));
    driver.key(Key::Escape);
    assert_eq!(driver.notice(), "");
    driver.run(Command::Open(ScreenName::Review));
    assert_eq!(driver.notice(), "There is no move to review yet.");
    driver.key(Key::Escape);
    assert_eq!(driver.notice(), "");
}

#[test]
fn the_top_ten_opens_each_game_that_is_still_saved() {
    let mut driver = Driver::new();
    driver.keys(&"wasd".repeat(10));
    let best = driver.app().saved_game().clone();
    driver.keys(&format!("n{}", "wasd".repeat(3)));
    let second = driver.app().saved_game().clone();
    driver.run(Command::Saved(second.id(), GameAction::Delete));
    driver.run(Command::Open(ScreenName::Statistics));
    let deleted = driver.row(&second.game().score().to_string());
    assert!(deleted.details.last().unwrap() == "deleted" && deleted.control == Control::None);
    driver.choose(&[best.game().score().to_string().as_str(), "Resume"]);
    assert_eq!(driver.app().saved_game().id(), best.id());
}

#[test]
fn a_paste_is_never_played_but_may_be_a_seed() {
    let mut driver = Driver::new();
    driver.send(Input::Paste("sad news, quit".into()));
    assert_eq!(
        (driver.moves(), driver.notice().as_str()),
        (0, "Nothing was opened: this is no game code, board or game, and no file has this name.")
    );
    driver.key(Key::Escape);
    driver.choose(&["New game"]);
    driver.send(Input::Paste(" 123\n".into()));
    driver.key(Key::Enter);
    assert_eq!(driver.app().game().seed(), Some(123));
}

#[test]
fn the_daily_seed_is_the_utc_date() {
    let leap_day = 1_709_164_800_000;
    assert_eq!(
        [leap_day - 1, leap_day].map(|time| Daily::on(Timestamp(time)).seed()),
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
            driver.app().scene();
        }
        // No screen is more than six above the game.
        let is_on_game = |driver: &Driver| matches!(driver.app().scene().body, Body::Game(view) if view.title == Title::Logo);
        for _ in 0..6 {
            if !is_on_game(&driver) {
                driver.key(Key::Escape);
            }
        }
        prop_assert!(is_on_game(&driver), "{:?}", driver.app().scene());
    }
}
