//! What a game's file says about it, beside its moves.

use serde::{Deserialize, Serialize};

use super::{
    clock::Clock,
    counting::{Origin, Standing, Tally, is_default},
    help::BoardHash,
    id::GameId,
    timestamp::Timestamp,
};

/// Where a game's new tiles come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NewTiles {
    /// From its seed.
    #[default]
    Dealt,
    /// The player places them, to follow a game played elsewhere.
    Placed,
}

/// The game that another sets out to beat, on the same tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// The id of the game to beat.
    pub game: GameId,
    /// How many moves that game had when the challenge began.
    pub moves: usize,
}

/// Which game this is, and where it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Identity {
    pub id: GameId,
    pub origin: Origin,
    /// For the coach's copy, the player's own game.
    pub copy_of: Option<GameId>,
    /// For a retry, or one side of a game that went two ways, the game that it counts as one with.
    pub counts_with: Option<GameId>,
    pub new_tiles: NewTiles,
    pub rival: Option<Challenge>,
}

impl Identity {
    /// The identity of another line of this game, which is saved as `id`.
    pub fn forked(self, id: GameId) -> Identity {
        Identity { id, counts_with: self.counts_with.or(Some(self.id)), ..self }
    }
}

/// The part of a game's file that changes as it is played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The moves that are not undone.
    pub played: usize,
    pub time: Timestamp,
    pub standing: Standing,
    pub tally: Tally,
    /// Whether the target was ever reached, so that the win is shown once.
    pub has_won: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    /// The best score of the other games, as it stood when this one reached it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub old_best: Option<u64>,
    /// Only in older files, from when the coach could play in a game that was not its own copy.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_coach_moves: bool,
    /// The length of the longest line that was undone and thrown away. Its tiles have been seen.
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
