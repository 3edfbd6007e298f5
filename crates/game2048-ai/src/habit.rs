//! The habits of good play, each of which prevents some kinds of mistake.

use crate::ReasonKind;

/// One thing that a player can practise. The variants are in the order in which to learn them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Habit {
    /// Keep the largest tile in a corner.
    Corner,
    /// Keep the main row full, so that it cannot slide and no small tile gets into it.
    FullRow,
    /// Keep the large tiles side by side, in order of size.
    Chain,
    /// Avoid the direction that pulls away from the main row.
    Direction,
    /// Get out of a crowded board.
    Trouble,
    /// Make the last merges to a big tile.
    LastMerges,
}

impl Habit {
    /// Every habit, in the order in which to learn them.
    pub const ALL: [Habit; 6] = [
        Habit::Corner,
        Habit::FullRow,
        Habit::Chain,
        Habit::Direction,
        Habit::Trouble,
        Habit::LastMerges,
    ];

    /// The habit's stable name, such as `full_row`.
    pub fn name(self) -> &'static str {
        match self {
            Habit::Corner => "corner",
            Habit::FullRow => "full_row",
            Habit::Chain => "chain",
            Habit::Direction => "direction",
            Habit::Trouble => "trouble",
            Habit::LastMerges => "last_merges",
        }
    }
}

impl ReasonKind {
    /// The habit that prevents this kind of mistake.
    pub fn habit(self) -> Habit {
        use ReasonKind::*;
        match self {
            LeavesCorner | MissesCorner | LeavesEdge => Habit::Corner,
            BuriesTile | OpensRow | OpensGap => Habit::FullRow,
            BreaksOrder | SpreadsChain | TrapsTile | MissesEdge | ShiftsTile => Habit::Chain,
            PullsRow | ForcesMove => Habit::Direction,
            CanEnd | NearsEnd | FillsBoard => Habit::Trouble,
            MissesMerge | PartsPair => Habit::LastMerges,
        }
    }
}
