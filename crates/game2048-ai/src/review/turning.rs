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
        let blamed = lost_corner(steps)
            .or_else(|| culprit(steps, last_in_order?, Step::harms_layout))
            .or_else(|| lost_health(steps));
        if let Some(index) = blamed {
            return Turning { index: Some(index), damage: Damage::after(steps, index) };
        }
        // A flaw may have come by a forced move, or by a new tile, with no move to blame.
        let damage = Damage::at_the_end(steps);
        let index = damage.and_then(|damage| culprit(steps, damage.number - 1, Step::harms_layout));
        Turning { index, damage }
    }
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
    (first..end)
        .find(|&index| is_grave(&steps[index]) && (is_small_game || is_recent(steps, index)))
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
    suspects.find(|&index| faulty(&steps[index])).filter(|&index| is_recent(steps, index))
}

/// Whether the move at `index` can have decided the game. A player who went on to double their
/// largest tile twice had not gone wrong for good.
fn is_recent(steps: &[Step], index: usize) -> bool {
    let doubled = steps[index].board.largest_tile().and_then(Tile::doubled);
    let at_the_end = steps.last().and_then(|last| last.board.largest_tile());
    has_anchor(&steps[index]) && doubled >= at_the_end
}

fn has_anchor(step: &Step) -> bool {
    step.board.largest_tile().is_some_and(|tile| tile.value() >= SMALLEST_ANCHOR)
}
