//! Reading and replacing the games of single lanes.

use super::{Batch, LANES, games::Lane};
use crate::{
    AnyBoard, BatchError, Board, Board4x4, Playout, SeededRng, Tile,
    board::{Form, SmallBoard},
};

/// The largest tile that a lane may start with. Up to it, a game stays far below [`TILE_SUM_LIMIT`].
const LARGEST_START: Tile = Tile::clamped(26);
/// A lane's tiles add up to less than this, so that a move's points fit in 32 bits. Play never
/// crosses the limit: a sum just under it takes 29 tiles or more.
const TILE_SUM_LIMIT: u64 = 1 << 31;
/// The highest score that a lane may be given, so that no game can overflow it.
const MAX_SCORE: u64 = u64::MAX / 2;
/// The most moves that a lane may be said to have played, so that no game can overflow the count.
const MAX_MOVE_COUNT: usize = u32::MAX as usize / 2;

/// Methods for single lanes. One that fails leaves the lane as it is.
impl<B: AnyBoard> Batch<B> {
    /// The board in `lane`; `None` if there is no such lane.
    #[inline]
    pub fn board(&self, lane: usize) -> Option<B> {
        (lane < self.len()).then(|| B::from_corner(self.games.cells(lane), self.rules().size()))
    }

    /// A copy of the game in `lane`, which gets the tiles that the lane would. Returns `None` if
    /// there is no such lane, or its board is empty.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let mut batch = Batch::new(FourChance::CLASSIC, 0..4);
    /// let mut game = batch.lane(3).expect("there is a lane 3");
    /// assert_eq!(game, Playout::new(Rules::CLASSIC, 3));
    ///
    /// game.play(Direction::Down);
    /// batch.set_lane(0, &game)?;
    /// assert_eq!(batch.lane(0), Some(game));
    /// # Ok::<(), BatchError>(())
    /// ```
    pub fn lane(&self, lane: usize) -> Option<Playout> {
        self.check_lane(lane).ok()?;
        let Lane { board, score, move_count, rng } = self.games.lane(lane);
        let mut game = Playout::from_board_with_rng(self.rules(), board.into(), rng).ok()?;
        game.score = score;
        game.move_count = move_count as usize;
        Some(game)
    }

    /// Puts a copy of `game` in `lane`, with its score, its move count and its coming tiles. This
    /// clears the lane's [done flag](Batch::write_done).
    ///
    /// # Errors
    /// If there is no such lane, or the game has another size or chance of a 4 than the batch. Also
    /// if its tiles, score or move count are beyond what any game in a batch can reach.
    pub fn set_lane(&mut self, lane: usize, game: &Playout) -> Result<(), BatchError> {
        self.check_lane(lane)?;
        let [found, expected] = [game.rules(), self.rules()].map(|rules| rules.four_chance());
        if found != expected {
            return Err(BatchError::ChanceMismatch { game: found, batch: expected });
        }
        let board = self.checked_board(game.board())?;
        let game = checked_lane(board, game.score(), game.move_count(), game.rng().clone())?;
        self.games.set_lane(lane, game);
        self.games.set_ended(lane, false);
        Ok(())
    }

    /// Starts the game of `seed` in `lane`, and clears the lane's [done flag](Batch::write_done).
    /// The last step's points stay readable.
    ///
    /// # Errors
    /// If there is no such lane.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let mut batch = Batch::new(FourChance::CLASSIC, 0..4);
    /// batch.reset(2, 9)?;
    /// assert_eq!(batch.lane(2), Some(Playout::new(Rules::CLASSIC, 9)));
    /// # Ok::<(), BatchError>(())
    /// ```
    pub fn reset(&mut self, lane: usize, seed: u64) -> Result<(), BatchError> {
        self.check_lane(lane)?;
        self.games.start(lane, seed);
        self.games.set_ended(lane, false);
        Ok(())
    }

    /// Like [`reset`](Batch::reset), but starts from `board`, with the tiles that
    /// [`Game::from_board`](crate::Game::from_board) would get.
    ///
    /// Unlike a game, a lane takes the empty board. No tile is added, so the lane is over at once.
    ///
    /// # Errors
    /// If there is no such lane, the board has another size than the batch, or a tile is over 2^26.
    pub fn set_board(&mut self, lane: usize, board: B, seed: u64) -> Result<(), BatchError> {
        self.check_lane(lane)?;
        let board = self.checked_board(board.into())?;
        if let Some(tile) = board.cells.largest_tile().filter(|&tile| tile > LARGEST_START) {
            return Err(BatchError::TileTooLarge(tile));
        }
        self.games.set_lane(lane, Lane::starting_from(board, seed));
        self.games.set_ended(lane, false);
        Ok(())
    }

    /// Starts a new game in each lane that is over. `next_seed` is given the lane's finished game,
    /// and returns the new game's seed, or `None` to leave the lane as it is. The last step's
    /// points and [done flags](Batch::write_done) stay readable.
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
    pub fn reset_finished(&mut self, mut next_seed: impl FnMut(Finished<B>) -> Option<u64>) {
        for block in 0..self.games.blocks.len() {
            let mut over = self.games.find_finished(block);
            while over != 0 {
                let lane = block * LANES + over.trailing_zeros() as usize;
                over &= over - 1;
                let Lane { board, score, move_count, .. } = self.games.lane(lane);
                let board = B::from_corner(board.cells, board.size);
                if let Some(seed) = next_seed(Finished { lane, board, score, moves: move_count }) {
                    self.games.start(lane, seed);
                }
            }
        }
    }

    fn check_lane(&self, lane: usize) -> Result<(), BatchError> {
        let lanes = self.len();
        if lane < lanes { Ok(()) } else { Err(BatchError::NoSuchLane { lane, lanes }) }
    }

    pub(crate) fn checked_board(&self, board: Board) -> Result<SmallBoard, BatchError> {
        let size = self.rules().size();
        match board.0 {
            Form::Small(small) if small.size == size => Ok(small),
            _ => Err(BatchError::SizeMismatch { board: board.size(), batch: size }),
        }
    }
}

/// Checks that a lane can hold a game that comes from elsewhere, and can play it to its end.
pub(crate) fn checked_lane(
    board: SmallBoard,
    score: u64,
    move_count: usize,
    rng: SeededRng,
) -> Result<Lane, BatchError> {
    let tile_sum: u64 = board.cells.tiles().map(|(_, tile)| tile.value()).sum();
    if tile_sum >= TILE_SUM_LIMIT || score > MAX_SCORE || move_count > MAX_MOVE_COUNT {
        return Err(BatchError::GameTooLarge);
    }
    Ok(Lane { board, score, move_count: move_count as u32, rng })
}

/// A lane whose game is over. See [`Batch::reset_finished`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Finished<B = Board4x4> {
    /// The index of the lane.
    pub lane: usize,
    /// The final board.
    pub board: B,
    /// The final score.
    pub score: u64,
    /// How many moves the game had.
    pub moves: u32,
}
