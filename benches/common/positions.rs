//! Positions from real play.

use game2048_core::{Board, Direction, Playout, RandomSource, Rules, SeededRng, Size};

/// Boards met in random play, each with a random direction.
pub fn positions(size: Size) -> Vec<(Board, Direction)> {
    const COUNT: usize = 4096;
    let mut rng = SeededRng::new(1);
    let mut seeds = 1..;
    let mut game = Playout::new(Rules::new(size), 0);
    let mut positions = Vec::new();
    while positions.len() < COUNT {
        match game.legal_moves().pick(rng.next_u32()).and_then(|direction| game.play(direction)) {
            Some(turn) => positions.push((turn.after, Direction::ALL[rng.next_u32() as usize % 4])),
            None => game = Playout::new(Rules::new(size), seeds.next().unwrap()),
        }
    }
    positions
}
