//! What moves are really worth to a script, found by letting it play on from them.

use game2048_core::{Board4x4, Direction, FourChance, RandomSource, SeededRng};

use super::scripts::Script;

/// The number of games that are played on from each move.
const GAMES: u64 = 200;
/// The games that are played on start at this seed, far from those that the positions are from.
const FIRST_SEED: u64 = 1 << 32;

/// What a script achieved, on average, after one move.
pub struct Truth {
    pub direction: Direction,
    /// The points still to come, including the move's own.
    pub points: f64,
    /// The share of the games that doubled the largest tile.
    pub rate: f64,
}

/// The truth about each legal move of `board`. All its moves are tried with the same seeds.
pub fn of_moves(script: Script, board: Board4x4, seed: u64) -> Vec<Truth> {
    let truth = |direction| {
        let mut points = 0;
        let mut successes = 0;
        for game in 0..GAMES {
            let rng = &mut SeededRng::new(FIRST_SEED + seed * GAMES + game);
            let mut now = board;
            let mut next = Some(direction);
            while let Some(direction) = next {
                let slide = now.slide(direction);
                points += slide.points;
                now = slide.board.with_draw(rng.next_u32(), FourChance::CLASSIC);
                next = script.choose(now, now.legal_moves(), rng);
            }
            successes += u32::from(now.largest_tile() > board.largest_tile());
        }
        let games = GAMES as f64;
        Truth { direction, points: points as f64 / games, rate: f64::from(successes) / games }
    };
    board.legal_moves().iter().map(truth).collect()
}
