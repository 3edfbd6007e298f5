//! Exact values on boards so small that every future can be visited on demand.

use foldhash::HashMap;
use game2048_core::{Board, Direction, FourChance, Size};

/// Whether any position on `size` is solved in a moment.
pub fn is_tiny(size: Size) -> bool {
    size.cell_count() <= 6
}

/// Expectimax to the end of the game. It remembers its answers, so it serves one chance of a 4.
#[derive(Clone, Debug, Default)]
pub(crate) struct ExhaustiveSearch {
    /// The worth of boards just after a slide.
    known: HashMap<Board, f64>,
}

impl ExhaustiveSearch {
    pub fn values(&mut self, board: Board, chance: FourChance) -> [Option<f64>; 4] {
        Direction::ALL.map(|direction| {
            let slide = board.slide(direction);
            slide.moved.then(|| slide.points as f64 + self.expected(slide.board, chance))
        })
    }

    /// Every move adds to the sum of the tiles, so this ends, within some hundred moves.
    fn expected(&mut self, board: Board, chance: FourChance) -> f64 {
        if let Some(&value) = self.known.get(&board) {
            return value;
        }
        let mut best_after = |spawn| {
            self.values(board.with_spawn(spawn), chance).into_iter().flatten().fold(0.0, f64::max)
        };
        let value =
            board.spawns(chance).map(|(spawn, probability)| probability * best_after(spawn)).sum();
        self.known.insert(board, value);
        value
    }
}
