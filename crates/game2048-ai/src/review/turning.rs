//! Finds where a lost game went wrong for good.
//!
//! A board's health swings with every new tile, so its largest drop is seldom the cause of a loss.
//! A teacher works backwards instead: they find the last time that the board was right, and look
//! there for the move that spoiled it. What counts as right depends on how much the player ever
//! had, so there are several searches. The first that finds something decides.

use game2048_core::Tile;

use super::{
    Cause, Damage,
    step::{MENDED_MOVES, Step, end_of_last_run},
};
use crate::{Flaw, Reason, reason::checks::is_among_largest};

/// The move that did the damage may have been forced by an earlier one, so this many are suspects.
const SUSPECTS: usize = 4;
/// A corner that was given up on a board with less health did not decide the game.
const LEAST_HEALTH_TO_LOSE: f64 = 0.25;
/// What happens to a board whose largest tile is smaller than this is soon outgrown.
const SMALLEST_ANCHOR: u64 = 128;
/// A corner that was lost for good is blamed even if the largest tile then grew by this factor.
const MOST_GROWTH_WITHOUT_CORNER: u64 = 4;

/// Where a game went wrong. Either part may be known without the other.
#[derive(Default)]
pub(super) struct Turning {
    /// The index of the move to blame.
    pub index: Option<usize>,
    pub damage: Option<Damage>,
}

impl Turning {
    /// Searches `steps`, which end with the move that lost the game.
    pub fn find(steps: &[Step]) -> Turning {
        let last_in_order = end_of_last_run(steps, Step::is_in_order);
        // A board that was in order until the last two moves did not go wrong before.
        if last_in_order.is_some_and(|index| index + 2 >= steps.len()) {
            return Turning::default();
        }
        let last_in_order = last_in_order.filter(|&index| can_have_decided(steps, index));
        find_lost_corner(steps)
            .or_else(|| find_lost_order(steps, last_in_order?))
            .or_else(|| find_grave_mistake(steps))
            .or_else(|| Turning::of_damage(steps, Damage::at_the_end(steps)?))
            .unwrap_or_default()
    }

    fn of_move(steps: &[Step], index: usize) -> Turning {
        Turning { index: Some(index), damage: Damage::after(steps, index) }
    }

    /// The turn at the move at `index`, if that was the only move and did lasting damage.
    fn of_forced_move(steps: &[Step], index: usize) -> Option<Turning> {
        if !was_forced_out(steps, index) || steps[index].health < LEAST_HEALTH_TO_LOSE {
            return None;
        }
        let damage =
            Damage::after(steps, index).or_else(|| Damage::before_collapse(steps, index))?;
        Some(Turning {
            index: culprit(steps, index, Step::harms_layout),
            damage: Some(Damage { cause: Some(Cause::ForcedMove), ..damage }),
        })
    }

    /// Traces `damage` back to a move, or else to its [`Cause`]. Gives `None` if neither is found,
    /// and the flaw alone does not explain a loss.
    fn of_damage(steps: &[Step], damage: Damage) -> Option<Turning> {
        let last = damage.number - 1;
        let mut suspects = (0..=last).rev().take(SUSPECTS);
        // The moves after a forced one were attempts to repair the board, and are not blamed.
        let (index, cause) = match suspects.find(|&index| was_forced_out(steps, index)) {
            Some(forced) => (culprit(steps, forced, Step::harms_layout), Some(Cause::ForcedMove)),
            None if was_made_without_corner(steps, damage) => {
                (earlier_exit_from_corner(steps, damage), Some(Cause::NoCorner))
            }
            None => (culprit(steps, last, Step::harms_layout), None),
        };
        let is_explained = index.is_some() || cause.is_some();
        let is_told = is_explained || (is_decisive(damage) && can_have_decided(steps, last));
        is_told.then_some(Turning { index, damage: Some(Damage { cause, ..damage }) })
    }
}

/// Where the largest tile lost its corner, if it never got back to one.
fn find_lost_corner(steps: &[Step]) -> Option<Turning> {
    let last = steps.iter().rposition(Step::is_cornered).filter(|last| last + 1 < steps.len())?;
    if let Some(index) = culprit(steps, last, Step::disturbs_row) {
        let had_hope = steps[index].health >= LEAST_HEALTH_TO_LOSE;
        return had_hope.then(|| Turning::of_move(steps, index));
    }
    // The last few moves of a game are often forced, and are not where it went wrong.
    let did_matter = can_have_decided(steps, last) && last + MENDED_MOVES < steps.len();
    Turning::of_forced_move(steps, last).filter(|_| did_matter)
}

/// What spoiled the board after the `last` one that was in order.
fn find_lost_order(steps: &[Step], last: usize) -> Option<Turning> {
    let mut before_the_end = last..steps.len().saturating_sub(MENDED_MOVES);
    culprit(steps, last, Step::harms_layout)
        .map(|index| Turning::of_move(steps, index))
        .or_else(|| before_the_end.find_map(|index| Turning::of_forced_move(steps, index)))
        .or_else(|| Turning::of_damage(steps, Damage::after(steps, last)?))
}

/// The first grave mistake since the board was last sound. One near the end is left out, since by
/// then it is a consequence.
fn find_grave_mistake(steps: &[Step]) -> Option<Turning> {
    let last_sound = end_of_last_run(steps, Step::is_sound).unwrap_or(0);
    let is_small_game = !has_anchor(steps.last()?);
    let first = last_sound.saturating_sub(SUSPECTS - 1);
    let end = steps.len().saturating_sub(2 * MENDED_MOVES);
    let index = (first..end).find(|&index| {
        is_grave(&steps[index])
            && did_harm(steps, index)
            && (is_small_game || can_have_decided(steps, index))
    })?;
    Some(Turning::of_move(steps, index))
}

/// Whether the move is a mistake with the largest tile or its row. On an untidy board, a lesser
/// fault is beside the point.
fn is_grave(step: &Step) -> bool {
    let is_about_largest = step.reason.and_then(Reason::tile) == step.board.largest_tile();
    step.grade.is_mistake() && (step.disturbs_row() || is_about_largest || step.buries_first_tile())
}

/// Whether the flaw is about the largest tiles. Many games are played on well with any other.
fn is_decisive(Damage { board, flaw, .. }: Damage) -> bool {
    let is_about_places = matches!(flaw, Flaw::OutOfCorner { .. } | Flaw::PairApart { .. });
    is_about_places && is_among_largest(flaw.tile(), board)
}

/// Whether the move at `index` was the only one, and took the largest tile out of its corner.
fn was_forced_out(steps: &[Step], index: usize) -> bool {
    let step = &steps[index];
    let is_out = steps.get(index + 1).is_some_and(|next| !next.is_cornered());
    step.board.legal_moves().len() == 1 && step.is_cornered() && is_out
}

/// Whether `damage` is a new largest tile that was made while the corner was already lost.
fn was_made_without_corner(steps: &[Step], damage: Damage) -> bool {
    let before = &steps[damage.number - 1];
    let is_new = before.board.largest_tile() < damage.board.largest_tile();
    matches!(damage.flaw, Flaw::OutOfCorner { .. }) && is_new && !before.is_cornered()
}

/// The move before `damage` that ended the largest tile's last long stay in a corner, unless that
/// tile was still small.
fn earlier_exit_from_corner(steps: &[Step], damage: Damage) -> Option<usize> {
    let index = end_of_last_run(&steps[..damage.number], Step::is_cornered)?;
    let Some(Reason::LeavesCorner { tile, .. }) = steps[index].reason else { return None };
    let grew_little = MOST_GROWTH_WITHOUT_CORNER * tile.value() >= damage.flaw.tile().value();
    (has_anchor(&steps[index]) && grew_little).then_some(index)
}

/// The latest `faulty` move among the [`SUSPECTS`] that end with the one at `last`, if it can have
/// decided the game.
fn culprit(steps: &[Step], last: usize, faulty: fn(&Step) -> bool) -> Option<usize> {
    let mut suspects = (0..=last).rev().take(SUSPECTS);
    let index = suspects.find(|&index| faulty(&steps[index]) && did_harm(steps, index))?;
    can_have_decided(steps, index).then_some(index)
}

/// Whether the move at `index` did harm that a player can see. Most mistakes do that at once. A gap,
/// a missed pair or a move that is graded Fine often goes unpunished, so damage has to follow it.
fn did_harm(steps: &[Step], index: usize) -> bool {
    use Reason::{MissesMerge, OpensGap, OpensRow, PartsPair};
    let step = &steps[index];
    if let Some(Reason::ForcesMove { .. }) = step.reason {
        // The new tile comes with the next board, and the move that it forces with the one after.
        let kept_corner = steps[index + 1..].iter().take(2).all(Step::is_cornered);
        if kept_corner {
            return false;
        }
    }
    let is_often_mended = matches!(
        step.reason,
        Some(OpensRow { .. } | OpensGap { .. } | MissesMerge { .. } | PartsPair { .. })
    );
    (step.grade.is_mistake() && !is_often_mended) || Damage::after(steps, index).is_some()
}

/// Whether the move at `index` can have decided the game. A player who went on to double their
/// largest tile had not gone wrong for good, unless that was late in the game and their last gain.
fn can_have_decided(steps: &[Step], index: usize) -> bool {
    let largest = steps[index].board.largest_tile();
    let at_the_end = steps.last().and_then(|last| last.board.largest_tile());
    let is_in_last_third = 3 * index >= 2 * steps.len();
    let is_last_gain = is_in_last_third && largest.and_then(Tile::doubled) == at_the_end;
    has_anchor(&steps[index]) && (largest == at_the_end || is_last_gain)
}

fn has_anchor(step: &Step) -> bool {
    step.board.largest_tile().is_some_and(|tile| tile.value() >= SMALLEST_ANCHOR)
}
