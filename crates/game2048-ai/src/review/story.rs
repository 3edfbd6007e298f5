//! The story of a lost game, for a player of a level: where it went wrong, what lasting damage that
//! did, and what ended it.

use std::mem::discriminant;

use super::{Ending, step::Step, turning::turning_move};
use crate::{Flaw, Grade};

/// A losing move ended the game only if it is among this many last ones.
const LAST_MOVES: usize = 12;
/// A board with less health was beyond saving, so no move on it is to blame.
const SAVABLE_HEALTH: f64 = 0.12;
/// A game ended suddenly if it was over within this many moves.
const SUDDEN_MOVES: usize = 6;
/// A flaw is a move's doing only if it shows within this many boards.
const DAMAGE_MOVES: usize = 6;
/// A flaw has lasted if most of this many boards have it.
const LASTING_MOVES: usize = 20;

/// The findings about a lost game. Each is described at the field of [`Review`](super::Review) that
/// has its name.
pub(super) struct Story {
    pub turned_at: Option<usize>,
    pub damage: Option<Flaw>,
    pub ending: Ending,
}

impl Story {
    /// Tells the story of the lost game that had these `steps`.
    pub fn tell(steps: &[Step]) -> Story {
        let fatal = fatal(steps);
        let turning = turning_move(&steps[..fatal.map_or(steps.len(), |index| index + 1)]);
        let ending = match fatal {
            Some(index) => Ending::LostAt(index + 1),
            None if turning.is_none() && was_unlucky(steps) => Ending::Luck,
            None => Ending::WornDown,
        };
        Story {
            turned_at: turning.map(|index| index + 1),
            damage: turning.and_then(|index| damage(&steps[index..])),
            ending,
        }
    }
}

/// The first lasting flaw that the board did not have at the first of `steps`, and had soon after.
fn damage(steps: &[Step]) -> Option<Flaw> {
    let boards = steps.iter().take(1 + DAMAGE_MOVES + LASTING_MOVES);
    let flaws = Vec::from_iter(boards.map(|step| Flaw::find(step.board)));
    let kinds = Vec::from_iter(flaws.iter().map(|flaw| flaw.as_ref().map(discriminant)));
    let has_lasted = |index: usize| {
        let later = &kinds[index..kinds.len().min(index + LASTING_MOVES)];
        2 * later.iter().filter(|&&kind| kind == kinds[index]).count() > later.len()
    };
    let soon = (1..flaws.len()).take(DAMAGE_MOVES);
    soon.filter(|&index| kinds[index] != kinds[0] && has_lasted(index))
        .find_map(|index| flaws[index])
}

/// The index of the last mistake that was made while the game could still be saved, if the end
/// followed soon enough to be its doing.
fn fatal(steps: &[Step]) -> Option<usize> {
    let last_within = |moves: usize, grade: Grade| {
        let is_fatal = |step: &Step| {
            step.grade == grade && step.reason.is_some() && step.health >= SAVABLE_HEALTH
        };
        steps.iter().rposition(is_fatal).filter(|index| index + moves >= steps.len())
    };
    last_within(LAST_MOVES, Grade::Loses).or_else(|| last_within(SUDDEN_MOVES, Grade::Risky))
}

/// Whether a sound board with no flaw was suddenly lost, with no mistake on the way.
fn was_unlucky(steps: &[Step]) -> bool {
    let last = steps.iter().rev().take(SUDDEN_MOVES);
    let mut faultless = last.take_while(|step| !step.grade.is_mistake());
    faultless.any(|step| step.is_sound() && Flaw::find(step.board).is_none())
}
