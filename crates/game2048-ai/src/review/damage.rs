//! Finds the flaw that a lost game's board got, and kept.

use std::mem::discriminant;

use game2048_core::Board;

use super::step::{Step, end_of_last_run};
use crate::Flaw;

/// A flaw is a move's doing only if it shows within this many boards.
const SOON_MOVES: usize = 6;
/// A flaw has lasted if most of this many boards have it.
const LASTING_MOVES: usize = 20;

/// A flaw that a lost game's board got, and kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Damage {
    /// The number of the move after which the flaw first showed.
    pub number: usize,
    /// The board after that move and its new tile.
    pub board: Board,
    /// What was wrong with that board.
    pub flaw: Flaw,
    /// How the flaw came about, if the coach can tell.
    pub cause: Option<Cause>,
}

/// How a board came by its [`Damage`], other than by the move just before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Cause {
    /// The only move on a board had just pulled the largest tile out of its corner.
    ForcedMove,
    /// The largest tile was in no corner, so the next one was made outside the corners too.
    NoCorner,
}

impl Damage {
    /// The first lasting flaw that showed soon after the move at `index`, and not before it.
    pub(super) fn after(steps: &[Step], index: usize) -> Option<Damage> {
        let soon = (index + 1..steps.len()).take(SOON_MOVES);
        soon.filter_map(|later| Damage::at(steps, later)).find(|damage| {
            let later = &steps[damage.number..steps.len().min(damage.number + LASTING_MOVES)];
            !has_flaw(&steps[index], damage.flaw) && mostly_have(later, damage.flaw)
        })
    }

    /// The flaw that most of the last boards had, from when it came to stay.
    pub(super) fn at_the_end(steps: &[Step]) -> Option<Damage> {
        let last = &steps[steps.len().checked_sub(LASTING_MOVES)?..];
        let mut flaws = last.iter().filter_map(|step| grave_flaw(step.board));
        let flaw = flaws.find(|&flaw| mostly_have(last, flaw))?;
        let before_the_last = &steps[..steps.len() - LASTING_MOVES / 2];
        let last_without = end_of_last_run(before_the_last, |step| !has_flaw(step, flaw))?;
        let first_with =
            (last_without..steps.len()).find(|&index| has_flaw(&steps[index], flaw))?;
        Damage::at(steps, first_with)
    }

    /// The flaw of the board at `index`, which the move with that same number left.
    pub(super) fn at(steps: &[Step], index: usize) -> Option<Damage> {
        let board = steps[index].board;
        Some(Damage { number: index, board, flaw: grave_flaw(board)?, cause: None })
    }
}

/// The flaw of `board`, unless it is only a trapped tile, which a player can live with for long.
fn grave_flaw(board: Board) -> Option<Flaw> {
    Flaw::find(board).filter(|flaw| !matches!(flaw, Flaw::Trapped { .. }))
}

fn mostly_have(steps: &[Step], flaw: Flaw) -> bool {
    2 * steps.iter().filter(|step| has_flaw(step, flaw)).count() > steps.len()
}

/// Whether the board of `step` has what a player would call the same flaw. Its cell may differ.
fn has_flaw(step: &Step, flaw: Flaw) -> bool {
    // A buried tile may grow, and still be stuck. The other flaws are about large tiles,
    // and a new large tile is a new chance to place it well.
    let may_grow = matches!(flaw, Flaw::Buried { .. });
    grave_flaw(step.board).is_some_and(|found| {
        discriminant(&found) == discriminant(&flaw) && (may_grow || found.tile() == flaw.tile())
    })
}
