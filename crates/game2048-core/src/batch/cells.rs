//! 32 boards side by side: a vector holds the same cell of each. And the way from there to boards
//! that lie one after another.
//!
//! That way goes through *groups* of eight boards, in which a vector holds the same row of each, or
//! the same column. Shuffles stay within half a vector, so group `g` has the four lanes from `4 * g`
//! and the four from `16 + 4 * g`.

use fearless_simd::{prelude::*, u8x32};

use super::LANES;
use crate::{Board4x4, kernel::ops::interleave};

/// The four rows of eight boards, or their four columns.
pub(super) type Group<S> = [u8x32<S>; 4];

/// Exponents, by cell in reading order and then by lane.
#[derive(Clone, Debug, Default)]
#[repr(align(32))]
pub(super) struct Cells(pub [[u8; LANES]; 16]);

impl Cells {
    #[inline]
    pub fn board(&self, lane: usize) -> Board4x4 {
        Board4x4(std::array::from_fn(|cell| self.0[cell][lane]))
    }

    #[inline]
    pub fn set_board(&mut self, lane: usize, board: Board4x4) {
        for (cell, exponent) in self.0.iter_mut().zip(board.0) {
            cell[lane] = exponent;
        }
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, cell: usize) -> u8x32<S> {
        u8x32::load_array(simd, self.0[cell])
    }

    #[inline(always)]
    pub fn rows<S: Simd>(&self, simd: S) -> [Group<S>; 4] {
        self.groups(simd, 4, 1)
    }

    #[inline(always)]
    pub fn columns<S: Simd>(&self, simd: S) -> [Group<S>; 4] {
        self.groups(simd, 1, 4)
    }

    /// Lines are `line_step` cells apart, and the cells of a line are `step` apart.
    #[inline(always)]
    fn groups<S: Simd>(&self, simd: S, line_step: usize, step: usize) -> [Group<S>; 4] {
        let mut groups = [[u8x32::splat(simd, 0); 4]; 4];
        for line in 0..4 {
            let first = line * line_step;
            let lines = interleave_bytes([
                self.load(simd, first),
                self.load(simd, first + step),
                self.load(simd, first + 2 * step),
                self.load(simd, first + 3 * step),
            ]);
            for (group, lines) in groups.iter_mut().zip(lines) {
                group[line] = lines;
            }
        }
        groups
    }

    #[inline(always)]
    pub fn boards<S: Simd>(&self, simd: S) -> [Board4x4; LANES] {
        let mut boards = [Board4x4::EMPTY; LANES];
        for (group, rows) in self.rows(simd).into_iter().enumerate() {
            store_rows(rows, group, &mut boards);
        }
        boards
    }
}

/// Writes the boards of `group` to their lanes.
#[inline(always)]
pub(super) fn store_rows<S: Simd>(
    [a, b, c, d]: Group<S>,
    group: usize,
    to: &mut [Board4x4; LANES],
) {
    let upper = interleave::<4, S>(a, b);
    let lower = interleave::<4, S>(c, d);
    let [first, second] = interleave::<8, S>(upper[0], lower[0]);
    let [third, fourth] = interleave::<8, S>(upper[1], lower[1]);
    store([first, second, third, fourth], group, to);
}

/// The same, from their columns.
#[inline(always)]
pub(super) fn store_columns<S: Simd>(columns: Group<S>, group: usize, to: &mut [Board4x4; LANES]) {
    store(interleave_bytes(columns), group, to);
}

#[inline(always)]
fn store<S: Simd>(boards: [u8x32<S>; 4], group: usize, to: &mut [Board4x4; LANES]) {
    for index in 0..4 {
        to[4 * group + index] = Board4x4(boards[index].split().0.to_array());
    }
    for index in 0..4 {
        to[16 + 4 * group + index] = Board4x4(boards[index].split().1.to_array());
    }
}

/// A byte from each vector in turn.
#[inline(always)]
fn interleave_bytes<S: Simd>([a, b, c, d]: [u8x32<S>; 4]) -> [u8x32<S>; 4] {
    let near = interleave::<1, S>(a, b);
    let far = interleave::<1, S>(c, d);
    let [first, second] = interleave::<2, S>(near[0], far[0]);
    let [third, fourth] = interleave::<2, S>(near[1], far[1]);
    [first, second, third, fourth]
}
