//! The coach, which picks the best way to value a board and builds its advice.
//!
//! Each kind of board has its own source of values:
//!
//! - 4×4: an expectimax `search` over the trained `network`.
//! - Up to 6 cells: an `exhaustive` search to the end of the game.
//! - Up to 9 cells, once solved: a look-up in the `solution` that the `solver` wrote.
//! - Any other board: the same expectimax search over a `heuristic`.
//!
//! With a `level`, a model of such a player values the 4×4 boards, and the search only adds
//! tactics.
//!
//! The `evaluation` module then turns values into chances and grades, and `reason` explains them.
//! Throughout the crate, an *afterstate* is a board just after a slide, before its new tile.

mod at_level;

use std::{io::Cursor, ops::ControlFlow, sync::Arc};

use game2048_core::{Board, Board4x4, Direction, FourChance, Size};

use crate::{
    Advice, Basis, SolveError, Weights,
    chance::Correction,
    evaluation::{Evaluation, Measure, Values},
    exhaustive::{ExhaustiveSearch, is_tiny},
    heuristic::Heuristic,
    level::audience::Audience,
    network::Objective,
    search,
    solution::Solution,
    solver,
};

/// A 2048 player that picks moves, gives advice and reviews games. The coach sees the board and the
/// rules, never the coming tiles, and always gives the same answer to the same question.
///
/// The coach is strong on 4×4, and exact on up to 6 cells, or on up to 9 [once
/// solved](Coach::with_solved). Each answer's [`Basis`] says how well it knows the board.
#[derive(Clone, Debug, Default)]
pub struct Coach {
    four_chance: FourChance,
    depth: Option<u8>,
    audience: Option<Audience>,
    weights: Weights,
    solutions: Vec<Arc<Solution>>,
    exhaustive: ExhaustiveSearch,
}

impl Coach {
    /// Creates a coach with the built-in weights, for the usual chance of a 4. It looks 3 moves
    /// ahead, which takes under a millisecond on 4×4, or 2 moves on more than 16 cells.
    pub fn new() -> Coach {
        Coach::default()
    }

    /// Creates a coach that uses `weights` on 4×4.
    ///
    /// Unlike `Coach::new().with_weights(weights)`, this never refers to the built-in weights, so
    /// the linker can leave their 5.6 MB out of a program that loads its own.
    pub fn from_weights(weights: Weights) -> Coach {
        Coach {
            four_chance: FourChance::default(),
            depth: None,
            audience: None,
            weights,
            solutions: Vec::new(),
            exhaustive: ExhaustiveSearch::default(),
        }
    }

    /// Sets the chance that a new tile is a 4. A review ignores this, and uses its game's chance.
    #[must_use]
    pub fn with_four_chance(self, four_chance: FourChance) -> Coach {
        Coach { four_chance, ..self }
    }

    /// Sets how many moves the coach looks ahead, clamped to between 1 and [`Coach::deepest`].
    /// Depth 1 values each move's result directly. Each further step looks through a new tile and a
    /// move, and takes ten to twenty times as long.
    #[must_use]
    pub fn with_depth(self, depth: u8) -> Coach {
        Coach { depth: Some(depth), ..self }
    }

    /// The greatest depth that the coach searches to on `size`. Beyond it, a move would take
    /// minutes.
    pub fn deepest(size: Size) -> u8 {
        match size.cell_count() {
            ..=16 => 6,
            17..=36 => 4,
            _ => 3,
        }
    }

    /// Sets the weights that the coach uses on 4×4.
    #[must_use]
    pub fn with_weights(self, weights: Weights) -> Coach {
        Coach { weights, ..self }
    }

    /// Solves `size`, so that the coach is exact on it. The solution holds only for the coach's
    /// present chance of a 4, so set that first.
    ///
    /// Solving 3×3 is slow and needs much memory. [`solve`](crate::solve) can also report progress,
    /// and gives a result that can be saved.
    ///
    /// # Errors
    /// If `size` has more than 9 cells.
    pub fn with_solved(self, size: Size) -> Result<Coach, SolveError> {
        let bytes = solver::solve(size, self.four_chance, &|_| ControlFlow::Continue(()))?;
        let solution = Solution::open(Cursor::new(bytes), size, self.four_chance);
        Ok(self.with_solution(Arc::new(solution.expect("the solver writes what it reads"))))
    }

    /// Makes the coach exact on the size and the chance of a 4 that `solution` is for. Unlike
    /// [`Coach::with_solved`], this takes no time, so it suits a solution that was saved earlier.
    #[must_use]
    pub fn with_solution(mut self, solution: Arc<Solution>) -> Coach {
        self.solutions.push(solution);
        self
    }

    /// The move that the coach would play; `None` if the game is over. [`Coach::basis`] says how
    /// far that choice can be trusted.
    pub fn best_move(&self, board: Board) -> Option<Direction> {
        match self.evaluate_at_level(board) {
            Some(evaluation) => evaluation.moves.first().map(|best| best.direction),
            None => search::best(self.values(board).by_direction),
        }
    }

    /// How well the coach knows `board`.
    pub fn basis(&self, board: Board) -> Basis {
        match self.evaluate_at_level(board) {
            Some(evaluation) => evaluation.basis,
            None => self.values(board).basis,
        }
    }

    /// Judges every legal move: its grade, its chance, and what is wrong with it. On 4×4 this takes
    /// some tens of milliseconds, since the chances are checked by playing on.
    pub fn advise(&self, board: Board) -> Advice {
        let mut evaluation = self.evaluate(board, |_| true);
        evaluation.correct(self.correction(&evaluation));
        evaluation.advice()
    }

    /// Evaluates the moves of `board`, with no correction. Playing a move out is slow, so that is
    /// done only for the best move and those that are `wanted`. The others' chances are too rough
    /// to show.
    pub(crate) fn evaluate(&self, board: Board, wanted: impl Fn(Direction) -> bool) -> Evaluation {
        if let Some(evaluation) = self.evaluate_at_level(board) {
            return evaluation;
        }
        let mut evaluation = Evaluation::new(board, self.four_chance, &self.values(board));
        for (rank, candidate) in evaluation.moves.iter_mut().enumerate() {
            if let Some(searched) = candidate.estimate
                && (rank == 0 || wanted(candidate.direction))
                && let Ok(after) = Board4x4::try_from(board.slide(candidate.direction).board)
            {
                let played_out =
                    self.weights.network().play_out(after, candidate.searched).estimate();
                candidate.estimate = Some(searched.replaced_by(played_out));
            }
        }
        evaluation.correct(Correction::NONE);
        evaluation
    }

    /// Measures the correction for the evaluated board, with rollouts that follow the best of the
    /// moves that do not make the goal at once.
    pub(crate) fn correction(&self, evaluation: &Evaluation) -> Correction {
        if let Some(candidate) =
            evaluation.moves.iter().find(|candidate| candidate.estimate.is_some())
            && let Ok(after) = Board4x4::try_from(evaluation.board.slide(candidate.direction).board)
        {
            let network = self.weights.network();
            let played_out = network.play_out(after, candidate.searched);
            return Correction::new(network.rollout_ratio(&played_out));
        }
        Correction::NONE
    }

    fn values(&self, board: Board) -> Values {
        let size = board.size();
        let usual = if size.cell_count() <= 16 { 3 } else { 2 };
        let depth = self.depth.unwrap_or(usual).clamp(1, Coach::deepest(size));
        if let Ok(board) = Board4x4::try_from(board) {
            return self.learned_values(board, depth);
        }
        match self.exact_values(board) {
            Some(by_direction) => {
                Values { by_direction, measure: Measure::Points, basis: Basis::Solved }
            }
            None => Values {
                by_direction: search::values(&Heuristic, board, self.four_chance, depth),
                measure: Measure::Rating,
                basis: Basis::Unfamiliar,
            },
        }
    }

    fn exact_values(&self, board: Board) -> Option<[Option<f64>; 4]> {
        if is_tiny(board.size()) {
            return Some(self.exhaustive.values(board, self.four_chance));
        }
        self.solutions.iter().find_map(|solution| solution.values(board, self.four_chance))
    }

    fn learned_values(&self, board: Board4x4, depth: u8) -> Values {
        let network = self.weights.network();
        let known = network.within_range(board);
        let is_as_trained = known == board && self.four_chance == FourChance::default();
        let measure = match network.objective() {
            Objective::Points => Measure::Points,
            Objective::Safety => Measure::Safety(network.factors(board).filter(|_| is_as_trained)),
        };
        let has_points = is_as_trained && !matches!(measure, Measure::Safety(None));
        Values {
            by_direction: search::values(network, known, self.four_chance, depth),
            measure,
            basis: if has_points { Basis::Trained } else { Basis::Stretched },
        }
    }
}
