use game2048_app::{
    Command, Device, Effect, Gesture, Input, Key, Keystroke, Point, Pointer, ScreenName, Target,
    Wake,
    events::GameEvent,
    scene::{Focus, Paragraph, ParagraphForm, Part},
};
use game2048_core::{Direction, Game, Rules};
use game2048_testkit::Driver;

/// The focus on the main button at the end of a game.
const ON_REVIEW: Focus = Focus { part: 0, item: 1 };
const ALMOST_WON: &str = "1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0";

#[test]
fn twenty_keys_in_a_burst_are_twenty_moves() {
    let mut driver = Driver::with_game(Game::new(Rules::new("8".parse().unwrap()), 1));
    driver.keys(&"wasd".repeat(5));
    assert_eq!(driver.moves(), 20);
}

#[test]
fn a_held_key_repeats_every_fifth_of_a_second_and_a_tap_never() {
    let mut driver = Driver::with_game(Game::new(Rules::new("8".parse().unwrap()), 1));
    driver.keys(&"wasd".repeat(5));
    driver.hold(Key::Char('u'), 180);
    assert_eq!(driver.moves(), 19);
    driver.wait(1000);
    assert_eq!(driver.moves(), 19, "however late the release is read");
    driver.hold(Key::Char('u'), 600);
    assert_eq!(driver.moves(), 15);

    driver.wait(1000);
    driver.send(Input::KeyRepeat(Key::Char('a').into()));
    assert_eq!(driver.moves(), 15, "a key that went down in another window");
    for _ in 0..30 {
        driver.send(Input::KeyRepeat(Key::Char('u').into()));
    }
    assert_eq!(driver.moves(), 14, "repeats that piled up in a stall");
}

#[test]
fn after_the_win_the_next_move_simply_goes_on_and_the_sheet_stays_long_enough_to_read() {
    let mut driver = Driver::with_board(ALMOST_WON, 2048);
    driver.keys("a");
    assert_eq!(driver.buttons(), ["Undo", "Share", "Keep going", "New", "Menu"]);
    driver.key(Key::Arrow(Direction::Right));
    let toolbar = driver.buttons();
    assert_eq!((driver.moves(), &*toolbar[0]), (2, "Undo"));
    assert_eq!(driver.view().sheet.unwrap().phrases(), ["0:00 played", "1 move", "your 1st win"]);
    driver.wait(2000);
    assert_eq!((driver.view().sheet, driver.app().wake()), (None, Wake::Never));
    assert_eq!(driver.buttons(), toolbar, "no button changes by itself");
    driver.keys("uua");
    assert_eq!((driver.outcome(), driver.app().game().is_won()), (None, true));
}

#[test]
fn a_double_click_does_not_land_on_the_button_that_its_first_half_put_there() {
    let click = |driver: &mut Driver, x, command| {
        let target = Some(Target::Button(command));
        let mut pointer = Pointer::default();
        let at = Point { x, y: 0.0 };
        pointer.press(at, target, Device::Mouse);
        let Some(Gesture::Click(click)) = pointer.release(at, target, 30.0) else { panic!() };
        driver.send(Input::Click(click));
    };
    for (x, pause, moves) in [(3.0, 200, 1), (3.0, 500, 0), (50.0, 200, 0)] {
        let mut driver = Driver::with_board(ALMOST_WON, 2048);
        driver.keys("a");
        click(&mut driver, 0.0, GameEvent::CloseSheet.into());
        driver.wait(pause);
        click(&mut driver, x, Command::Undo);
        assert_eq!(driver.moves(), moves);
    }
    let mut driver = Driver::new();
    driver.keys("sdwa");
    let played = driver.moves();
    (0..2).for_each(|_| click(&mut driver, 0.0, Command::Undo));
    assert_eq!(driver.moves(), played - 2, "one button can be clicked as fast as one likes");
}

#[test]
fn a_win_waits_for_a_player_who_waits_and_any_answer_closes_it() {
    for key in [Key::Enter, Key::Escape, Key::Arrow(Direction::Down)] {
        let mut driver = Driver::with_board(ALMOST_WON, 2048);
        driver.keys("a");
        driver.wait(10_000);
        assert_eq!(driver.outcome().unwrap().title, "You made 2048!");
        driver.key(key);
        assert_eq!((driver.outcome(), &*driver.view().progress.value), (None, "4096"));
    }
}

#[test]
fn the_end_waits_half_a_second_for_keys_in_flight_and_can_be_undone() {
    let mut driver = Driver::with_board("8 8/32 64", 2048);
    driver.keys("ad");
    driver.key(Key::Enter);
    driver.wait(490);
    assert_eq!((driver.outcome(), driver.drawn_board().tiles().count()), (None, 4));
    driver.wait(10);
    assert_eq!(driver.buttons(), ["Undo", "Review", "Share", "New", "Menu"]);
    assert_eq!(driver.app().scene().focus, Some(ON_REVIEW));
    driver.choose(&["Undo"]);
    assert_eq!((driver.outcome(), driver.moves()), (None, 0));
    driver.keys("a");
    driver.wait(500);
    assert_eq!(driver.app().scene().focus, Some(ON_REVIEW), "the focus starts anew");
}

#[test]
fn a_move_that_wins_and_ends_the_game_shows_both_and_no_way_on() {
    let mut driver = Driver::with_board("64 64/8 16", 128);
    driver.keys("a");
    driver.wait(500);
    assert_eq!(driver.outcome().unwrap().title, "You made 128! No move is left");
    assert!(!driver.buttons().contains(&"Keep going".into()));
}

#[test]
fn a_key_still_held_when_the_game_ends_chooses_nothing() {
    let right = Key::Arrow(Direction::Right);
    let focus = |driver: &Driver| driver.app().scene().focus.unwrap().item;
    let mut window = Driver::with_board("8 8/32 64", 2048);
    window.hold(right, 2000);
    assert_eq!((focus(&window), window.moves()), (1, 1));
    window.send(Input::KeyDown(right.into()));
    assert_eq!(focus(&window), 2);

    let mut terminal = Driver::with_board("8 8/32 64", 2048);
    for pause in [500, 30, 30, 30] {
        terminal.key(right);
        terminal.wait(pause);
    }
    assert_eq!((focus(&terminal), terminal.moves()), (1, 1));
}

#[test]
fn moves_that_go_on_past_the_end_leave_the_focus_on_the_main_button_until_they_pause() {
    let mut driver = Driver::with_board("8 8/32 64", 2048);
    for key in "asdw".repeat(5).chars().chain(['d']) {
        driver.key(Key::Char(key));
        driver.wait(200);
    }
    assert_eq!(driver.app().scene().focus, Some(ON_REVIEW));
    driver.wait(300);
    driver.keys("d");
    assert_eq!(driver.app().scene().focus, Some(Focus { part: 0, item: 2 }));
}

#[test]
fn a_first_start_shows_how_to_move_until_the_first_move() {
    let mut driver = Driver::new();
    assert!(matches!(
        driver.view().sheet.unwrap().parts[..],
        [Part::Text(Paragraph { form: ParagraphForm::MergeExample, .. })]
    ));
    for keys in ["s", "u", "n"] {
        driver.keys(keys);
        assert_eq!(driver.view().sheet, None);
    }
}

#[test]
fn an_ordinary_game_has_no_badge_and_any_other_explains_its_own_when_it_is_clicked() {
    let explained = |driver: &mut Driver| {
        let badge = driver.view().badge.unwrap();
        driver.run(badge.command.unwrap());
        format!("{}: {}", badge.pill.text, driver.notice())
    };
    let mut driver = Driver::new();
    assert_eq!(driver.view().badge, None);
    driver.keys("su");
    assert!(explained(&mut driver).starts_with("With help: You have used Undo"));
    driver.run(Command::Daily);
    assert!(explained(&mut driver).starts_with("Daily: Everyone gets these tiles today."));
    driver.run(Command::Open(ScreenName::NewGame));
    driver.keys("42");
    driver.key(Key::Enter);
    assert!(explained(&mut driver).starts_with("Known tiles: The tiles could be known"));
}

#[test]
fn q_is_a_slip_straight_after_a_move_but_not_after_a_pause_or_with_ctrl() {
    for (pause, key, quits) in
        [(900, Key::Char('q'), false), (1000, Key::Char('q'), true), (0, Key::Ctrl('q'), true)]
    {
        let mut driver = Driver::new();
        driver.keys("sd");
        driver.wait(pause);
        driver.key(key);
        let has_quit = driver.take_effects().iter().any(|effect| matches!(effect, Effect::Quit));
        assert_eq!((has_quit, driver.notice().is_empty()), (quits, quits));
    }
}

#[test]
fn a_new_game_can_be_taken_back_until_its_first_move() {
    let mut driver = Driver::new();
    driver.keys("sasd");
    let before = driver.app().game().record();
    driver.keys("nn");
    assert_eq!(driver.moves(), 0);
    driver.hold(Key::Char('u'), 1000);
    assert_eq!(driver.app().game().record(), before);

    driver.keys("n");
    for pause in [500, 30, 30, 800] {
        driver.keys("u");
        driver.wait(pause);
    }
    assert_eq!(driver.app().game().record(), before, "a terminal's repeats");
    driver.keys("u");
    assert_eq!(driver.moves(), before.played - 1);

    driver.keys("nwasduuuuuu");
    assert_eq!(driver.moves(), 0);
    assert_ne!(driver.app().game().seed(), before.seed);
}

#[test]
fn the_best_score_outlives_undo_and_new_games() {
    let mut driver = Driver::new();
    driver.keys(&"wasd".repeat(5));
    let score = driver.score("Score");
    assert_ne!(score, "0");
    driver.keys("uuuuun");
    assert_eq!((driver.score("Score").as_str(), driver.score("Best")), ("0", score));
}

#[test]
fn moves_go_by_position_and_caps_lock_changes_nothing() {
    let last_move = |letter, position| {
        let mut driver = Driver::with_board("0 0 0/0 2 0/0 0 0", 512);
        driver.send(Input::Key(Keystroke { key: Key::Char(letter), position }));
        assert!(!driver.take_effects().iter().any(|effect| matches!(effect, Effect::Quit)));
        driver.app().game().last_turn().map(|turn| turn.direction)
    };
    assert_eq!(last_move('q', Some('a')), Some(Direction::Left), "AZERTY");
    assert_eq!(last_move('a', Some('q')), None, "AZERTY");
    assert_eq!(last_move('r', Some('s')), Some(Direction::Down), "Colemak");
    assert_eq!(last_move(',', Some('w')), Some(Direction::Up), "Dvorak");
    assert_eq!(last_move('В', Some('d')), Some(Direction::Right), "Russian");
    assert_eq!(last_move('W', None), Some(Direction::Up), "Caps Lock");

    let mut driver = Driver::new();
    driver.keys("s");
    driver.send(Input::Key(Keystroke { key: Key::Char('г'), position: Some('u') }));
    assert_eq!(driver.moves(), 0);
}
