//! Each reason in words. The words claim no more than [`Reason`] makes sure of.

use game2048_ai::{Flaw, Reason};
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
        Reason::BuriesTile { .. } => {
            say!("fault-buries-tile", tile = tile, first_digit = first_digit(&tile))
        }
        Reason::OpensRow { .. } => say!("fault-opens-row"),
        Reason::PullsRow { .. } => say!("fault-pulls-row", tile = tile),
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
        Reason::BuriesTile { .. } => say!("virtue-buries-tile"),
        Reason::OpensRow { .. } => say!("virtue-opens-row"),
        Reason::PullsRow { .. } => say!("virtue-pulls-row"),
        _ => say!("virtue-other"),
    }
}

/// What was wrong with a board of a lost game, as a clause.
pub(super) fn flaw(flaw: Flaw) -> String {
    let tile = TileName(flaw.tile()).to_string();
    match flaw {
        Flaw::OutOfCorner { .. } => say!("flaw-out-of-corner", tile = tile),
        Flaw::Buried { .. } => say!("flaw-buried", tile = tile, first_digit = first_digit(&tile)),
        Flaw::PairApart { .. } => say!("flaw-pair-apart", tile = tile),
        Flaw::Scattered { larger, .. } => {
            say!("flaw-scattered", tile = tile, larger = TileName(larger))
        }
        Flaw::Trapped { .. } => say!("flaw-trapped", tile = tile, first_digit = first_digit(&tile)),
        _ => say!("flaw-other"),
    }
}
