//! A rating for boards of any size.

use game2048_core::{Board, Cell, Direction, Kernel, Tile};

use crate::search::Evaluator;

/// The weight of growth against order, tuned by play on 4×3 and 5×5. Under 1, play avoids merges.
const GROWTH: f64 = 1.2;

/// Rates a board by its order and growth, where no network or solution applies. A move earns no
/// reward of its own, since its merges raise the growth.
pub(crate) struct Heuristic;

impl Evaluator for Heuristic {
    type Board = Board;

    #[inline(always)]
    fn moves(&self, kernel: Kernel, board: Board) -> [Option<(Board, f64)>; 4] {
        Direction::ALL.map(|direction| {
            let slide = kernel.slide(&board, direction);
            slide.moved.then_some((slide.board, 0.0))
        })
    }

    fn empty_cells(&self, board: Board) -> u64 {
        board.empty_cells().fold(0, |bits, cell| bits | 1 << (8 * cell.row + cell.column))
    }

    #[inline(always)]
    fn with_tile(&self, board: Board, bit: u32, tile: Tile) -> Board {
        board.with(Cell::new(bit as usize % 8, bit as usize / 8), Some(tile))
    }

    /// Order is high when neighbouring tiles differ little, which draws large tiles together and
    /// into a corner. Growth is the mean exponent, weighted by value, which every merge raises.
    #[inline(always)]
    fn value(&self, board: Board) -> f64 {
        let size = board.size();
        let mut above = [0; 8];
        let mut steps = 0;
        let mut sum = 0;
        let mut weighted = 0;
        for row in 0..size.rows() {
            let mut left = 0;
            for (column, above) in above.iter_mut().enumerate().take(size.columns()) {
                let tile = board.get(Cell::new(column, row));
                let value = tile.map_or(0, Tile::value);
                steps += u64::from(column > 0) * value.abs_diff(left)
                    + u64::from(row > 0) * value.abs_diff(*above);
                weighted += value * u64::from(tile.map_or(0, Tile::exponent));
                sum += value;
                left = value;
                *above = value;
            }
        }
        // A tile has four neighbours at most, so steps never exceed four times the sum.
        let order = 4.0 - steps as f64 / sum as f64;
        let growth = weighted as f64 / sum as f64;
        10.0 * (order + GROWTH * growth)
    }
}
