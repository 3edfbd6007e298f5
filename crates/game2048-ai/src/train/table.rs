//! Weights in training. Each learns more slowly as its errors add up, as in AdaGrad, so a rare
//! pattern is learned at once, and a common one settles.
//!
//! Threads share the weights with no lock. A lost update now and then does no harm, but it means
//! that only a run on one thread is repeatable.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::{
    file_format::{FileError, Reader, Writer},
    network::MAX_ROWS,
};

/// An `f32` that threads may read and write at once.
#[derive(Default)]
struct SharedFloat(AtomicU32);

impl SharedFloat {
    #[inline(always)]
    fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    #[inline(always)]
    fn set(&self, value: f32) {
        self.0.store(value.to_bits(), Relaxed);
    }
}

pub(super) struct Table {
    weights: Vec<SharedFloat>,
    /// The sum of the absolute values of each weight's errors. It is stored apart from the weights,
    /// which play reads far more often.
    histories: Vec<SharedFloat>,
    /// The history at which a weight's learning starts to slow down.
    patience: f32,
}

impl Table {
    pub fn new(length: usize, patience: f32) -> Table {
        let zeros = || std::iter::repeat_with(SharedFloat::default).take(length).collect();
        Table { weights: zeros(), histories: zeros(), patience }
    }

    pub fn weights(&self) -> impl Iterator<Item = f32> {
        self.weights.iter().map(SharedFloat::get)
    }

    /// The weights, with all but the `count` that matter most set to 0. A weight matters if it is
    /// large, and has often been used.
    pub fn pruned_weights(&self, count: usize) -> Vec<f32> {
        let importance = |(weight, history): (f32, &SharedFloat)| weight * weight * history.get();
        let importances: Vec<f32> = self.weights().zip(&self.histories).map(importance).collect();
        let mut ranked = importances.clone();
        let first_dropped = count.min(ranked.len() - 1);
        let (_, &mut bar, _) =
            ranked.select_nth_unstable_by(first_dropped, |one, other| other.total_cmp(one));
        let kept = |(weight, importance)| if importance > bar { weight } else { 0.0 };
        self.weights().zip(importances).map(kept).collect()
    }

    #[inline(always)]
    pub fn sum(&self, features: &[[u32; 8]]) -> f32 {
        // Each symmetry has its own sum, so that an addition need not wait for the previous one.
        let mut sums = [0.0; 8];
        for indices in features {
            for (sum, &index) in sums.iter_mut().zip(indices) {
                *sum += self.weights[index as usize].get();
            }
        }
        sums.iter().sum()
    }

    /// Spreads the error that `error_of` finds in the features' sum over their weights, and returns
    /// the new sum. `pace`, which is at most 1, scales every weight's learning rate.
    #[inline(always)]
    pub fn learn(&self, features: &[[u32; 8]], pace: f32, error_of: impl Fn(f32) -> f32) -> f32 {
        let indices = features.as_flattened();
        // All entries are read before any is written, so that their cache misses overlap.
        let histories = &mut [0.0; 8 * MAX_ROWS][..indices.len()];
        for (history, &index) in histories.iter_mut().zip(indices) {
            *history = self.histories[index as usize].get();
        }
        let mut sum = self.sum(features);
        let error = error_of(sum) / indices.len() as f32;
        let changes = &mut [0.0; 8 * MAX_ROWS][..indices.len()];
        for (change, history) in changes.iter_mut().zip(&*histories) {
            *change = pace * error * (self.patience / (self.patience + history)).sqrt();
        }
        for ((&index, change), history) in indices.iter().zip(&*changes).zip(&*histories) {
            let weight = &self.weights[index as usize];
            weight.set(weight.get() + change);
            self.histories[index as usize].set(history + error.abs());
            sum += change;
        }
        sum
    }

    pub fn write(&self, file: &mut Writer) {
        for numbers in [&self.weights, &self.histories] {
            file.sparse(numbers.iter().map(|number| number.get().to_bits()));
        }
    }

    /// Reads what [`Table::write`] wrote into a new table.
    pub fn read(&self, file: &mut Reader) -> Result<(), FileError> {
        let length = self.weights.len();
        file.sparse(length, |index, bits| self.weights[index].set(f32::from_bits(bits)))?;
        // Versions 1 and 2 also hold the signed sum of each weight's errors, which has no use here.
        if file.version < 3 {
            file.sparse(length, |_, _| {})?;
        }
        file.sparse(length, |index, bits| self.histories[index].set(f32::from_bits(bits)))
    }
}
