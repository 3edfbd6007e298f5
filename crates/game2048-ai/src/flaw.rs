//! What is wrong with a board, judged with no move to compare.

use game2048_core::{Board, Cell, Tile};

use crate::reason::{
    checks::is_among_largest,
    main_row::{first_buried, touch},
    outcome::{cornered, is_trapped},
};

/// A tile of this size takes so long to match that its place matters, beside any largest tile.
const ALWAYS_LARGE: u64 = 128;
/// A pair is nearly the largest if the largest tile is at most this many times as large.
const GRAVE_PAIR_RATIO: u64 = 4;

/// A fault in how a board's tiles lie. In each, `tile` is on `cell`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant names its fields")]
pub enum Flaw {
    /// The largest `tile` is in no corner.
    OutOfCorner { tile: Tile, cell: Cell },
    /// The small `tile` is in the main row, shut in by much larger ones.
    Buried { tile: Tile, cell: Cell },
    /// Two of the large `tile` do not touch. The second is on `other`.
    PairApart { tile: Tile, cell: Cell, other: Cell },
    /// The large `tile` touches no larger one. The next larger is `larger`.
    Scattered { tile: Tile, cell: Cell, larger: Tile },
    /// All the neighbours of `tile` are at least four times as large.
    Trapped { tile: Tile, cell: Cell },
}

impl Flaw {
    /// The flaw of `board` that a teacher would point at first; `None` if it has none of them.
    pub fn find(board: Board) -> Option<Flaw> {
        Flaw::all(board).into_iter().next()
    }

    /// One flaw of each kind that `board` has, from the worst down. A board with no corner has only
    /// that flaw, since the others are about how the tiles lie around a corner.
    pub(crate) fn all(board: Board) -> Vec<Flaw> {
        let is_large = |tile: Tile| is_among_largest(tile, board) || tile.value() >= ALWAYS_LARGE;
        let mut large = Vec::from_iter(board.tiles().filter(|&(_, tile)| is_large(tile)));
        large.sort_by_key(|&(_, tile)| std::cmp::Reverse(tile));
        let Some(&(cell, tile)) = large.first() else { return Vec::new() };
        if cornered(board).is_none() {
            return vec![Flaw::OutOfCorner { tile, cell }];
        }
        let pair = pair_apart(&large);
        let mut flaws = [buried(board), pair, scattered(&large), trapped(board)];
        // A buried tile does more harm than a parted pair, unless that pair is nearly the largest.
        if pair.is_some_and(|pair| GRAVE_PAIR_RATIO * pair.tile().value() >= tile.value()) {
            flaws.swap(0, 1);
        }
        flaws.into_iter().flatten().collect()
    }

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

/// `large` holds a board's large tiles, from the largest down.
fn pair_apart(large: &[(Cell, Tile)]) -> Option<Flaw> {
    large.chunk_by(|one, other| one.1 == other.1).find_map(|equal| match *equal {
        [(cell, tile), (other, _)] if !touch(cell, other) => {
            Some(Flaw::PairApart { tile, cell, other })
        }
        _ => None,
    })
}

fn buried(board: Board) -> Option<Flaw> {
    let (cell, tile) = first_buried(board)?;
    Some(Flaw::Buried { tile, cell })
}

/// `large` holds a board's large tiles, from the largest down.
fn scattered(large: &[(Cell, Tile)]) -> Option<Flaw> {
    large.iter().find_map(|&(cell, tile)| {
        let mut larger_ones = large.iter().filter(|&&(_, other)| other > tile);
        let &(_, larger) = larger_ones.clone().next_back()?;
        let is_alone = larger_ones.all(|&(other, _)| !touch(cell, other));
        is_alone.then_some(Flaw::Scattered { tile, cell, larger })
    })
}

fn trapped(board: Board) -> Option<Flaw> {
    let (cell, tile) = board.tiles().find(|&(cell, _)| is_trapped(board, cell))?;
    Some(Flaw::Trapped { tile, cell })
}
