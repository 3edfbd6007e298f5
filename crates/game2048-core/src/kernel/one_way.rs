//! One slide of a board that fits in 4×4, which a single shuffle turns to face the wall.
//!
//! The size and the direction only choose the shuffle, so neither costs a branch. A smaller board
//! is a 4×4 one whose other cells are empty, and always lie behind its tiles.

use fearless_simd::{prelude::*, u8x16, u32x4};

use super::{
    Kernel,
    line::{self, SlidLine},
    ops::as_u32s,
};
use crate::{Board, Board4x4, Direction, Slide};

/// Up to this exponent, a slide's points fit in 32 bits: eight merges into 2^28 make 2^31. Larger
/// tiles take `any_size`.
const LARGEST_FAST: u8 = 27;

/// For each length of a line and each direction: a shuffle that puts the cell at `depth` in `line`
/// at `4 * depth + line`, and its reverse. Past a line's end come cells that are off the board.
static SHUFFLES: [[[[u8; 16]; 2]; 4]; 4] = {
    let mut shuffles = [[[[0; 16]; 2]; 4]; 4];
    let mut index = 0;
    while index < 256 {
        // Four nested loops in one. `last` is the length of a line, less 1.
        let last = index / 64;
        let direction = index / 16 % 4;
        let depth = index / 4 % 4;
        let line = index % 4;
        // Down and right count back from the last cell, and wrap round to those off the board.
        let along = if direction % 2 == 0 { depth } else { (4 + last - depth) % 4 };
        let cell = if direction < 2 { 4 * along + line } else { 4 * line + along };
        shuffles[last][direction][0][4 * depth + line] = cell as u8;
        shuffles[last][direction][1][cell] = (4 * depth + line) as u8;
        index += 1;
    }
    shuffles
};

#[inline(always)]
pub(super) fn slide<S: Simd>(simd: S, board: &Board, direction: Direction) -> Slide {
    let cells = u8x16::load_array(simd, Board4x4::from_words(&board.words).0);
    if cells.cast_signed().simd_gt(LARGEST_FAST as i8).any_true() {
        return Kernel::best().slide_any_size(board, direction);
    }
    let [turn, turn_back] = SHUFFLES[(board.size.length(direction) - 1) % 4][direction as usize];
    let before = cells.swizzle_dyn_within_blocks(turn);
    // Rotating brings each depth to the front. Only the first four lanes of each vector count.
    let depths =
        [before, before.slide::<4>(before), before.slide::<8>(before), before.slide::<12>(before)];
    let SlidLine { cells: [a, b, c, d], pairs, .. } = line::slide(depths);

    // Put the four depths back in one vector, laid out as `before` is.
    let after = as_u32s(a).zip_low(as_u32s(c)).zip_low(as_u32s(b).zip_low(as_u32s(d))).to_bytes();
    // Each line's two merges, in 32-bit lanes.
    let (first, second) = as_u32s(pairs[0]).zip_low(as_u32s(pairs[1])).to_bytes().widen().0.widen();
    let two = u32x4::splat(simd, 2);
    let words = Board::from(Board4x4(after.swizzle_dyn_within_blocks(turn_back).to_array())).words;
    Slide {
        board: Board { words, size: board.size },
        // A pair scores twice its tile. Where there is none that gives 2, which `& !2` clears.
        points: ((two << first & !2) + (two << second & !2)).reduce_sum().into(),
        moved: after.simd_eq(before).any_false(),
    }
}
