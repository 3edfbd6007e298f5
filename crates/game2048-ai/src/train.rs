//! Trains new [`Weights`] for 4×4, 4×3, 3×3 or 4×2, by self-play.
//!
//! A [`Trainer`] plays a game with its own network, and then corrects the value of each board in it
//! towards what followed: TD(λ) learning on the boards just after slides. Most training games are
//! short stretches that restart from a board of an earlier game, so that the late stages get as
//! much practice as the opening.
//!
//! ```
//! use game2048_ai::{Coach, train::Trainer};
//!
//! let trainer = Trainer::new(0);
//! // The built-in weights for 4×4 took 4,500,000 games.
//! while trainer.play(10).is_some() {}
//! let coach = Coach::from_weights(trainer.weights());
//! ```

mod blocks;
mod levels;
mod play;
mod restarts;
mod stats;
mod table;

use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use game2048_core::{Board4x4, Kernel, SeededRng, Size};

pub use crate::network::Shape;
use crate::{
    Weights,
    file_format::{FileError, Format, Reader, Writer},
    network::{Arena, Edition, Layout, Network, Objective},
};
pub use levels::level_weights;
use play::{GameKind, Step};
use restarts::Restarts;
pub(crate) use restarts::uniform;
use stats::PhaseStats;
use table::Table;

const FORMAT: Format = Format { name: "game2048-checkpoint", newest: 3 };
/// The λ of TD(λ): how much of a board's target is its successor's target, rather than its value.
const LAMBDA: f32 = 0.5;
/// Over this last share of a run, learning slows to a stop, so that the weights settle.
const SETTLING_SHARE: f32 = 0.3;
/// A tile counts as trained if it was the largest in this share of the training moves.
const COMMON_SHARE: f64 = 0.005;

/// The result of one training game.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TrainingGame {
    /// The final score, if the game was played from the opening to the end.
    pub score: Option<u64>,
    /// How many moves were played and learned from.
    pub moves: u64,
}

/// A network in training. Any number of threads may call [`play`](Trainer::play) at once, but only
/// a run on one thread is repeatable.
pub struct Trainer {
    layout: Layout,
    seed: u64,
    games: AtomicU64,
    moves_by_largest_tile: [AtomicU64; 16],
    table: Table,
    /// The boards to restart from. Only a network whose objective is safety uses these and `stats`.
    restarts: Mutex<Restarts>,
    stats: Mutex<PhaseStats>,
}

impl Trainer {
    /// The shape of every new network. A checkpoint may have another.
    pub const SHAPE: Shape = Shape::TwiceFourSixes;

    /// Starts a new network for 4×4, which knows nothing. `seed` picks the training games.
    pub fn new(seed: u64) -> Trainer {
        Trainer::untrained(Layout::current(Arena::FourByFour), seed)
    }

    /// Starts a new network for `size` and its transposed twin. Returns `None` unless one of the
    /// two is among [`Weights::SIZES`].
    pub fn for_size(size: Size, seed: u64) -> Option<Trainer> {
        Some(Trainer::untrained(Layout::current(Arena::of(size)?), seed))
    }

    fn untrained(layout: Layout, seed: u64) -> Trainer {
        Trainer {
            seed,
            games: AtomicU64::new(0),
            moves_by_largest_tile: Default::default(),
            table: Table::new(layout.weight_count(), layout.objective().patience()),
            restarts: Mutex::new(Restarts::new()),
            stats: Mutex::new(PhaseStats::new()),
            layout,
        }
    }

    /// The shape of the network.
    pub fn shape(&self) -> Shape {
        self.layout.shape
    }

    /// The board that the network is for: one of [`Weights::SIZES`].
    pub fn size(&self) -> Size {
        self.layout.arena.size()
    }

    /// The seed that picks the training games.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many games have been begun, including those before a checkpoint.
    pub fn games(&self) -> u64 {
        self.games.load(Relaxed)
    }

    /// Plays the next game and learns from it. Returns `None` once `total` games have been begun.
    /// Learning slows as that point nears, so pass the same `total` throughout a run.
    pub fn play(&self, total: u64) -> Option<TrainingGame> {
        let next = |games| (games < total).then_some(games + 1);
        let game = self.games.fetch_update(Relaxed, Relaxed, next).ok()?;
        // Counting down from the top keeps clear of the seeds that `simulate` uses.
        let rng = &mut SeededRng::new(!self.seed.rotate_left(32).wrapping_add(game));
        let kind = self.kind_of(game, rng);
        let pace = pace_at(game, total);
        let start = self.starting_board(kind, rng);
        Some(Kernel::best().run(
            #[inline(always)]
            |kernel| {
                let (path, last_value) = self.play_from(kernel, start, kind, rng);
                if kind == GameKind::Whole && self.layout.objective() == Objective::Safety {
                    let game = PhaseStats::of_game(&path, |board| self.value(board));
                    locked(&self.stats).add(&game);
                }
                self.learn(&path, last_value, pace);
                let points = path.iter().map(|step| step.slide.points).sum();
                let score = (kind == GameKind::Whole).then_some(points);
                TrainingGame { score, moves: path.len() as u64 }
            },
        ))
    }

    #[inline(always)]
    fn value(&self, board: Board4x4) -> f32 {
        let sum = self.table.sum(self.layout.features(board, &mut Default::default()));
        self.layout.objective().value(sum)
    }

    /// Learns from a game's steps, given the `target` for the last one's value. It goes backwards,
    /// so that each board learns from what its successor has just learned.
    #[inline(always)]
    fn learn(&self, path: &[Step], mut target: f32, pace: f32) {
        let objective = self.layout.objective();
        let mut seen = [0; 16];
        let mut indices = Default::default();
        for Step { slide, luck } in path.iter().rev() {
            target -= luck;
            let features = self.layout.features(slide.board, &mut indices);
            let learned = objective
                .value(self.table.learn(features, pace, |sum| objective.error(sum, target)));
            target = objective
                .one_move_earlier(slide.points, LAMBDA * target + (1.0 - LAMBDA) * learned);
            let largest = slide.board.largest_tile().map_or(0, |tile| tile.exponent().min(15));
            seen[usize::from(largest)] += 1;
        }
        for (total, moves) in self.moves_by_largest_tile.iter().zip(seen) {
            total.fetch_add(moves, Relaxed);
        }
    }

    /// The weights that have been learned so far, rounded to 16 bits.
    pub fn weights(&self) -> Weights {
        let moves = self.moves_by_largest_tile.each_ref().map(|moves| moves.load(Relaxed) as f64);
        let common = COMMON_SHARE * moves.iter().sum::<f64>();
        let largest_trained = moves.iter().rposition(|&seen| seen >= common).unwrap_or(0) as u8;
        let forecast = match self.layout.objective() {
            Objective::Points => Vec::new(),
            Objective::Safety => locked(&self.stats).forecast(),
        };
        let weights = match self.layout.edition {
            Edition::Current => self.table.pruned_weights(kept_weights(self.layout.arena)),
            Edition::Older => self.table.weights().collect(),
        };
        Weights::from_network(Network::rounded(
            self.layout.clone(),
            largest_trained,
            &weights,
            forecast,
        ))
    }

    /// Returns the contents of a checkpoint file, from which training resumes exactly.
    pub fn to_checkpoint(&self) -> Vec<u8> {
        let mut file = Writer::new(FORMAT, FORMAT.newest);
        self.layout.write(&mut file);
        file.number(self.seed);
        file.number(self.games());
        for moves in &self.moves_by_largest_tile {
            file.number(moves.load(Relaxed));
        }
        self.table.write(&mut file);
        if self.layout.objective() == Objective::Safety {
            locked(&self.restarts).write(&mut file);
            locked(&self.stats).write(&mut file);
        }
        file.finish()
    }

    /// Checks that a file claims to be a checkpoint, so that a large file of another kind need not
    /// be read. `start` is the file's first [`MAX_FIRST_LINE_LEN`](crate::MAX_FIRST_LINE_LEN)
    /// bytes.
    ///
    /// # Errors
    /// If the file is of another kind, a newer release wrote it, or its first line is damaged.
    pub fn check_first_line(start: &[u8]) -> Result<(), FileError> {
        FORMAT.after_first_line(start).map(drop)
    }

    /// Resumes the training that [`Trainer::to_checkpoint`] saved, in any release.
    ///
    /// # Errors
    /// If the file is of another kind, is damaged, or is from a newer release.
    pub fn from_checkpoint(bytes: &[u8]) -> Result<Trainer, FileError> {
        let mut file = Reader::new(bytes, FORMAT)?;
        let layout = Layout::read(&mut file)?;
        let trainer = Trainer::untrained(layout, file.number()?);
        trainer.games.store(file.number()?, Relaxed);
        for moves in &trainer.moves_by_largest_tile {
            moves.store(file.number()?, Relaxed);
        }
        trainer.table.read(&mut file)?;
        if trainer.layout.objective() == Objective::Safety {
            *locked(&trainer.restarts) = Restarts::read(&mut file)?;
            *locked(&trainer.stats) = PhaseStats::read(&mut file)?;
        }
        Ok(trainer)
    }
}

/// The share of the full learning rate that applies once `done` of a run's `total` is done.
fn pace_at(done: u64, total: u64) -> f32 {
    let share_left = total.saturating_sub(done) as f32 / total as f32;
    (share_left / SETTLING_SHARE).min(1.0)
}

/// How many weights a new network's file holds at most. Each takes under two bytes, and the
/// web page must download them.
fn kept_weights(arena: Arena) -> usize {
    match arena {
        Arena::FourByFour => 4_000_000,
        Arena::FourByThree => 1_300_000,
        Arena::ThreeByThree => 600_000,
        Arena::FourByTwo => 800_000,
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
