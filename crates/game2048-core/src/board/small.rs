//! A board of up to 4×4, which lies in the top left corner of a [`Board4x4`].
//!
//! The cells outside the corner stay empty. So the board is one vector, and has the routines of
//! 4×4, which need only be told where its walls are.

use fearless_simd::{prelude::*, u16x8, u64x2};

use super::LargeBoard;
use crate::{
    Board4x4, Cell, Size, Tile,
    kernel::at_baseline,
    swar::{ONES, filled},
};

/// A board of up to 4×4.
// The alignment puts `cells` on whole words of a `Board`, where the compiler keeps them in one piece.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub(crate) struct SmallBoard {
    pub cells: Board4x4,
    pub size: Size,
}

impl SmallBoard {
    #[inline(always)]
    pub const fn empty(size: Size) -> SmallBoard {
        SmallBoard { cells: Board4x4::EMPTY, size }
    }

    #[inline(always)]
    pub const fn classic(cells: Board4x4) -> SmallBoard {
        SmallBoard { cells, size: Size::CLASSIC }
    }

    #[inline(always)]
    pub const fn to_large(self) -> LargeBoard {
        LargeBoard { words: self.cells.words(), size: self.size }
    }

    /// Returns a board that has 1 in each cell that lies on a board of `size`, and 0 in the others.
    #[inline(always)]
    pub fn inside(size: Size) -> Board4x4 {
        /// The entry at `4 * row + column` is for the size whose last cell is there.
        const BY_SIZE: [Board4x4; 16] = {
            let mut by_size = [Board4x4::EMPTY; 16];
            let mut last = 0;
            while last < 16 {
                let mut cell = 0;
                while cell < 16 {
                    let is_inside = cell / 4 <= last / 4 && cell % 4 <= last % 4;
                    by_size[last].0[cell] = is_inside as u8;
                    cell += 1;
                }
                last += 1;
            }
            by_size
        };
        // `% 16` spares a bounds check.
        BY_SIZE[(4 * (size.rows() - 1) + size.columns() - 1) % 16]
    }

    /// See [`Board::with`](crate::Board::with).
    #[inline]
    pub fn with(mut self, cell: Cell, tile: Option<Tile>) -> SmallBoard {
        if self.size.contains(cell) {
            let shift = 8 * (4 * cell.row + cell.column);
            let others = u128::from_le_bytes(self.cells.0) & !(0xff << shift);
            let exponent = u128::from(tile.map_or(0, Tile::exponent));
            self.cells.0 = (others | exponent << shift).to_le_bytes();
        }
        self
    }

    /// The upper two rows and the lower two, with 1 in the byte of each empty cell.
    #[inline(always)]
    pub fn empty_bytes(self) -> [u64; 2] {
        let [top, bottom] = self.cells.halves();
        let [top_inside, bottom_inside] = SmallBoard::inside(self.size).halves();
        [top_inside & !filled(top), bottom_inside & !filled(bottom)]
    }

    #[inline(always)]
    pub fn empty_count(self) -> usize {
        let [top, bottom] = self.empty_bytes();
        ((top + bottom).wrapping_mul(ONES) >> 56) as usize
    }

    /// See [`Board::to_u64`](crate::Board::to_u64).
    #[inline(always)]
    pub fn to_u64(self) -> Option<u64> {
        if !self.cells.fits_in_u64() {
            return None;
        }
        let frame = at_baseline!(simd => squeeze(simd, self.cells));
        let row_bits = 4 * self.size.columns();
        if row_bits == 16 {
            return Some(frame);
        }
        // Close the gaps between the rows: first within each half, and then between the halves.
        const EVEN_ROWS: u64 = 0x0000_ffff_0000_ffff;
        let halves = frame & EVEN_ROWS | (frame >> 16 & EVEN_ROWS) << row_bits;
        Some(halves & 0xffff_ffff | halves >> 32 << (2 * row_bits))
    }

    /// The board's cells in reading order, with no gap between its rows, and then zeros.
    #[inline(always)]
    pub fn packed(self) -> Board4x4 {
        if self.size.columns() == 4 {
            return self.cells;
        }
        let row_bits = 8 * self.size.columns();
        let join_rows = |rows: u64| rows & 0xffff_ffff | rows >> 32 << row_bits;
        let [top, bottom] = self.cells.halves().map(join_rows);
        Board4x4::from_halves([top | bottom << (2 * row_bits), bottom >> (64 - 2 * row_bits)])
    }
}

/// Does the packing of [`Board4x4::to_u64`] in a vector, which a `const fn` cannot.
#[inline(always)]
fn squeeze<S: Simd>(simd: S, cells: Board4x4) -> u64 {
    // In each pair of bytes, the second cell moves into the spare bits of the first.
    let pairs: u16x8<S> = u64x2::load_array(simd, cells.halves()).bitcast();
    let pairs = pairs | pairs >> 4;
    pairs.narrow(pairs).bitcast::<u64x2<S>>()[0]
}
