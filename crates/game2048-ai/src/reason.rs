//! Why one move is worse than another, found by comparing the two boards that they leave.

pub(crate) mod checks;
mod kind;
pub(crate) mod main_row;
pub(crate) mod outcome;
mod teaching;

use game2048_core::{Board, Cell, Direction, FourChance, Tile};

pub use kind::ReasonKind;
use outcome::Outcome;

use crate::Level;

/// What a move does wrong that the best move does not.
///
/// Each `cell` is a place on the board that the move leaves, before the new tile appears. The *main
/// row* is the row or column along a wall that holds the largest tile, or the heavier if two do.
/// Only a coach with a [level](crate::Level) gives the reasons that name it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant names its fields")]
pub enum Reason {
    /// With the probability `risk`, the new tile leaves no move. After the best move, that
    /// probability is only `least_risk`.
    CanEnd { risk: f64, least_risk: f64 },
    /// The largest `tile` goes from its corner to `cell`.
    LeavesCorner { tile: Tile, cell: Cell },
    /// The largest `tile` stays away from the corners, on `cell`. The best move brings it to one.
    MissesCorner { tile: Tile, cell: Cell },
    /// A new tile can leave only moves that pull the largest `tile` out of its corner, `cell`.
    ForcesMove { tile: Tile, cell: Cell },
    /// All the neighbours of `tile`, on `cell`, are at least four times as large.
    TrapsTile { tile: Tile, cell: Cell },
    /// A new 2 on the empty `cell` would be trapped. Its largest neighbour is `tile`.
    OpensGap { tile: Tile, cell: Cell },
    /// `tile`, on `cell`, does not touch the next larger one, `larger`.
    BreaksOrder { tile: Tile, cell: Cell, larger: Tile },
    /// The best move merges two of `tile`. This move does not, and leaves no such merge for the
    /// next.
    MissesMerge { tile: Tile, cell: Cell },
    /// The best move lines up two of `tile` for the next move to merge. This move leaves them
    /// apart.
    PartsPair { tile: Tile, cell: Cell },
    /// The largest `tile` goes from the board's edge to `cell`, in the middle.
    LeavesEdge { tile: Tile, cell: Cell },
    /// `tile`, on `cell`, is farther from the next larger one, `larger`, than after the best move.
    SpreadsChain { tile: Tile, cell: Cell, larger: Tile },
    /// Even under the safest play, the game is likelier to end within four or six moves than after
    /// the best move, by a probability of 0.05 or more.
    NearsEnd,
    /// Three cells or fewer are empty, and the best move leaves more.
    FillsBoard,
    /// `tile`, at least an eighth of the largest, slides to `cell`. The best move leaves every tile
    /// of its size or more in place.
    ShiftsTile { tile: Tile, cell: Cell },
    /// `tile`, at least an eighth of the largest, is on `cell`, in the middle. The best move leaves
    /// it on the edge, and fewer such tiles in the middle.
    MissesEdge { tile: Tile, cell: Cell },
    /// The small `tile`, on `cell` in the main row, is shut in by much larger ones. The best move
    /// leaves fewer such tiles.
    BuriesTile { tile: Tile, cell: Cell },
    /// The main row, which holds the largest `tile`, is left with the empty `cell`, where the new
    /// tile can land. The best move leaves that row full.
    OpensRow { tile: Tile, cell: Cell },
    /// The large `tile` is pulled out of the main row, away from its wall, to `cell`. The best move
    /// leaves the row's large tiles at the wall.
    PullsRow { tile: Tile, cell: Cell },
}

impl Reason {
    /// Explains why `played` is worse than `best` on `board`. If several reasons apply, this is
    /// the one that matters most. Returns `None` if none applies, or if either move is illegal.
    ///
    /// This only compares the two resulting boards, and takes it on trust that `best` is better.
    pub fn find(
        board: Board,
        played: Direction,
        best: Direction,
        chance: FourChance,
    ) -> Option<Reason> {
        Reason::find_at(Level::Coach, board, played, best, chance)
    }

    /// Like [`Reason::find`], for a player of `level`. Below [`Level::Coach`], the reasons about
    /// the main row are given too, and the board's layout matters more than a danger.
    pub fn find_at(
        level: Level,
        board: Board,
        played: Direction,
        best: Direction,
        chance: FourChance,
    ) -> Option<Reason> {
        let played = Outcome::of(board, played, chance)?;
        let best = Outcome::of(board, best, chance)?;
        match level {
            Level::Coach => checks::most_instructive(&played, &best),
            _ => teaching::most_instructive(&played, &best),
        }
    }

    /// The kind of reason, without its tiles and cells.
    pub fn kind(self) -> ReasonKind {
        match self {
            Reason::CanEnd { .. } => ReasonKind::CanEnd,
            Reason::LeavesCorner { .. } => ReasonKind::LeavesCorner,
            Reason::MissesCorner { .. } => ReasonKind::MissesCorner,
            Reason::ForcesMove { .. } => ReasonKind::ForcesMove,
            Reason::TrapsTile { .. } => ReasonKind::TrapsTile,
            Reason::OpensGap { .. } => ReasonKind::OpensGap,
            Reason::BreaksOrder { .. } => ReasonKind::BreaksOrder,
            Reason::MissesMerge { .. } => ReasonKind::MissesMerge,
            Reason::PartsPair { .. } => ReasonKind::PartsPair,
            Reason::LeavesEdge { .. } => ReasonKind::LeavesEdge,
            Reason::SpreadsChain { .. } => ReasonKind::SpreadsChain,
            Reason::NearsEnd => ReasonKind::NearsEnd,
            Reason::FillsBoard => ReasonKind::FillsBoard,
            Reason::ShiftsTile { .. } => ReasonKind::ShiftsTile,
            Reason::MissesEdge { .. } => ReasonKind::MissesEdge,
            Reason::BuriesTile { .. } => ReasonKind::BuriesTile,
            Reason::OpensRow { .. } => ReasonKind::OpensRow,
            Reason::PullsRow { .. } => ReasonKind::PullsRow,
        }
    }

    /// The cell that the reason is about, if any, on the board that the move leaves.
    pub fn cell(self) -> Option<Cell> {
        self.subject().map(|(_, cell)| cell)
    }

    /// The tile that the reason is about, if any.
    pub fn tile(self) -> Option<Tile> {
        self.subject().map(|(tile, _)| tile)
    }

    fn subject(self) -> Option<(Tile, Cell)> {
        match self {
            Reason::CanEnd { .. } | Reason::NearsEnd | Reason::FillsBoard => None,
            Reason::LeavesCorner { tile, cell }
            | Reason::MissesCorner { tile, cell }
            | Reason::ForcesMove { tile, cell }
            | Reason::TrapsTile { tile, cell }
            | Reason::OpensGap { tile, cell }
            | Reason::BreaksOrder { tile, cell, .. }
            | Reason::MissesMerge { tile, cell }
            | Reason::PartsPair { tile, cell }
            | Reason::LeavesEdge { tile, cell }
            | Reason::ShiftsTile { tile, cell }
            | Reason::MissesEdge { tile, cell }
            | Reason::BuriesTile { tile, cell }
            | Reason::OpensRow { tile, cell }
            | Reason::PullsRow { tile, cell }
            | Reason::SpreadsChain { tile, cell, .. } => Some((tile, cell)),
        }
    }
}
