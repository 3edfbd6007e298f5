//! Many 4×4 games, stepped together in blocks of 32.
//!
//! Each game is a *lane*. A block stores its boards cell by cell, so that one vector holds the same
//! cell of 32 games, and one instruction does a step of the move in all of them.
//!
//! - `cells` has that layout, and converts it to and from ordinary boards.
//! - `block` plays a move, with `generators` for the new tiles and `points` for the score.
//! - `lookahead` finds all four slides without playing any.
//! - `training` copies the state into a training loop's arrays.

mod block;
mod cells;
mod generators;
mod lookahead;
mod points;
mod training;

use crate::{
    BatchError, Board4x4, Direction, Directions, FourChance, Kernel, SeededRng, Tile,
    kernel::{at_baseline, vectorized},
};
use block::{Block, StepResult};
pub use lookahead::Lookahead;

/// The games in a block: one for each byte of an AVX2 vector.
const LANES: usize = 32;
/// The largest tile that a lane may start with. Up to it, a move's points fit in 32 bits, and no
/// game gets near [`Tile::MAX`].
const LARGEST_START: Tile = Tile::clamped(26);

/// Many 4×4 games, stepped together with vector instructions. Each game is a *lane*, and is exactly
/// the game that [`Game`](crate::Game) plays from the same seed and moves.
///
/// ```
/// # use game2048_core::*;
/// let mut batch = Batch::new(FourChance::default(), 0..1000);
/// batch.step(&[Direction::Left; 1000])?;
///
/// let mut game = Game::new(Rules::default(), 7);
/// game.play(Direction::Left);
/// assert_eq!(batch.board(7).map(Board::from), Some(game.board()));
/// assert_eq!((batch.scores()[7], batch.legal_moves()[7]), (game.score(), game.legal_moves()));
/// assert_eq!((batch.points()[7], batch.move_counts()[7]), (game.score() as u32, game.move_count() as u32));
/// assert_eq!((batch.len(), batch.observations().len()), (1000, 16_000));
/// # Ok::<(), BatchError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Batch {
    kernel: Kernel,
    chance: FourChance,
    len: usize,
    blocks: Vec<Block>,
    // These fields have one array for each block, so that each flattens to a plain slice.
    points: Vec<[u32; LANES]>,
    scores: Vec<[u64; LANES]>,
    move_counts: Vec<[u32; LANES]>,
    legal: Vec<[Directions; LANES]>,
    /// A bit for each lane that the last step, or `reset_finished` since, found over.
    ended: Vec<u32>,
    observations: Vec<[[u8; 16]; LANES]>,
    lookahead: Lookahead,
}

impl Batch {
    /// Creates a batch with one lane for each seed, at that game's opening.
    pub fn new(chance: FourChance, seeds: impl IntoIterator<Item = u64>) -> Batch {
        let seeds: Vec<u64> = seeds.into_iter().collect();
        let count = seeds.len().div_ceil(LANES);
        let mut batch = Batch {
            kernel: Kernel::best(),
            chance,
            len: seeds.len(),
            blocks: vec![Block::default(); count],
            points: vec![[0; LANES]; count],
            scores: vec![[0; LANES]; count],
            move_counts: vec![[0; LANES]; count],
            legal: vec![[Directions::default(); LANES]; count],
            ended: vec![0; count],
            observations: Vec::new(),
            lookahead: Lookahead::new(),
        };
        for (lane, seed) in seeds.into_iter().enumerate() {
            batch.start(lane, Board4x4::opening(seed, chance), seed);
        }
        batch
    }

    /// Makes the batch use `kernel`, for tests and benchmarks.
    #[must_use]
    pub fn with_kernel(self, kernel: Kernel) -> Batch {
        Batch { kernel, ..self }
    }

    /// The number of lanes.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no lane.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Plays one move in every lane. A blocked move changes and draws nothing.
    ///
    /// # Errors
    /// If there is not exactly one move for each lane.
    pub fn step(&mut self, moves: &[Direction]) -> Result<(), BatchError> {
        if moves.len() != self.len {
            return Err(BatchError::MoveCount { moves: moves.len(), lanes: self.len });
        }
        let (whole, rest) = moves.as_chunks();
        let mut last = [Direction::Up; LANES];
        last[..rest.len()].copy_from_slice(rest);
        vectorized!(self.kernel, simd => {
            for (index, block) in self.blocks.iter_mut().enumerate() {
                let moves = whole.get(index).unwrap_or(&last);
                let StepResult { points, moved, legal } = block.step(simd, moves, &self.legal[index], self.chance);
                self.points[index] = points;
                self.legal[index] = legal;
                self.ended[index] = block::without_moves(simd, &legal);
                for (score, points) in self.scores[index].iter_mut().zip(points) {
                    *score += u64::from(points);
                }
                for (count, moved) in self.move_counts[index].iter_mut().zip(moved) {
                    *count += u32::from(moved);
                }
            }
        });
        Ok(())
    }

    /// Starts a new game in each lane that is over. `next_seed` is given the lane's finished game,
    /// and returns the new game's seed, or `None` to leave the lane as it is. The last step's
    /// points stay readable.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let mut batch = Batch::new(FourChance::default(), 0..64);
    /// let mut seeds = 64..;
    /// let mut total = 0;
    /// for direction in Direction::ALL.repeat(200) {
    ///     batch.step(&[direction; 64])?;
    ///     batch.reset_finished(|finished| {
    ///         total += finished.score;
    ///         seeds.next()
    ///     });
    /// }
    /// assert!(total > 0 && batch.legal_moves().iter().all(|legal| !legal.is_empty()));
    /// # Ok::<(), BatchError>(())
    /// ```
    pub fn reset_finished(&mut self, mut next_seed: impl FnMut(Finished) -> Option<u64>) {
        for index in 0..self.blocks.len() {
            let mut over = at_baseline!(simd => block::without_moves(simd, &self.legal[index]));
            // A lane that was given a board with no move is over too, though no step ended it.
            self.ended[index] |= over;
            while over != 0 {
                let offset = over.trailing_zeros() as usize;
                over &= over - 1;
                let lane = index * LANES + offset;
                let board = self.blocks[index].cells.board(lane);
                let finished = Finished {
                    lane,
                    board,
                    score: self.scores[index][offset],
                    moves: self.move_counts[index][offset],
                };
                // The spare lanes of the last block are empty boards, which look finished.
                if lane < self.len
                    && let Some(seed) = next_seed(finished)
                {
                    self.start(lane, Board4x4::opening(seed, self.chance), seed);
                }
            }
        }
    }

    /// Starts `lane` from `board`, with the tiles that [`Game::from_board`](crate::Game::from_board)
    /// would get. The last step's points and [done flag](Batch::write_done) stay readable.
    ///
    /// Unlike a game, a lane takes the empty board. No tile is added, so the lane is over at once.
    /// For a seed's own game, give its [`Board4x4::opening`].
    ///
    /// # Errors
    /// If there is no such lane, or a tile is over 2^26. The lane then stays as it is.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let mut batch = Batch::new(FourChance::default(), 0..4);
    /// let board = Board4x4::opening(9, FourChance::default());
    /// batch.reset(2, board, 9)?;
    /// assert_eq!(batch.board(2), Some(board));
    /// # Ok::<(), BatchError>(())
    /// ```
    pub fn reset(&mut self, lane: usize, board: Board4x4, seed: u64) -> Result<(), BatchError> {
        if lane >= self.len {
            return Err(BatchError::NoSuchLane { lane, lanes: self.len });
        }
        if let Some(tile) = board.largest_tile().filter(|&tile| tile > LARGEST_START) {
            return Err(BatchError::TileTooLarge(tile));
        }
        self.start(lane, board, seed);
        Ok(())
    }

    fn start(&mut self, lane: usize, board: Board4x4, seed: u64) {
        let index = lane / LANES;
        let offset = lane % LANES;
        self.blocks[index].cells.set_board(lane, board);
        self.blocks[index].generators.set(lane, &SeededRng::after_moves(seed, 0));
        self.scores[index][offset] = 0;
        self.move_counts[index][offset] = 0;
        self.legal[index][offset] = self.kernel.legal_moves(board);
    }

    /// Each lane's points from the last step.
    pub fn points(&self) -> &[u32] {
        &self.points.as_flattened()[..self.len]
    }

    /// Each lane's score.
    pub fn scores(&self) -> &[u64] {
        &self.scores.as_flattened()[..self.len]
    }

    /// How many moves each lane has played.
    pub fn move_counts(&self) -> &[u32] {
        &self.move_counts.as_flattened()[..self.len]
    }

    /// Each lane's legal moves. A lane with none is over.
    pub fn legal_moves(&self) -> &[Directions] {
        &self.legal.as_flattened()[..self.len]
    }

    /// The board in `lane`; `None` if there is no such lane.
    pub fn board(&self, lane: usize) -> Option<Board4x4> {
        (lane < self.len).then(|| self.blocks[lane / LANES].cells.board(lane))
    }

    /// Each lane's 16 exponents, in a buffer of the batch's own. Prefer
    /// [`write_exponents`](Batch::write_exponents), which leaves the batch free to be read.
    pub fn observations(&mut self) -> &[u8] {
        self.observations.resize(self.blocks.len(), [[0; 16]; LANES]);
        for block in 0..self.blocks.len() {
            self.observations[block] = self.boards_of_block(block).map(Board4x4::exponents);
        }
        self.observations.as_flattened()[..self.len].as_flattened()
    }

    /// All four slides of every lane, with no spawn. The games stay as they are.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let mut batch = Batch::new(FourChance::default(), 0..100);
    /// let expected = batch.board(5).map(Board4x4::slide_all);
    /// assert_eq!(batch.slide_all().get(5), expected);
    /// ```
    pub fn slide_all(&mut self) -> &Lookahead {
        let legal = &self.legal.as_flattened()[..self.len];
        self.lookahead.compute(self.kernel, &self.blocks, legal);
        &self.lookahead
    }
}

/// A lane whose game is over. See [`Batch::reset_finished`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Finished {
    /// The index of the lane.
    pub lane: usize,
    /// The final board.
    pub board: Board4x4,
    /// The final score.
    pub score: u64,
    /// How many moves the game had.
    pub moves: u32,
}
