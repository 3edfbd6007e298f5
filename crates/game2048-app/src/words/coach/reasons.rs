//! Each reason in words. They claim no more than [`Reason`] makes sure of.

use game2048_ai::{Reason, ReasonKind};
use game2048_core::Tile;

use crate::words::TileName;

/// `a 4`, `an 8`.
fn one(tile: Tile) -> String {
    let name = TileName(tile).to_string();
    format!("{} {name}", if name.starts_with('8') { "an" } else { "a" })
}

/// What the worse move does, after its name.
pub(super) fn fault(reason: Reason) -> String {
    let name = reason.tile().map(TileName).map(|name| name.to_string()).unwrap_or_default();
    match reason {
        Reason::CanEnd { risk: 0.999.., .. } => "ends the game, whatever tile comes".into(),
        Reason::CanEnd { .. } => "lets the next tile end the game".into(),
        Reason::LeavesCorner { .. } => format!("pulls the {name} out of its corner"),
        Reason::MissesCorner { .. } => format!("leaves the {name} away from the corners"),
        Reason::ForcesMove { .. } => format!("lets a new tile force the {name} out of its corner"),
        Reason::TrapsTile { tile, .. } => {
            format!("leaves {} trapped among larger tiles", one(tile))
        }
        Reason::OpensGap { .. } => format!("leaves a gap by the {name} that would trap a new 2"),
        Reason::BreaksOrder { larger, .. } => {
            format!("leaves the {name} apart from the {}", TileName(larger))
        }
        Reason::MissesMerge { .. } => format!("misses the merge of two {name}s"),
        Reason::PartsPair { .. } => format!("leaves the {name}s out of line"),
        Reason::LeavesEdge { .. } => format!("pulls the {name} away from the edge"),
        Reason::SpreadsChain { larger, .. } => {
            format!("leaves the {name} farther from the {}", TileName(larger))
        }
        Reason::NearsEnd => "risks a dead end within four moves".into(),
        Reason::FillsBoard => "leaves the board nearly full".into(),
        Reason::ShiftsTile { .. } => format!("moves the {name} out of its place"),
        Reason::MissesEdge { .. } => format!("leaves the {name} in the middle of the board"),
        _ => "is worse".into(),
    }
}

/// What the best move does instead, after its name.
pub(super) fn virtue(reason: Reason) -> String {
    let name = reason.tile().map(TileName).map(|name| name.to_string()).unwrap_or_default();
    match reason {
        Reason::CanEnd { least_risk: 0.0, .. } => "leaves a move, whatever tile comes".into(),
        Reason::CanEnd { .. } | Reason::NearsEnd => "runs less risk of a sudden end".into(),
        Reason::LeavesCorner { .. } => format!("keeps the {name} in its corner"),
        Reason::MissesCorner { .. } => format!("brings the {name} into a corner"),
        Reason::ForcesMove { .. } => format!("keeps the {name} safe in its corner"),
        Reason::TrapsTile { .. } => "leaves fewer tiles trapped".into(),
        Reason::OpensGap { .. } => "leaves no gap among the larger tiles".into(),
        Reason::BreaksOrder { larger, .. } => {
            format!("leaves the {name} next to the {}", TileName(larger))
        }
        Reason::MissesMerge { .. } => format!("merges two {name}s"),
        Reason::PartsPair { .. } => format!("lines up two {name}s to merge next"),
        Reason::LeavesEdge { .. } => format!("keeps the {name} on the edge"),
        Reason::SpreadsChain { larger, .. } => {
            format!("leaves the {name} nearer to the {}", TileName(larger))
        }
        Reason::FillsBoard => "leaves more room".into(),
        Reason::ShiftsTile { .. } => format!("leaves the {name} where it is"),
        Reason::MissesEdge { .. } => format!("leaves the {name} on the edge"),
        _ => "is better".into(),
    }
}

/// A title for one mistake.
pub(crate) fn slip(reason: Option<Reason>) -> &'static str {
    match reason.map(Reason::kind) {
        Some(ReasonKind::CanEnd) => "Risked the end",
        Some(ReasonKind::LeavesCorner) => "Left the corner",
        Some(ReasonKind::MissesCorner) => "Missed the corner",
        Some(ReasonKind::ForcesMove) => "Risked the corner",
        Some(ReasonKind::TrapsTile) => "Trapped a tile",
        Some(ReasonKind::OpensGap) => "Left a gap",
        Some(ReasonKind::BreaksOrder) => "Broke the order",
        Some(ReasonKind::MissesMerge) => "Missed a merge",
        Some(ReasonKind::PartsPair) => "Parted a pair",
        Some(ReasonKind::LeavesEdge) => "Left the edge",
        Some(ReasonKind::SpreadsChain) => "Spread the tiles",
        Some(ReasonKind::NearsEnd) => "Risked a dead end",
        Some(ReasonKind::FillsBoard) => "Filled the board",
        Some(ReasonKind::ShiftsTile) => "Moved a large tile",
        Some(ReasonKind::MissesEdge) => "Missed the edge",
        _ => "A weaker move",
    }
}

/// A reason as something that a player keeps doing.
pub fn habit(kind: ReasonKind) -> &'static str {
    match kind {
        ReasonKind::CanEnd => "Risking a sudden end",
        ReasonKind::LeavesCorner => "Leaving the corner",
        ReasonKind::MissesCorner => "Staying out of the corner",
        ReasonKind::ForcesMove => "Risking a forced move",
        ReasonKind::TrapsTile => "Trapping small tiles",
        ReasonKind::OpensGap => "Leaving gaps",
        ReasonKind::BreaksOrder => "Breaking the order",
        ReasonKind::MissesMerge => "Missing merges",
        ReasonKind::PartsPair => "Parting pairs",
        ReasonKind::LeavesEdge => "Leaving the edge",
        ReasonKind::SpreadsChain => "Spreading the large tiles",
        ReasonKind::NearsEnd => "Risking dead ends",
        ReasonKind::FillsBoard => "Filling the board",
        ReasonKind::ShiftsTile => "Moving large tiles",
        ReasonKind::MissesEdge => "Leaving large tiles in the middle",
        _ => "",
    }
}

/// How to break a [`habit`].
pub(crate) fn tip(kind: ReasonKind) -> &'static str {
    match kind {
        ReasonKind::CanEnd => {
            "With one cell left, pick the move that leaves a pair, whatever comes."
        }
        ReasonKind::LeavesCorner => "Keep the largest tile's row full, so that it cannot slide.",
        ReasonKind::MissesCorner => {
            "When the largest tile is out, bring it back before the gap fills."
        }
        ReasonKind::ForcesMove => {
            "Beware of a solid block of tiles: its only move may be the wrong way."
        }
        ReasonKind::TrapsTile => "Keep small tiles on the open side, where their partners arrive.",
        ReasonKind::OpensGap => {
            "A new tile can land in any gap, so leave none among the large ones."
        }
        ReasonKind::BreaksOrder => "Keep each large tile next to the one that is twice its size.",
        ReasonKind::MissesMerge => "Merge a pair while it is in line: the next slide may part it.",
        ReasonKind::PartsPair => {
            "Look one move ahead, for the slide that puts equal tiles in line."
        }
        ReasonKind::LeavesEdge => "In the middle, the largest tile is in the way of every merge.",
        ReasonKind::SpreadsChain => "Large tiles must meet in the end, so keep them together.",
        ReasonKind::NearsEnd => "On a crowded board, look for the merge after next as well.",
        ReasonKind::FillsBoard => "With few cells left, clear small tiles before anything else.",
        ReasonKind::ShiftsTile => "Let the large tiles rest, and bring the small ones to them.",
        ReasonKind::MissesEdge => {
            "Small tiles need the middle to meet, so keep the large ones out."
        }
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The compiler cannot tell, since the library may add reasons.
    #[test]
    fn every_reason_has_its_words() {
        for &kind in ReasonKind::ALL {
            assert!(!habit(kind).is_empty() && !tip(kind).is_empty(), "{kind:?}");
        }
    }
}
