//! Playing games from every move would take a minute. So a review does it from some, and the moves
//! between them take their share of those corrections.

use std::collections::BTreeMap;

use super::Judged;
use crate::appraisal::Correction;

/// By the number of the move.
pub(super) struct Corrections(pub BTreeMap<usize, Correction>);

impl Corrections {
    /// On a straight line between the nearest that are known.
    pub fn at(&self, number: usize) -> Correction {
        match (self.0.range(..=number).next_back(), self.0.range(number + 1..).next()) {
            (Some((&from, &earlier)), Some((&to, &later))) => {
                earlier.towards(later, (number - from) as f64 / (to - from) as f64)
            }
            (Some((_, &only)), None) | (None, Some((_, &only))) => only,
            (None, None) => Correction::NONE,
        }
    }

    pub fn apply_to(&self, moves: &mut [Judged]) {
        for (number, judged) in (1..).zip(moves) {
            judged.chance = judged.chance.map(|chance| self.at(number).of(chance.into()) as f32);
        }
    }
}
