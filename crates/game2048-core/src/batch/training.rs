//! What a training loop reads after a step, written into its own arrays.

use super::{Batch, LANES};
use crate::{BatchError, Board4x4, Direction, kernel::vectorized};

const CELLS: usize = 16;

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
impl Batch {
    /// Writes each cell's exponent in reading order, 0 for empty. `out` has the shape
    /// `[lanes, 16]`.
    ///
    /// # Errors
    /// If `out` has the wrong length.
    pub fn write_exponents<T: From<u8>>(&self, out: &mut [T]) -> Result<(), BatchError> {
        self.check_length(out.len(), CELLS)?;
        for (block, out) in out.as_chunks_mut::<CELLS>().0.chunks_mut(LANES).enumerate() {
            for (out, board) in out.iter_mut().zip(self.boards_of_block(block)) {
                *out = board.exponents().map(T::from);
            }
        }
        Ok(())
    }

    /// Writes each board as [`Board4x4::write_one_hot`] does. `out` has the shape
    /// `[lanes, planes, 16]`.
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
        let planes = usize::from(planes);
        self.check_length(out.len(), planes * CELLS)?;
        let blocks = out.as_chunks_mut::<CELLS>().0.chunks_mut(LANES * planes);
        for (block, out) in blocks.enumerate() {
            for (out, board) in out.chunks_mut(planes).zip(self.boards_of_block(block)) {
                board.write_one_hot(out);
            }
        }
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
    /// until the next step, even if the lane is given a new game meanwhile.
    ///
    /// # Errors
    /// If `out` has the wrong length.
    pub fn write_done<T: From<bool>>(&self, out: &mut [T]) -> Result<(), BatchError> {
        self.check_length(out.len(), 1)?;
        for (lane, (out, legal)) in out.iter_mut().zip(self.legal_moves()).enumerate() {
            let ended = self.ended[lane / LANES] >> (lane % LANES) & 1 == 1;
            *out = T::from(ended || legal.is_empty());
        }
        Ok(())
    }

    pub(super) fn boards_of_block(&self, block: usize) -> [Board4x4; LANES] {
        vectorized!(self.kernel, simd => self.blocks[block].cells.boards(simd))
    }

    fn check_length(&self, found: usize, per_lane: usize) -> Result<(), BatchError> {
        let expected = self.len.saturating_mul(per_lane);
        if found == expected { Ok(()) } else { Err(BatchError::SliceLength { found, expected }) }
    }
}
