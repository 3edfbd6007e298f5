//! Weights in training, which learn by temporal coherence (Jaśkowski 2016).
//!
//! Threads share the weights with no lock. A lost update now and then does no harm, but it means
//! that only a run on one thread is repeatable.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::file_format::{FileError, Reader, Writer};

/// The most weights that one board has.
const MAX_FEATURES: usize = 64;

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

/// A weight learns fast while its errors agree in sign, and settles when they cancel out.
#[derive(Default)]
struct Coherence {
    /// The sum of the weight's errors.
    errors: SharedFloat,
    /// The sum of the absolute values of the weight's errors.
    magnitudes: SharedFloat,
}

pub(super) struct Table {
    weights: Vec<SharedFloat>,
    /// Each weight's coherence. It is stored apart from the weights, which play reads far more
    /// often.
    coherence: Vec<Coherence>,
}

impl Table {
    pub fn new(length: usize) -> Table {
        Table {
            weights: std::iter::repeat_with(SharedFloat::default).take(length).collect(),
            coherence: std::iter::repeat_with(Coherence::default).take(length).collect(),
        }
    }

    pub fn weights(&self) -> impl Iterator<Item = f32> {
        self.weights.iter().map(SharedFloat::get)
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
    /// the new sum.
    #[inline(always)]
    pub fn learn(&self, features: &[[u32; 8]], error_of: impl Fn(f32) -> f32) -> f32 {
        let indices = features.as_flattened();
        // All entries are read before any is written, so that their cache misses overlap.
        let mut errors = [0.0; MAX_FEATURES];
        let mut magnitudes = [0.0; MAX_FEATURES];
        for (slot, &index) in indices.iter().enumerate().take(MAX_FEATURES) {
            errors[slot] = self.coherence[index as usize].errors.get();
            magnitudes[slot] = self.coherence[index as usize].magnitudes.get();
        }
        let sum = self.sum(features);
        let error = error_of(sum) / indices.len() as f32;
        // The tiny terms give a weight with no history the full rate, in place of 0 / 0.
        let mut changes = [0.0; MAX_FEATURES];
        for slot in 0..MAX_FEATURES {
            let rate =
                (errors[slot].abs() + f32::MIN_POSITIVE) / (magnitudes[slot] + f32::MIN_POSITIVE);
            changes[slot] = error * rate.min(1.0);
        }
        for (slot, &index) in indices.iter().enumerate().take(MAX_FEATURES) {
            let weight = &self.weights[index as usize];
            let coherence = &self.coherence[index as usize];
            weight.set(weight.get() + changes[slot]);
            coherence.errors.set(errors[slot] + error);
            coherence.magnitudes.set(magnitudes[slot] + error.abs());
        }
        sum + changes[..indices.len()].iter().sum::<f32>()
    }

    /// The three numbers that are kept for one weight.
    fn numbers(&self, index: usize) -> [&AtomicU32; 3] {
        [
            &self.weights[index].0,
            &self.coherence[index].errors.0,
            &self.coherence[index].magnitudes.0,
        ]
    }

    pub fn write(&self, file: &mut Writer) {
        for kind in 0..3 {
            let indices = 0..self.weights.len();
            file.sparse(indices.map(|index| self.numbers(index)[kind].load(Relaxed)));
        }
    }

    pub fn read(file: &mut Reader, length: usize) -> Result<Table, FileError> {
        let table = Table::new(length);
        for kind in 0..3 {
            file.sparse(length, |index, bits| table.numbers(index)[kind].store(bits, Relaxed))?;
        }
        Ok(table)
    }
}
