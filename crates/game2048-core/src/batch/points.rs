//! The points of one slide, in each lane of a block.
//!
//! Shuffles look up the points of all lanes' pairs at once. A shuffle gives bytes, so the tables
//! stop at some tile. Larger merges are rare, and are added up one by one.

use fearless_simd::{prelude::*, u8x16, u8x32, u16x16};

use super::{
    LANES,
    cells::{ByGroup, Slot},
};
use crate::kernel::{line, ops};

/// The pairs that merged in some lines, as [`Line`](crate::kernel::line::Line) has them.
type Pairs<S> = [u8x32<S>; 2];

/// By the exponent of a pair's tiles, two factors of its points. The third is 4.
const FACTORS: [[u8; 16]; 2] = [
    [0, 1, 2, 4, 8, 16, 32, 64, 64, 64, 64, 64, 64, 64, 0, 0],
    [0, 1, 1, 1, 1, 1, 1, 1, 2, 4, 8, 16, 32, 64, 0, 0],
];
/// Eight merges of such tiles make 2^15 fours, which 16 bits hold.
const LARGEST_IN_TABLES: i8 = 13;

/// From the four lines of each board, with a byte for each slot.
#[inline(always)]
pub(super) fn of_lines<S: Simd>(lines: &[Pairs<S>; 4]) -> [u32; LANES] {
    let simd = lines[0][0].token();
    let mut fours = [u16x16::splat(simd, 0); 2];
    let mut largest = u8x32::splat(simd, 0);
    for &[first, second] in lines {
        let [low, high] = ops::interleave::<1, S>(first, second);
        fours[0] += in_fours(low);
        fours[1] += in_fours(high);
        largest = largest.max(first).max(second);
    }
    let mut points = [0; LANES];
    for (fours, points) in fours.into_iter().zip(points.as_chunks_mut::<16>().0) {
        let (even, odd) = fours.split();
        let (low, high) = even.zip_low(odd).combine(even.zip_high(odd)).widen();
        (low.combine(high) << 2).store_array(points);
    }
    if is_past_tables(largest) {
        for (lane, points) in points.iter_mut().enumerate() {
            let slot = Slot::of(lane).index();
            *points = lines.as_flattened().iter().map(|pairs| line::points(pairs[slot])).sum();
        }
    }
    points
}

/// From each [`Group`](super::cells::Group), with four bytes for each of its boards. The last steps
/// wait long for each other, so they are left until all groups can take them side by side.
pub(super) struct GroupPoints<S: Simd> {
    fours: [u16x16<S>; 4],
    largest: u8x32<S>,
}

impl<S: Simd> GroupPoints<S> {
    #[inline(always)]
    pub fn new(simd: S) -> GroupPoints<S> {
        GroupPoints { fours: [u16x16::splat(simd, 0); 4], largest: u8x32::splat(simd, 0) }
    }

    #[inline(always)]
    pub fn set(&mut self, group: usize, [first, second]: Pairs<S>) {
        self.fours[group] = in_fours(first) + in_fours(second);
        self.largest = self.largest.max(first.max(second));
    }

    /// What it writes is right unless [`is_past_tables`](GroupPoints::is_past_tables).
    #[inline(always)]
    pub fn store(&self, to: &mut ByGroup<u32>) {
        for (points, &fours) in to.iter_mut().zip(&self.fours) {
            let (even, odd) = ops::quadruple_sums(fours).split();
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
fn in_fours<S: Simd>(pairs: u8x32<S>) -> u16x16<S> {
    if !ops::has_lookup(pairs.token()) {
        let mut fours = [0; 16];
        for (fours, &[a, b]) in fours.iter_mut().zip(pairs.to_array().as_chunks().0) {
            *fours = (line::points(a).wrapping_add(line::points(b)) / 4) as u16;
        }
        return u16x16::load_array(pairs.token(), fours);
    }
    let first = u8x32::block_splat(u8x16::load_array(pairs.token(), FACTORS[0]));
    let second = u8x32::block_splat(u8x16::load_array(pairs.token(), FACTORS[1]));
    ops::sum_products(
        first.swizzle_dyn_within_blocks(pairs),
        second.swizzle_dyn_within_blocks(pairs),
    )
}
