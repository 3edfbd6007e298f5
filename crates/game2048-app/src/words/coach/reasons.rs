//! Each reason in words. The words claim no more than [`Reason`] makes sure of.

use game2048_ai::{Reason, ReasonKind};
use game2048_assets::{Grouped, say};

use crate::words::TileName;

/// The first digit of a tile's `name`, by which English chooses between `a 4` and `an 8`.
fn first_digit(name: &str) -> Grouped {
    Grouped(name.chars().find_map(|digit| digit.to_digit(10)).unwrap_or(0).into())
}

/// What the worse move does wrong, as the words that follow its direction.
pub(super) fn fault(reason: Reason) -> String {
    let tile = reason.tile().map(|tile| TileName(tile).to_string()).unwrap_or_default();
    match reason {
        Reason::CanEnd { risk: 0.999.., .. } => say!("fault-ends"),
        Reason::CanEnd { .. } => say!("fault-can-end"),
        Reason::LeavesCorner { .. } => say!("fault-leaves-corner", tile = tile),
        Reason::MissesCorner { .. } => say!("fault-misses-corner", tile = tile),
        Reason::ForcesMove { .. } => say!("fault-forces-move", tile = tile),
        Reason::TrapsTile { .. } => {
            say!("fault-traps-tile", tile = tile, first_digit = first_digit(&tile))
        }
        Reason::OpensGap { .. } => say!("fault-opens-gap", tile = tile),
        Reason::BreaksOrder { larger, .. } => {
            say!("fault-breaks-order", tile = tile, larger = TileName(larger))
        }
        Reason::MissesMerge { .. } => say!("fault-misses-merge", tile = tile),
        Reason::PartsPair { .. } => say!("fault-parts-pair", tile = tile),
        Reason::LeavesEdge { .. } => say!("fault-leaves-edge", tile = tile),
        Reason::SpreadsChain { larger, .. } => {
            say!("fault-spreads-chain", tile = tile, larger = TileName(larger))
        }
        Reason::NearsEnd => say!("fault-nears-end"),
        Reason::FillsBoard => say!("fault-fills-board"),
        Reason::ShiftsTile { .. } => say!("fault-shifts-tile", tile = tile),
        Reason::MissesEdge { .. } => say!("fault-misses-edge", tile = tile),
        _ => say!("fault-other"),
    }
}

/// What the best move does instead, as the words that follow its direction.
pub(super) fn virtue(reason: Reason) -> String {
    let tile = reason.tile().map(|tile| TileName(tile).to_string()).unwrap_or_default();
    match reason {
        Reason::CanEnd { least_risk: 0.0, .. } => say!("virtue-ends"),
        Reason::CanEnd { .. } | Reason::NearsEnd => say!("virtue-can-end"),
        Reason::LeavesCorner { .. } => say!("virtue-leaves-corner", tile = tile),
        Reason::MissesCorner { .. } => say!("virtue-misses-corner", tile = tile),
        Reason::ForcesMove { .. } => say!("virtue-forces-move", tile = tile),
        Reason::TrapsTile { .. } => say!("virtue-traps-tile"),
        Reason::OpensGap { .. } => say!("virtue-opens-gap"),
        Reason::BreaksOrder { larger, .. } => {
            say!("virtue-breaks-order", tile = tile, larger = TileName(larger))
        }
        Reason::MissesMerge { .. } => say!("virtue-misses-merge", tile = tile),
        Reason::PartsPair { .. } => say!("virtue-parts-pair", tile = tile),
        Reason::LeavesEdge { .. } => say!("virtue-leaves-edge", tile = tile),
        Reason::SpreadsChain { larger, .. } => {
            say!("virtue-spreads-chain", tile = tile, larger = TileName(larger))
        }
        Reason::FillsBoard => say!("virtue-fills-board"),
        Reason::ShiftsTile { .. } => say!("virtue-shifts-tile", tile = tile),
        Reason::MissesEdge { .. } => say!("virtue-misses-edge", tile = tile),
        _ => say!("virtue-other"),
    }
}

/// A title for one mistake.
pub(crate) fn slip(reason: Option<Reason>) -> String {
    match reason.map(Reason::kind) {
        Some(ReasonKind::CanEnd) => say!("slip-can-end"),
        Some(ReasonKind::LeavesCorner) => say!("slip-leaves-corner"),
        Some(ReasonKind::MissesCorner) => say!("slip-misses-corner"),
        Some(ReasonKind::ForcesMove) => say!("slip-forces-move"),
        Some(ReasonKind::TrapsTile) => say!("slip-traps-tile"),
        Some(ReasonKind::OpensGap) => say!("slip-opens-gap"),
        Some(ReasonKind::BreaksOrder) => say!("slip-breaks-order"),
        Some(ReasonKind::MissesMerge) => say!("slip-misses-merge"),
        Some(ReasonKind::PartsPair) => say!("slip-parts-pair"),
        Some(ReasonKind::LeavesEdge) => say!("slip-leaves-edge"),
        Some(ReasonKind::SpreadsChain) => say!("slip-spreads-chain"),
        Some(ReasonKind::NearsEnd) => say!("slip-nears-end"),
        Some(ReasonKind::FillsBoard) => say!("slip-fills-board"),
        Some(ReasonKind::ShiftsTile) => say!("slip-shifts-tile"),
        Some(ReasonKind::MissesEdge) => say!("slip-misses-edge"),
        _ => say!("slip-other"),
    }
}

/// A reason as something that a player keeps doing.
pub fn habit(kind: ReasonKind) -> String {
    match kind {
        ReasonKind::CanEnd => say!("habit-can-end"),
        ReasonKind::LeavesCorner => say!("habit-leaves-corner"),
        ReasonKind::MissesCorner => say!("habit-misses-corner"),
        ReasonKind::ForcesMove => say!("habit-forces-move"),
        ReasonKind::TrapsTile => say!("habit-traps-tile"),
        ReasonKind::OpensGap => say!("habit-opens-gap"),
        ReasonKind::BreaksOrder => say!("habit-breaks-order"),
        ReasonKind::MissesMerge => say!("habit-misses-merge"),
        ReasonKind::PartsPair => say!("habit-parts-pair"),
        ReasonKind::LeavesEdge => say!("habit-leaves-edge"),
        ReasonKind::SpreadsChain => say!("habit-spreads-chain"),
        ReasonKind::NearsEnd => say!("habit-nears-end"),
        ReasonKind::FillsBoard => say!("habit-fills-board"),
        ReasonKind::ShiftsTile => say!("habit-shifts-tile"),
        ReasonKind::MissesEdge => say!("habit-misses-edge"),
        _ => String::new(),
    }
}

/// How to break a [`habit`].
pub(crate) fn tip(kind: ReasonKind) -> String {
    match kind {
        ReasonKind::CanEnd => say!("tip-can-end"),
        ReasonKind::LeavesCorner => say!("tip-leaves-corner"),
        ReasonKind::MissesCorner => say!("tip-misses-corner"),
        ReasonKind::ForcesMove => say!("tip-forces-move"),
        ReasonKind::TrapsTile => say!("tip-traps-tile"),
        ReasonKind::OpensGap => say!("tip-opens-gap"),
        ReasonKind::BreaksOrder => say!("tip-breaks-order"),
        ReasonKind::MissesMerge => say!("tip-misses-merge"),
        ReasonKind::PartsPair => say!("tip-parts-pair"),
        ReasonKind::LeavesEdge => say!("tip-leaves-edge"),
        ReasonKind::SpreadsChain => say!("tip-spreads-chain"),
        ReasonKind::NearsEnd => say!("tip-nears-end"),
        ReasonKind::FillsBoard => say!("tip-fills-board"),
        ReasonKind::ShiftsTile => say!("tip-shifts-tile"),
        ReasonKind::MissesEdge => say!("tip-misses-edge"),
        _ => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The compiler cannot check this, since `ReasonKind` is non-exhaustive.
    #[test]
    fn every_reason_has_its_words() {
        for &kind in ReasonKind::ALL {
            assert!(!habit(kind).is_empty() && !tip(kind).is_empty(), "{kind:?}");
        }
    }
}
