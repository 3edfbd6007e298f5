//! What a training loop reads after a step, written into its own arrays.

use super::{Batch, LANES};
use crate::{BatchError, Board4x4, Direction, kernel::vectorized};

const CELLS: usize = 16;

/// Each of these fills a slice of the caller's, lane after lane, and allocates nothing. It refuses
/// a slice of another length with [`BatchError::SliceLength`], and then writes nothing.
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
    /// Shape `[lanes, 16]`: each cell's exponent in reading order, 0 for empty.
    ///
    /// # Errors
    /// If `out` has another length.
    pub fn write_exponents<T: From<u8>>(&self, out: &mut [T]) -> Result<(), BatchError> {
        self.check_length(out.len(), CELLS)?;
        for (block, out) in out.as_chunks_mut::<CELLS>().0.chunks_mut(LANES).enumerate() {
            for (out, board) in out.iter_mut().zip(self.boards_of_block(block)) {
                *out = board.exponents().map(T::from);
            }
        }
        Ok(())
    }

    /// Shape `[lanes, planes, 16]`: each lane as [`Board4x4::write_one_hot`] writes it.
    ///
    /// # Errors
    /// If `planes` is 0, or `out` has another length.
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

    /// Shape `[lanes, 4]`: whether each move is legal, in the order of [`Direction::ALL`].
    ///
    /// # Errors
    /// If `out` has another length.
    pub fn write_legal_masks<T: From<bool>>(&self, out: &mut [T]) -> Result<(), BatchError> {
        self.check_length(out.len(), Direction::ALL.len())?;
        for (out, legal) in out.as_chunks_mut().0.iter_mut().zip(self.legal_moves()) {
            *out = Direction::ALL.map(|direction| T::from(legal.contains(direction)));
        }
        Ok(())
    }

    /// Shape `[lanes]`: the last step's [`points`](Batch::points), as floats.
    ///
    /// # Errors
    /// If `out` has another length.
    pub fn write_rewards(&self, out: &mut [f32]) -> Result<(), BatchError> {
        self.check_length(out.len(), 1)?;
        for (out, &points) in out.iter_mut().zip(self.points()) {
            *out = points as f32;
        }
        Ok(())
    }

    /// Shape `[lanes]`: whether the lane's game is over, or was found so by the last step or by
    /// [`reset_finished`](Batch::reset_finished) since. Like the rewards, what they found stays
    /// until the next step, even if that call or [`reset`](Batch::reset) gives the lane a new game.
    ///
    /// # Errors
    /// If `out` has another length.
    pub fn write_done<T: From<bool>>(&self, out: &mut [T]) -> Result<(), BatchError> {
        self.check_length(out.len(), 1)?;
        for (lane, (out, legal)) in out.iter_mut().zip(self.legal_moves()).enumerate() {
            let ended = self.ended[lane / LANES] >> (lane % LANES) & 1 == 1;
            *out = T::from(ended || legal.is_empty());
        }
        Ok(())
    }
}

impl Batch {
    pub(super) fn boards_of_block(&self, block: usize) -> [Board4x4; LANES] {
        vectorized!(self.kernel, simd => self.blocks[block].cells.boards(simd))
    }

    fn check_length(&self, found: usize, per_lane: usize) -> Result<(), BatchError> {
        let expected = self.len.saturating_mul(per_lane);
        match found == expected {
            true => Ok(()),
            false => Err(BatchError::SliceLength { found, expected }),
        }
    }
}
