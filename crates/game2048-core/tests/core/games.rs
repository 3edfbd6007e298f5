//! Whole games: seeds, spawns, undo and records.

use std::cell::Cell as Counter;

use crate::common::{board, boards, directions, games, seeded};
use game2048_core::{
    Direction, Directions, FourChance, FromFn, Game, GameError, Playout, Record, Rules, Size,
    Spawn, Spawned, Tile,
};
use proptest::prelude::*;

/// The answers come from a separate implementation of the documented generator and spawn map.
#[test]
fn seeds_give_their_golden_games() {
    for line in include_str!("../data/golden.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let rules =
            Rules::new(fields[0].parse().unwrap()).with_four_chance(fields[1].parse().unwrap());
        let mut game = Game::new(rules, fields[2].parse().unwrap());
        let opening = game.board().to_string();
        for direction in Direction::ALL.into_iter().cycle().take(2000) {
            game.play(direction);
        }
        let moves = game.move_count().to_string();
        let score = game.score().to_string();
        assert_eq!([opening, game.board().to_string(), moves, score], fields[3..], "{line}");
    }
}

#[test]
fn a_blocked_move_spawns_draws_and_counts_nothing() {
    let draws = Counter::new(0);
    let rng = FromFn(|| draws.replace(draws.get() + 1));
    let start = board("2 0/4 0");
    let mut game = Record::new(Rules::new(start.size()), start).resume_with(rng).unwrap();
    assert_eq!(game.play(Direction::Left), None);
    assert_eq!((game.board(), game.move_count(), draws.get()), (start, 0, 0));
    game.play(Direction::Right).unwrap();
    game.undo();
    game.play(Direction::Right).unwrap();
    assert_eq!(draws.get(), 1);
}

#[test]
fn one_move_can_win_and_end_the_game_and_undo_clears_both() {
    let start = board("8 8/32 64");
    let rules = Rules::new(start.size()).with_target(Tile::new(128).unwrap());
    let mut ending = Game::from_board(rules, start, 1).unwrap();
    ending.play(Direction::Left).unwrap();
    assert!(ending.is_over() && !ending.is_won());

    let mut both = Game::from_board(rules, board("64 64/8 16"), 1).unwrap();
    both.play(Direction::Left).unwrap();
    assert!(both.is_over() && both.is_won());
    both.undo();
    assert!(!both.is_over() && !both.is_won());
}

#[test]
fn every_default_target_can_be_reached() {
    for (size, target) in
        [("2", 16), ("3x2", 64), ("3", 512), ("5x2", 1024), ("4x3", 2048), ("8", 2048)]
    {
        let rules = Rules::new(size.parse().unwrap());
        assert_eq!(rules.target().value(), target);
        assert!(rules.target() <= rules.largest_possible_tile());
    }
}

#[test]
fn spawns_are_uniform_and_fours_come_at_their_rate() {
    const GAMES: u64 = 60_000;
    let start = board("0 0 0 2/0 0 0 4/0 0 0 8");
    for percent in [0, 10, 50, 100] {
        let chance = FourChance::from_percent(percent).unwrap();
        let rules = Rules::new(start.size()).with_four_chance(chance);
        let spawns: Vec<Spawn> = (0..GAMES)
            .map(|seed| {
                Game::from_board(rules, start, seed).unwrap().play(Direction::Left).unwrap().spawn
            })
            .collect();
        let mut seen = 0.0;
        for Spawned { spawn, probability, .. } in start.slide(Direction::Left).board.spawns(chance)
        {
            let count = spawns.iter().filter(|&&other| other == spawn).count() as f64;
            let expected = GAMES as f64 * probability;
            assert!((count - expected).abs() < 4.0 * expected.sqrt(), "{spawn:?}: {count}");
            seen += count;
        }
        assert_eq!(seen, GAMES as f64);
    }
}

#[test]
fn a_record_that_breaks_the_rules_is_refused() {
    let mut record = Record::new(Rules::new(Size::new(2, 2).unwrap()), board("2 4/0 0"));
    assert_eq!(record.clone().resume().err(), Some(GameError::NoSeed));
    record.seed = Some(1);
    record.played = 1;
    assert_eq!(record.clone().resume().err(), Some(GameError::PastTheEnd { played: 1, moves: 0 }));
    record.moves = vec![Direction::Up];
    assert_eq!(record.clone().resume().err(), Some(GameError::BlockedMove(1)));
    record.rules = Rules::default();
    assert!(matches!(record.resume(), Err(GameError::SizeMismatch { .. })));
}

#[test]
fn a_playout_refuses_the_starts_that_a_game_does() {
    for start in [board("0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), board("2 0/0 0")] {
        let error = Game::from_board(Rules::CLASSIC, start, 1).unwrap_err();
        assert_eq!(Playout::from_board(Rules::CLASSIC, start, 1), Err(error));
    }
}

/// A long seek starts from a position kept every 256 moves, which must not be the old branch's.
#[test]
fn seeking_after_a_new_branch_stays_on_it() {
    let rules = Rules::new("8".parse().unwrap());
    let circle = |game: &mut Game, ways: [Direction; 4]| {
        for direction in ways.into_iter().cycle().take(800) {
            game.play(direction);
        }
    };
    for fork in [0, 1, 255, 256, 257, 511, 512, 513] {
        let mut game = Game::new(rules, 1);
        circle(&mut game, [Direction::Up, Direction::Right, Direction::Down, Direction::Left]);
        game.seek(fork);
        circle(&mut game, [Direction::Down, Direction::Up, Direction::Left, Direction::Right]);
        let turns: Vec<_> = game.turns().collect();
        for count in (1..=turns.len()).step_by(32) {
            game.seek(0);
            game.seek(count);
            assert_eq!(game.last_turn(), Some(turns[count - 1]), "fork {fork}, move {count}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn undo_and_seek_return_to_each_position(mut game in games(), jumps: Vec<prop::sample::Index>) {
        let turns: Vec<_> = game.turns().collect();
        let end = game.record();
        for turn in turns.iter().rev() {
            prop_assert_eq!(game.last_turn(), Some(*turn));
            let score = game.score();
            let last = game.last_turn();
            prop_assert!(last.is_some() && game.undo() == last);
            prop_assert_eq!((game.board(), game.score()), (turn.before, score - turn.points));
            prop_assert_eq!(game.redo(), Some(*turn));
            game.undo();
        }
        prop_assert_eq!(game.undo(), None);
        for jump in jumps {
            let count = jump.index(turns.len() + 1);
            prop_assert!(game.seek(count));
            prop_assert_eq!(game.last_turn(), turns[..count].last().copied());
            prop_assert_eq!(game.score(), turns[..count].iter().map(|turn| turn.points).sum::<u64>());
        }
        game.seek(turns.len());
        prop_assert_eq!(game.record(), end);
    }

    #[test]
    fn undo_cannot_reroll_a_spawn(
        mut game in games(),
        back: prop::sample::Index,
        detour in prop::collection::vec(directions(), 0..600),
    ) {
        let turns: Vec<_> = game.turns().collect();
        let fork = back.index(turns.len() + 1);
        game.seek(fork);
        for direction in detour {
            game.play(direction);
        }
        game.seek(fork);
        for turn in &turns[fork..] {
            prop_assert_eq!(game.play(turn.direction), Some(*turn));
        }
    }

    #[test]
    fn a_resumed_game_has_the_same_future(mut game in games(), back: prop::sample::Index) {
        game.seek(back.index(game.move_count() + 1));
        let mut whole = game.record().resume().unwrap();
        let mut small = game.record().without_seeded_draws().resume().unwrap();
        for direction in Direction::ALL.into_iter().cycle().take(1000) {
            let turn = game.play(direction);
            prop_assert_eq!((whole.play(direction), small.play(direction)), (turn, turn));
        }
    }

    /// Playing goes through the slide kernels, which share no code with the search for legal moves.
    #[test]
    fn a_game_is_over_exactly_when_no_move_can_be_played(mut game in games()) {
        // A game's last positions are the crowded ones.
        for _ in 0..20 {
            let playable = Direction::ALL.into_iter().filter(|&to| game.clone().play(to).is_some());
            let playable: Directions = playable.collect();
            prop_assert_eq!(game.is_over(), playable.is_empty());
            prop_assert_eq!(game.legal_moves(), playable);
            game.undo();
        }
    }

    #[test]
    fn a_game_without_its_past_has_the_same_future(mut game in games(), back: prop::sample::Index) {
        game.seek(back.index(game.move_count() + 1));
        let mut trial = game.without_past();
        for direction in Direction::ALL.into_iter().rev().cycle().take(1000) {
            prop_assert_eq!(trial.play(direction), game.play(direction));
        }
        prop_assert_eq!(trial.score(), game.score());
    }

    #[test]
    fn a_playout_is_the_same_game(game in games(), from_start: bool) {
        let seed = game.seed().unwrap();
        let mut playout = if from_start {
            Playout::from_board(game.rules(), game.record().start, seed).unwrap()
        } else {
            Playout::new(game.rules(), seed)
        };
        for turn in game.turns() {
            for blocked in Direction::ALL.into_iter().filter(|&to| !turn.before.slide(to).moved) {
                prop_assert_eq!(playout.play(blocked), None);
            }
            prop_assert_eq!(playout.play(turn.direction), Some(turn));
        }
        prop_assert_eq!((playout.score(), playout.move_count()), (game.score(), game.move_count()));
        prop_assert_eq!((playout.is_over(), playout.is_won()), (game.is_over(), game.is_won()));
        prop_assert_eq!(playout.rng(), game.rng());
    }

    #[test]
    fn games_are_equal_however_they_came_to_their_position(game in games()) {
        let mut other = Game::from_moves(game.rules(), game.seed().unwrap(), game.moves().to_vec()).unwrap();
        other.seek(0);
        prop_assert_eq!(other == game, game.move_count() == 0);
        other.seek(game.move_count());
        prop_assert!(std::collections::HashSet::from([game]).contains(&other));
    }

    #[test]
    fn a_game_can_be_followed_from_its_spawns(game in games()) {
        let mut copy = Game::from_board(game.rules(), game.record().start, 0).unwrap();
        for turn in game.turns() {
            prop_assert_eq!(copy.play_with_spawn(turn.direction, turn.spawn), Ok(turn));
        }
        prop_assert_eq!(copy.record().without_seeded_draws().resume().unwrap().board(), game.board());
    }

    #[test]
    fn a_draw_picks_its_cell_in_reading_order(board in boards(), draw: u32) {
        let empty: Vec<_> = board.empty_cells().collect();
        let index = (u64::from(draw) * empty.len() as u64) >> 32;
        let spawn = board.spawn_for(draw, FourChance::default());
        prop_assert_eq!(spawn.map(|spawn| spawn.cell), empty.get(index as usize).copied());
    }
}
