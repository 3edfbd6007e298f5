//! A tile, held as its exponent.

use std::{fmt, num::NonZeroU8, str::FromStr};

use crate::{ValueError, value_error::excerpt};

/// A power of two from 2 to 2^52. Two tiles of 2^52 do not merge.
///
/// ```
/// # use game2048_core::*;
/// let tile: Tile = "2048".parse()?;
/// assert_eq!((tile.value(), tile.exponent()), (2048, 11));
/// # Ok::<(), ValueError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(NonZeroU8);

impl Tile {
    /// The 2, which is the usual new tile.
    pub const TWO: Tile = Tile::clamped(1);
    /// The 4, which is the rarer new tile.
    pub const FOUR: Tile = Tile::clamped(2);
    /// The largest tile, 2^52, which a JSON reader still keeps exact.
    pub const MAX: Tile = Tile::clamped(52);

    /// The tile that shows `value`.
    ///
    /// # Errors
    /// If `value` is not a power of two from 2 to 2^52.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!(Tile::new(4), Ok(Tile::FOUR));
    /// ```
    pub fn new(value: u64) -> Result<Tile, ValueError> {
        Tile::from_exponent(value.trailing_zeros() as u8)
            .filter(|tile| tile.value() == value)
            .ok_or_else(|| ValueError::Tile(value.to_string()))
    }

    /// The tile 2^`exponent`, for an exponent from 1 to 52.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!(Tile::from_exponent(2), Some(Tile::FOUR));
    /// assert_eq!(Tile::from_exponent(0), None);
    /// ```
    #[inline]
    pub const fn from_exponent(exponent: u8) -> Option<Tile> {
        match NonZeroU8::new(exponent) {
            Some(nonzero) if exponent <= Tile::MAX.exponent() => Some(Tile(nonzero)),
            _ => None,
        }
    }

    pub(crate) const fn clamped(exponent: u8) -> Tile {
        let exponent = if exponent > 52 { 52 } else { exponent };
        Tile(NonZeroU8::MIN.saturating_add(exponent.saturating_sub(1)))
    }

    /// The number on the tile.
    ///
    /// ```
    /// assert_eq!(game2048_core::Tile::MAX.value(), 1 << 52);
    /// ```
    #[inline]
    pub const fn value(self) -> u64 {
        1 << self.0.get()
    }

    /// The base-2 logarithm of the value.
    ///
    /// ```
    /// assert_eq!(game2048_core::Tile::FOUR.exponent(), 2);
    /// ```
    #[inline]
    pub const fn exponent(self) -> u8 {
        self.0.get()
    }

    /// The tile that two of this one merge into; `None` for [`Tile::MAX`].
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!(Tile::TWO.doubled(), Some(Tile::FOUR));
    /// assert_eq!(Tile::MAX.doubled(), None);
    /// ```
    pub const fn doubled(self) -> Option<Tile> {
        Tile::from_exponent(self.exponent() + 1)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tile({self})")
    }
}

impl FromStr for Tile {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Tile, ValueError> {
        Tile::new(text.trim().parse().map_err(|_| ValueError::Tile(excerpt(text)))?)
    }
}
