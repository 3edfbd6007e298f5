//! Picks the best way to judge a board.

use std::{io::Cursor, ops::ControlFlow, sync::Arc};

use game2048_core::{Board, Board4x4, Direction, FourChance, Game, Size};

use crate::{
    Advice, Basis, Review, SolveError, Weights,
    appraisal::{Appraisal, Measure, Values},
    chance::Correction,
    exhaustive::{ExhaustiveSearch, is_tiny},
    heuristic::Heuristic,
    network::Aim,
    search,
    solution::Solution,
    solver,
};

/// Plays, advises and reviews. It sees the board and the rules, never the coming tiles, and the
/// same question always gets the same answer.
///
/// It is strong on 4×4, and exact on up to 6 cells, or up to 9 [once solved](Coach::with_solved).
/// Each answer's [`Basis`] says how well it knows the board.
#[derive(Clone, Debug, Default)]
pub struct Coach {
    four_chance: FourChance,
    depth: Option<u8>,
    weights: Weights,
    solutions: Vec<Arc<Solution>>,
    exhaustive: ExhaustiveSearch,
}

impl Coach {
    /// A coach with the built-in weights, for the usual chance of a 4. It looks 3 moves ahead, or 2
    /// on more than 16 cells, which on 4×4 takes under a millisecond.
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
            weights,
            solutions: Vec::new(),
            exhaustive: ExhaustiveSearch::default(),
        }
    }

    /// The same coach, for games with another chance of a 4. A review needs none: it has the game's.
    #[must_use]
    pub fn with_four_chance(self, four_chance: FourChance) -> Coach {
        Coach { four_chance, ..self }
    }

    /// The same coach, looking `depth` moves ahead: at least 1, and at most [`Coach::deepest`].
    /// Depth 1 values each move's result directly; each step more looks through a new tile and a
    /// move, and takes ten to twenty times as long.
    #[must_use]
    pub fn with_depth(self, depth: u8) -> Coach {
        Coach { depth: Some(depth), ..self }
    }

    /// The greatest depth on `size`. Beyond it, one move would take minutes.
    pub fn deepest(size: Size) -> u8 {
        match size.cell_count() {
            ..=16 => 6,
            17..=36 => 4,
            _ => 3,
        }
    }

    /// The same coach, with other weights for 4×4.
    #[must_use]
    pub fn with_weights(self, weights: Weights) -> Coach {
        Coach { weights, ..self }
    }

    /// The same coach, also exact on `size`. That holds under its present chance of a 4 alone, so
    /// set that first. Solving 3×3 takes about half a minute on two cores, and 340 MB of memory.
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

    /// The move that it would play; `None` if the game is over. [`Coach::basis`] says how good a
    /// move that is.
    pub fn best_move(&self, board: Board) -> Option<Direction> {
        search::best(self.values(board).by_direction)
    }

    /// How well it knows `board`.
    pub fn basis(&self, board: Board) -> Basis {
        self.values(board).basis
    }

    /// Every legal move, with its grade, its chance, and what is wrong with it. On 4×4 it takes
    /// some tens of milliseconds, since the chances are checked by playing on.
    pub fn advise(&self, board: Board) -> Advice {
        let mut appraisal = self.appraise(board, |_| true);
        appraisal.correct(self.correction(&appraisal));
        appraisal.advice()
    }

    /// Judges each move of `game` by what was known when it was made. With the `threads` feature,
    /// it uses all cores.
    pub fn review<R>(&self, game: &Game<R>) -> Review {
        let review = self.review_with_progress(game, |_| ControlFlow::Continue(()));
        review.expect("nothing stops it")
    }

    /// As [`Coach::review`]. It tells `progress` how much is done, from 0 to 1, and gives `None` if
    /// that says to stop.
    pub fn review_with_progress<R>(
        &self,
        game: &Game<R>,
        progress: impl Fn(f32) -> ControlFlow<()> + Sync,
    ) -> Option<Review> {
        Review::new(&self.clone().with_four_chance(game.rules().four_chance()), game, &progress)
    }

    /// The moves of `board`, with no correction. Looking ahead is slow, so it is done only for the
    /// best move and those that are `wanted`. The chances of the others are not fit to show.
    pub(crate) fn appraise(&self, board: Board, wanted: impl Fn(Direction) -> bool) -> Appraisal {
        let mut appraisal = Appraisal::new(board, self.four_chance, &self.values(board));
        for (rank, worth) in appraisal.moves.iter_mut().enumerate() {
            if let Some(searched) = worth.estimate
                && (rank == 0 || wanted(worth.direction))
                && let Ok(after) = Board4x4::try_from(board.slide(worth.direction).board)
            {
                let played_out =
                    self.weights.network().look_ahead(after, worth.searched).estimate();
                worth.estimate = Some(searched.replaced_by(played_out));
            }
        }
        appraisal.correct(Correction::NONE);
        appraisal
    }

    /// The correction for the appraised board, from games after the best move that does not make
    /// the goal at once.
    pub(crate) fn correction(&self, appraisal: &Appraisal) -> Correction {
        if let Some(worth) = appraisal.moves.iter().find(|worth| worth.estimate.is_some())
            && let Ok(after) = Board4x4::try_from(appraisal.board.slide(worth.direction).board)
        {
            let network = self.weights.network();
            let lookahead = network.look_ahead(after, worth.searched);
            return Correction::new(network.ratio_in_play(&lookahead));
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
                measure: Measure::Look,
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
        let measure = match network.aim() {
            Aim::Points => Measure::Points,
            Aim::Safety => Measure::Safety(network.prospect(board).filter(|_| is_as_trained)),
        };
        let has_points = is_as_trained && !matches!(measure, Measure::Safety(None));
        Values {
            by_direction: search::values(network, known, self.four_chance, depth),
            measure,
            basis: if has_points { Basis::Trained } else { Basis::Stretched },
        }
    }
}
