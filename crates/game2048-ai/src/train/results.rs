//! How the latest whole games went on from each phase. The forecast is made from this.

use game2048_core::{Board4x4, Slide};

use crate::{
    file_format::{FileError, Reader, Writer},
    network::forecast::{Forecast, PHASES, PHASES_PER_TILE, Prospect, phase_of},
};

/// Older games were played by a weaker network, so they fade: about this many count.
const REMEMBERED_GAMES: f32 = 3000.0;
/// A phase whose boards have less safety in all is too rare to go by.
const LEAST_EVIDENCE: f32 = 50.0;

/// Sums over the boards of one phase.
#[derive(Clone, Copy, Default)]
struct Tally {
    safety: f32,
    /// The boards from which the next big tile was made.
    successes: f32,
    /// The points that were still to come.
    points: f32,
}

pub(super) struct Results(Vec<Tally>);

impl Results {
    pub fn new() -> Results {
        Results(vec![Tally::default(); PHASES])
    }

    /// Of one game, from its opening to its end.
    pub fn of_game(path: &[Slide<Board4x4>], safety_of: impl Fn(Board4x4) -> f32) -> Results {
        let mut results = Results::new();
        let reached = path.last().and_then(|slide| slide.board.largest_tile());
        let mut points = 0;
        for slide in path.iter().rev() {
            points += slide.points;
            let Some(phase) = phase_of(slide.board) else { continue };
            let tally = &mut results.0[phase];
            tally.safety += safety_of(slide.board);
            tally.successes += f32::from(reached > slide.board.largest_tile());
            tally.points += points as f32;
        }
        results
    }

    pub fn add(&mut self, game: &Results) {
        let kept = 1.0 - 1.0 / REMEMBERED_GAMES;
        for (total, new) in self.0.iter_mut().zip(&game.0) {
            total.safety = kept * total.safety + new.safety;
            total.successes = kept * total.successes + new.successes;
            total.points = kept * total.points + new.points;
        }
    }

    /// A rare phase takes the prospect of the nearest common one with the same largest tile.
    pub fn forecast(&self) -> Forecast {
        let prospect = |phase: usize| {
            let first = phase - phase % PHASES_PER_TILE;
            let common = (first..first + PHASES_PER_TILE)
                .filter(|&other| self.0[other].safety >= LEAST_EVIDENCE);
            let tally = self.0[common.min_by_key(|other| other.abs_diff(phase))?];
            Some(Prospect {
                chance: tally.successes / tally.safety,
                points: tally.points / tally.safety,
            })
        };
        Forecast((0..PHASES).map(|phase| prospect(phase).unwrap_or_default()).collect())
    }

    pub fn write(&self, file: &mut Writer) {
        for tally in &self.0 {
            file.float(tally.safety);
            file.float(tally.successes);
            file.float(tally.points);
        }
    }

    pub fn read(file: &mut Reader) -> Result<Results, FileError> {
        let tally = |_| {
            Ok(Tally { safety: file.float()?, successes: file.float()?, points: file.float()? })
        };
        (0..PHASES).map(tally).collect::<Result<_, _>>().map(Results)
    }
}
