//! One board, four ways: its 16 lines fill the lanes of a 16-byte vector.
//!
//! Four columns and four rows, each read from both ends, make 16 lines. Shuffles gather them, one
//! call slides them all, and shuffles scatter them into four boards. A cell's *depth* is its
//! distance from the wall that its line slides to.

use fearless_simd::{prelude::*, u8x16, u32x4, u32x8};

use super::line::{self, Line};
use crate::{Board4x4, Directions, Slides};

/// Up to this exponent, a slide's points fit in 32 bits: eight merges into 2^28 make 2^31. Larger
/// tiles take `any_size`.
pub(super) const LARGEST_FAST: u8 = 27;

/// The cell that is `depth` from the wall in a line. Lines 0 to 3 slide up, then come down, left
/// and right.
const fn cell(line: usize, depth: usize) -> usize {
    let across = line % 4;
    [4 * depth + across, 4 * (3 - depth) + across, 4 * across + depth, 4 * across + 3 - depth]
        [line / 4]
}

/// For each depth, which cell each line takes; and for each direction, where each cell then is
/// among its four lines, taken depth by depth.
const SHUFFLES: ([[u8; 16]; 4], [[u8; 16]; 4]) = {
    let mut gather = [[0; 16]; 4];
    let mut scatter = [[0; 16]; 4];
    let mut index = 0;
    while index < 64 {
        let line = index / 4;
        let depth = index % 4;
        gather[depth][line] = cell(line, depth) as u8;
        scatter[line / 4][cell(line, depth)] = (4 * depth + line % 4) as u8;
        index += 1;
    }
    (gather, scatter)
};

#[inline(always)]
pub(super) fn slide_all<S: Simd>(simd: S, board: Board4x4) -> Slides {
    let cells = u8x16::load_array(simd, board.exponents());
    if cells.cast_signed().simd_gt(LARGEST_FAST as i8).any_true() {
        return super::slide_all_large(board);
    }
    let (gather, scatter) = SHUFFLES;
    // `before[depth]` has the cell at that depth in each of the 16 lines.
    let before = [
        cells.swizzle_dyn_within_blocks(gather[0]),
        cells.swizzle_dyn_within_blocks(gather[1]),
        cells.swizzle_dyn_within_blocks(gather[2]),
        cells.swizzle_dyn_within_blocks(gather[3]),
    ];
    let after = line::slide(before);
    let Line { cells: [a, b, c, d], made } = after;

    // Each 32-bit lane is one direction.
    let changes: u32x4<S> = after.differences(before).bitcast();
    let legal = Directions(changes.simd_eq(0).to_bitmask() as u8 ^ 0xf);

    // Transpose the 32-bit lanes, from a vector for each depth to a vector for each direction.
    let (ac_low, ac_high) = a.bitcast::<u32x4<S>>().interleave(c.bitcast::<u32x4<S>>());
    let (bd_low, bd_high) = b.bitcast::<u32x4<S>>().interleave(d.bitcast::<u32x4<S>>());
    let (up, down) = ac_low.interleave(bd_low);
    let (left, right) = ac_high.interleave(bd_high);
    let boards = [
        restore(up, scatter[0]),
        restore(down, scatter[1]),
        restore(left, scatter[2]),
        restore(right, scatter[3]),
    ];

    // Opposite directions make the same tiles, so only up and left are counted.
    let made: u8x16<S> =
        made[0].bitcast::<u32x4<S>>().unzip_low(made[1].bitcast::<u32x4<S>>()).bitcast();
    // Each line's two merges, in 32-bit lanes: four columns, then four rows.
    let (first, second) = made.widen().0.combine(made.widen().1).widen();
    let one = u32x8::splat(simd, 1);
    // A merge scores 2 to its exponent. No merge gives 2^0, which `& !1` clears.
    let (vertical, horizontal) = ((one << first & !1) + (one << second & !1)).split();
    // Two rounds of adding neighbours leave one sum for the columns, and one for the rows.
    let sums = vertical.unzip_low(horizontal) + vertical.unzip_high(horizontal);
    let sums = sums.pairwise_widening_add();
    Slides { boards, points: sums.to_array(), legal }
}

/// One direction's four lines, as a board in reading order.
#[inline(always)]
fn restore<S: Simd>(lines: u32x4<S>, scatter: [u8; 16]) -> Board4x4 {
    Board4x4(lines.to_bytes().swizzle_dyn_within_blocks(scatter).to_array())
}
