//! Whole games by scripted players, who stand in for people.

use game2048_ai::{Coach, Level};
use game2048_core::{
    Direction::{Down, Left, Right, Up},
    Game, RandomSource, Rules, SeededRng,
};

use crate::{at_depth, at_level, play};

/// A beginner's game: left, down, right and down in turn, with up only when nothing else moves.
pub fn corner_game(seed: u64) -> Game {
    let mut game = Game::new(Rules::default(), seed);
    for direction in [Left, Down, Right, Down].into_iter().cycle() {
        if game.is_over() {
            break;
        }
        let is_stuck = game.legal_moves().iter().all(|legal| legal == Up);
        game.play(if is_stuck { Up } else { direction });
    }
    game
}

/// A game in which one move in `odds` is random, and the rest are the coach's at depth 1.
pub fn sloppy_game(rules: Rules, seed: u64, odds: u32) -> Game {
    let mut game = Game::new(rules, seed);
    let mut whim = SeededRng::new(!seed);
    while let Some(random) = game.legal_moves().pick(whim.next_u32()) {
        match whim.next_u32() % odds {
            0 => _ = game.play(random),
            _ => play(&mut game, &at_depth(1), 1),
        }
    }
    game
}

/// Plays up to `moves` moves as a player of the coach's level would.
pub fn play_typically(game: &mut Game, coach: &Coach, moves: usize) {
    let rng = &mut SeededRng::new(!game.seed().unwrap_or(0) - game.move_count() as u64);
    for _ in 0..moves {
        let Some(direction) = coach.typical_move(game.board(), rng) else { return };
        game.play(direction);
    }
}

/// A whole game of a player of `level`.
pub fn typical_game(level: Level, seed: u64) -> Game {
    let mut game = Game::new(Rules::default(), seed);
    play_typically(&mut game, &at_level(level), usize::MAX);
    game
}
