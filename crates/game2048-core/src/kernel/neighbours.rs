//! Which moves are legal on a board of any size, with no slide.
//!
//! A move is legal if some tile has an empty cell or its twin next to it on that side. Comparisons
//! make sets of cells, as one bit each at `8 * row + column`, and shifts then find the neighbours.

use fearless_simd::{prelude::*, u8x16, u64x2};

use crate::{Board, Directions, Tile};

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

#[inline(always)]
pub(super) fn legal_moves<S: Simd>(simd: S, board: &Board) -> Directions {
    let mut vacant = 0;
    let mut twins_across = u8x16::splat(simd, 0);
    let mut twins_down = u8x16::splat(simd, 0);
    let word = |row: usize| board.words.get(row).copied().unwrap_or(0);
    for row in [0, 2, 4, 6] {
        if row >= board.size.rows() {
            break;
        }
        let rows = u64x2::load_array(simd, [word(row), word(row + 1)]);
        let cells = rows.to_bytes();
        let below = u64x2::load_array(simd, [word(row + 1), word(row + 2)]).to_bytes();
        vacant |= cells.simd_eq(0).to_bitmask() << (8 * row);
        // 0 in the empty cells, and for the tile that does not merge.
        let merging = cells.simd_eq(Tile::MAX.exponent()).select(u8x16::splat(simd, 0), cells);
        twins_across |= merging & cells.simd_eq((rows >> 8).to_bytes()).to_vector().cast_unsigned();
        twins_down |= merging & cells.simd_eq(below).to_vector().cast_unsigned();
    }
    let on_board =
        (FIRST_COLUMN * ((1 << board.size.columns()) - 1)) >> (64 - 8 * board.size.rows());
    let empty = on_board & vacant;
    let filled = on_board & !vacant;
    let up = filled >> 8 & empty != 0;
    let down = filled << 8 & empty != 0;
    let left = (filled & !FIRST_COLUMN) >> 1 & empty != 0;
    let right = filled << 1 & !FIRST_COLUMN & empty != 0;
    let into_gaps = u8::from(up) | u8::from(down) << 1 | u8::from(left) << 2 | u8::from(right) << 3;
    let vertical = u8::from(twins_down.simd_eq(0).any_false());
    let horizontal = u8::from(twins_across.simd_eq(0).any_false());
    Directions(into_gaps | (0b0011 * vertical) | (0b1100 * horizontal))
}
