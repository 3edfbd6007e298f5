//! A game without its moves.

use game2048_core::{Board, Record, Rules};
use serde::{Deserialize, Serialize};

use super::{
    clock::PlayTime,
    counting::{Origin, Standing, Tally, is_default},
    daily::{Daily, is_a_try},
    facts::{BoardHash, Identity, Progress},
    id::GameId,
    timestamp::Timestamp,
};

/// One game as it was left, for the list of games and the records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub origin: Origin,
    pub rules: Rules,
    pub board: Board,
    /// The score in the position `board`.
    pub score: u64,
    /// How many moves led to that position.
    pub moves: u64,
    /// When the game was last played.
    pub time: Timestamp,
    pub tally: Tally,
    /// `None` in the first release's lines, which lack `daily` and `copy_of` too.
    pub standing: Option<Standing>,
    /// The daily game that has this game's seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
    /// The player's own game, if this is the coach's copy of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copy_of: Option<GameId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub play_time: Option<PlayTime>,
    /// The game that this one counts as one with, if it is a retry or a fork of that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counts_with: Option<GameId>,
    /// The game's seed. Older lines have only [`daily`](Summary::daily).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) seed: Option<u64>,
    /// The most moves that the game has ever had, if that is more than `moves`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) furthest: u64,
    /// Some positions that had a hint while the game was in play.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) hinted: Vec<BoardHash>,
    /// Whether the game was given up for a new one after only a few moves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_false_start: bool,
    /// Whether the game is missing from the saved games, because it was deleted or never had a
    /// move. Its tally still counts.
    #[serde(skip)]
    pub is_unlisted: bool,
}

impl Summary {
    /// The summary of a game whose `record` leads to `board` and `score`.
    pub(crate) fn new(
        identity: Identity,
        record: &Record,
        progress: &Progress,
        board: Board,
        score: u64,
    ) -> Summary {
        let furthest = progress.furthest.max(record.moves.len());
        Summary {
            id: identity.id,
            origin: identity.origin,
            rules: record.rules,
            board,
            score,
            moves: progress.played as u64,
            time: progress.time,
            tally: progress.tally,
            standing: Some(progress.standing),
            daily: record.seed.and_then(Daily::with_seed),
            copy_of: identity.copy_of,
            play_time: progress.clock.as_ref().map(|clock| clock.total),
            counts_with: identity.counts_with,
            seed: record.seed,
            furthest: if furthest > progress.played { furthest as u64 } else { 0 },
            hinted: progress.hinted.clone(),
            is_false_start: progress.is_false_start,
            is_unlisted: identity.origin.is_untouched(record.moves.len()),
        }
    }

    pub fn is_over(&self) -> bool {
        self.board.legal_moves().is_empty()
    }

    /// The day whose daily game this is a try at.
    pub fn try_at(&self) -> Option<Daily> {
        self.daily.filter(|_| is_a_try(self.origin, self.rules))
    }

    /// The id that this game shares with its retries and its forks.
    pub fn family(&self) -> GameId {
        self.counts_with.unwrap_or(self.id)
    }

    pub(crate) fn seed(&self) -> Option<u64> {
        self.seed.or(self.daily.map(Daily::seed))
    }
}
