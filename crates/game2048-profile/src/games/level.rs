//! The player's level, as their recent results give it.

use game2048_ai::Level;
use game2048_core::{FourChance, Rules, Size, Tile};

use super::summary::Summary;

/// The level of a player who has no results yet.
pub const FIRST_LEVEL: Level = Level::Tile1024;
/// How many of the latest results count. The number is odd, so that there is a middle one.
const RECENT_GAMES: usize = 7;

/// Whether the coach has levels for games under `rules`.
pub fn has_levels(rules: Rules) -> bool {
    rules.size() == Size::CLASSIC && rules.four_chance() == FourChance::CLASSIC
}

/// The level whose tile the player has made in half of their recent games. A player with few games
/// is taken to have played the others at [`FIRST_LEVEL`], so that one result does not decide.
pub fn level_of(newest_first: &[Summary]) -> Level {
    let results = newest_first.iter().filter(|game| game.is_result());
    let mut levels: Vec<Level> =
        results.take(RECENT_GAMES).map(|game| level_that_makes(game.tally.tile)).collect();
    levels.resize(RECENT_GAMES, FIRST_LEVEL);
    levels.sort();
    levels[RECENT_GAMES / 2]
}

fn level_that_makes(largest: Option<Tile>) -> Level {
    let found = Level::ALL.iter().find(|level| level.tile() >= largest);
    found.copied().unwrap_or(Level::Coach)
}

impl Summary {
    /// Whether the game shows how far the player gets: it is their own, no retry, and has ended or
    /// has made 2048. Many players start afresh at a win, so a win must count though it is not over.
    pub fn is_result(&self) -> bool {
        let is_own = self.tally.moves > 0 && self.counts_with.is_none();
        let has_made_2048 = self.tally.tile >= Some(Rules::default().target());
        is_own && has_levels(self.rules) && (has_made_2048 || self.is_over())
    }
}

/// Stores a level by its name, which no release changes. Use it as `#[serde(with = "level_name")]`.
pub mod level_name {
    use game2048_ai::Level;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(level: &Level, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(level.name())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Level, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}
