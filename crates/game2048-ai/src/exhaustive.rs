//! Exact values on boards so small that every future can be visited on demand.

use std::{
    fmt,
    sync::{Mutex, PoisonError},
};

use foldhash::HashMap;
use game2048_core::{Board, Direction, FourChance, Size};

/// Whether any position on `size` is solved in a moment.
pub(crate) fn is_tiny(size: Size) -> bool {
    size.cell_count() <= 6
}

/// The exact value of each afterstate that has been searched.
type Cache = HashMap<(Board, FourChance), f64>;

/// An expectimax search to the end of the game, which caches its answers.
#[derive(Default)]
pub(crate) struct ExhaustiveSearch(Mutex<Cache>);

impl ExhaustiveSearch {
    pub fn values(&self, board: Board, chance: FourChance) -> [Option<f64>; 4] {
        values(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), board, chance)
    }
}

/// A clone starts with an empty cache, so that threads with a coach each never wait for a lock.
impl Clone for ExhaustiveSearch {
    fn clone(&self) -> ExhaustiveSearch {
        ExhaustiveSearch::default()
    }
}

impl fmt::Debug for ExhaustiveSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ExhaustiveSearch").finish_non_exhaustive()
    }
}

fn values(cache: &mut Cache, board: Board, chance: FourChance) -> [Option<f64>; 4] {
    Direction::ALL.map(|direction| {
        let slide = board.slide(direction);
        slide.moved.then(|| slide.points as f64 + expected(cache, slide.board, chance))
    })
}

/// The value of the afterstate `board`. Every move adds to the sum of the tiles, so the recursion
/// ends within some hundred moves.
fn expected(cache: &mut Cache, board: Board, chance: FourChance) -> f64 {
    if let Some(&value) = cache.get(&(board, chance)) {
        return value;
    }
    let mut best_on = |next| values(cache, next, chance).into_iter().flatten().fold(0.0, f64::max);
    let value = board.spawns(chance).map(|next| next.probability * best_on(next.board)).sum();
    cache.insert((board, chance), value);
    value
}
