//! Finds where a lost game went wrong for good.
//!
//! A board's health swings with every new tile, so its largest drop is seldom the cause of a loss.
//! A teacher works backwards instead: they find the last time that the board was right, and look
//! there for the move that spoiled it. What counts as right depends on how much the player ever
//! had, so there are several searches. The first that finds something decides.

use game2048_core::Tile;

use super::{
    Damage,
    step::{MENDED_MOVES, Step, end_of_last_run},
};
use crate::Reason;

/// The move that did the damage may have been forced by an earlier one, so this many are suspects.
const SUSPECTS: usize = 4;
/// A corner that was given up on a board with less health did not decide the game.
const LEAST_HEALTH_TO_LOSE: f64 = 0.25;
/// What happens to a board whose largest tile is smaller than this is soon outgrown.
const SMALLEST_ANCHOR: u64 = 128;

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
        let last_in_order = last_in_order.filter(|&index| is_recent(steps, index));
        let blame = |index| Turning { index: Some(index), damage: Damage::after(steps, index) };
        let trace = |damage| Turning::of_damage(steps, damage);
        let found = match (lost_corner(steps), last_in_order) {
            (Some(index), _) => Some(blame(index)),
            (None, Some(last)) => culprit(steps, last, Step::harms_layout)
                .map(blame)
                .or_else(|| Damage::after(steps, last).map(trace)),
            (None, None) => lost_health(steps).map(blame),
        };
        found.or_else(|| Damage::at_the_end(steps).map(trace)).unwrap_or_default()
    }

    /// Traces `damage` back to a move. There is none if a forced move or a new tile did it.
    fn of_damage(steps: &[Step], damage: Damage) -> Turning {
        let mut suspects = (0..damage.number).rev().take(SUSPECTS);
        let forced = suspects.find(|&index| was_forced_out(&steps[index], &steps[index + 1]));
        // The moves after a forced one were attempts to repair the board.
        let index = culprit(steps, forced.unwrap_or(damage.number - 1), Step::harms_layout);
        Turning { index, damage: Some(Damage { was_forced: forced.is_some(), ..damage }) }
    }
}

/// Whether the only move at `step` took the largest tile out of its corner.
fn was_forced_out(step: &Step, next: &Step) -> bool {
    step.board.legal_moves().len() == 1 && step.is_cornered() && !next.is_cornered()
}

/// The move that cost the largest tile its corner, if it never got back to one.
fn lost_corner(steps: &[Step]) -> Option<usize> {
    let last_cornered = steps.iter().rposition(Step::is_cornered)?;
    if last_cornered + 1 == steps.len() {
        return None;
    }
    let index = culprit(steps, last_cornered, Step::disturbs_row)?;
    (steps[index].health >= LEAST_HEALTH_TO_LOSE).then_some(index)
}

/// For a player who kept no order: the first grave mistake since the board was last sound. One near
/// the end is left out, since by then it is a consequence.
fn lost_health(steps: &[Step]) -> Option<usize> {
    let last_sound = end_of_last_run(steps, Step::is_sound).unwrap_or(0);
    let is_small_game = !has_anchor(steps.last()?);
    let first = last_sound.saturating_sub(SUSPECTS - 1);
    let end = steps.len().saturating_sub(2 * MENDED_MOVES);
    (first..end).find(|&index| {
        is_grave(&steps[index])
            && did_harm(steps, index)
            && (is_small_game || is_recent(steps, index))
    })
}

/// Whether the move is a mistake with the largest tile or its row. On an untidy board, a lesser
/// fault is beside the point.
fn is_grave(step: &Step) -> bool {
    let is_about_largest = step.reason.and_then(Reason::tile) == step.board.largest_tile();
    let buries = matches!(step.reason, Some(Reason::BuriesTile { .. }));
    step.grade.is_mistake() && (step.disturbs_row() || is_about_largest || buries)
}

/// The latest `faulty` move among the [`SUSPECTS`] that end with the one at `last`, if it is recent.
fn culprit(steps: &[Step], last: usize, faulty: fn(&Step) -> bool) -> Option<usize> {
    let mut suspects = (0..=last).rev().take(SUSPECTS);
    let index = suspects.find(|&index| faulty(&steps[index]) && did_harm(steps, index))?;
    is_recent(steps, index).then_some(index)
}

/// Whether the move at `index` did harm that a player can see. A gap is harmless unless a new tile
/// punishes it, and so is a move that was graded Fine.
fn did_harm(steps: &[Step], index: usize) -> bool {
    let step = &steps[index];
    let is_gap = matches!(step.reason, Some(Reason::OpensRow { .. } | Reason::OpensGap { .. }));
    (step.grade.is_mistake() && !is_gap) || Damage::after(steps, index).is_some()
}

/// Whether the move at `index` can have decided the game. A player who went on to double their
/// largest tile had not gone wrong for good, unless that was late in the game and their last gain.
fn is_recent(steps: &[Step], index: usize) -> bool {
    let largest = steps[index].board.largest_tile();
    let at_the_end = steps.last().and_then(|last| last.board.largest_tile());
    let is_in_last_third = 3 * index >= 2 * steps.len();
    let is_last_gain = is_in_last_third && largest.and_then(Tile::doubled) == at_the_end;
    has_anchor(&steps[index]) && (largest == at_the_end || is_last_gain)
}

fn has_anchor(step: &Step) -> bool {
    step.board.largest_tile().is_some_and(|tile| tile.value() >= SMALLEST_ANCHOR)
}
