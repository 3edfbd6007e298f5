//! Which moves are legal on a board of any size, with no slide.
//!
//! A move is legal if some tile has an empty cell or an equal tile, its *twin*, next to it on that
//! side.

use fearless_simd::{prelude::*, u8x16, u64x2};

use super::line::equal;
use crate::{
    Directions, Size, Tile,
    board::LargeBoard,
    swar::{ONES, filled},
};

/// The facts about a board that decide its legal moves.
#[derive(Debug, PartialEq)]
struct Scan {
    /// A bit for each tile, at `8 * row + column`.
    tiles: u64,
    has_vertical_twins: bool,
    has_horizontal_twins: bool,
}

#[inline(always)]
pub(super) fn legal_moves<S: Simd>(simd: S, board: &LargeBoard) -> Directions {
    // With no vectors, as in plain wasm, each comparison would be a loop over its bytes.
    if simd.level().is_fallback() {
        Scan::by_words(board).legal_moves(board.size)
    } else {
        Scan::by_vectors(simd, board).legal_moves(board.size)
    }
}

impl Scan {
    /// Scans the board in vectors, two rows at a time.
    #[inline(always)]
    fn by_vectors<S: Simd>(simd: S, board: &LargeBoard) -> Scan {
        let zero = u8x16::splat(simd, 0);
        let word = |row: usize| board.words.get(row).copied().unwrap_or(0);
        let mut tiles = 0;
        let mut vertical = zero;
        let mut horizontal = zero;
        for row in [0, 2, 4, 6] {
            if row >= board.size.rows() {
                break;
            }
            let rows = u64x2::load_array(simd, [word(row), word(row + 1)]);
            let below = u64x2::load_array(simd, [word(row + 1), word(row + 2)]);
            let cells = rows.to_bytes();
            tiles |= cells.cast_signed().simd_gt(0).to_bitmask() << (8 * row);
            // `merging` is 0 for the empty cells, and for `Tile::MAX`, which does not merge.
            let merging = cells.simd_eq(Tile::MAX.exponent()).select(zero, cells);
            vertical |= merging & equal(cells, below.to_bytes());
            horizontal |= merging & equal(cells, (rows >> 8).to_bytes());
        }
        Scan {
            tiles,
            has_vertical_twins: vertical.simd_eq(0).any_false(),
            has_horizontal_twins: horizontal.simd_eq(0).any_false(),
        }
    }

    #[inline(always)]
    fn by_words(board: &LargeBoard) -> Scan {
        /// Multiplying by this gathers the lowest bit of each byte in the highest byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let mut scan = Scan { tiles: 0, has_vertical_twins: false, has_horizontal_twins: false };
        let mut above = 0;
        for (index, &row) in board.words[..board.size.rows()].iter().enumerate() {
            let merging = filled(row) & filled(row ^ (ONES * u64::from(Tile::MAX.exponent())));
            scan.tiles |= filled(row).wrapping_mul(GATHER) >> 56 << (8 * index);
            scan.has_vertical_twins |= merging & !filled(row ^ above) != 0;
            scan.has_horizontal_twins |= merging & !filled(row ^ row >> 8) != 0;
            above = row;
        }
        scan
    }

    #[inline(always)]
    fn legal_moves(&self, size: Size) -> Directions {
        const FIRST_COLUMN: u64 = ONES;
        let on_board = (FIRST_COLUMN * ((1 << size.columns()) - 1)) >> (64 - 8 * size.rows());
        let empty = on_board & !self.tiles;
        let up = self.tiles >> 8 & empty != 0;
        let down = self.tiles << 8 & empty != 0;
        // No tile may go round the edge into another row.
        let left = (self.tiles & !FIRST_COLUMN) >> 1 & empty != 0;
        let right = self.tiles << 1 & !FIRST_COLUMN & empty != 0;
        let into_gaps =
            u8::from(up) | u8::from(down) << 1 | u8::from(left) << 2 | u8::from(right) << 3;
        let vertical = 0b0011 * u8::from(self.has_vertical_twins);
        let horizontal = 0b1100 * u8::from(self.has_horizontal_twins);
        Directions(into_gaps | vertical | horizontal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, RandomSource, SeededRng, kernel::at_baseline};

    /// Only wasm uses `by_words`, so no other test in a plain `cargo test` covers it.
    #[test]
    fn words_find_what_vectors_do() {
        let mut rng = SeededRng::new(0);
        let mut below = |limit: u32| (rng.next_u32() % limit) as usize;
        for _ in 0..5000 {
            let size = Size::new(2 + below(7), 2 + below(7)).unwrap();
            // Twins are rare enough that boards come both with and without them.
            let kinds = size.cell_count().min(50) as u32;
            let exponents: Vec<u8> = size.cells().map(|_| (52 + below(kinds) as u8) % 53).collect();
            let board = Board::from_exponents(size, &exponents).unwrap();
            let by_vectors = at_baseline!(simd => Scan::by_vectors(simd, &board.to_large()));
            assert_eq!(Scan::by_words(&board.to_large()), by_vectors, "{board}");
        }
    }
}
