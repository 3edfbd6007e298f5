//! Honest and forged records.

use crate::common::{board, games, seeded};
use game2048_core::{Direction, Game, GameError, Record, Rules, SeededRng, VerifyError};
use proptest::prelude::*;

fn honest() -> Record {
    let mut game = Game::new(Rules::CLASSIC, 7);
    for direction in Direction::ALL.repeat(10) {
        game.play(direction);
    }
    game.record()
}

#[test]
fn a_forged_start_opens_and_fails_the_check() {
    let mut record = honest().with_moves([Direction::Left]);
    record.start = board("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    let error = record.verify().unwrap_err().to_string();
    assert!(error.ends_with("not 1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), "{error}");
    assert_eq!(record.resume().unwrap().score(), 2048);

    let mut record = honest();
    record.start_score = 5000;
    assert_eq!(record.verify(), Err(VerifyError::StartScore(5000)));
    assert!(record.resume().is_ok());
}

#[test]
fn another_seed_or_none_fails() {
    let mut record = honest();
    record.seed = Some(8);
    assert!(matches!(record.verify(), Err(VerifyError::Start { .. })));
    let custom = Game::with_rng(Rules::CLASSIC, SeededRng::new(7));
    assert_eq!(custom.record().verify(), Err(VerifyError::NoSeed));
}

#[test]
fn a_record_that_is_no_game_fails() {
    let mut record = honest().with_moves([Direction::Up; 40]);
    let blocked = Game::from_moves(Rules::CLASSIC, 7, record.moves.clone()).unwrap_err();
    assert!(matches!(blocked, GameError::BlockedMove(_)));
    assert_eq!(record.verify(), Err(blocked.into()));

    record = honest().with_moves([]);
    record.played = 1;
    assert_eq!(record.verify(), Err(GameError::PastTheEnd { played: 1, moves: 0 }.into()));
}

#[test]
fn draws_that_wait_for_later_moves_do_not_reach_the_checked_game() {
    let mut record = honest().with_moves([]);
    record.draws = vec![0; 100];
    assert_eq!(record.verify(), Ok(Game::new(Rules::CLASSIC, 7)));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn an_honest_game_passes_in_every_form(mut game in games(), back: prop::sample::Index) {
        // Other draws can give the same tiles.
        let mut followed = Game::new(game.rules(), game.seed().unwrap());
        for turn in game.turns() {
            followed.play_with_spawn(turn.direction, turn.spawn).unwrap();
        }
        prop_assert_eq!(&followed.record().verify().unwrap(), &game);
        game.seek(back.index(game.move_count() + 1));
        prop_assert_eq!(&game.record().verify().unwrap(), &game);
        prop_assert_eq!(game.record().without_seeded_draws().verify().unwrap(), game);
    }

    #[test]
    fn the_first_forged_tile_is_named(game in games(), at: prop::sample::Index, draw: u32) {
        prop_assume!(game.move_count() > 0);
        let index = at.index(game.move_count());
        let turn = game.turns().nth(index).unwrap();
        let found = turn.before.slide(turn.direction).board.spawn_for(draw, game.rules().four_chance()).unwrap();
        prop_assume!(found != turn.spawn);

        let mut record = game.record();
        record.draws[index..].fill(draw);
        let error = VerifyError::Spawn { number: index + 1, expected: turn.spawn, found };
        prop_assert_eq!(record.verify(), Err(error));
        prop_assert!(record.with_moves(game.moves()[..=index].to_vec()).resume().is_ok());
    }
}
