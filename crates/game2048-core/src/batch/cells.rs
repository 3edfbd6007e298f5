//! 32 boards side by side, where a vector holds the same cell of each, and their conversion to
//! ordinary boards.
//!
//! The conversion goes through *groups* of eight boards, in which a vector holds the same row of
//! each, or the same column. Its shuffles are fast only within half a vector. So a lane's byte, its
//! *slot*, is in the first half if the lane is even and in the second if it is odd, which makes
//! neighbouring boards end up in one vector.

use fearless_simd::{prelude::*, u8x32};

use super::LANES;
use crate::{Board4x4, Size, board::SmallBoard, direction::Axis, kernel::ops::interleave};

/// The four rows of eight boards, or their four columns.
pub(super) type Group<S> = [u8x32<S>; 4];

/// The lanes in a group.
const GROUP: usize = 8;

/// One value for each lane of a block, split into groups.
pub(super) type ByGroup<T> = [[T; GROUP]; LANES / GROUP];

/// Where `lane` is in its block's vectors. It may count from the start of its block or of the batch.
#[inline(always)]
pub(super) fn slot_of(lane: usize) -> usize {
    lane % 2 * 16 + lane / 2 % 16
}

/// Reorders bytes from lane order to slot order.
#[inline(always)]
pub(super) fn in_slots<S: Simd>(lanes: u8x32<S>) -> u8x32<S> {
    let (first, second) = lanes.split();
    first.unzip_low(second).combine(first.unzip_high(second))
}

/// Reorders bytes from slot order to lane order.
#[inline(always)]
pub(super) fn in_lanes<S: Simd>(slots: u8x32<S>) -> u8x32<S> {
    let (even, odd) = slots.split();
    even.zip_low(odd).combine(even.zip_high(odd))
}

/// The exponents of a block's boards, indexed by cell in reading order and then by slot.
#[derive(Clone, Debug, Default)]
#[repr(align(32))]
pub(super) struct Cells(pub [[u8; LANES]; 16]);

impl Cells {
    #[inline]
    pub fn board(&self, lane: usize) -> Board4x4 {
        Board4x4(std::array::from_fn(|cell| self.0[cell][slot_of(lane)]))
    }

    #[inline]
    pub fn set_board(&mut self, lane: usize, board: Board4x4) {
        for (cell, exponent) in self.0.iter_mut().zip(board.0) {
            cell[slot_of(lane)] = exponent;
        }
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, cell: usize) -> u8x32<S> {
        u8x32::load_array(simd, self.0[cell])
    }

    /// Each group's lines along `axis`.
    #[inline(always)]
    pub fn groups<S: Simd>(&self, simd: S, axis: Axis) -> [Group<S>; 4] {
        let mut groups = [[u8x32::splat(simd, 0); 4]; 4];
        for line in 0..4 {
            let lines = interleave_bytes([
                self.load(simd, axis.cell(line, 0)),
                self.load(simd, axis.cell(line, 1)),
                self.load(simd, axis.cell(line, 2)),
                self.load(simd, axis.cell(line, 3)),
            ]);
            for (group, lines) in groups.iter_mut().zip(lines) {
                group[line] = lines;
            }
        }
        groups
    }

    /// The cells of boards of `size` in reading order, with no gap between the rows.
    #[inline(always)]
    pub fn packed(&self, size: Size) -> Cells {
        let inside = SmallBoard::inside(size).0;
        let on_board = (0..16).filter(|&cell| inside[cell] == 1);
        let mut packed = Cells::default();
        for (exponents, cell) in packed.0.iter_mut().zip(on_board) {
            *exponents = self.0[cell];
        }
        packed
    }

    #[inline(always)]
    pub fn write_boards<S: Simd>(&self, simd: S, boards: &mut [Board4x4; LANES]) {
        let groups = self.groups(simd, Axis::Horizontal);
        for (boards, rows) in boards.as_chunks_mut().0.iter_mut().zip(groups) {
            *boards = from_rows(rows);
        }
    }
}

#[inline(always)]
pub(super) fn from_rows<S: Simd>(rows: Group<S>) -> [Board4x4; GROUP] {
    boards(interleave_fours(rows))
}

#[inline(always)]
pub(super) fn from_columns<S: Simd>(columns: Group<S>) -> [Board4x4; GROUP] {
    boards(interleave_bytes(columns))
}

#[inline(always)]
fn boards<S: Simd>(vectors: [u8x32<S>; 4]) -> [Board4x4; GROUP] {
    let mut boards = [Board4x4::EMPTY; GROUP];
    for (neighbours, vector) in boards.as_chunks_mut().0.iter_mut().zip(&vectors) {
        let (even, odd) = vector.split();
        *neighbours = [Board4x4(even.to_array()), Board4x4(odd.to_array())];
    }
    boards
}

/// Takes four bytes from each vector in turn.
#[inline(always)]
fn interleave_fours<S: Simd>([a, b, c, d]: [u8x32<S>; 4]) -> [u8x32<S>; 4] {
    let near = interleave::<4, S>(a, b);
    let far = interleave::<4, S>(c, d);
    let [first, second] = interleave::<8, S>(near[0], far[0]);
    let [third, fourth] = interleave::<8, S>(near[1], far[1]);
    [first, second, third, fourth]
}

/// Takes one byte from each vector in turn.
#[inline(always)]
fn interleave_bytes<S: Simd>([a, b, c, d]: [u8x32<S>; 4]) -> [u8x32<S>; 4] {
    let near = interleave::<1, S>(a, b);
    let far = interleave::<1, S>(c, d);
    let [first, second] = interleave::<2, S>(near[0], far[0]);
    let [third, fourth] = interleave::<2, S>(near[1], far[1]);
    [first, second, third, fourth]
}
