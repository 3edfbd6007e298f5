use game2048_ai::Coach;
use game2048_app::{
    CoachReply, Command, Gesture, Key, ScreenName, Wake,
    events::GameEvent,
    scene::{MarkKind, Part, Slider},
};
use game2048_core::{Direction, Game, Rules, Tile};
use game2048_testkit::Driver;

fn slider(driver: &Driver) -> Slider {
    let Some(Part::Slider(slider)) = driver.view().sheet.unwrap().parts.pop() else { panic!() };
    slider
}

/// With so low a goal, 16 is a large tile.
fn replaying_after(keys: &str) -> (Driver, Game) {
    let rules = Rules::default().with_target(Tile::new(32).unwrap());
    let mut driver = Driver::with_game(Game::new(rules, 1));
    for key in keys.chars() {
        driver.keys(&key.to_string());
        driver.run(GameEvent::CloseSheet);
    }
    let game = driver.app().game().clone();
    driver.run(Command::Open(ScreenName::Menu));
    driver.choose(&["Replay"]);
    (driver, game)
}

fn replaying() -> (Driver, Game) {
    replaying_after(&"wasd".repeat(15))
}

#[test]
fn a_replay_steps_plays_and_seeks_without_touching_the_game() {
    let (mut driver, game) = replaying();
    driver.keys("llh");
    assert_eq!(driver.view().progress.value, format!("1 of {}", game.move_count()));
    driver.keys("k ");
    driver.wait(990);
    assert_eq!(slider(&driver).position, 9);
    driver.keys("kk");
    driver.wait(1000);
    assert_eq!((driver.drawn_board(), driver.app().wake()), (game.board(), Wake::Never));
    driver.keys("5");
    assert_eq!(slider(&driver).position, game.move_count() / 2);
    assert_eq!(driver.app().game().record(), game.record());
}

#[test]
fn play_goes_on_from_the_move_that_first_made_a_tile_as_a_new_game() {
    let (mut driver, game) = replaying();
    driver.key(Key::Tab);
    driver.choose(&["First 16"]);
    let first =
        game.turns().position(|turn| turn.after.largest_tile().unwrap().value() == 16).unwrap();
    driver.key(Key::Enter);
    assert_eq!((driver.app().game().moves(), driver.view().sheet), (&game.moves()[..=first], None));
}

#[test]
fn the_slider_marks_the_large_tiles_and_once_the_coach_has_judged_the_mistakes() {
    let (mut driver, game) = replaying_after(&"wasd".repeat(100));
    let marks = |driver: &Driver| Vec::from_iter(slider(driver).marks.iter().map(|mark| mark.what));
    let tiles = marks(&driver);
    assert!(tiles.contains(&MarkKind::Tile(Tile::new(16).unwrap())));
    let review = Coach::new().review(&game);
    let number = review.mistakes[0].number;
    let count = review.mistakes.len();
    driver.coach(CoachReply::Review(review));
    assert_eq!(marks(&driver), [tiles, vec![MarkKind::Mistake; count]].concat());
    driver.key(Key::Tab);
    driver.choose(&[&format!("Move {number}")]);
    let header = |driver: &Driver| {
        let progress = driver.view().progress;
        format!("{} {}", progress.label, progress.value)
    };
    assert_eq!(header(&driver), format!("Before move {number}"));
    driver.keys("l");
    assert!(header(&driver).starts_with(&format!("Move {number} of")));
}

#[test]
fn a_very_long_game_is_replayed_without_the_coach() {
    let mut game = Game::new(Rules::new("8".parse().unwrap()), 1);
    for direction in Direction::ALL.into_iter().cycle().take(11_000) {
        _ = game.play(direction);
    }
    let mut driver = Driver::with_game(game);
    driver.run(Command::Open(ScreenName::Replay));
    assert!(slider(&driver).last > 10_000 && driver.coach_request().is_none());
}

#[test]
fn the_wheel_leaves_the_page_under_a_replay_alone() {
    let (mut driver, _) = replaying();
    assert_eq!(Gesture::of_wheel(1.0, &driver.app().scene().body), None);
    driver.key(Key::Escape);
    assert_eq!(Gesture::of_wheel(1.0, &driver.app().scene().body), Some(Gesture::Scroll(1.0)));
}

#[test]
fn a_finished_game_leads_to_its_replay_whose_last_board_cannot_be_played_on() {
    let mut driver = Driver::with_board("8 8/32 64", 2048);
    driver.keys("a");
    driver.run(Command::Open(ScreenName::SavedGames));
    for key in [Key::Enter, Key::Enter, Key::End, Key::Enter] {
        driver.key(key);
    }
    let play_on = driver.view().toolbar.pop().unwrap();
    assert_eq!((&*play_on.label, play_on.command, driver.summaries().len()), ("Play on", None, 1));
}
