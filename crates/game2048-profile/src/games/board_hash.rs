//! A short name for a position, by which a game's file remembers a hint.

use game2048_core::{Board, Symmetry};
use serde::{Deserialize, Serialize};

/// A checksum that is the same for a board and its mirror images.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BoardHash(u32);

impl BoardHash {
    pub fn of(board: Board) -> BoardHash {
        let hash = |symmetry| crc32fast::hash(board.transformed(symmetry).to_string().as_bytes());
        BoardHash(Symmetry::ALL.map(hash).into_iter().min().unwrap_or_default())
    }
}
