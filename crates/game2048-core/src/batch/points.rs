//! The points that pairs of tiles score, in each lane.

use fearless_simd::{prelude::*, u8x16, u8x32, u32x8};

pub(super) const SMALL_UNIT: u16 = 4;
pub(super) const MEDIUM_UNIT: u16 = 128;

/// By the exponent of a pair's tiles, its points in units. A shuffle looks them up for all lanes.
const SMALL: [u8; 16] = [0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
const MEDIUM: [u8; 16] = [0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0];
/// The last exponent in those tables. Larger merges are rare.
const LARGEST_TALLIED: i8 = 10;

/// Points as bytes, in two units. A slide's eight merges of 16 units each still fit.
pub(super) struct Tally<S: Simd> {
    /// Merges that make 4 to 64.
    pub small: u8x32<S>,
    /// Merges that make 128 to 2048.
    pub medium: u8x32<S>,
    largest: u8x32<S>,
}

impl<S: Simd> Tally<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Tally<S> {
        let zero = u8x32::splat(simd, 0);
        Tally { small: zero, medium: zero, largest: zero }
    }

    #[inline(always)]
    pub fn add(&mut self, pairs: [u8x32<S>; 2]) {
        let simd = self.small.token();
        for pair in pairs {
            self.small +=
                u8x32::block_splat(u8x16::load_array(simd, SMALL)).swizzle_dyn_within_blocks(pair);
            self.medium +=
                u8x32::block_splat(u8x16::load_array(simd, MEDIUM)).swizzle_dyn_within_blocks(pair);
            self.largest = self.largest.max(pair);
        }
    }

    /// A bit for each lane that had a pair too large to count.
    #[inline(always)]
    pub fn incomplete_lanes(&self) -> u64 {
        self.largest.cast_signed().simd_gt(LARGEST_TALLIED).to_bitmask()
    }
}

/// The points of the pairs that stand `shift` bits up in each 32, however large.
#[inline(always)]
pub(super) fn of_lowest_bytes<S: Simd>(pairs: [u8x32<S>; 2], shift: u32) -> u32x8<S> {
    let two = u32x8::splat(pairs[0].token(), 2);
    let first = pairs[0].bitcast::<u32x8<S>>() >> shift & 31;
    let second = pairs[1].bitcast::<u32x8<S>>() >> shift & 31;
    // A pair scores twice its tile. Where there is none that gives 2, which `& !2` clears.
    (two << first & !2) + (two << second & !2)
}

/// The same for one pair.
pub(super) fn of_pair(exponent: u8) -> u32 {
    2 << exponent & !2
}
