//! `game2048 verify`, run for real.

use game2048_core::{Direction, Game, Record, Rules};
use game2048_profile::{GameFile, GameId, Origin, SavedGame};
use game2048_testkit::Home;
use serde_json::json;

use crate::GAME2048;

fn honest() -> Game {
    let mut game = Game::new(Rules::CLASSIC, u64::MAX);
    for direction in Direction::ALL.repeat(30) {
        game.play(direction);
    }
    game
}

fn export(game: Game) -> String {
    let saved = SavedGame::new(GameId(1), Origin::Dealt, game);
    String::from_utf8(GameFile::of(&saved).to_bytes()).unwrap()
}

fn as_json(record: &Record) -> String {
    serde_json::to_string(record).unwrap()
}

#[test]
fn an_honest_game_passes_from_a_file_or_standard_input() {
    let home = Home::new();
    let game = honest();
    let expected = json!({
        "seed": "18446744073709551615", "score": game.score(), "moves": game.move_count(),
        "rules": {"size": "4x4", "prob4": 10.0, "target": 2048},
    });
    home.write("work/json", as_json(&game.record()));
    assert_eq!(home.run(GAME2048, &["verify", "json", "--json"], "").json(), expected);
    assert_eq!(home.run(GAME2048, &["verify", "-", "--json"], &export(game)).json(), expected);
}

#[test]
fn the_last_game_is_checked_only_when_it_is_given() {
    let home = Home::new();
    home.run(GAME2048, &["import", "-"], &export(honest())).ok();
    let run = home.run(GAME2048, &["verify"], "junk");
    assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""));

    let exported = home.run(GAME2048, &["export", "-", "--json"], "").ok();
    assert!(!home.path("work/-").exists());
    assert!(home.run(GAME2048, &["verify", "-"], &exported).ok().contains("18446744073709551615"));
}

#[test]
fn an_export_of_the_first_release_passes() {
    let export = include_str!("../../../game2048-profile/tests/fixtures/v1/export.2048");
    Home::new().run(GAME2048, &["verify", "-"], export).ok();
}

#[test]
fn a_forged_start_opens_and_only_the_check_fails() {
    let home = Home::new();
    let mut record = honest().record().with_moves([Direction::Left]);
    record.start = "1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0".parse().unwrap();
    for text in [as_json(&record), export(record.resume().unwrap())] {
        home.write("work/forged", text);
        assert_eq!(home.run(GAME2048, &["show", "forged", "--json"], "").json()["score"], 2048);
        home.run(GAME2048, &["verify", "forged"], "").refused("forged: the start differs");
    }
}

#[test]
fn a_forged_tile_is_named_before_the_move_that_it_blocks() {
    let mut record = honest().record();
    record.draws[4..].fill(0);
    assert!(record.clone().resume().is_err());
    let run = Home::new().run(GAME2048, &["verify", "-", "--json"], &as_json(&record));
    run.refused("move 5 differs: the seed adds a ");
}

#[test]
fn a_file_with_no_seed_or_with_damage_fails() {
    let run = |text: &str| Home::new().run(GAME2048, &["verify", "-"], text);
    // A bare board is given seed 0 to play on with, and fails even if it is that seed's opening.
    run(&Game::new(Rules::CLASSIC, 0).board().to_string()).refused("has no seed");
    run("\n").refused("standard input: it is empty");
    run("Dear all").refused("this is not a game");
    let whole = export(honest());
    run(&whole[..whole.len() - 20]).refused("line ");
}
