//! The points of one slide, in each lane of a block.

use fearless_simd::{prelude::*, u8x16, u8x32};

use super::LANES;

/// Adds up the tiles that merges made. Bytes count those from 4 to 64 in fours, and those from 128
/// to 2048 in 128s: a slide's eight merges of 16 units each still fit. Larger ones are rare, and
/// are added lane by lane.
pub(super) struct Points<S: Simd> {
    made: [[u8x32<S>; 2]; 4],
}

impl<S: Simd> Points<S> {
    /// By exponent, a tile's value in fours. A shuffle looks it up for all lanes at once.
    const SMALL: [u8; 16] = [0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    /// By exponent, a tile's value in 128s.
    const MEDIUM: [u8; 16] = [0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0];

    #[inline(always)]
    pub fn new(simd: S) -> Points<S> {
        Points { made: [[u8x32::splat(simd, 0); 2]; 4] }
    }

    #[inline(always)]
    pub fn add(&mut self, line: usize, made: [u8x32<S>; 2]) {
        self.made[line] = made;
    }

    #[inline(always)]
    pub fn total(&self) -> [u32; LANES] {
        let simd = self.made[0][0].token();
        let [mut small, mut medium, mut largest] = [u8x32::splat(simd, 0); 3];
        for &made in self.made.as_flattened() {
            small += u8x32::block_splat(u8x16::load_array(simd, Self::SMALL))
                .swizzle_dyn_within_blocks(made);
            medium += u8x32::block_splat(u8x16::load_array(simd, Self::MEDIUM))
                .swizzle_dyn_within_blocks(made);
            largest = largest.max(made);
        }
        let small = small.widen();
        let medium = medium.widen();
        let halves = [(small.0 << 2) + (medium.0 << 7), (small.1 << 2) + (medium.1 << 7)];
        let mut points = [0; LANES];
        for (half, sum) in halves.into_iter().enumerate() {
            let (low, high) = sum.widen();
            low.combine(high).store_slice(&mut points[16 * half..16 * half + 16]);
        }
        // The tables stop at 2^11, so lanes that made more are summed afresh. No merge gives 2^0,
        // which `& !1` clears.
        let mut large = largest.cast_signed().simd_gt(10).to_bitmask();
        while large != 0 {
            let lane = large.trailing_zeros() as usize % LANES;
            points[lane] = self.made.as_flattened().iter().map(|made| 2 << made[lane] & !2).sum();
            large &= large - 1;
        }
        points
    }
}
