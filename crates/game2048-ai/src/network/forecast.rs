//! Turns a board's safety into figures that people understand: a chance, and points.
//!
//! A board in danger is either lost soon, or recovers and is then as good as any other. So its
//! chance and its points are proportional to its safety. The factors depend on the *phase*, which
//! is how far the game has come, and training measures them.

use game2048_core::Board4x4;

use super::tile_sum;
use crate::chance::ALL_BUT_CERTAIN;

/// The way from one big tile to the next is cut into this many phases. One more holds the boards
/// whose tiles add up to the next already.
const STEPS: usize = 64;
pub(crate) const PHASES_PER_TILE: usize = STEPS + 1;
/// The number of phases: one set for each exponent of a largest tile under 32768.
pub(crate) const PHASES: usize = 15 * PHASES_PER_TILE;

/// The phase of `board`, which is below [`PHASES`]; `None` once a tile is 32768 or more.
pub(crate) fn phase_of(board: Board4x4) -> Option<usize> {
    let largest = board.largest_tile()?;
    let others = tile_sum(board) - largest.value();
    let step = (others * STEPS as u64 / largest.value()).min(STEPS as u64);
    let phase = usize::from(largest.exponent()) * PHASES_PER_TILE + step as usize;
    (phase < PHASES).then_some(phase)
}

/// What play at depth 1 achieves from one phase, for each unit of safety.
#[derive(Clone, Copy, Default)]
pub(crate) struct PhaseFactors {
    /// The chance of making twice the largest tile.
    pub chance: f32,
    /// The points still to be scored, or 0 if training never saw the phase.
    pub points: f32,
}

impl PhaseFactors {
    pub fn chance_at(self, safety: f64) -> f64 {
        (safety * f64::from(self.chance)).clamp(0.0, ALL_BUT_CERTAIN)
    }

    /// The inverse of [`PhaseFactors::chance_at`]. In a phase with no chance at all, the safety is
    /// 0.
    pub fn safety_at(self, chance: f64) -> f64 {
        if self.chance > 0.0 { (chance / f64::from(self.chance)).min(1.0) } else { 0.0 }
    }
}
