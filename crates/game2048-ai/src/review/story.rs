//! The story of a lost game, for a player of a level: where it went wrong, what lasting damage that
//! did, and what ended it.

use super::{Ending, Review, step::Step, turning::Turning};
use crate::{Flaw, Grade, Reason};

/// A losing move ended the game only if it is among this many last ones.
const LAST_MOVES: usize = 12;
/// A board with less health was beyond saving, so no move on it is to blame.
const SAVABLE_HEALTH: f64 = 0.12;
/// A game ended suddenly if it was over within this many moves.
const SUDDEN_MOVES: usize = 6;

/// Writes into `review` the story of the lost game that had these `steps`.
pub(super) fn tell(steps: &[Step], review: &mut Review) {
    let fatal = fatal(steps);
    let turning = Turning::find(&steps[..fatal.map_or(steps.len(), |index| index + 1)]);
    let has_turned = turning.index.is_some() || turning.damage.is_some();
    review.turned_at = turning.index.map(|index| index + 1);
    review.damage = turning.damage;
    review.ending = match fatal {
        Some(index) => Ending::LostAt(index + 1),
        None if !has_turned && was_unlucky(steps) => Ending::Luck,
        None => Ending::WornDown,
    };
}

/// The index of the last mistake that was made while the game could still be saved, if the end
/// followed soon enough to be its doing, or else of a last move that gambled the game away.
fn fatal(steps: &[Step]) -> Option<usize> {
    let last_within = |moves: usize, grade: Grade| {
        let is_fatal = |step: &Step| {
            step.grade == grade && step.reason.is_some() && step.health >= SAVABLE_HEALTH
        };
        steps.iter().rposition(is_fatal).filter(|index| index + moves >= steps.len())
    };
    // On a poor board, a needless risk of the end costs little, and may be graded Fine. But if the
    // new tile punished it, then another move would have kept the game going.
    let last_gamble = || {
        let index = steps.len().checked_sub(1)?;
        matches!(steps[index].reason, Some(Reason::CanEnd { .. })).then_some(index)
    };
    last_within(LAST_MOVES, Grade::Loses)
        .or_else(last_gamble)
        .or_else(|| last_within(SUDDEN_MOVES, Grade::Risky))
}

/// Whether a sound board with no flaw was suddenly lost, with no mistake on the way.
fn was_unlucky(steps: &[Step]) -> bool {
    let last = steps.iter().rev().take(SUDDEN_MOVES);
    let mut faultless = last.take_while(|step| !step.grade.is_mistake());
    faultless.any(|step| step.is_sound() && Flaw::find(step.board).is_none())
}
