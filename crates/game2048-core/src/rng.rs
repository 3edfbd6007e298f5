//! Sources of random draws, and the generator behind a seed.

use std::hash::{Hash, Hasher};

use rand_pcg::{Pcg32, rand_core::Rng as _};

/// Where a game's randomness comes from: one uniform `u32` for each new tile.
///
/// A draw's high bits pick the cell, so all 32 must be random. A generator of 31 bits, such as C's
/// `rand`, never puts a tile in the later half of the empty cells, which is the lower half of an
/// empty board. Shift such a draw to the left.
///
/// ```
/// # use game2048_core::*;
/// struct AlwaysLastCell;
/// impl RandomSource for AlwaysLastCell {
///     fn next_u32(&mut self) -> u32 {
///         u32::MAX
///     }
/// }
/// let game = Game::with_rng(Rules::new(Size::new(2, 2)?), AlwaysLastCell);
/// assert_eq!(game.board().to_string(), "0 0/2 2");
/// # Ok::<(), ValueError>(())
/// ```
pub trait RandomSource {
    /// Returns the next random draw, which must be uniform over all of `u32`.
    fn next_u32(&mut self) -> u32;
}

impl<R: RandomSource + ?Sized> RandomSource for &mut R {
    fn next_u32(&mut self) -> u32 {
        (**self).next_u32()
    }
}

impl<R: RandomSource + ?Sized> RandomSource for Box<R> {
    fn next_u32(&mut self) -> u32 {
        (**self).next_u32()
    }
}

/// The default generator: PCG32. A seed gives the same draws on every platform, in every release.
/// To use it where a `rand` generator is wanted, wrap it in `AsRand`, of the feature `rand`.
///
/// ```
/// # use game2048_core::*;
/// assert_eq!(SeededRng::new(7).next_u32(), SeededRng::new(7).next_u32());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeededRng(Pcg32);

impl SeededRng {
    const STREAM: u64 = 2048;
    /// A step of PCG32 is `state * MULTIPLIER + INCREMENT`. A batch computes that itself, in
    /// vectors.
    pub(crate) const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
    pub(crate) const INCREMENT: u64 = 2 * SeededRng::STREAM + 1;

    /// The generator for `seed`.
    #[inline]
    pub fn new(seed: u64) -> SeededRng {
        SeededRng(Pcg32::new(SeededRng::scrambled(seed), SeededRng::STREAM))
    }

    /// One step of SplitMix64, so that neighbouring seeds give unrelated games.
    #[inline]
    fn scrambled(seed: u64) -> u64 {
        let mut state = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
        state = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        state = (state ^ state >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        state ^ state >> 31
    }

    /// PCG32's state, which is all that changes from draw to draw.
    #[inline]
    pub(crate) fn state(&self) -> u64 {
        self.0.state()
    }

    #[inline]
    pub(crate) fn from_state(state: u64) -> SeededRng {
        SeededRng(Pcg32::from_state(state, SeededRng::STREAM))
    }

    /// The generator as it stands after the two opening tiles and `moves` moves.
    #[inline]
    pub(crate) fn after_moves(seed: u64, moves: usize) -> SeededRng {
        let mut rng = SeededRng::new(seed);
        rng.0.advance(2 + moves as u64);
        rng
    }
}

impl Hash for SeededRng {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.state().hash(state);
    }
}

impl RandomSource for SeededRng {
    #[inline]
    fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }
}

/// Makes a closure a [`RandomSource`].
///
/// ```
/// # use game2048_core::*;
/// let game = Game::with_rng(Rules::default(), FromFn(|| 0));
/// assert_eq!(game.largest_tile(), Tile::FOUR);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct FromFn<F>(pub F);

impl<F: FnMut() -> u32> RandomSource for FromFn<F> {
    fn next_u32(&mut self) -> u32 {
        (self.0)()
    }
}

/// Makes a `rand` 0.10 generator a [`RandomSource`]. For other versions, use [`FromFn`].
///
/// ```
/// # use game2048_core::*;
/// let game = Game::with_rng(Rules::default(), FromRand(rand_pcg::Pcg64Mcg::new(1)));
/// assert_eq!(game.board().tiles().count(), 2);
/// ```
#[cfg(feature = "rand")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct FromRand<R>(pub R);

#[cfg(feature = "rand")]
impl<R: rand::Rng> RandomSource for FromRand<R> {
    fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }
}

/// Makes a [`RandomSource`], such as [`SeededRng`], a `rand` 0.10 generator.
///
/// ```
/// # use game2048_core::*;
/// use rand::RngExt;
///
/// let mut rng = SeededRng::new(1);
/// assert!(AsRand(&mut rng).random_range(1..=6) <= 6);
/// ```
// This is a wrapper, because `next_u32` would be ambiguous on a type that had both traits.
#[cfg(feature = "rand")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct AsRand<R>(pub R);

#[cfg(feature = "rand")]
impl<R: RandomSource> rand::TryRng for AsRand<R> {
    type Error = std::convert::Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
        Ok(self.0.next_u32())
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
        rand_pcg::rand_core::utils::next_u64_via_u32(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
        rand_pcg::rand_core::utils::fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}
