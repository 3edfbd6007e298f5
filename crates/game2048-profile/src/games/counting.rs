//! What a game counts for. `docs/playing.md` has the same rules, in a player's words.

use game2048_core::{Game, Rules, Tile};
use serde::{Deserialize, Serialize};

use super::race::BestTimes;

/// How a game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// The game was dealt from a random seed.
    Dealt,
    /// The day's first try at the daily game.
    Daily,
    /// The player chose the seed, or has played it before.
    ChosenSeed,
    /// A retry from a position of a game that counts for the records.
    PlayedOn,
    /// The player gave the first position.
    SetUp,
    /// The game came from a file, a code or a link.
    Imported,
    /// Any other copy of a game: the coach's, or a line that was undone.
    Branch,
}

impl Origin {
    /// What a game of this origin counts for before its first move.
    pub(crate) fn standing(self) -> Standing {
        match self {
            Origin::Dealt | Origin::Daily => Standing::Unassisted,
            Origin::ChosenSeed | Origin::PlayedOn => Standing::Assisted,
            Origin::SetUp | Origin::Imported | Origin::Branch => Standing::Unranked,
        }
    }

    /// Whether a game of this origin is assisted from its start, because its tiles could be known.
    pub fn has_known_tiles(self) -> bool {
        self.standing() == Standing::Assisted
    }

    /// Whether nothing is lost with a game of this many moves. An import is always worth keeping.
    pub(crate) fn is_untouched(self, moves: usize) -> bool {
        moves == 0 && self != Origin::Imported
    }
}

/// What a game's further moves count for. A game only ever goes down this list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// The moves count for every record.
    #[default]
    Unassisted,
    /// The moves count for every record but the best unassisted score and the best times.
    Assisted,
    /// The moves count for no record.
    Unranked,
}

/// The most that a game reached while it counted. Nothing lowers it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub score: u64,
    /// The highest score before any help.
    pub unassisted_score: u64,
    pub tile: Option<Tile>,
    pub moves: u64,
    /// When each large tile was made, if that was before any help.
    #[serde(default, skip_serializing_if = "is_default")]
    pub times: BestTimes,
    /// Marks a retry of a won position that was stored without naming its original, so that the
    /// win is not counted twice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub began_won: bool,
}

impl Tally {
    /// Whether the game adds a win to the records.
    pub fn is_win(self, rules: Rules) -> bool {
        self.tile >= Some(rules.target()) && !self.began_won
    }

    /// The most that either of two tallies of one game has reached.
    pub(crate) fn most(self, other: Tally) -> Tally {
        Tally {
            score: self.score.max(other.score),
            unassisted_score: self.unassisted_score.max(other.unassisted_score),
            tile: self.tile.max(other.tile),
            moves: self.moves.max(other.moves),
            times: self.times.merged(other.times),
            began_won: self.began_won || other.began_won,
        }
    }

    /// Whether `other` would add nothing to this tally.
    pub(crate) fn covers(self, other: Tally) -> bool {
        self.most(other) == self
    }

    /// What the position of `game` counts for, when a move has led to it under `standing`.
    pub(crate) fn of_position(game: &Game, standing: Standing) -> Tally {
        if standing == Standing::Unranked {
            return Tally::default();
        }
        Tally {
            score: game.score(),
            unassisted_score: if standing == Standing::Unassisted { game.score() } else { 0 },
            tile: Some(game.largest_tile()),
            moves: game.move_count() as u64,
            ..Tally::default()
        }
    }
}

/// Whether a field can be left out of a file, since it has its default value.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
