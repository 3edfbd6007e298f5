//! What a game's file says about it, beside its moves.

use game2048_core::{Board, Symmetry};
use serde::{Deserialize, Serialize};

use super::{
    clock::Clock,
    counting::{Origin, Standing, Tally, is_default},
    id::GameId,
    race::Race,
    timestamp::Timestamp,
};

/// Where a game's new tiles come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NewTiles {
    /// The game's seed gives the new tiles.
    #[default]
    Dealt,
    /// The player places the new tiles, to follow a game played elsewhere.
    Placed,
}

/// The game that another game sets out to beat, on the same tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub game: GameId,
    /// How many moves that game had when the challenge began.
    pub moves: usize,
}

/// A checksum by which a file remembers a hint. A board and its mirror images have the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BoardHash(u32);

impl BoardHash {
    pub fn of(board: Board) -> BoardHash {
        let hash = |symmetry| crc32fast::hash(board.transformed(symmetry).to_string().as_bytes());
        BoardHash(Symmetry::ALL.map(hash).into_iter().min().unwrap_or_default())
    }
}

/// Which game this is, and where it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Identity {
    pub id: GameId,
    pub origin: Origin,
    /// For the coach's copy, the player's own game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copy_of: Option<GameId>,
    /// For a retry or a fork, the game that it counts as one with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counts_with: Option<GameId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub new_tiles: NewTiles,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<Challenge>,
}

impl Identity {
    /// The identity of a fork of this game, which is saved as `id`.
    pub fn forked(self, id: GameId) -> Identity {
        Identity { id, counts_with: self.counts_with.or(Some(self.id)), ..self }
    }
}

/// The part of a game's file that changes as it is played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// How many of the moves are not undone.
    pub played: usize,
    pub time: Timestamp,
    pub standing: Standing,
    pub tally: Tally,
    /// Whether the target was ever reached, so that the win is shown once.
    pub has_won: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub race: Option<Race>,
    /// The best score of the other games, as it stood when this one reached it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub old_best: Option<u64>,
    /// Whether the coach has moved in this game, though it is not the coach's copy. Only files of
    /// early releases say so.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_coach_moves: bool,
    /// The length of the longest line of play that was undone and thrown away. The player has seen
    /// its tiles.
    #[serde(default, skip_serializing_if = "is_default")]
    pub furthest: usize,
    /// Some positions that had a hint while this game was in play. Another game may stand in one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hinted: Vec<BoardHash>,
    /// After how many moves the coach was first watched playing a copy of the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub watched_at: Option<usize>,
    /// Whether the game was given up for a new one after only a few moves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_false_start: bool,
}

impl Progress {
    /// Raises the tally, and takes the worse standing, from another record of this game.
    pub fn keep(&mut self, tally: Tally, standing: Option<Standing>) {
        self.tally = self.tally.most(tally);
        self.standing = self.standing.max(standing.unwrap_or(self.standing));
    }
}
