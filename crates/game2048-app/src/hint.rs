//! The coach's view of one position, and the level that it is taken at.

use std::borrow::Cow;

use game2048_ai::{Advice, Coach, Level};
use game2048_core::Rules;
use game2048_profile::has_levels;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hint {
    /// The moves' grades.
    pub advice: Advice,
    /// Whether solving the board would make the grades exact.
    pub can_be_solved: bool,
}

/// The level that the coach judges a player at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayerLevel {
    /// The player has set this level.
    Fixed(Level),
    /// The player's results give this level. A game that passes its tile is judged at a higher one.
    Rising(Level),
}

impl PlayerLevel {
    pub fn level(self) -> Level {
        match self {
            PlayerLevel::Fixed(level) | PlayerLevel::Rising(level) => level,
        }
    }

    /// The `coach` for a player at this level. Where the `rules` have no levels, the coach is not
    /// copied, since a copy would lose what it has worked out about a tiny board.
    pub fn applied_to(self, coach: &Coach, rules: Rules) -> Cow<'_, Coach> {
        match self {
            _ if !has_levels(rules) => Cow::Borrowed(coach),
            PlayerLevel::Fixed(level) => Cow::Owned(coach.clone().with_level(level)),
            PlayerLevel::Rising(level) => Cow::Owned(coach.clone().with_rising_level(level)),
        }
    }
}
