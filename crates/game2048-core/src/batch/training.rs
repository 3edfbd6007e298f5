//! What a training loop reads after a step, written into its own arrays.

use super::{Batch, LANES, games::PackedBoards};
use crate::{AnyBoard, BatchError, Direction, exponents::write_one_hot};

/// Methods for training loops. Each fills a slice of the caller's, lane after lane, and allocates
/// nothing. A slice of the wrong length is refused with [`BatchError::SliceLength`], and left as it
/// is.
///
/// ```
/// # use game2048_core::*;
/// const LANES: usize = 8;
/// let mut batch = Batch::new(FourChance::default(), 0..LANES as u64);
/// let mut seeds = LANES as u64..;
/// batch.step(&[Direction::Left; LANES])?;
/// batch.reset_finished(|_| seeds.next());
///
/// let mut exponents = [0u8; LANES * 16];
/// let mut one_hot = [0.0f32; LANES * 12 * 16];
/// let mut legal = [false; LANES * 4];
/// let mut rewards = [0.0; LANES];
/// let mut done = [false; LANES];
/// batch.write_exponents(&mut exponents)?;
/// batch.write_one_hot(12, &mut one_hot)?;
/// batch.write_legal_masks(&mut legal)?;
/// batch.write_rewards(&mut rewards)?;
/// batch.write_done(&mut done)?;
///
/// // In lane 0, cell 5 is marked in the plane of its exponent.
/// assert_eq!(one_hot[16 * usize::from(exponents[5]) + 5], 1.0);
/// assert_eq!(legal[Direction::Up as usize], batch.legal_moves()[0].contains(Direction::Up));
/// assert_eq!((rewards[0], done[0]), (batch.points()[0] as f32, false));
/// # Ok::<(), BatchError>(())
/// ```
impl<B: AnyBoard> Batch<B> {
    /// Writes each cell's exponent in reading order, 0 for empty. `out` has the shape
    /// `[lanes, rows, columns]`.
    ///
    /// # Errors
    /// If `out` has the wrong length.
    pub fn write_exponents<T: From<u8>>(&self, out: &mut [T]) -> Result<(), BatchError> {
        let cells = self.rules().size().cell_count();
        self.check_length(out.len(), cells)?;
        if cells == 16 {
            let mut boards = PackedBoards::default();
            for (block, out) in out.as_chunks_mut::<16>().0.chunks_mut(LANES).enumerate() {
                self.games.pack_boards(block, &mut boards);
                for (out, board) in out.iter_mut().zip(&boards.0) {
                    convert(&board.0, out);
                }
            }
            return Ok(());
        }
        self.for_each_board(|lane, exponents| {
            let rest = &mut out[lane * cells..];
            // Writing all 16 cells is fastest. The next lane overwrites those that are spare.
            match rest.first_chunk_mut::<16>() {
                Some(sixteen) => convert(exponents, sixteen),
                None => convert_last(exponents, rest),
            }
        });
        Ok(())
    }

    /// Writes each board as [`Board::write_one_hot`](crate::Board::write_one_hot) does. `out` has the
    /// shape `[lanes, planes, rows, columns]`.
    ///
    /// # Errors
    /// If `planes` is 0, or `out` has the wrong length.
    pub fn write_one_hot<T: From<bool>>(
        &self,
        planes: u8,
        out: &mut [T],
    ) -> Result<(), BatchError> {
        if planes == 0 {
            return Err(BatchError::NoPlanes);
        }
        let cells = self.rules().size().cell_count();
        let per_lane = usize::from(planes) * cells;
        self.check_length(out.len(), per_lane)?;
        self.for_each_board(|lane, exponents| {
            let out = &mut out[lane * per_lane..][..per_lane];
            // Where the number of cells is a constant, the loop over them is unrolled.
            match cells {
                16 => write_one_hot(exponents, out),
                _ => write_one_hot(&exponents[..cells], out),
            }
        });
        Ok(())
    }

    /// Writes whether each move is legal, in the order of [`Direction::ALL`]. `out` has the shape
    /// `[lanes, 4]`.
    ///
    /// # Errors
    /// If `out` has the wrong length.
    pub fn write_legal_masks<T: From<bool>>(&self, out: &mut [T]) -> Result<(), BatchError> {
        self.check_length(out.len(), Direction::ALL.len())?;
        for (out, legal) in out.as_chunks_mut().0.iter_mut().zip(self.legal_moves()) {
            *out = Direction::ALL.map(|direction| T::from(legal.contains(direction)));
        }
        Ok(())
    }

    /// Writes the last step's [`points`](Batch::points), as floats. `out` has the shape `[lanes]`.
    ///
    /// # Errors
    /// If `out` has the wrong length.
    pub fn write_rewards(&self, out: &mut [f32]) -> Result<(), BatchError> {
        self.check_length(out.len(), 1)?;
        for (out, &points) in out.iter_mut().zip(self.points()) {
            *out = points as f32;
        }
        Ok(())
    }

    /// Writes each lane's done flag. `out` has the shape `[lanes]`.
    ///
    /// A lane is done if its game is over, or if the last step or a later
    /// [`reset_finished`](Batch::reset_finished) found it over. Like the reward, the flag stays
    /// until the next step, even though `reset_finished` gives the lane a new game. The methods
    /// that set one lane, such as [`reset`](Batch::reset), clear it.
    ///
    /// # Errors
    /// If `out` has the wrong length.
    pub fn write_done<T: From<bool>>(&self, out: &mut [T]) -> Result<(), BatchError> {
        self.check_length(out.len(), 1)?;
        for (lane, (out, legal)) in out.iter_mut().zip(self.legal_moves()).enumerate() {
            *out = T::from(self.games.has_ended(lane) | legal.is_empty());
        }
        Ok(())
    }

    /// Calls `visit` with each lane in turn, and its exponents in reading order.
    #[inline(always)]
    fn for_each_board(&self, mut visit: impl FnMut(usize, &[u8; 16])) {
        let mut boards = PackedBoards::default();
        for block in 0..self.games.blocks.len() {
            self.games.pack_boards(block, &mut boards);
            for (lane, board) in (block * LANES..self.len()).zip(&boards.0) {
                visit(lane, &board.0);
            }
        }
    }

    fn check_length(&self, found: usize, per_lane: usize) -> Result<(), BatchError> {
        let expected = self.len().saturating_mul(per_lane);
        if found == expected { Ok(()) } else { Err(BatchError::SliceLength { found, expected }) }
    }
}

#[inline(always)]
fn convert<T: From<u8>>(exponents: &[u8; 16], out: &mut [T]) {
    for (out, &exponent) in out.iter_mut().zip(exponents) {
        *out = T::from(exponent);
    }
}

/// Converts a board that has no spare room after it. If this were inlined, the compiler could merge
/// it with the usual case, into one slow copy of unknown length.
#[cold]
#[inline(never)]
fn convert_last<T: From<u8>>(exponents: &[u8; 16], out: &mut [T]) {
    convert(exponents, out);
}
