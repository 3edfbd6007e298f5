//! Finds the move at which a lost game went wrong for good.
//!
//! A board's health swings with every new tile, so its largest drop is seldom the cause of a loss.
//! A teacher works backwards instead: they find the last time that the board was right, and look
//! there for the move that spoiled it. What counts as right depends on how much the player ever
//! had, so there are three searches. The first that finds a move decides.

use game2048_core::Tile;

use super::step::Step;

/// The move that did the damage may have been forced by an earlier one, so this many are suspects.
const SUSPECTS: usize = 4;
/// A board has been mended once it has been right for this many moves in a row.
const MENDED_MOVES: usize = 8;
/// A corner that was given up on a board with less health did not decide the game.
const LEAST_HEALTH_TO_LOSE: f64 = 0.25;
/// What happens to a board whose largest tile is smaller than this is soon outgrown.
const SMALLEST_ANCHOR: u64 = 128;

/// The index of the move at which the game went wrong. `steps` end with the move that lost it.
pub(super) fn turning_move(steps: &[Step]) -> Option<usize> {
    // A board that was in order to the last did not go wrong before.
    if end_of_last_run(steps, Step::is_in_order).is_some_and(|index| index + 2 >= steps.len()) {
        return None;
    }
    lost_corner(steps).or_else(|| lost_order(steps)).or_else(|| lost_health(steps))
}

/// The move that cost the largest tile its corner, if it never got back to one.
fn lost_corner(steps: &[Step]) -> Option<usize> {
    let last_cornered = steps.iter().rposition(Step::is_cornered)?;
    if last_cornered + 1 == steps.len() {
        return None;
    }
    let index = culprit(steps, last_cornered, Step::disturbs_row)?;
    (is_recent(steps, index) && steps[index].health >= LEAST_HEALTH_TO_LOSE).then_some(index)
}

/// The move that ended the last long stretch of boards in order.
fn lost_order(steps: &[Step]) -> Option<usize> {
    let last_in_order = end_of_last_run(steps, Step::is_in_order)?;
    culprit(steps, last_in_order, Step::harms_layout).filter(|&index| is_recent(steps, index))
}

/// For a player who kept no order: the first mistake with the layout since the board was last
/// sound. One near the end is left out, since by then it is a consequence.
fn lost_health(steps: &[Step]) -> Option<usize> {
    let last_sound = end_of_last_run(steps, Step::is_sound).unwrap_or(0);
    let is_small_game = !has_anchor(steps.last()?);
    let mut suspects =
        last_sound.saturating_sub(SUSPECTS - 1)..steps.len().saturating_sub(MENDED_MOVES);
    suspects.find(|&index| {
        let step = &steps[index];
        step.grade.is_mistake() && step.harms_layout() && (is_small_game || is_recent(steps, index))
    })
}

/// The index of the last step that ends a run of [`MENDED_MOVES`] which are all `right`.
fn end_of_last_run(steps: &[Step], right: fn(&Step) -> bool) -> Option<usize> {
    let start = steps.windows(MENDED_MOVES).rposition(|run| run.iter().all(right))?;
    Some(start + MENDED_MOVES - 1)
}

/// The latest `faulty` move among the [`SUSPECTS`] that end with the one at `last`.
fn culprit(steps: &[Step], last: usize, faulty: fn(&Step) -> bool) -> Option<usize> {
    (0..=last).rev().take(SUSPECTS).find(|&index| faulty(&steps[index]))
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
