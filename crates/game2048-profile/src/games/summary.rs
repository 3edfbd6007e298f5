//! A game without its moves.

use game2048_core::{Board, Rules};
use serde::{Deserialize, Serialize};

use super::{
    clock::PlayTime,
    counting::{Origin, Standing, Tally, is_default},
    daily::{Daily, is_a_try},
    help::BoardHash,
    id::GameId,
    timestamp::Timestamp,
};

/// One game as it was left, for the list of games and the records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// Its id.
    pub id: GameId,
    /// How it began.
    pub origin: Origin,
    /// Its rules.
    pub rules: Rules,
    /// The position.
    pub board: Board,
    /// The score in that position.
    pub score: u64,
    /// The moves that led to it.
    pub moves: u64,
    /// When it was last played.
    pub time: Timestamp,
    /// What it adds to the records.
    pub tally: Tally,
    /// What its further moves count for. The first release's lines lack this, and `daily` and
    /// `copy_of` too.
    pub standing: Option<Standing>,
    /// The daily game whose tiles its seed gives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
    /// If it is the coach's copy, the player's own game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copy_of: Option<GameId>,
    /// How long it was played, if it was timed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub play_time: Option<PlayTime>,
    /// The game that it counts as one with, if it is a retry or another line of that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counts_with: Option<GameId>,
    /// The game's seed. Older lines have only [`daily`](Summary::daily).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) seed: Option<u64>,
    /// The most moves that it has ever had, if that is more than it has now.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) furthest: u64,
    /// Some positions that had a hint while it was in play.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) hinted: Vec<BoardHash>,
    /// Whether it was given up for a new game after only a few moves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_false_start: bool,
    /// Whether it is missing from the saved games, because it was deleted or never had a move. Its
    /// tally still counts.
    #[serde(skip)]
    pub is_deleted: bool,
}

impl Summary {
    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.board.legal_moves().is_empty()
    }

    /// The day whose game it is a try at.
    pub fn try_at(&self) -> Option<Daily> {
        self.daily.filter(|_| is_a_try(self.origin, self.rules))
    }

    /// The id that this game shares with its retries and its other lines.
    pub fn family(&self) -> GameId {
        self.counts_with.unwrap_or(self.id)
    }

    pub(crate) fn seed(&self) -> Option<u64> {
        self.seed.or(self.daily.map(Daily::seed))
    }
}
