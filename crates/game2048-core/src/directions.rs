//! Sets of directions.

use std::{fmt, iter::FusedIterator};

use crate::Direction;

/// A set of directions, such as the legal moves.
///
/// ```
/// # use game2048_core::*;
/// let moves = "2 0/0 0".parse::<Board>()?.legal_moves();
/// assert!(moves.contains(Direction::Down) && !moves.is_empty());
/// assert_eq!((moves.len(), moves.bits()), (2, 0b1010));
/// assert!(moves.iter().eq([Direction::Down, Direction::Right]));
/// for direction in moves {
///     println!("{direction} is legal");
/// }
/// # Ok::<(), BoardError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Directions(pub(crate) u8);

impl Directions {
    /// The empty set.
    pub const NONE: Directions = Directions(0);
    /// The set of all four directions.
    pub const ALL: Directions = Directions(0b1111);

    /// The set whose mask is `bits`, as [`bits`](Directions::bits) gives it; `None` if that is over
    /// 15.
    ///
    /// ```
    /// # use game2048_core::*;
    /// const SIDEWAYS: Directions = Directions::from_bits(0b1100).unwrap();
    /// assert!(SIDEWAYS.iter().eq([Direction::Left, Direction::Right]));
    /// ```
    #[inline]
    pub const fn from_bits(bits: u8) -> Option<Directions> {
        if bits <= Directions::ALL.0 { Some(Directions(bits)) } else { None }
    }

    /// Whether `direction` is in the set.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 != 0
    }

    /// Whether the set has no direction.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many directions the set has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The set as a mask: bit `direction as u8` stands for `direction`.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// The directions, in the order of [`Direction::ALL`].
    #[inline]
    pub const fn iter(self) -> DirectionsIter {
        DirectionsIter(self)
    }

    /// Picks one of the directions with a random `draw`; `None` if the set is empty. If the draw is
    /// uniform over all of `u32`, the directions are equally likely, to within one part in 10^8.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let legal = "2 0/0 0".parse::<Board>()?.legal_moves();
    /// let direction = legal.pick(SeededRng::new(1).next_u32());
    /// assert!(matches!(direction, Some(Direction::Down | Direction::Right)));
    /// # Ok::<(), BoardError>(())
    /// ```
    #[inline]
    pub const fn pick(self, draw: u32) -> Option<Direction> {
        // Twelve divides by 1, 2, 3 and 4, so one draw is fair to a set of any size, with no branch.
        let twelfth = (draw as u64 * 12) >> 32;
        let direction = Direction::from_low_bits(PICKS[twelfth as usize] >> (2 * self.0));
        if self.is_empty() { None } else { Some(direction) }
    }
}

/// The direction that each twelfth of the draws picks, as two bits for each of the 16 sets. A set's
/// directions take the twelfths in turn.
const PICKS: [u32; 12] = {
    let mut picks = [0; 12];
    let mut set = 1;
    while set < 16 {
        let mut twelfth = 0;
        let mut direction = 0;
        while twelfth < 12 {
            if set >> direction & 1 == 1 {
                picks[twelfth] |= direction << (2 * set);
                twelfth += 1;
            }
            direction = (direction + 1) % 4;
        }
        set += 1;
    }
    picks
};

impl IntoIterator for Directions {
    type Item = Direction;
    type IntoIter = DirectionsIter;

    #[inline]
    fn into_iter(self) -> DirectionsIter {
        self.iter()
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Directions {
        Directions(directions.into_iter().fold(0, |bits, direction| bits | 1 << direction as u8))
    }
}

impl fmt::Debug for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// An iterator over the directions of a set. See [`Directions`] for an example.
#[derive(Clone, Debug)]
pub struct DirectionsIter(Directions);

impl DirectionsIter {
    /// Takes out the direction that `bit` stands for, unless none is left.
    #[inline]
    fn remove(&mut self, bit: u32) -> Option<Direction> {
        if self.0.is_empty() {
            return None;
        }
        self.0.0 ^= 1 << bit;
        Some(Direction::from_low_bits(bit))
    }
}

impl Iterator for DirectionsIter {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        self.remove(self.0.bits().trailing_zeros())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for DirectionsIter {
    #[inline]
    fn next_back(&mut self) -> Option<Direction> {
        self.remove(self.0.bits().checked_ilog2()?)
    }
}

impl ExactSizeIterator for DirectionsIter {}

impl FusedIterator for DirectionsIter {}
