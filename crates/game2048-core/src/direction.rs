//! The four directions.

use std::{fmt, str::FromStr};

use crate::{ValueError, value_error::excerpt};

/// The direction in which the tiles slide. `direction as usize` is its index in [`Direction::ALL`],
/// and `Direction::try_from` turns such an index, of any integer type, back into a direction.
///
/// A direction parses from its name in any case, or from its capital [`letter`](Direction::letter).
/// A small letter is refused, because as keys `d` and `l` both mean right.
///
/// ```
/// # use game2048_core::*;
/// assert_eq!("LEFT".parse(), Ok(Direction::Left));
/// assert_eq!("L".parse(), Ok(Direction::Left));
/// assert_eq!(Direction::Left.to_string(), "left");
/// assert_eq!(Direction::try_from(2), Ok(Direction::Left));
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
    /// All four directions, in the order up, down, left, right.
    pub const ALL: [Direction; 4] =
        [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

    /// The direction's name, in lower case.
    ///
    /// ```
    /// assert_eq!(game2048_core::Direction::Up.name(), "up");
    /// ```
    pub const fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    /// The direction's capital initial, as stored in records.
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

    #[inline(always)]
    pub(crate) const fn axis(self) -> Axis {
        match self {
            Direction::Up | Direction::Down => Axis::Vertical,
            Direction::Left | Direction::Right => Axis::Horizontal,
        }
    }

    /// The direction whose index is the lowest two bits. Unlike a look-up in [`Direction::ALL`],
    /// this `match` compiles to nothing.
    #[inline(always)]
    pub(crate) const fn from_low_bits(bits: u32) -> Direction {
        match bits % 4 {
            0 => Direction::Up,
            1 => Direction::Down,
            2 => Direction::Left,
            _ => Direction::Right,
        }
    }
}

/// Two opposite directions. Their slides make the same tiles, and so the same points.
#[derive(Clone, Copy)]
pub(crate) enum Axis {
    /// Up and down, along columns.
    Vertical,
    /// Left and right, along rows.
    Horizontal,
}

impl Axis {
    /// The direction towards the first cell of each line.
    #[inline(always)]
    pub const fn forwards(self) -> Direction {
        match self {
            Axis::Vertical => Direction::Up,
            Axis::Horizontal => Direction::Left,
        }
    }

    /// On 4×4, the index in reading order of the cell that is `depth` from the start of `line`.
    #[inline(always)]
    pub const fn cell(self, line: usize, depth: usize) -> usize {
        match self {
            Axis::Vertical => 4 * depth + line,
            Axis::Horizontal => 4 * line + depth,
        }
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl TryFrom<$integer> for Direction {
            type Error = ValueError;

            #[inline]
            fn try_from(index: $integer) -> Result<Direction, ValueError> {
                match index {
                    0..=3 => Ok(Direction::from_low_bits(index as u32)),
                    _ => Err(ValueError::DirectionIndex(index.to_string())),
                }
            }
        }
    )*};
}
from_integers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Direction {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Direction, ValueError> {
        let word = text.trim();
        let is_named = |direction: &Direction| direction.name().eq_ignore_ascii_case(word);
        Direction::ALL
            .into_iter()
            .find(is_named)
            .or_else(|| Direction::from_letter(word.parse().ok()?))
            .ok_or_else(|| ValueError::Direction(excerpt(text)))
    }
}
