//! Statistics of how the latest whole games went on from each phase, which give the forecast.

use game2048_core::Board4x4;

use super::play::Step;
use crate::{
    file_format::{FileError, Reader, Writer},
    network::forecast::{PHASES, PHASES_PER_TILE, PhaseFactors, phase_of},
};

/// About this many games count. Older ones fade out, since a weaker network played them.
const REMEMBERED_GAMES: f32 = 3000.0;
/// The least total safety that a phase's boards must have. With less, the phase is too rare to
/// measure.
const MIN_EVIDENCE: f32 = 50.0;

/// Sums over the boards of one phase.
#[derive(Clone, Copy, Default)]
struct PhaseTotals {
    safety: f32,
    /// How many of the boards led to the next big tile.
    successes: f32,
    /// The points that were still to come.
    points: f32,
}

pub(super) struct PhaseStats(Vec<PhaseTotals>);

impl PhaseStats {
    pub fn new() -> PhaseStats {
        PhaseStats(vec![PhaseTotals::default(); PHASES])
    }

    /// The statistics of one whole game, whose moves are `path`.
    pub fn of_game(path: &[Step], safety_of: impl Fn(Board4x4) -> f32) -> PhaseStats {
        let mut stats = PhaseStats::new();
        let reached = path.last().and_then(|step| step.slide.board.largest_tile());
        let mut points = 0;
        for Step { slide, .. } in path.iter().rev() {
            points += slide.points;
            let Some(phase) = phase_of(slide.board) else { continue };
            let totals = &mut stats.0[phase];
            totals.safety += safety_of(slide.board);
            totals.successes += f32::from(reached > slide.board.largest_tile());
            totals.points += points as f32;
        }
        stats
    }

    pub fn add(&mut self, game: &PhaseStats) {
        let kept = 1.0 - 1.0 / REMEMBERED_GAMES;
        for (total, new) in self.0.iter_mut().zip(&game.0) {
            total.safety = kept * total.safety + new.safety;
            total.successes = kept * total.successes + new.successes;
            total.points = kept * total.points + new.points;
        }
    }

    /// Computes each phase's factors. A rare phase takes those of the nearest common one with the
    /// same largest tile.
    pub fn forecast(&self) -> Vec<PhaseFactors> {
        let factors = |phase: usize| {
            let first = phase - phase % PHASES_PER_TILE;
            let common = (first..first + PHASES_PER_TILE)
                .filter(|&other| self.0[other].safety >= MIN_EVIDENCE);
            let totals = self.0[common.min_by_key(|other| other.abs_diff(phase))?];
            Some(PhaseFactors {
                chance: totals.successes / totals.safety,
                points: totals.points / totals.safety,
            })
        };
        (0..PHASES).map(|phase| factors(phase).unwrap_or_default()).collect()
    }

    pub fn write(&self, file: &mut Writer) {
        for totals in &self.0 {
            file.float(totals.safety);
            file.float(totals.successes);
            file.float(totals.points);
        }
    }

    pub fn read(file: &mut Reader) -> Result<PhaseStats, FileError> {
        let totals = |_| {
            Ok(PhaseTotals {
                safety: file.float()?,
                successes: file.float()?,
                points: file.float()?,
            })
        };
        (0..PHASES).map(totals).collect::<Result<_, _>>().map(PhaseStats)
    }
}
