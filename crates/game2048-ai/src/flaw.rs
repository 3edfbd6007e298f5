//! What is wrong with a board, judged with no move to compare.

use game2048_core::{Cell, Tile};

/// A fault in how a board's tiles lie. In each, `tile` is on `cell`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant names its fields")]
pub enum Flaw {
    /// The largest `tile` is in no corner.
    OutOfCorner { tile: Tile, cell: Cell },
    /// The small `tile` is in the main row, shut in by much larger ones.
    Buried { tile: Tile, cell: Cell },
    /// Two of the large `tile` do not touch. The second is on `other`.
    PairApart { tile: Tile, cell: Cell, other: Cell },
    /// The large `tile` does not touch the next larger one, `larger`.
    Scattered { tile: Tile, cell: Cell, larger: Tile },
    /// All the neighbours of `tile` are at least four times as large.
    Trapped { tile: Tile, cell: Cell },
}

impl Flaw {
    /// The cell to point at.
    pub fn cell(self) -> Cell {
        self.subject().1
    }

    /// The tile on that [`cell`](Flaw::cell).
    pub fn tile(self) -> Tile {
        self.subject().0
    }

    fn subject(self) -> (Tile, Cell) {
        match self {
            Flaw::OutOfCorner { tile, cell }
            | Flaw::Buried { tile, cell }
            | Flaw::PairApart { tile, cell, .. }
            | Flaw::Scattered { tile, cell, .. }
            | Flaw::Trapped { tile, cell } => (tile, cell),
        }
    }
}
