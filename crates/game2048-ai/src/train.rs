//! Training: TD(λ) on the boards after slides, with temporal coherence (Jaśkowski 2016).
//!
//! Threads share the weights with no lock. A lost update now and then does no harm, but it means
//! that only a run on one thread is repeatable.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use game2048_core::{Board4x4, FourChance, Kernel, RandomSource, SeededRng};

use crate::{
    Network, Shape,
    file_format::{FileError, Reader, Writer, after_first_line},
};

const FORMAT: &str = "game2048-checkpoint";
/// How much of a board's target is its successor's target, and not its successor's value.
const LAMBDA: f32 = 0.5;
/// In points. Rounding to it moves a value by less than the network's own error.
const FINEST_STEP: f32 = 8.0;
/// A tile is in the network's range if it was the largest in this share of the training moves.
const COMMON: f64 = 0.005;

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
    /// The sum of their absolute values.
    sizes: SharedFloat,
}

/// One training game.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    /// The final score.
    pub score: u64,
    /// The moves played.
    pub moves: u64,
}

/// A network in training, which any number of threads may share.
pub struct Trainer {
    shape: Shape,
    seed: u64,
    games: AtomicU64,
    moves_by_largest_tile: [AtomicU64; 16],
    weights: Vec<SharedFloat>,
    coherence: Vec<Coherence>,
}

impl Trainer {
    /// A network that knows nothing.
    pub fn new(shape: Shape, seed: u64) -> Trainer {
        Trainer {
            shape,
            seed,
            games: AtomicU64::new(0),
            moves_by_largest_tile: Default::default(),
            weights: std::iter::repeat_with(SharedFloat::default)
                .take(shape.weight_count())
                .collect(),
            coherence: std::iter::repeat_with(Coherence::default)
                .take(shape.weight_count())
                .collect(),
        }
    }

    /// Its layout and seed.
    pub fn identity(&self) -> (Shape, u64) {
        (self.shape, self.seed)
    }

    /// The games begun so far.
    pub fn games(&self) -> u64 {
        self.games.load(Relaxed)
    }

    /// Plays the next game and learns from it; `None` once `total` games are begun.
    pub fn play(&self, total: u64) -> Option<Played> {
        let game = self
            .games
            .fetch_update(Relaxed, Relaxed, |games| (games < total).then_some(games + 1))
            .ok()?;
        // Counting down from the top keeps clear of the seeds that `simulate` uses.
        let mut rng = SeededRng::new(!self.seed.rotate_left(32).wrapping_add(game));
        let chance = FourChance::CLASSIC;
        let opening =
            Board4x4::EMPTY.with_draw(rng.next_u32(), chance).with_draw(rng.next_u32(), chance);
        Some(Kernel::best().run(
            #[inline(always)]
            |kernel| {
                let path = self.play_from(kernel, opening, &mut rng);
                self.learn(&path);
                Played {
                    score: path.iter().map(|&(_, points)| points as u64).sum(),
                    moves: path.len() as u64,
                }
            },
        ))
    }

    #[inline(always)]
    fn value(&self, features: &[[u32; 8]]) -> f32 {
        // A sum for each symmetry, so that an addition need not wait for the last.
        let mut sums = [0.0; 8];
        for indices in features {
            for (sum, &index) in sums.iter_mut().zip(indices) {
                *sum += self.weights[index as usize].get();
            }
        }
        sums.iter().sum()
    }

    /// Each slide of a greedy game: the board after it, and its points.
    #[inline(always)]
    fn play_from(
        &self,
        kernel: Kernel,
        mut board: Board4x4,
        rng: &mut SeededRng,
    ) -> Vec<(Board4x4, f32)> {
        let mut path = Vec::with_capacity(8192);
        let mut indices = Default::default();
        loop {
            let slides = kernel.slide_all(board);
            let mut best = None;
            for direction in slides.legal_moves().iter() {
                let slide = slides.get(direction);
                let value = slide.points as f32
                    + self.value(self.shape.features(slide.board, &mut indices));
                if best.is_none_or(|(_, most)| value > most) {
                    best = Some((slide, value));
                }
            }
            let Some((slide, _)) = best else { return path };
            path.push((slide.board, slide.points as f32));
            board = slide.board.with_draw(rng.next_u32(), FourChance::default());
        }
    }

    /// Goes backwards, so that each board learns from what its successor has just learned.
    #[inline(always)]
    fn learn(&self, path: &[(Board4x4, f32)]) {
        // Nothing is to come after the last slide.
        let mut target = 0.0;
        let mut seen = [0; 16];
        let mut indices = Default::default();
        for &(board, points) in path.iter().rev() {
            let features = self.shape.features(board, &mut indices);
            // All are read before any is written, so that their cache misses overlap.
            let mut history = [(0.0, 0.0); 64];
            for (slot, &index) in history.iter_mut().zip(features.as_flattened()) {
                let Coherence { errors, sizes } = &self.coherence[index as usize];
                *slot = (errors.get(), sizes.get());
            }
            let before = self.value(features);
            let mut learned = 0.0;
            let error = (target - before) / features.as_flattened().len() as f32;
            for (&(errors, sizes), &index) in history.iter().zip(features.as_flattened()) {
                let weight = &self.weights[index as usize];
                let coherence = &self.coherence[index as usize];
                // The tiny terms give a weight with no history the full rate, in place of 0 / 0.
                let rate =
                    ((errors.abs() + f32::MIN_POSITIVE) / (sizes + f32::MIN_POSITIVE)).min(1.0);
                let change = error * rate;
                weight.set(weight.get() + change);
                coherence.errors.set(errors + error);
                coherence.sizes.set(sizes + error.abs());
                learned += change;
            }
            // The λ-return for the previous board. `before + learned` is this one's new value.
            target = points + LAMBDA * target + (1.0 - LAMBDA) * (before + learned);
            seen[usize::from(board.largest_tile().map_or(0, |tile| tile.exponent().min(15)))] += 1;
        }
        for (total, moves) in self.moves_by_largest_tile.iter().zip(seen) {
            total.fetch_add(moves, Relaxed);
        }
    }

    /// The network as it stands, with its weights rounded.
    pub fn network(&self) -> Network {
        let moves = self.moves_by_largest_tile.each_ref().map(|moves| moves.load(Relaxed) as f64);
        let range =
            moves.iter().rposition(|&seen| seen >= COMMON * moves.iter().sum::<f64>()).unwrap_or(0)
                as u8;
        let largest = self.weights.iter().map(|weight| weight.get().abs()).fold(0.0, f32::max);
        // Coarse enough that the largest weight fits in 16 bits.
        let step = (largest / f32::from(i16::MAX)).ceil().max(FINEST_STEP);
        let weights =
            self.weights.iter().map(|weight| (weight.get() / step).round() as i16).collect();
        Network { shape: self.shape, range, step: step as u16, weights }
    }

    /// The three numbers that are kept for one weight.
    fn numbers(&self, index: usize) -> [&AtomicU32; 3] {
        [&self.weights[index].0, &self.coherence[index].errors.0, &self.coherence[index].sizes.0]
    }

    /// All that is needed to go on, exactly.
    pub fn to_checkpoint(&self) -> Vec<u8> {
        let mut file = Writer::new(FORMAT);
        file.number(self.shape as u64);
        file.number(self.seed);
        file.number(self.games());
        self.moves_by_largest_tile.iter().for_each(|moves| file.number(moves.load(Relaxed)));
        for kind in 0..3 {
            file.sparse(
                (0..self.weights.len()).map(|index| self.numbers(index)[kind].load(Relaxed)),
            );
        }
        file.finish()
    }

    /// Judges a file by its first [`LONGEST_FIRST_LINE`](crate::LONGEST_FIRST_LINE) bytes, so that
    /// a large file of something else need not be read.
    /// [`Trainer::from_checkpoint`] checks the rest.
    ///
    /// # Errors
    /// If it is not a checkpoint, a newer release wrote it, or its first line is damaged.
    pub fn check_first_line(start: &[u8]) -> Result<(), FileError> {
        after_first_line(start, FORMAT).map(drop)
    }

    /// Reads a checkpoint.
    ///
    /// # Errors
    /// If it is not one, or is damaged.
    pub fn from_checkpoint(bytes: &[u8]) -> Result<Trainer, FileError> {
        let mut file = Reader::new(bytes, FORMAT)?;
        let shape = *Shape::ALL.get(file.number::<usize>()?).ok_or(FileError::Damaged)?;
        let trainer = Trainer::new(shape, file.number()?);
        for counter in [&trainer.games].into_iter().chain(&trainer.moves_by_largest_tile) {
            counter.store(file.number()?, Relaxed);
        }
        for kind in 0..3 {
            file.sparse(shape.weight_count(), |index, bits| {
                trainer.numbers(index)[kind].store(bits, Relaxed)
            })?;
        }
        Ok(trainer)
    }
}
