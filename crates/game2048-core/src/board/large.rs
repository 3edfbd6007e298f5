//! A board with a side of more than 4 cells, as one word for each row.

use crate::{
    Cell, Size, Tile,
    swar::{ONES, filled},
};

/// A board's cells: one word for each row, holding one exponent byte for each cell, with the first
/// column lowest. Bytes off the board are 0.
pub(crate) type Words = [u64; Size::MAX_SIDE];

/// A board of any size. A [`Board`](crate::Board) takes this form only if it is not small.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct LargeBoard {
    pub words: Words,
    pub size: Size,
}

impl LargeBoard {
    /// See [`Board::with`](crate::Board::with).
    #[inline]
    pub fn with(mut self, cell: Cell, tile: Option<Tile>) -> LargeBoard {
        if self.size.contains(cell) {
            let word = &mut self.words[cell.row];
            let shift = 8 * cell.column;
            *word = *word & !(0xff << shift) | u64::from(tile.map_or(0, Tile::exponent)) << shift;
        }
        self
    }

    /// Returns 1 in the byte of each empty cell of `row`.
    #[inline(always)]
    pub fn empty_bytes(&self, row: usize) -> u64 {
        let on_board = ONES >> (8 * (8 - self.size.columns()));
        on_board & !filled(self.words[row])
    }

    pub fn empty_count(&self) -> usize {
        let by_column: u64 = (0..self.size.rows()).map(|row| self.empty_bytes(row)).sum();
        (by_column.wrapping_mul(ONES) >> 56) as usize
    }
}
