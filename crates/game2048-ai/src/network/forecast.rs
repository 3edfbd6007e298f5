//! From a board's safety to figures that people understand: a chance, and points.
//!
//! A board in danger is either lost soon, or mended and then as good as any other. So what follows
//! from it is in proportion to its safety, by a factor that depends on how far the game has come.

use game2048_core::Board4x4;

use super::tile_sum;
use crate::file_format::{FileError, Reader, Writer};

/// The way from one big tile to the next is cut into this many phases. One more holds the boards
/// whose tiles add up to the next already.
const STEPS: usize = 64;
pub(crate) const PHASES_PER_TILE: usize = STEPS + 1;
/// For each largest tile under 32768, by its exponent.
pub(crate) const PHASES: usize = 15 * PHASES_PER_TILE;

/// Only a move that makes the tile is certain to.
pub(crate) const ALL_BUT_CERTAIN: f64 = 0.9999;

/// How far a game has come, under [`PHASES`]; `None` from 32768 on.
pub(crate) fn phase_of(board: Board4x4) -> Option<usize> {
    let largest = board.largest_tile()?;
    let others = tile_sum(board) - largest.value();
    let step = (others * STEPS as u64 / largest.value()).min(STEPS as u64);
    let phase = usize::from(largest.exponent()) * PHASES_PER_TILE + step as usize;
    (phase < PHASES).then_some(phase)
}

/// What follows in one phase at depth 1, for each unit of safety.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Prospect {
    /// Of making twice the largest tile.
    pub chance: f32,
    /// Still to be scored. It is 0 if training never saw the phase.
    pub points: f32,
}

impl Prospect {
    pub fn chance_at(self, safety: f64) -> f64 {
        (safety * f64::from(self.chance)).clamp(0.0, ALL_BUT_CERTAIN)
    }

    /// The inverse of [`Prospect::chance_at`]. In a phase with no chance at all, the safety is 0.
    pub fn safety_at(self, chance: f64) -> f64 {
        if self.chance > 0.0 { (chance / f64::from(self.chance)).min(1.0) } else { 0.0 }
    }
}

/// A prospect for each phase.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Forecast(pub Vec<Prospect>);

impl Forecast {
    pub fn of(&self, board: Board4x4) -> Option<Prospect> {
        self.0.get(phase_of(board)?).copied().filter(|prospect| prospect.points > 0.0)
    }

    pub fn write(&self, file: &mut Writer) {
        for prospect in &self.0 {
            file.float(prospect.chance);
            file.float(prospect.points);
        }
    }

    pub fn read(file: &mut Reader) -> Result<Forecast, FileError> {
        let prospect = |_| Ok(Prospect { chance: file.float()?, points: file.float()? });
        (0..PHASES).map(prospect).collect::<Result<_, _>>().map(Forecast)
    }
}
