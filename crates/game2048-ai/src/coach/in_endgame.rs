//! The coach's answers in an endgame that a player practises.

use game2048_core::{Board, Direction};

use super::Coach;
use crate::{
    Advice, Basis, Endgame,
    evaluation::{Evaluation, Measure, Values},
};

/// If keeping a block succeeds less often than this, it is not the way to play the position.
const MIN_CHANCE_WITH_BLOCK: f64 = 0.25;
/// Estimated chances that are all smaller than this differ mostly by their noise.
const MIN_CHANCE_TO_COMPARE: f64 = 0.05;

impl Coach {
    /// Finds what to play for from `board`; `None` if the game is over, or no tile can grow.
    ///
    /// If the largest tiles form a block that leaves eight cells free, the goal is to complete that
    /// block without moving it. Otherwise it is the next big tile. The coach works out exact
    /// chances where it can, which takes up to a few seconds.
    ///
    /// ```
    /// # use game2048_ai::Coach;
    /// let coach = Coach::new();
    /// let board = "8192 2048 512 0/4096 1024 256 0/128 64 4 2/2 2 2 2".parse()?;
    /// let endgame = coach.endgame(board).unwrap();
    /// assert_eq!((endgame.goal.value(), endgame.is_exact), (64, true));
    /// let chance = coach.advise_in(endgame, board).best().unwrap().chance.unwrap();
    /// assert_eq!(format!("{:.1}%", 100.0 * chance), "99.1%");
    /// # Ok::<(), game2048_core::BoardError>(())
    /// ```
    pub fn endgame(&self, board: Board) -> Option<Endgame> {
        if board.legal_moves().is_empty() {
            return None;
        }
        let is_worth_playing = |&endgame: &Endgame| {
            let least = if endgame.block.is_some() { MIN_CHANCE_WITH_BLOCK } else { 0.0 };
            let chances = self.endgames.chances(endgame, board, self.four_chance);
            chances.is_some_and(|chances| chances.iter().flatten().any(|&chance| chance > least))
        };
        let exact = Endgame::to_search(board, self.four_chance).filter(is_worth_playing);
        exact.or(Endgame::for_next_tile(board, self.four_chance))
    }

    /// Like [`Coach::advise`], for a `board` that play has reached in `endgame`. If its chances
    /// were worked out, they are those of its goal, and the basis is [`Basis::Endgame`].
    ///
    /// The grades compare the chances of the goal, and not the points still to come, wherever the
    /// coach has chances and the best is 5% or more. The values are then those chances.
    pub fn advise_in(&self, endgame: Endgame, board: Board) -> Advice {
        let by_chances = |by_direction, basis| {
            let values = Values { by_direction, measure: Measure::Chance, basis };
            let advice = Evaluation::new(board, self.four_chance, &values).advice();
            Advice { goal: Some(endgame.goal), ..advice }
        };
        if endgame.is_exact
            && let Some(chances) = self.endgames.chances(endgame, board, self.four_chance)
        {
            return by_chances(chances, Basis::Endgame);
        }
        let advice = self.advise(board);
        let chances = Direction::ALL.map(|direction| advice.on(direction)?.chance);
        let is_in_reach = chances.iter().flatten().any(|&chance| chance >= MIN_CHANCE_TO_COMPARE);
        if is_in_reach && !advice.is_graded_by_chance() {
            return by_chances(chances, advice.basis);
        }
        advice
    }
}
