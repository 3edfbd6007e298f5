//! Finds the flaw that a lost game's board got, and kept.

use std::mem::discriminant;

use game2048_core::Board;

use super::step::{Step, end_of_last_run};
use crate::Flaw;

/// A flaw is a move's doing only if it shows within this many boards.
const SOON_MOVES: usize = 6;
/// A flaw has set in if most of this many boards in a row have it.
const LASTING_MOVES: usize = 20;

/// A flaw that a lost game's board got, and kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Cause {
    /// The only move on a board had just pulled the largest tile out of its corner.
    ForcedMove,
    /// The largest tile was in no corner, so the next one was made outside the corners too.
    NoCorner,
}

impl Damage {
    /// The first flaw that showed soon after the move at `index`, and stayed for most of the game
    /// that was left. The board before that move did not have it.
    pub(super) fn after(steps: &[Step], index: usize) -> Option<Damage> {
        let soon = (index + 1..steps.len()).take(SOON_MOVES);
        soon.flat_map(|later| Damage::all_at(steps, later)).find(|damage| {
            let rest = &steps[damage.number..];
            let next = &rest[..rest.len().min(LASTING_MOVES)];
            !has_flaw(&steps[index], damage.flaw)
                && mostly_have(next, damage.flaw)
                && mostly_have(rest, damage.flaw)
        })
    }

    /// The flaw right after the move at `index`, if the game then ended too soon for any one flaw
    /// to last.
    pub(super) fn before_collapse(steps: &[Step], index: usize) -> Option<Damage> {
        let is_near_end = index + LASTING_MOVES >= steps.len();
        Damage::all_at(steps, index + 1).next().filter(|_| is_near_end)
    }

    /// The flaw that most of the last boards had, from when it came to stay.
    pub(super) fn at_the_end(steps: &[Step]) -> Option<Damage> {
        let last = &steps[steps.len().checked_sub(LASTING_MOVES)?..];
        let mut flaws = last.iter().flat_map(|step| grave_flaws(step.board));
        let flaw = flaws.find(|&flaw| mostly_have(last, flaw))?;
        let before_the_last = &steps[..steps.len() - LASTING_MOVES / 2];
        let last_without = end_of_last_run(before_the_last, |step| !has_flaw(step, flaw))?;
        let mut later = (last_without..steps.len()).flat_map(|index| Damage::all_at(steps, index));
        later.find(|damage| is_same_flaw(damage.flaw, flaw))
    }

    /// The flaws of the board at `index`, which the move with that same number left.
    fn all_at(steps: &[Step], index: usize) -> impl Iterator<Item = Damage> {
        let board = steps[index].board;
        grave_flaws(board).map(move |flaw| Damage { number: index, board, flaw, cause: None })
    }
}

/// The flaws of `board` other than a trapped tile, which a player can live with for long.
fn grave_flaws(board: Board) -> impl Iterator<Item = Flaw> {
    Flaw::all(board).into_iter().filter(|flaw| !matches!(flaw, Flaw::Trapped { .. }))
}

fn mostly_have(steps: &[Step], flaw: Flaw) -> bool {
    2 * steps.iter().filter(|step| has_flaw(step, flaw)).count() > steps.len()
}

fn has_flaw(step: &Step, flaw: Flaw) -> bool {
    grave_flaws(step.board).any(|found| is_same_flaw(found, flaw))
}

/// Whether a player would call the two the same flaw. Their cells may differ.
fn is_same_flaw(one: Flaw, other: Flaw) -> bool {
    // A buried tile may grow, and still be stuck. The other flaws are about large tiles, and a new
    // large tile is a new chance to place it well.
    let may_grow = matches!(one, Flaw::Buried { .. });
    discriminant(&one) == discriminant(&other) && (may_grow || one.tile() == other.tile())
}
