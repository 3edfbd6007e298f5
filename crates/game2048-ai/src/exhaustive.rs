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

/// The worth of boards just after a slide.
type Known = HashMap<(Board, FourChance), f64>;

/// Expectimax to the end of the game, which remembers its answers.
#[derive(Default)]
pub(crate) struct ExhaustiveSearch(Mutex<Known>);

impl ExhaustiveSearch {
    pub fn values(&self, board: Board, chance: FourChance) -> [Option<f64>; 4] {
        values(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), board, chance)
    }
}

/// A clone starts afresh, so that threads with a coach each need not wait for one another.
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

fn values(known: &mut Known, board: Board, chance: FourChance) -> [Option<f64>; 4] {
    Direction::ALL.map(|direction| {
        let slide = board.slide(direction);
        slide.moved.then(|| slide.points as f64 + expected(known, slide.board, chance))
    })
}

/// Every move adds to the sum of the tiles, so this ends, within some hundred moves.
fn expected(known: &mut Known, board: Board, chance: FourChance) -> f64 {
    if let Some(&value) = known.get(&(board, chance)) {
        return value;
    }
    let mut best_after = |spawn| {
        values(known, board.with_spawn(spawn), chance).into_iter().flatten().fold(0.0, f64::max)
    };
    let value =
        board.spawns(chance).map(|(spawn, probability)| probability * best_after(spawn)).sum();
    known.insert((board, chance), value);
    value
}
