//! The story of a lost game, for a player of a level: where it went wrong, and what ended it.
//!
//! A board's *health* is the points that the player can still expect from it, as a share of what a
//! well-kept one gives them at that stage. It swings with every new tile, so the largest single
//! drop is seldom the cause of a loss. The story measures each faulty move's *lasting fall*
//! instead: the health that went in the next few moves and never came back for long. A corner that
//! was never regained counts as a fall to nothing, as it would for a teacher. The game turned at
//! the first move whose fall was near the greatest.
//!
//! If the layout was broken by then, that move was only a consequence. A teacher would go back to
//! the move that broke the layout, and so does the story.

use game2048_core::{Board, Tile};

use super::Ending;
use crate::{
    Flaw, Grade, Reason,
    reason::{checks::is_among_largest, main_row::MainRow, outcome::cornered},
};

/// A move's fall is measured over this many boards after it, so that it includes what the new tile
/// did, and any move that this forced.
const FALL_MOVES: usize = 4;
/// Health has come back once it has held for this many moves in a row.
const MENDED_MOVES: usize = 10;
/// A corner is regained once the largest tile has been in one for this many moves in a row.
const REGAINED_MOVES: usize = 3;
/// A layout is whole again once it has been so for this many moves in a row.
const WHOLE_MOVES: usize = 6;
/// A smaller tile than this can lose its corner without deciding the game.
const SMALLEST_ANCHOR: u64 = 128;
/// The health of a well-kept board. A fall is measured from here at most.
const FULL_HEALTH: f64 = 1.0;
/// The least lasting fall that turns a game.
const TURNING_FALL: f64 = 0.25;
/// The least lasting fall that turns a game whose board was no longer sound when the end came.
const SMALL_FALL: f64 = 0.1;
/// An earlier move began the decline if its fall is this share of the greatest.
const BEGINNING_SHARE: f64 = 0.7;
/// A turning point is a finding of its own if it is this many moves before the fatal one.
const APART_MOVES: usize = 8;
/// A losing move ended the game only if it is among this many last ones.
const LAST_MOVES: usize = 12;
/// A board with less health was beyond saving, so no move on it is to blame.
const SAVABLE_HEALTH: f64 = 0.12;
/// A game ended suddenly if it was over within this many moves.
const SUDDEN_MOVES: usize = 6;
/// A board with this much health is sound: it has been mended, and only unlikely tiles can suddenly
/// end its game.
const SOUND_HEALTH: f64 = 0.65;

/// What the story needs to know about one move.
pub(super) struct Step {
    /// The health that the best move would have left.
    pub health: f64,
    /// The board before the move.
    pub board: Board,
    pub grade: Grade,
    /// What was wrong with the move, if it gave up enough to matter.
    pub reason: Option<Reason>,
}

impl Step {
    /// Whether the largest tile was in a corner before the move.
    pub fn is_cornered(&self) -> bool {
        cornered(self.board).is_some()
    }

    /// Whether a large tile was out of its corner before the move, or a small one was buried.
    fn is_broken(&self) -> bool {
        let is_large =
            self.board.largest_tile().is_some_and(|tile| tile.value() >= SMALLEST_ANCHOR);
        let has_buried = MainRow::of(self.board).is_some_and(|row| row.buried().next().is_some());
        is_large && (has_buried || !self.is_cornered())
    }

    fn is_sound(&self) -> bool {
        self.health >= SOUND_HEALTH
    }

    fn risks_corner(&self) -> bool {
        match self.reason {
            Some(Reason::LeavesCorner { tile, .. } | Reason::ForcesMove { tile, .. }) => {
                tile.value() >= SMALLEST_ANCHOR
            }
            _ => false,
        }
    }

    /// Whether a teacher could blame the move. A gamble with the layout may cost little on average,
    /// and so be graded fine, but it is still the cause when the new tile punishes it.
    fn is_faulty(&self) -> bool {
        use Reason::*;
        match self.reason {
            Some(LeavesCorner { .. } | ForcesMove { .. } | PullsRow { .. }) => true,
            Some(OpensRow { .. } | OpensGap { .. }) => true,
            Some(CanEnd { .. } | NearsEnd | BuriesTile { .. } | TrapsTile { .. }) => {
                self.grade.is_mistake()
            }
            // Any other fault lasts only if it is about a large tile.
            Some(reason) => {
                self.grade.is_mistake()
                    && reason.tile().is_some_and(|tile| is_among_largest(tile, self.board))
            }
            None => false,
        }
    }
}

/// The two findings about a lost game.
pub(super) struct Story {
    pub turned_at: Option<usize>,
    pub ending: Ending,
}

impl Story {
    /// Tells the story of the lost game that had these `steps`.
    pub fn tell(steps: &[Step]) -> Story {
        let fatal = fatal(steps);
        let turning = turning_move(steps, fatal);
        let ending = match fatal {
            Some(index) => Ending::LostAt(index + 1),
            None if turning.is_none() && was_unlucky(steps) => Ending::Luck,
            None => Ending::WornDown,
        };
        Story { turned_at: turning.map(|index| index + 1), ending }
    }
}

/// The index of the move at which the game went wrong, given that of the move that ended it.
fn turning_move(steps: &[Step], fatal: Option<usize>) -> Option<usize> {
    let to_the_end = &steps[..fatal.map_or(steps.len(), |index| index + 1)];
    let Some(index) = first_great_fall(steps, fatal) else {
        return breaking_move(to_the_end);
    };
    // Losing the corner is a cause in itself, however untidy the board was before.
    if steps[index].risks_corner() {
        return Some(index);
    }
    breaking_move(&steps[..=index]).or(Some(index))
}

/// The index of the first move with a great lasting fall. A move well before the `fatal` one is
/// preferred, since it adds more to the story.
fn first_great_fall(steps: &[Step], fatal: Option<usize>) -> Option<usize> {
    let falls = lasting_falls(steps);
    let end = fatal.map_or(steps.len(), |index| index + 1);
    let well_before = fatal.map_or(end, |_| end.saturating_sub(APART_MOVES));
    // A board that was unsound before its end went wrong earlier, if only by small falls.
    let was_sound = steps[..end].iter().rev().take(SUDDEN_MOVES).any(Step::is_sound);
    let least_fall = if was_sound { TURNING_FALL } else { SMALL_FALL };
    first_near_greatest(&falls[..well_before], least_fall)
        .or_else(|| first_near_greatest(&falls[..end], TURNING_FALL))
}

/// The lasting fall of each move, or 0 if the move is not to blame for any.
fn lasting_falls(steps: &[Step]) -> Vec<f64> {
    let mut falls = vec![0.0; steps.len()];
    let last_largest = steps.last().and_then(|step| step.board.largest_tile());
    // The highest health that holds for long after the move at hand.
    let mut ceiling: f64 = 0.0;
    for (index, step) in steps.iter().enumerate().rev() {
        // A game that went on to double its largest tile twice had not gone wrong for good.
        if step.board.largest_tile().and_then(Tile::doubled) < last_largest {
            break;
        }
        let later = &steps[index + 1..];
        if let Some(stretch) = later.get(..MENDED_MOVES) {
            ceiling = ceiling.max(stretch.iter().map(|step| step.health).fold(f64::MAX, f64::min));
        }
        if step.risks_corner() && loses_corner(later) {
            falls[index] = step.health.min(FULL_HEALTH);
        } else if step.is_faulty() && ceiling < SOUND_HEALTH {
            // A later fault answers for its own fall.
            let next_fault = later.iter().take(FALL_MOVES).position(|step| step.grade.is_mistake());
            let soon =
                later.get(next_fault.unwrap_or(FALL_MOVES - 1)).map_or(0.0, |step| step.health);
            falls[index] = step.health.min(FULL_HEALTH) - soon.max(ceiling);
        }
    }
    falls
}

/// If the layout is broken at the last of `steps`, the index of the faulty move that broke it.
fn breaking_move(steps: &[Step]) -> Option<usize> {
    let last = steps.last().filter(|last| last.is_broken())?;
    let is_whole = |stretch: &[Step]| !stretch.iter().any(Step::is_broken);
    let last_whole = steps.windows(WHOLE_MOVES).rposition(is_whole)? + WHOLE_MOVES - 1;
    // The move that did the damage may have been forced by one just before it.
    let mut suspects = (0..=last_whole).rev().take(FALL_MOVES);
    let index = suspects.find(|&index| steps[index].is_faulty())?;
    let is_recent = steps[index].board.largest_tile()?.doubled() >= last.board.largest_tile();
    is_recent.then_some(index)
}

/// Whether the largest tile is soon out of its corner in the `later` moves, and hardly ever back.
fn loses_corner(later: &[Step]) -> bool {
    let left_at = later.iter().take(FALL_MOVES).position(|step| !step.is_cornered());
    left_at.is_some_and(|index| {
        let mut stretches = later[index..].windows(REGAINED_MOVES);
        !stretches.any(|stretch| stretch.iter().all(Step::is_cornered))
    })
}

/// The index of the first of `falls` that is near the greatest, and at least `least_fall`.
fn first_near_greatest(falls: &[f64], least_fall: f64) -> Option<usize> {
    let greatest = falls.iter().copied().fold(0.0, f64::max);
    let least = least_fall.max(BEGINNING_SHARE * greatest);
    falls.iter().position(|&fall| fall >= least)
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
