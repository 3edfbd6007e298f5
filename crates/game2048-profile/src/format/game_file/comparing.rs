//! Comparing two versions of a game, as a sync, a backup or a second program may leave them.

use game2048_core::Record;

use super::{GameFile, letters};

impl GameFile {
    /// Whether this game has the start, the tiles and all the moves of `other`, and perhaps more.
    pub(crate) fn continues(&self, other: &GameFile) -> bool {
        let start = |record: &Record| (record.rules, record.seed, record.start, record.start_score);
        let length = other.record.moves.len();
        let draws =
            |file: &GameFile| Vec::from_iter(file.record.draws.iter().copied().take(length));
        start(&self.record) == start(&other.record)
            && self.record.moves.starts_with(&other.record.moves)
            && draws(self) == draws(other)
    }

    /// Whether nothing would be lost if this file took the place of `other`.
    pub(crate) fn covers(&self, other: &GameFile) -> bool {
        self.continues(other)
            && self.progress.tally.covers(other.progress.tally)
            && self.progress.standing >= other.progress.standing
    }

    /// A hash of the game's seed and moves.
    pub(crate) fn fingerprint(&self) -> u64 {
        let moves = crc32fast::hash(letters(&self.record.moves).as_bytes());
        self.record.seed.unwrap_or(0) ^ (u64::from(moves) << 32)
    }
}
