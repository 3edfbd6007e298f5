//! Slides one board in all four directions, with its 16 lines in the lanes of a 16-byte vector.
//!
//! Four columns and four rows, each read from both ends, make 16 lines. Shuffles gather them, one
//! call slides them all, and shuffles scatter them into four boards. A cell's *depth* is its
//! distance from the wall that its line slides to.

use fearless_simd::{f32x4, i32x4, prelude::*, u8x16, u16x8, u32x4, u64x2};

use super::{
    line::{self, SlidLine},
    ops::{self, as_u32s},
    slide_all_large,
};
use crate::{Board4x4, Directions, Size, Slides, board::SmallBoard};

/// For each depth, which cell each line takes. Lines 0 to 3 slide up, then come down, left and right.
const GATHER: [[u8; 16]; 4] = {
    let mut gather = [[0; 16]; 4];
    let mut index = 0;
    while index < 16 {
        let depth = index / 4;
        let across = index % 4;
        gather[depth][across] = (4 * depth + across) as u8;
        gather[depth][4 + across] = (4 * (3 - depth) + across) as u8;
        gather[depth][8 + across] = (4 * across + depth) as u8;
        gather[depth][12 + across] = (4 * across + 3 - depth) as u8;
        index += 1;
    }
    gather
};

const TRANSPOSE: [u8; 16] = [0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15];

/// A quarter of a merged pair's points, by the exponent of its tiles: the low bytes, then the high.
const POINTS: [[u8; 16]; 2] = [
    [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64],
];

#[inline(always)]
pub(super) fn slide_all<S: Simd>(cells: u8x16<S>) -> Slides {
    let after = line::slide(lines(cells));
    match points(after.pairs) {
        Some(points) => {
            Slides { boards: stored(boards(after.cells)), points, legal: legal_moves(cells) }
        }
        None => slide_all_large(SmallBoard::classic(Board4x4(cells.to_array()))),
    }
}

/// Computes what [`slide_all`] does, for a board of up to 4×4.
#[inline(always)]
pub(super) fn slide_small<S: Simd>(simd: S, board: SmallBoard) -> Slides {
    // The halves are joined in the vector, since a load of the whole would stall after two stores.
    let cells = u64x2::load_array(simd, board.cells.halves()).to_bytes();
    let after = line::slide(lines(cells));
    let Some(points) = points(after.pairs) else { return slide_all_large(board) };
    let boards = fit_to_size(boards(after.cells), board.size);
    Slides { boards: stored(boards), points, legal: changed(cells, boards) }
}

/// Computes what [`slide_small`] does, and stores the parts in the order in which the next move
/// needs them.
#[inline(always)]
pub(super) fn slide_all_into<S: Simd>(cells: u8x16<S>, size: Size, slides: &mut Slides) {
    // On 4×4, the legal moves are known long before the slides.
    slides.legal = legal_moves(cells);
    let SlidLine { cells: after, pairs, .. } = line::slide(lines(cells));
    let mut after = boards(after);
    if size != Size::CLASSIC {
        after = fit_to_size(after, size);
        slides.legal = changed(cells, after);
    }
    slides.boards = stored(after);
    match points(pairs) {
        Some(points) => slides.points = points,
        None => *slides = slide_all_large(SmallBoard { cells: Board4x4(cells.to_array()), size }),
    }
}

/// Turns the slides of a 4×4 board into those of the board of `size` in its corner.
///
/// Up and left have the same walls on both. After down and right the tiles have passed the smaller
/// board's wall, so they are brought back.
#[inline(always)]
fn fit_to_size<S: Simd>([up, down, left, right]: [u8x16<S>; 4], size: Size) -> [u8x16<S>; 4] {
    /// For each number of spare rows, a shuffle that moves that many empty rows from top to bottom.
    const RAISE: [[u8; 16]; 4] = {
        let mut raise = [[0; 16]; 4];
        let mut index = 0;
        while index < 64 {
            raise[index / 16][index % 16] = ((index + index / 16 * 4) % 16) as u8;
            index += 1;
        }
        raise
    };
    // `% 4` spares a bounds check.
    let down = down.swizzle_dyn_within_blocks(RAISE[(4 - size.rows()) % 4]);
    let right = as_u32s(right) >> (8 * (4 - size.columns() as u32));
    [up, down, left, right.to_bytes()]
}

/// The directions whose board differs from `cells`.
#[inline(always)]
fn changed<S: Simd>(cells: u8x16<S>, boards: [u8x16<S>; 4]) -> Directions {
    let mut bits = 0;
    for (direction, board) in boards.into_iter().enumerate() {
        bits |= u8::from(board.simd_eq(cells).any_false()) << direction;
    }
    Directions(bits)
}

#[inline(always)]
fn stored<S: Simd>([up, down, left, right]: [u8x16<S>; 4]) -> [Board4x4; 4] {
    [
        Board4x4(up.to_array()),
        Board4x4(down.to_array()),
        Board4x4(left.to_array()),
        Board4x4(right.to_array()),
    ]
}

/// For each depth, the cell at that depth in each of the 16 lines.
#[inline(always)]
fn lines<S: Simd>(cells: u8x16<S>) -> [u8x16<S>; 4] {
    if !ops::has_lookup(cells.token()) {
        // One costly shuffle in place of four: the rest only moves whole rows and columns.
        let simd = cells.token();
        let rows = as_u32s(cells);
        let columns = as_u32s(cells.swizzle_dyn_within_blocks(TRANSPOSE));
        let at = |near: usize, far: usize| [rows[near], rows[far], columns[near], columns[far]];
        return [at(0, 3), at(1, 2), at(2, 1), at(3, 0)]
            .map(|depth| u32x4::load_array(simd, depth).to_bytes());
    }
    [
        cells.swizzle_dyn_within_blocks(GATHER[0]),
        cells.swizzle_dyn_within_blocks(GATHER[1]),
        cells.swizzle_dyn_within_blocks(GATHER[2]),
        cells.swizzle_dyn_within_blocks(GATHER[3]),
    ]
}

/// The legal moves. The result is wrong where two of [`Tile::MAX`](crate::Tile::MAX) meet, but
/// [`slide_all`] then uses [`slide_all_large`], as for any tiles over 32768 that meet.
#[inline(always)]
pub(super) fn legal_moves<S: Simd>(cells: u8x16<S>) -> Directions {
    // Each 32-bit lane is one direction.
    let can_slide = as_u32s(line::can_slide(lines(cells)));
    Directions(can_slide.cast_signed().simd_gt(0).to_bitmask() as u8)
}

/// Undoes [`lines`]: scatters the 16 lines into a board for each direction.
#[inline(always)]
fn boards<S: Simd>([a, b, c, d]: [u8x16<S>; 4]) -> [u8x16<S>; 4] {
    // In the lower lanes a depth is a row already.
    let up =
        as_u64s(as_u32s(a).zip_low(as_u32s(b))).zip_low(as_u64s(as_u32s(c).zip_low(as_u32s(d))));
    let down =
        as_u64s(as_u32s(d).zip_low(as_u32s(c))).zip_high(as_u64s(as_u32s(b).zip_low(as_u32s(a))));
    // In the upper lanes a depth is a column. Interleaving bytes, and then pairs, makes rows.
    let left = as_u16s(a.zip_high(b)).zip_low(as_u16s(c.zip_high(d)));
    let right = as_u16s(d.zip_high(c)).zip_high(as_u16s(b.zip_high(a)));
    [up.to_bytes(), down.to_bytes(), left.to_bytes(), right.to_bytes()]
}

/// The points of up or down, and of left or right: opposite directions make the same tiles. `None`
/// if tiles over 32768 meet, which [`POINTS`] has no entry for.
#[inline(always)]
fn points<S: Simd>([first, second]: [u8x16<S>; 2]) -> Option<[u64; 2]> {
    let simd = first.token();
    // Up's pairs in the lower half, and left's in the upper.
    let (vertical, horizontal) = as_u32s(first).interleave(as_u32s(second));
    let pairs = as_u64s(vertical).zip_low(as_u64s(horizontal)).to_bytes();
    if pairs.cast_signed().simd_gt(15).any_true() {
        return None;
    }
    if !ops::has_lookup(simd) {
        // Moved into the exponent field of a float, a byte is its tile times 2^-127, and 0 stays 0.
        let mut tiles = f32x4::splat(simd, 0.0);
        for shift in [0, 8, 16, 24] {
            tiles += ((as_u32s(pairs) >> shift & 0xff) << 23).bitcast::<f32x4<S>>();
        }
        let tiles: i32x4<S> = (tiles * (1u128 << 127) as f32).to_int();
        return Some((tiles.cast_unsigned().pairwise_widening_add() << 1).to_array());
    }
    let low = u8x16::load_array(simd, POINTS[0]).swizzle_dyn_within_blocks(pairs);
    let high = u8x16::load_array(simd, POINTS[1]).swizzle_dyn_within_blocks(pairs);
    Some(((ops::sum_halves(low) << 2) + (ops::sum_halves(high) << 10)).to_array())
}

#[inline(always)]
fn as_u16s<S: Simd>(bytes: u8x16<S>) -> u16x8<S> {
    bytes.bitcast()
}

#[inline(always)]
fn as_u64s<S: Simd>(bytes: u32x4<S>) -> u64x2<S> {
    bytes.bitcast()
}
