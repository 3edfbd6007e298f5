//! The kinds of reason, for counting and for scripts.

/// A [`Reason`](crate::Reason) without its tiles and cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the reason of that name")]
pub enum ReasonKind {
    CanEnd,
    LeavesCorner,
    MissesCorner,
    ForcesMove,
    TrapsTile,
    OpensGap,
    BreaksOrder,
    MissesMerge,
    PartsPair,
    LeavesEdge,
    SpreadsChain,
    NearsEnd,
    FillsBoard,
    ShiftsTile,
    MissesEdge,
    BuriesTile,
    OpensRow,
    PullsRow,
}

impl ReasonKind {
    /// Every kind of reason.
    pub const ALL: &[ReasonKind] = &[
        ReasonKind::CanEnd,
        ReasonKind::LeavesCorner,
        ReasonKind::MissesCorner,
        ReasonKind::ForcesMove,
        ReasonKind::TrapsTile,
        ReasonKind::OpensGap,
        ReasonKind::BreaksOrder,
        ReasonKind::MissesMerge,
        ReasonKind::PartsPair,
        ReasonKind::LeavesEdge,
        ReasonKind::SpreadsChain,
        ReasonKind::NearsEnd,
        ReasonKind::FillsBoard,
        ReasonKind::ShiftsTile,
        ReasonKind::MissesEdge,
        ReasonKind::BuriesTile,
        ReasonKind::OpensRow,
        ReasonKind::PullsRow,
    ];

    /// Finds the kind that has this [`name`](ReasonKind::name).
    pub fn named(name: &str) -> Option<ReasonKind> {
        ReasonKind::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// The kind's stable name, such as `leaves_corner`.
    pub fn name(self) -> &'static str {
        match self {
            ReasonKind::CanEnd => "can_end",
            ReasonKind::LeavesCorner => "leaves_corner",
            ReasonKind::MissesCorner => "misses_corner",
            ReasonKind::ForcesMove => "forces_move",
            ReasonKind::TrapsTile => "traps_tile",
            ReasonKind::OpensGap => "opens_gap",
            ReasonKind::BreaksOrder => "breaks_order",
            ReasonKind::MissesMerge => "misses_merge",
            ReasonKind::PartsPair => "parts_pair",
            ReasonKind::LeavesEdge => "leaves_edge",
            ReasonKind::SpreadsChain => "spreads_chain",
            ReasonKind::NearsEnd => "nears_end",
            ReasonKind::FillsBoard => "fills_board",
            ReasonKind::ShiftsTile => "shifts_tile",
            ReasonKind::MissesEdge => "misses_edge",
            ReasonKind::BuriesTile => "buries_tile",
            ReasonKind::OpensRow => "opens_row",
            ReasonKind::PullsRow => "pulls_row",
        }
    }
}
