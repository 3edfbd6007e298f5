//! Saving and loading.
#![cfg(feature = "serde")]

use crate::common::{chances, small_boards};
use game2048_core::{
    AsRows, Batch, Board, Board4x4, Direction, Directions, Exponents, FourChance, FromFn, Game,
    Playout, RandomSource, Record, Rules, SeededRng, Slides, Symmetry,
};
use proptest::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

const VERSION_1: &str = include_str!("../data/game-v1.json");
const VERSION_2: &str = include_str!("../data/game-v2.json");
const BATCH: &str = include_str!("../data/batch-v1.json");

#[test]
fn version_1_loads() {
    let mut game: Game = serde_json::from_str(VERSION_1).unwrap();
    assert_eq!((game.board().to_string().as_str(), game.score()), ("4 0 0/0 0 2", 104));
    assert_eq!(game.redo().unwrap().after.to_string(), "4 0 0/4 0 2");
}

#[test]
fn an_invalid_game_does_not_load() {
    for (good, bad, cause) in [
        ("\"version\":1", "\"version\":3", "format version 3"),
        ("\"version\":1", "\"version\":2", "the field 'rng'"),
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
fn a_game_whose_generator_cannot_be_stored_is_saved_as_its_record() {
    // The two generators pick opposite corners, so only the saved draw gives the same board.
    let mut game = Game::with_rng(Rules::default(), FromFn(|| u32::MAX));
    game.play(Direction::Up).unwrap();
    let record: Record =
        serde_json::from_str(&serde_json::to_string(&game.record()).unwrap()).unwrap();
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
    batch.set_board(0, "1212212112122121".parse().unwrap(), 0).unwrap();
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

/// Saves `value` and loads it again, in a format with field names and in one with none. It is saved
/// twice in a row, so that reading too much or too little shows.
fn reloaded<T: Serialize + DeserializeOwned>(value: &T) -> [T; 2] {
    let json = serde_json::to_string(value).unwrap();
    let bytes = postcard::to_extend(&(value, value), Vec::new()).unwrap();
    let (_, second): (T, T) = postcard::from_bytes(&bytes).unwrap();
    [serde_json::from_str(&json).unwrap(), second]
}

#[test]
fn a_game_with_any_generator_that_is_stored_loads() {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct LastCell;
    impl RandomSource for LastCell {
        fn next_u32(&mut self) -> u32 {
            u32::MAX
        }
    }
    let mut game = Game::with_rng(Rules::CLASSIC, LastCell);
    game.play(Direction::Up).unwrap();
    assert_eq!(reloaded(&game), [game.clone(), game.clone()]);

    let error = serde_json::from_str::<Game<LastCell>>(VERSION_1).unwrap_err();
    assert!(error.to_string().contains("its generator is SeededRng"), "{error}");
}

#[test]
fn a_game_that_was_saved_beside_its_generator_loads_as_a_record() {
    let game: Game = serde_json::from_str(VERSION_2).unwrap();
    let json = serde_json::to_string(&(&game, game.rng())).unwrap();
    let (record, rng): (Record, SeededRng) = serde_json::from_str(&json).unwrap();
    assert_eq!(record.resume_with(rng).unwrap(), game);
}

#[test]
fn each_version_of_a_game_is_written_as_it_was() {
    let seeded: Game = serde_json::from_str(VERSION_1).unwrap();
    assert_eq!(serde_json::to_string(&seeded).unwrap(), VERSION_1.trim_end());
    assert_eq!(serde_json::to_string(&seeded.without_past()).unwrap(), VERSION_2.trim_end());
    assert_eq!(serde_json::from_str::<Game>(VERSION_2).unwrap(), seeded.without_past());
}

#[test]
fn version_1_of_a_batch_loads() {
    let mut batch = Batch::with_rules(Rules::new("3x2".parse().unwrap()), 0..2).unwrap();
    batch.set_board(1, "4 4 16/16 32 64".parse().unwrap(), 3).unwrap();
    batch.step(&[Direction::Up, Direction::Left]).unwrap();
    assert_eq!(serde_json::to_string(&batch).unwrap(), BATCH.trim_end());
    let loaded: Batch<Board> = serde_json::from_str(BATCH).unwrap();
    assert_eq!((loaded.lane(1), loaded.points()[1]), (batch.lane(1), 8));
}

#[test]
fn the_largest_games_that_a_batch_takes_load_after_every_step() {
    let mut batch = Batch::new(FourChance::CLASSIC, 0..1);
    for start in ["ut00000000000000", "usss0000opq00000", "ttss0000rrrq0000"] {
        let mut game = Playout::from_board(Rules::CLASSIC, start.parse().unwrap(), 1).unwrap();
        batch.set_lane(0, &game).unwrap();
        for direction in Direction::ALL.repeat(50) {
            game.play(direction);
            batch.step(&[direction]).unwrap();
            let [loaded, _] = reloaded(&batch);
            assert_eq!(loaded.lane(0).as_ref(), Some(&game));
        }
    }
}

#[test]
fn a_batch_that_could_not_be_made_does_not_load() {
    let error = serde_json::from_str::<Batch>(BATCH).unwrap_err();
    assert!(error.to_string().contains("the board is 3x2, not 4x4"), "{error}");
    for (good, bad, cause) in [
        ("\"version\":1", "\"version\":2", "format version 2"),
        ("3x2", "5x2", "cannot play on 5x2"),
        ("3x2", "2x3", "lane 0: the board is 3x2"),
        (" 64", " 4294967296", "lane 1: the game's tiles"),
        ("\"score\":8", "\"score\":18446744073709551615", "lane 1: the game's tiles, score"),
    ] {
        let error = serde_json::from_str::<Batch<Board>>(&BATCH.replace(good, bad)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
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
        for game in [game.without_past(), game] {
            prop_assert_eq!(reloaded(&game), [game.clone(), game.clone()]);
        }
    }

    #[test]
    fn a_loaded_batch_is_the_same_and_plays_on_alike(boards in small_boards(1..40), chance in chances()) {
        let state = |batch: &Batch<Board>| {
            let mut done = vec![false; batch.len()];
            batch.write_done(&mut done).unwrap();
            let lanes = Vec::from_iter((0..batch.len()).map(|lane| batch.lane(lane)));
            (lanes, done, batch.points().to_vec(), batch.blocked().to_vec(), batch.legal_moves().to_vec())
        };
        let play = |batch: &mut Batch<Board>| {
            for direction in Direction::ALL.repeat(3) {
                batch.step(&vec![direction; boards.len()]).unwrap();
                batch.reset_finished(|game| Some(game.score));
            }
        };
        let mut batch = crate::batch::batch_of(&boards, chance);
        play(&mut batch);
        for mut loaded in reloaded(&batch) {
            let mut original = batch.clone();
            prop_assert_eq!(state(&loaded), state(&original));
            play(&mut loaded);
            play(&mut original);
            prop_assert_eq!(state(&loaded), state(&original));
        }
    }
}
