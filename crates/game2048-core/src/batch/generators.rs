//! The random draws of 32 games, and the new tiles that they choose.

use fearless_simd::{prelude::*, u8x32, u64x4};

use super::cells::slot_of;
use crate::{FourChance, SeededRng};

/// The state of each lane's [`SeededRng`]. Vector `n` has the slots `n`, `n + 8`, `n + 16` and
/// `n + 24`, which are byte `n` of each 64 bits in a vector of bytes. So shifts convert between the
/// two layouts, with no shuffle.
#[derive(Clone, Debug, Default)]
#[repr(align(32))]
pub(super) struct Generators([[u64; 4]; 8]);

/// Each lane's new tile, as [`split_draw`](crate::spawn::split_draw) would give it.
pub(super) struct LaneSpawns<S: Simd> {
    /// The index of the tile's cell among the empty ones, in reading order.
    pub indices: u8x32<S>,
    pub exponents: u8x32<S>,
}

impl Generators {
    #[inline]
    pub fn get(&self, lane: usize) -> SeededRng {
        let slot = slot_of(lane);
        SeededRng::from_state(self.0[slot % 8][slot / 8])
    }

    #[inline]
    pub fn set(&mut self, lane: usize, rng: &SeededRng) {
        let slot = slot_of(lane);
        self.0[slot % 8][slot / 8] = rng.state();
    }

    /// Draws a new tile for each lane, given its number of `empty` cells. Only the lanes that
    /// `moved` advance their generators.
    #[inline(always)]
    pub fn draw<S: Simd>(
        &mut self,
        empty: u8x32<S>,
        moved: u8x32<S>,
        chance: FourChance,
    ) -> LaneSpawns<S> {
        let simd = empty.token();
        let empty: u64x4<S> = empty.bitcast();
        let moved: u64x4<S> = moved.bitcast();
        // Adding this carries into the high half of a product, unless the tile is a 4.
        let carry_if_two = (1 << 32) - chance.threshold();
        let mut choices = u64x4::splat(simd, 0);
        for (byte, states) in (0..8).zip(&mut self.0) {
            let state = u64x4::load_array(simd, *states);
            let next = state * SeededRng::MULTIPLIER + SeededRng::INCREMENT;
            let has_moved = (moved << (56 - 8 * byte)).cast_signed().simd_lt(0);
            *states = has_moved.select(next, state).to_array();

            let product = output(state) * (empty >> (8 * byte) & 0xff);
            // `choice` is twice the cell's index, plus 1 if the tile is a 2.
            let choice = (product >> 32) + ((product + carry_if_two) >> 32);
            choices |= choice << (8 * byte);
        }
        let exponents = u8x32::splat(simd, 2) - (choices.to_bytes() & 1);
        LaneSpawns { indices: (choices >> 1).to_bytes() & 0x0f, exponents }
    }
}

/// PCG32's draw for each state.
#[inline(always)]
fn output<S: Simd>(state: u64x4<S>) -> u64x4<S> {
    const LOW_HALF: u64 = 0xffff_ffff;
    let mixed = (state >> 18 ^ state) >> 27 & LOW_HALF;
    // With a copy in the high half, a shift rotates the low one.
    (mixed | mixed << 32) >> (state >> 59) & LOW_HALF
}
