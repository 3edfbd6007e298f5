//! The strengths of player that the coach can judge for.
//!
//! The coach repairs almost any board, so its own values say little about a person's game. A level
//! values boards for a weaker player instead. Its parts are:
//!
//! - `person`: a model of how such a player picks a move.
//! - `model` and `features`: two small networks, which have learned what boards are worth to them.
//! - `ranking`: how those figures become the values of a board's moves.
//! - `audience`: which level a board is judged at.

pub(crate) mod audience;
pub(crate) mod features;
pub(crate) mod model;
pub(crate) mod person;
pub(crate) mod ranking;

use std::{fmt, str::FromStr};

use game2048_core::Tile;

/// How strong a player is: the largest tile that they make in about half of their games. The
/// variants are ordered from the weakest to the strongest.
///
/// A level prints as its [`name`](Level::name), and parses from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Level {
    /// A player who makes 512 in about half of their games.
    #[cfg_attr(feature = "serde", serde(rename = "512"))]
    Tile512,
    /// A player who makes 1024 in about half of their games.
    #[cfg_attr(feature = "serde", serde(rename = "1024"))]
    Tile1024,
    /// A player who makes 2048 in about half of their games.
    #[cfg_attr(feature = "serde", serde(rename = "2048"))]
    Tile2048,
    /// A player who makes 4096 in about half of their games.
    #[cfg_attr(feature = "serde", serde(rename = "4096"))]
    Tile4096,
    /// The coach's own play, which repairs almost any board.
    #[default]
    #[cfg_attr(feature = "serde", serde(rename = "coach"))]
    Coach,
}

impl Level {
    /// Every level, from the weakest to the strongest.
    pub const ALL: [Level; 5] =
        [Level::Tile512, Level::Tile1024, Level::Tile2048, Level::Tile4096, Level::Coach];

    /// The level's stable name: `512`, `1024`, `2048`, `4096` or `coach`.
    pub fn name(self) -> &'static str {
        match self {
            Level::Tile512 => "512",
            Level::Tile1024 => "1024",
            Level::Tile2048 => "2048",
            Level::Tile4096 => "4096",
            Level::Coach => "coach",
        }
    }

    /// The tile that the level is named after; `None` for [`Level::Coach`].
    pub fn tile(self) -> Option<Tile> {
        match self {
            Level::Tile512 => Tile::from_exponent(9),
            Level::Tile1024 => Tile::from_exponent(10),
            Level::Tile2048 => Tile::from_exponent(11),
            Level::Tile4096 => Tile::from_exponent(12),
            Level::Coach => None,
        }
    }

    /// The next stronger level. [`Level::Coach`] has none, and gives itself.
    #[must_use]
    pub fn above(self) -> Level {
        Level::ALL.into_iter().find(|&level| level > self).unwrap_or(Level::Coach)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Level, &'static str> {
        let found = Level::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text));
        found.ok_or("use 512, 1024, 2048, 4096 or coach")
    }
}
