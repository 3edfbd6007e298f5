//! The positions that a drill can start from.

use game2048_assets::{Message, message};
use game2048_core::Board;

/// The standard formations, with their titles. The coach has exact chances for each.
static FORMATIONS: [(&str, Message); 6] = [
    ("8192 2048 512 0/4096 1024 256 0/128 64 4 2/2 2 2 2", message!("drill-block-64")),
    ("8192 4096 2048 1024/64 128 256 512/4 2 2 2/2 0 0 2", message!("drill-snake")),
    ("16384 8192 1024 0/4096 2048 512 0/256 128 4 2/2 2 2 2", message!("drill-block-128")),
    ("16384 4096 1024 256/8192 2048 512 128/2 2 2 4/0 0 2 2", message!("drill-two-rows")),
    ("1024 512 256 2/128 4 2 0/2 2 4 0", message!("drill-4x3")),
    ("128 64 32 4/2 2 0 0", message!("drill-4x2")),
];

/// Where a drill starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillStart {
    Formation(Formation),
    /// The position of the game in play.
    OwnGame,
}

/// One of the standard formations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Formation(usize);

impl Formation {
    pub fn all() -> impl ExactSizeIterator<Item = Formation> {
        (0..FORMATIONS.len()).map(Formation)
    }

    /// The formation's place in the list, from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn board(self) -> Board {
        FORMATIONS[self.0].0.parse().expect("a test plays every formation")
    }

    pub fn title(self) -> String {
        FORMATIONS[self.0].1.to_string()
    }
}
