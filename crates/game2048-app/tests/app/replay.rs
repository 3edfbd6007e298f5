use game2048_app::{Key, Wake};
use game2048_core::Game;

use crate::driver::Driver;

fn replaying() -> (Driver, Game) {
    let mut driver = Driver::new();
    driver.keys(&"wasd".repeat(15));
    let game = driver.app().game().clone();
    driver.key(Key::Escape);
    driver.choose(&["Replay"]);
    (driver, game)
}

#[test]
fn a_replay_steps_plays_and_seeks_without_touching_the_game() {
    let (mut driver, game) = replaying();
    driver.keys("llh");
    assert_eq!(driver.panel("Move"), "1");
    driver.keys("k ");
    driver.wait(990);
    assert_eq!(driver.panel("Move"), "9");
    driver.keys("kk");
    driver.wait(1000);
    assert_eq!((driver.drawn_board(), driver.app().wake()), (game.board(), Wake::Never));
    driver.keys("5");
    assert_eq!(driver.view().slider.unwrap().position, game.move_count() / 2);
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
    assert_eq!(
        (driver.app().game().moves(), driver.view().slider),
        (&game.moves()[..=first], None)
    );
}
