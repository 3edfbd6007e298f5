//! The coach, which picks the best way to value a board and builds its advice.
//!
//! Each kind of board has its own source of values:
//!
//! - Up to 6 cells: an `exhaustive` search to the end of the game.
//! - Up to 9 cells, once solved: a look-up in the `solution` that the `solver` wrote.
//! - 4×4, 4×3, 3×3 and 4×2: a search over that board's trained `network`.
//! - Any other board: an expectimax `search` over a `heuristic`.
//!
//! With a `level`, a model of such a player values the 4×4 boards, and the search only adds
//! tactics. In an `endgame` that a player practises, a search to its end gives exact chances.
//!
//! The `evaluation` module then turns values into chances and grades, and `reason` explains them.
//! Throughout the crate, an *afterstate* is a board just after a slide, before its new tile.

mod at_level;
mod in_endgame;

use std::{io::Cursor, ops::ControlFlow, sync::Arc};

use game2048_core::{Board, Direction, FourChance, Size};

use crate::{
    Advice, Basis, SolveError, Weights,
    chance::Correction,
    endgame::EndgameCache,
    evaluation::{Evaluation, Measure, Values},
    exhaustive::{ExhaustiveSearch, is_tiny},
    heuristic::Heuristic,
    level::audience::Audience,
    network::{Arena, Network, Objective},
    search,
    solution::Solution,
    solver,
};

/// A 2048 player that picks moves, gives advice and reviews games. The coach sees the board and the
/// rules, never the coming tiles, and always gives the same answer to the same question.
///
/// The coach is trained on 4×4, 4×3, 3×3 and 4×2, either way up. It is exact on up to 6 cells, or
/// on up to 9 [once solved](Coach::with_solved). Each answer's [`Basis`] says how well it knows the
/// board.
#[derive(Clone, Debug)]
pub struct Coach {
    four_chance: FourChance,
    depth: Option<u8>,
    audience: Option<Audience>,
    /// The weights for each of [`Arena::ALL`].
    weights: [Option<Weights>; 4],
    solutions: Vec<Arc<Solution>>,
    exhaustive: ExhaustiveSearch,
    endgames: EndgameCache,
}

impl Default for Coach {
    fn default() -> Coach {
        let weights = Arena::ALL.map(|arena| Some(Weights::built_in(arena)));
        Coach { weights, ..Coach::untrained() }
    }
}

impl Coach {
    /// Creates a coach with the built-in weights, for the usual chance of a 4.
    ///
    /// On a board that it is trained on, it looks as far ahead as the danger calls for. On 4×4 that
    /// takes under a millisecond on average. Where it is not trained, it looks 3 moves ahead, or 2
    /// on more than 16 cells.
    pub fn new() -> Coach {
        Coach::default()
    }

    /// Creates a coach with no weights, which judges every board that is not solved by a heuristic.
    ///
    /// This never refers to the built-in weights, so the linker can leave them out of a program
    /// that loads its own.
    pub fn untrained() -> Coach {
        Coach {
            four_chance: FourChance::default(),
            depth: None,
            audience: None,
            weights: Default::default(),
            solutions: Vec::new(),
            exhaustive: ExhaustiveSearch::default(),
            endgames: EndgameCache::default(),
        }
    }

    /// Creates an [untrained](Coach::untrained) coach, and gives it `weights`.
    pub fn from_weights(weights: Weights) -> Coach {
        Coach::untrained().with_weights(weights)
    }

    /// Sets the chance that a new tile is a 4. A review ignores this, and uses its game's chance.
    #[must_use]
    pub fn with_four_chance(self, four_chance: FourChance) -> Coach {
        Coach { four_chance, ..self }
    }

    /// Makes the coach look a fixed number of moves ahead, clamped to between 1 and
    /// [`Coach::deepest`]. Depth 1 values each move's result directly. Each further step looks
    /// through a new tile and a move, and takes ten to twenty times as long.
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

    /// Whether a [new](Coach::new) coach has more than a heuristic for `size`.
    pub fn knows(size: Size) -> bool {
        is_tiny(size) || Arena::of(size).is_some()
    }

    /// Sets the weights that the coach uses on their [size](Weights::size). It keeps those of the
    /// other sizes.
    #[must_use]
    pub fn with_weights(mut self, weights: Weights) -> Coach {
        let arena = weights.arena();
        self.weights[arena as usize] = Some(weights);
        self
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
        let legal = board.legal_moves();
        if legal.len() <= 1 {
            return legal.iter().next();
        }
        match self.evaluate_at_level(board) {
            Some(evaluation) => evaluation.moves.first().map(|best| best.direction),
            None => search::best(self.values(board).by_direction),
        }
    }

    /// Each legal move with its [value](crate::Verdict::value), from the best down. This takes about
    /// as long as [`best_move`](Coach::best_move), so it suits labelling many boards. The values
    /// are the search's own: [`advise`](Coach::advise) also plays the moves out, and lowers the value
    /// of one that proves to be a trap.
    pub fn rank_moves(&self, board: Board) -> Vec<(Direction, f64)> {
        let searched = || Evaluation::new(board, self.four_chance, &self.values(board));
        let evaluation = self.evaluate_at_level(board).unwrap_or_else(searched);
        evaluation.moves.iter().map(|candidate| (candidate.direction, candidate.value)).collect()
    }

    /// How well the coach knows `board`. This searches nothing, so it takes next to no time.
    pub fn basis(&self, board: Board) -> Basis {
        if let Some(basis) = self.basis_at_level(board) {
            return basis;
        }
        if is_tiny(board.size()) || self.solved_values(board).is_some() {
            return Basis::Solved;
        }
        match self.network(board.size()) {
            Some(network) => self.learned_measure(network, board).1,
            None => Basis::Unfamiliar,
        }
    }

    /// Judges every legal move: its grade, its chance, and what is wrong with it. With a network
    /// this takes some tens of milliseconds, since the chances are checked by playing on.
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
                && let Some(network) = self.network(board.size())
            {
                let after = Arena::embed(board.slide(candidate.direction).board);
                let played_out = network.play_out(after).estimate();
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
            && let Some(network) = self.network(evaluation.board.size())
        {
            let after = Arena::embed(evaluation.board.slide(candidate.direction).board);
            return Correction::new(network.rollout_ratio(&network.play_out(after)));
        }
        Correction::NONE
    }

    fn network(&self, size: Size) -> Option<&Network> {
        self.weights[Arena::of(size)? as usize].as_ref().map(Weights::network)
    }

    /// The depth of a search on `size` that is not selective.
    fn fixed_depth(&self, size: Size) -> u8 {
        let usual = if size.cell_count() <= 16 { 3 } else { 2 };
        self.depth.unwrap_or(usual).clamp(1, Coach::deepest(size))
    }

    fn values(&self, board: Board) -> Values {
        if let Some(by_direction) = self.exact_values(board) {
            return Values { by_direction, measure: Measure::Points, basis: Basis::Solved };
        }
        let depth = self.fixed_depth(board.size());
        match self.network(board.size()) {
            Some(network) => {
                let is_selective = self.depth.is_none() && network.objective() == Objective::Safety;
                self.learned_values(network, board, (!is_selective).then_some(depth))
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
        self.solved_values(board)
    }

    fn solved_values(&self, board: Board) -> Option<[Option<f64>; 4]> {
        self.solutions.iter().find_map(|solution| solution.values(board, self.four_chance))
    }

    /// What the values of `network` measure on `board`, and how far they can be trusted.
    fn learned_measure(&self, network: &Network, board: Board) -> (Measure, Basis) {
        let embedded = Arena::embed(board);
        let known = network.within_range(embedded);
        let is_as_trained = known == embedded && self.four_chance == FourChance::default();
        let measure = match network.objective() {
            Objective::Points => Measure::Points,
            Objective::Safety => Measure::Safety(network.factors(known).filter(|_| is_as_trained)),
        };
        let has_points = is_as_trained && !matches!(measure, Measure::Safety(None));
        (measure, if has_points { Basis::Trained } else { Basis::Stretched })
    }

    /// Searches to `depth`, or selectively if there is none.
    fn learned_values(&self, network: &Network, board: Board, depth: Option<u8>) -> Values {
        let (measure, basis) = self.learned_measure(network, board);
        let known = network.within_range(Arena::embed(board));
        let values = match depth {
            Some(depth) => search::values(network, known, self.four_chance, depth),
            None => network.searched(known, self.four_chance),
        };
        let orientation = Arena::orientation(board.size());
        // Two of the largest possible tiles do not merge, though they do once they are halved.
        let legal = board.legal_moves();
        let by_direction = Direction::ALL
            .map(|to| values[to.transformed(orientation) as usize].filter(|_| legal.contains(to)));
        Values { by_direction, measure, basis }
    }
}
