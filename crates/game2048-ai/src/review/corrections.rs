//! Measuring a correction for every move would take a minute. So a review measures some, and
//! interpolates for the moves between them.

use std::collections::BTreeMap;

use super::Judged;
use crate::chance::{Correction, Estimate};

#[derive(Default)]
pub(super) struct Corrections {
    /// The estimate of each move that was played, in order.
    estimates: Vec<Option<Estimate>>,
    /// The corrections that were measured, by the index of their move.
    measured: BTreeMap<usize, Correction>,
}

impl Corrections {
    /// Adds the game's next move.
    pub fn add(&mut self, estimate: Option<Estimate>, correction: Option<Correction>) {
        if let Some(correction) = correction {
            self.measured.insert(self.estimates.len(), correction);
        }
        self.estimates.push(estimate);
    }

    pub fn apply_to(&self, moves: &mut [Judged]) {
        for (index, judged) in moves.iter_mut().enumerate() {
            if let Some(estimate) = self.estimates[index] {
                judged.chance = Some(estimate.corrected(self.at(index)) as f32);
            }
        }
    }

    /// The correction for the move at `index`, interpolated between the nearest measured ones.
    fn at(&self, index: usize) -> Correction {
        match (self.measured.range(..=index).next_back(), self.measured.range(index + 1..).next()) {
            (Some((&from, &earlier)), Some((&to, &later))) => {
                earlier.towards(later, (index - from) as f64 / (to - from) as f64)
            }
            (Some((_, &only)), None) | (None, Some((_, &only))) => only,
            (None, None) => Correction::NONE,
        }
    }
}
