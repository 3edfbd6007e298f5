//! Saving and loading.
#![cfg(feature = "serde")]

use game2048_core::{
    AsRows, Batch, Board, Board4x4, Direction, Directions, Exponents, FourChance, FromFn, Game,
    Playout, RandomSource, Record, Rules, SeededRng, Slides, Symmetry,
};
use proptest::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

const VERSION_1: &str = include_str!("../data/game-v1.json");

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
        ("\"played\":1", "\"played\":3", "'played' is 3"),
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

/// Checks `value` against its stored form in the fixture, both ways.
#[track_caller]
fn assert_stored<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(
    name: &str,
    value: T,
) {
    let fixture: Value = serde_json::from_str(include_str!("../data/values-v1.json")).unwrap();
    assert_eq!(serde_json::to_value(&value).unwrap(), fixture[name]);
    assert_eq!(serde_json::from_value::<T>(fixture[name].clone()).unwrap(), value);
}

#[test]
fn every_value_keeps_its_stored_form() {
    let start = crate::common::board("2 2/0 0");
    let mut playout = Playout::from_board(Rules::new(start.size()), start, 1).unwrap();
    let turn = playout.play(Direction::Left).unwrap();
    let board = Board4x4::from_u64(0x11);
    assert_stored("board4x4", board);
    assert_stored("rows", AsRows(board));
    assert_stored("exponents", start.exponents());
    assert_stored("cell", turn.spawn.cell);
    assert_stored("spawn", turn.spawn);
    assert_stored("spawned", board.spawns(FourChance::from_percent(0).unwrap()).next().unwrap());
    assert_stored("directions", board.legal_moves());
    assert_stored("symmetry", Symmetry::MirrorLeftRight);
    assert_stored("slide", start.slide(Direction::Left));
    assert_stored("slides", board.slide_all());
    assert_stored("movement", turn.movements()[1]);
    assert_stored("turn", turn);
    assert_stored("rng", SeededRng::new(1));
    assert_stored("playout", playout);

    let mut batch = Batch::new(FourChance::CLASSIC, [0]);
    batch.reset(0, "1212212112122121".parse().unwrap(), 0).unwrap();
    let mut finished = None;
    batch.reset_finished(|game| finished.replace(game).and(None));
    assert_stored("finished", finished.unwrap());
}

#[test]
fn a_value_that_could_not_be_made_does_not_load() {
    fn error<T: DeserializeOwned>(json: &str) -> String {
        serde_json::from_str::<T>(json).err().unwrap().to_string()
    }
    let slides = serde_json::to_string(&Board4x4::from_u64(0x11).slide_all()).unwrap();
    let playout = serde_json::to_string(&Playout::new(Rules::CLASSIC, 1)).unwrap();
    for (error, cause) in [
        (error::<Board4x4>(r#""2 0/0 0""#), "the board is 2x2, not 4x4"),
        (error::<AsRows<Board4x4>>("[[2,0],[0,0]]"), "the board is 2x2, not 4x4"),
        (error::<AsRows>("[[2,0],[0,3]]"), "row 2, column 2: '3' is not a tile"),
        (error::<AsRows>("[[2,0],[0]]"), "row 2 has 1 cell"),
        (error::<Board>("[[2,0],[0,0]]"), "expected a string"),
        (error::<Exponents>("[1,0,0,0,0]"), "one for each cell"),
        (error::<Exponents>("[53,0,0,0]"), "at most 52"),
        (error::<Directions>(r#"["up","back"]"#), "'back' is not a direction"),
        (error::<SeededRng>(r#"{"state":"-1"}"#), "not a whole number"),
        (error::<Slides>(&slides.replacen(":4,", ":8,", 1)), "the same points"),
        (error::<Playout>(&playout.replace("4x4", "3x3")), "the rules are for 3x3"),
    ] {
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_game_saved_with_its_own_generator_has_the_same_future() {
    let mut game = Game::with_rng(Rules::CLASSIC, SeededRng::new(3));
    for direction in Direction::ALL.repeat(5) {
        game.play(direction);
    }
    game.undo();
    let json = serde_json::to_string(&(&game, game.rng())).unwrap();
    let (record, rng): (Record, SeededRng) = serde_json::from_str(&json).unwrap();
    let mut loaded = record.resume_with(rng).unwrap();
    for direction in Direction::ALL.repeat(20) {
        assert_eq!(loaded.play(direction), game.play(direction));
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(100))]

    #[test]
    fn a_loaded_generator_draws_on(seed: u64) {
        let mut rng = SeededRng::new(seed);
        rng.next_u32();
        let mut loaded: SeededRng = serde_json::from_str(&serde_json::to_string(&rng).unwrap()).unwrap();
        prop_assert_eq!([loaded.next_u32(), loaded.next_u32()], [rng.next_u32(), rng.next_u32()]);
    }

    #[test]
    fn games_round_trip(mut game in crate::common::games()) {
        game.undo();
        let loaded: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        prop_assert_eq!((loaded.record(), loaded.board()), (game.record(), game.board()));
    }
}
