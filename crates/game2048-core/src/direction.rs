//! The four directions, and sets of them.

use std::{fmt, str::FromStr};

use crate::{ValueError, value_error::excerpt};

/// Where the tiles slide. `direction as usize` is its place in [`Direction::ALL`].
///
/// ```
/// # use game2048_core::*;
/// assert_eq!("LEFT".parse(), Ok(Direction::Left));
/// assert_eq!(Direction::Left.to_string(), "left");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// Up, down, left, right.
    pub const ALL: [Direction; 4] =
        [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

    /// The name in lower case.
    ///
    /// ```
    /// assert_eq!(game2048_core::Direction::Up.name(), "up");
    /// ```
    pub const fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    /// The capital initial, as stored in records.
    ///
    /// ```
    /// assert_eq!(game2048_core::Direction::Up.letter(), 'U');
    /// ```
    pub const fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// The direction whose capital initial is `letter`.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!(Direction::from_letter('R'), Some(Direction::Right));
    /// ```
    #[inline]
    pub const fn from_letter(letter: char) -> Option<Direction> {
        match letter {
            'U' => Some(Direction::Up),
            'D' => Some(Direction::Down),
            'L' => Some(Direction::Left),
            'R' => Some(Direction::Right),
            _ => None,
        }
    }

    /// A `match`, because unlike a look-up in [`Direction::ALL`] it compiles to nothing.
    #[inline(always)]
    const fn from_low_bits(bits: u32) -> Direction {
        match bits % 4 {
            0 => Direction::Up,
            1 => Direction::Down,
            2 => Direction::Left,
            _ => Direction::Right,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Direction {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Direction, ValueError> {
        Direction::ALL
            .into_iter()
            .find(|direction| direction.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| ValueError::Direction(excerpt(text)))
    }
}

/// A set of directions, such as the legal moves.
///
/// ```
/// # use game2048_core::*;
/// let moves = "2 0/0 0".parse::<Board>()?.legal_moves();
/// assert!(moves.contains(Direction::Down) && !moves.is_empty());
/// assert_eq!((moves.len(), moves.bits()), (2, 0b1010));
/// assert!(moves.iter().eq([Direction::Down, Direction::Right]));
/// # Ok::<(), BoardError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Directions(pub(crate) u8);

impl Directions {
    /// No direction.
    pub const NONE: Directions = Directions(0);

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
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.contains(direction))
    }

    /// One of the directions, chosen by a uniform random `draw`; `None` if there is none. Each is
    /// as likely as another, to within one part in 10^8.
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

/// For each twelfth of the draws, two bits for each set: that set's directions, in turn.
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
