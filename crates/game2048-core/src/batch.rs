//! Many games of up to 4×4, stepped together in blocks of 32.
//!
//! Each game is a *lane*. A block stores its boards cell by cell, so that one vector holds the same
//! cell of 32 games, and one instruction does a step of the move in all of them. A smaller board
//! lies in the top left corner of those 16 cells.
//!
//! - `games` holds the state of all lanes, and `lanes` reads and replaces single ones.
//! - `cells` has a block's layout, and converts it to and from ordinary boards.
//! - `block` plays a move, with `generators` for the new tiles and `points` for the score.
//! - `lookahead` finds all four slides without playing any.
//! - `training` copies the state into a training loop's arrays.

mod block;
mod cells;
pub(crate) mod games;
mod generators;
pub(crate) mod lanes;
mod lookahead;
mod points;
mod training;

use crate::{
    AnyBoard, BatchError, Board, Board4x4, Direction, Directions, FourChance, Kernel, Rules,
};
use games::Games;
pub use lanes::Finished;
pub use lookahead::Lookahead;

/// The games in a block: one for each byte of an AVX2 vector.
const LANES: usize = 32;

/// Many games of up to 4×4, stepped together with vector instructions. Each game is a *lane*, and is
/// exactly the game that [`Game`](crate::Game) plays from the same seed and moves.
///
/// [`Batch::new`] plays on 4×4, and hands out each board as a [`Board4x4`].
/// [`Batch::with_rules`] plays on any size up to that, and hands out a [`Board`]. With the feature
/// `serde`, either can be saved and restored exactly.
///
/// ```
/// # use game2048_core::*;
/// let rules = Rules::new("4x3".parse()?);
/// let mut batch = Batch::with_rules(rules, 0..1000)?;
/// batch.step(&[Direction::Left; 1000])?;
///
/// let mut game = Game::new(rules, 7);
/// let turn = game.play(Direction::Left);
/// assert_eq!((batch.board(7), batch.blocked()[7]), (Some(game.board()), turn.is_none()));
/// assert_eq!((batch.scores()[7], batch.legal_moves()[7]), (game.score(), game.legal_moves()));
/// assert_eq!((batch.points()[7], batch.move_counts()[7]), (game.score() as u32, game.move_count() as u32));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Batch<B = Board4x4> {
    pub(crate) games: Games,
    lookahead: Lookahead<B>,
}

impl Batch {
    /// Creates a batch on 4×4 with one lane for each seed, at that game's opening.
    pub fn new(chance: FourChance, seeds: impl IntoIterator<Item = u64>) -> Batch {
        Batch::opened(Rules::CLASSIC.with_four_chance(chance), seeds)
    }
}

impl Batch<Board> {
    /// Creates a batch under `rules` with one lane for each seed, at that game's opening. A lane
    /// plays on past the rules' target.
    ///
    /// # Errors
    /// If the board has more than 4 columns or rows.
    pub fn with_rules(
        rules: Rules,
        seeds: impl IntoIterator<Item = u64>,
    ) -> Result<Batch<Board>, BatchError> {
        if !rules.size().is_small() {
            return Err(BatchError::BoardTooLarge(rules.size()));
        }
        Ok(Batch::opened(rules, seeds))
    }
}

impl<B: AnyBoard> Batch<B> {
    /// Makes `len` lanes with empty boards. The size in `rules` must be small, and one that `B` can
    /// have.
    pub(crate) fn blank(rules: Rules, len: usize) -> Batch<B> {
        Batch { games: Games::new(rules, len), lookahead: Lookahead::new() }
    }

    fn opened(rules: Rules, seeds: impl IntoIterator<Item = u64>) -> Batch<B> {
        let seeds: Vec<u64> = seeds.into_iter().collect();
        let mut batch = Batch::blank(rules, seeds.len());
        for (lane, seed) in seeds.into_iter().enumerate() {
            batch.games.start(lane, seed);
        }
        batch
    }

    /// Makes the batch use `kernel`, for tests and benchmarks.
    #[must_use]
    pub fn with_kernel(mut self, kernel: Kernel) -> Batch<B> {
        self.games.kernel = kernel;
        self
    }

    /// The rules that every lane is played under.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.games.rules
    }

    /// The number of lanes.
    #[inline]
    pub fn len(&self) -> usize {
        self.games.len
    }

    /// Whether there is no lane.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Plays one move in every lane. A [blocked](Batch::blocked) move changes and draws nothing.
    ///
    /// # Errors
    /// If there is not exactly one move for each lane.
    pub fn step(&mut self, moves: &[Direction]) -> Result<(), BatchError> {
        if moves.len() != self.len() {
            return Err(BatchError::MoveCount { moves: moves.len(), lanes: self.len() });
        }
        self.games.step(moves);
        Ok(())
    }

    /// Each lane's points from the last step.
    pub fn points(&self) -> &[u32] {
        &self.games.points.as_flattened()[..self.len()]
    }

    /// For each lane, whether its move in the last step was blocked: that is, moved no tile.
    pub fn blocked(&self) -> &[bool] {
        &self.games.blocked.as_flattened()[..self.len()]
    }

    /// Each lane's score.
    pub fn scores(&self) -> &[u64] {
        &self.games.scores.as_flattened()[..self.len()]
    }

    /// How many moves each lane has played.
    pub fn move_counts(&self) -> &[u32] {
        &self.games.move_counts.as_flattened()[..self.len()]
    }

    /// Each lane's legal moves. A lane with none is over.
    pub fn legal_moves(&self) -> &[Directions] {
        &self.games.legal.as_flattened()[..self.len()]
    }

    /// All four slides of every lane, with no spawn. The games stay as they are.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let mut batch = Batch::new(FourChance::default(), 0..100);
    /// let expected = batch.board(5).map(Board4x4::slide_all);
    /// assert_eq!(batch.slide_all().get(5), expected);
    /// ```
    pub fn slide_all(&mut self) -> &Lookahead<B> {
        self.lookahead.compute(&self.games);
        &self.lookahead
    }
}
