//! Saving and loading.
#![cfg(feature = "serde")]

mod common;

use game2048_core::{Direction, FromFn, Game, Record, Rules};
use proptest::prelude::*;

const VERSION_1: &str = include_str!("data/game-v1.json");

#[test]
fn version_1_loads() {
    let mut game: Game = serde_json::from_str(VERSION_1).unwrap();
    assert_eq!((game.board().to_string().as_str(), game.score()), ("4 0 0/0 0 2", 104));
    assert_eq!(game.redo().unwrap().after.to_string(), "4 0 0/4 0 2");
}

#[test]
fn an_invalid_game_does_not_load() {
    for (good, bad, cause) in [
        ("\"version\":1", "\"version\":2", "format version 2"),
        ("\"LD\"", "\"UD\"", "move 1 is not legal"),
        ("\"LD\"", "\"LX\"", "move 2 is not U, D, L or R"),
        ("\"played\":1", "\"played\":3", "stands at move 3"),
        ("3x2", "3x3", "the board is 3x2"),
        ("2 2 0", "2 3 0", "not a tile"),
        ("12.5", "120", "not a chance"),
    ] {
        let error = serde_json::from_str::<Game>(&VERSION_1.replace(good, bad)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_custom_generators_game_loads_as_a_record() {
    // The two generators pick opposite corners, so only the saved draw gives the same board.
    let mut game = Game::with_rng(Rules::default(), FromFn(|| u32::MAX));
    game.play(Direction::Up).unwrap();
    let record: Record = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    assert_eq!(record.resume_with(FromFn(|| 0)).unwrap().board(), game.board());
}

proptest! {
    #![proptest_config(common::seeded(100))]

    #[test]
    fn games_round_trip(mut game in common::games()) {
        game.undo();
        let loaded: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        prop_assert_eq!((loaded.record(), loaded.board()), (game.record(), game.board()));
    }
}
