//! The points of one slide, in each lane of a block.
//!
//! Shuffles look up the points of all lanes' pairs at once. A shuffle gives bytes, so the tables
//! stop at some tile. Larger merges are rare, and are added up one by one.

use fearless_simd::{prelude::*, u8x16, u8x32, u16x16};

use super::{
    LANES,
    cells::{ByGroup, slot_of},
};
use crate::kernel::{line, ops};

/// The pairs that merged in some lines, as [`SlidLine`](crate::kernel::line::SlidLine) has them.
type Pairs<S> = [u8x32<S>; 2];

/// A pair's points are 4 times the product of these two tables' entries for its exponent.
const FACTORS: [[u8; 16]; 2] = [
    [0, 1, 2, 4, 8, 16, 32, 64, 64, 64, 64, 64, 64, 64, 0, 0],
    [0, 1, 1, 1, 1, 1, 1, 1, 2, 4, 8, 16, 32, 64, 0, 0],
];
/// The largest exponent in the tables. Eight merges of such tiles score 4 × 2^15, and a quarter of
/// that still fits in 16 bits.
const LARGEST_IN_TABLES: i8 = 13;

/// Each lane's points, from the pairs in the four lines of its board. `lines` is in slot order.
#[inline(always)]
pub(super) fn of_lines<S: Simd>(lines: &[Pairs<S>; 4]) -> [u32; LANES] {
    let simd = lines[0][0].token();
    let mut quarters = [u16x16::splat(simd, 0); 2];
    let mut largest = u8x32::splat(simd, 0);
    for &[first, second] in lines {
        let [low, high] = ops::interleave::<1, S>(first, second);
        quarters[0] += quarter_points(low);
        quarters[1] += quarter_points(high);
        largest = largest.max(first).max(second);
    }
    let mut points = [0; LANES];
    for (quarters, points) in quarters.into_iter().zip(points.as_chunks_mut::<16>().0) {
        let (even, odd) = quarters.split();
        let (low, high) = even.zip_low(odd).combine(even.zip_high(odd)).widen();
        (low.combine(high) << 2).store_array(points);
    }
    if is_past_tables(largest) {
        for (lane, points) in points.iter_mut().enumerate() {
            let slot = slot_of(lane);
            *points = lines.as_flattened().iter().map(|pairs| line::points(pairs[slot])).sum();
        }
    }
    points
}

/// Collects the points of each [`Group`](super::cells::Group), whose pairs have four bytes for each
/// board. The last steps of the sum are slow and depend on each other, so they are left to `store`,
/// where all groups can overlap them.
pub(super) struct GroupPoints<S: Simd> {
    quarters: [u16x16<S>; 4],
    largest: u8x32<S>,
}

impl<S: Simd> GroupPoints<S> {
    #[inline(always)]
    pub fn new(simd: S) -> GroupPoints<S> {
        GroupPoints { quarters: [u16x16::splat(simd, 0); 4], largest: u8x32::splat(simd, 0) }
    }

    #[inline(always)]
    pub fn set(&mut self, group: usize, [first, second]: Pairs<S>) {
        self.quarters[group] = quarter_points(first) + quarter_points(second);
        self.largest = self.largest.max(first.max(second));
    }

    /// Writes each lane's points, which are wrong if
    /// [`is_past_tables`](GroupPoints::is_past_tables).
    #[inline(always)]
    pub fn store(&self, to: &mut ByGroup<u32>) {
        for (points, &quarters) in to.iter_mut().zip(&self.quarters) {
            let (even, odd) = ops::quadruple_sums(quarters).split();
            *points = even.zip_low(odd).combine(even.zip_high(odd)).to_array();
        }
    }

    #[inline(always)]
    pub fn is_past_tables(&self) -> bool {
        is_past_tables(self.largest)
    }
}

#[inline(always)]
fn is_past_tables<S: Simd>(pairs: u8x32<S>) -> bool {
    pairs.cast_signed().simd_gt(LARGEST_IN_TABLES).any_true()
}

/// The points of each two neighbouring bytes, divided by 4.
#[inline(always)]
fn quarter_points<S: Simd>(pairs: u8x32<S>) -> u16x16<S> {
    if !ops::has_lookup(pairs.token()) {
        let mut quarters = [0; 16];
        for (quarters, &[a, b]) in quarters.iter_mut().zip(pairs.to_array().as_chunks().0) {
            *quarters = (line::points(a).wrapping_add(line::points(b)) / 4) as u16;
        }
        return u16x16::load_array(pairs.token(), quarters);
    }
    let first = u8x32::block_splat(u8x16::load_array(pairs.token(), FACTORS[0]));
    let second = u8x32::block_splat(u8x16::load_array(pairs.token(), FACTORS[1]));
    ops::sum_products(
        first.swizzle_dyn_within_blocks(pairs),
        second.swizzle_dyn_within_blocks(pairs),
    )
}
