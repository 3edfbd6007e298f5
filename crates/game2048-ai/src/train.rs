//! Training: TD(λ) on the boards after slides.

mod play;
mod restarts;
mod results;
mod table;

use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use game2048_core::{Board4x4, Kernel, SeededRng, Slide};

pub use crate::network::Shape;
use crate::{
    Weights,
    file_format::{FileError, Format, Reader, Writer},
    network::{Aim, Network, forecast::Forecast},
};
use play::Player;
use restarts::{Restarts, stage_of};
use results::Results;
use table::Table;

const FORMAT: Format = Format { name: "game2048-checkpoint", newest: 2 };
/// How much of a board's target is its successor's target, and not its successor's value.
const LAMBDA: f32 = 0.5;
/// A tile is in the network's range if it was the largest in this share of the training moves.
const COMMON: f64 = 0.005;
/// With restarts, one game in so many is still played from the opening to the end.
const WHOLE_GAME_EVERY: u64 = 128;
/// The share of the others that begin with a stumble.
const STUMBLES: f32 = 0.2;

/// How a training game goes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Whole,
    Restart,
    Stumble,
}

impl Kind {
    fn most_moves(self) -> usize {
        match self {
            Kind::Whole => usize::MAX,
            Kind::Restart => 1000,
            Kind::Stumble => 200,
        }
    }
}

/// One training game.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TrainingGame {
    /// The final score, if it was played from the opening to the end.
    pub score: Option<u64>,
    /// The moves played.
    pub moves: u64,
}

/// A network in training, which any number of threads may share.
pub struct Trainer {
    shape: Shape,
    seed: u64,
    games: AtomicU64,
    moves_by_largest_tile: [AtomicU64; 16],
    table: Table,
    /// Only a network that aims at safety uses these two.
    restarts: Mutex<Restarts>,
    results: Mutex<Results>,
}

impl Trainer {
    /// The shape of every new network. A checkpoint may have another.
    pub const SHAPE: Shape = Shape::TwiceFourSixes;

    /// Starts a new network, which knows nothing. `seed` picks the training games.
    pub fn new(seed: u64) -> Trainer {
        let shape = Trainer::SHAPE;
        Trainer {
            shape,
            seed,
            games: AtomicU64::new(0),
            moves_by_largest_tile: Default::default(),
            table: Table::new(shape.weight_count()),
            restarts: Mutex::new(Restarts::new()),
            results: Mutex::new(Results::new()),
        }
    }

    /// The shape of the network.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The seed that picks the training games.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The games begun so far.
    pub fn games(&self) -> u64 {
        self.games.load(Relaxed)
    }

    /// Plays the next game and learns from it; `None` once `total` games are begun.
    pub fn play(&self, total: u64) -> Option<TrainingGame> {
        let next = |games| (games < total).then_some(games + 1);
        let game = self.games.fetch_update(Relaxed, Relaxed, next).ok()?;
        let rng = &mut self.generator(game);
        let kind = match self.shape.aim() {
            Aim::Points => Kind::Whole,
            Aim::Safety if game.is_multiple_of(WHOLE_GAME_EVERY) => Kind::Whole,
            Aim::Safety if restarts::share(rng) < STUMBLES => Kind::Stumble,
            Aim::Safety => Kind::Restart,
        };
        let restart = (kind != Kind::Whole).then(|| locked(&self.restarts).pick(rng)).flatten();
        let start = restart.unwrap_or_else(|| play::opening(rng));
        Some(Kernel::best().run(
            #[inline(always)]
            |kernel| {
                let (path, rest) = self.play_from(kernel, start, kind, rng);
                if kind == Kind::Whole && self.shape.aim() == Aim::Safety {
                    let game = Results::of_game(&path, |board| self.value(board));
                    locked(&self.results).add(&game);
                }
                self.learn(&path, rest);
                let score = path.iter().map(|slide| slide.points).sum();
                TrainingGame {
                    score: (kind == Kind::Whole).then_some(score),
                    moves: path.len() as u64,
                }
            },
        ))
    }

    fn generator(&self, game: u64) -> SeededRng {
        // Counting down from the top keeps clear of the seeds that `simulate` uses.
        SeededRng::new(!self.seed.rotate_left(32).wrapping_add(game))
    }

    #[inline(always)]
    fn value(&self, board: Board4x4) -> f32 {
        let sum = self.table.sum(self.shape.features(board, &mut Default::default()));
        self.shape.aim().value(sum)
    }

    /// Returns each slide, and the worth of the last one's board: 0, unless the game was cut short.
    #[inline(always)]
    fn play_from(
        &self,
        kernel: Kernel,
        mut board: Board4x4,
        kind: Kind,
        rng: &mut SeededRng,
    ) -> (Vec<Slide<Board4x4>>, f32) {
        if kind == Kind::Stumble {
            board = play::stumble(self, kernel, board, rng);
        }
        // Restarts are for the boards of good play.
        let is_noted = self.shape.aim() == Aim::Safety && kind != Kind::Stumble;
        let mut stage = stage_of(board);
        let mut path = Vec::with_capacity(1024);
        while let Some(slide) = self.choose(kernel, board) {
            if path.len() == kind.most_moves() {
                let rest = self.shape.aim().one_move_earlier(slide.points, self.value(slide.board));
                return (path, rest);
            }
            path.push(slide);
            board = play::with_new_tile(slide.board, rng);
            if is_noted && stage_of(board) > stage {
                stage += 1;
                locked(&self.restarts).note_entry(board);
            }
        }
        if is_noted {
            locked(&self.restarts).note_loss(board);
        }
        (path, 0.0)
    }

    /// Goes backwards, so that each board learns from what its successor has just learned.
    #[inline(always)]
    fn learn(&self, path: &[Slide<Board4x4>], mut target: f32) {
        let aim = self.shape.aim();
        let mut seen = [0; 16];
        let mut indices = Default::default();
        for slide in path.iter().rev() {
            let features = self.shape.features(slide.board, &mut indices);
            let learned = aim.value(self.table.learn(features, |sum| aim.error(sum, target)));
            target = aim.one_move_earlier(slide.points, LAMBDA * target + (1.0 - LAMBDA) * learned);
            let largest = slide.board.largest_tile().map_or(0, |tile| tile.exponent().min(15));
            seen[usize::from(largest)] += 1;
        }
        for (total, moves) in self.moves_by_largest_tile.iter().zip(seen) {
            total.fetch_add(moves, Relaxed);
        }
    }

    /// The network as it stands, with its weights rounded.
    pub fn weights(&self) -> Weights {
        let moves = self.moves_by_largest_tile.each_ref().map(|moves| moves.load(Relaxed) as f64);
        let common = COMMON * moves.iter().sum::<f64>();
        let range = moves.iter().rposition(|&seen| seen >= common).unwrap_or(0) as u8;
        let forecast = match self.shape.aim() {
            Aim::Points => Forecast::default(),
            Aim::Safety => locked(&self.results).forecast(),
        };
        let weights: Vec<f32> = self.table.weights().collect();
        Weights::from_network(Network::rounded(self.shape, range, &weights, forecast))
    }

    /// All that is needed to go on, exactly.
    pub fn to_checkpoint(&self) -> Vec<u8> {
        let mut file = Writer::new(FORMAT, self.shape.format_version());
        file.number(self.shape as u64);
        file.number(self.seed);
        file.number(self.games());
        self.moves_by_largest_tile.iter().for_each(|moves| file.number(moves.load(Relaxed)));
        self.table.write(&mut file);
        if self.shape.aim() == Aim::Safety {
            locked(&self.restarts).write(&mut file);
            locked(&self.results).write(&mut file);
        }
        file.finish()
    }

    /// Judges a file by its first [`MAX_FIRST_LINE_LEN`](crate::MAX_FIRST_LINE_LEN)
    /// bytes, so that a large file of something else need not be read.
    ///
    /// # Errors
    /// If it is not a checkpoint, a newer release wrote it, or its first line is damaged.
    pub fn check_first_line(start: &[u8]) -> Result<(), FileError> {
        FORMAT.after_first_line(start).map(drop)
    }

    /// Reads a checkpoint.
    ///
    /// # Errors
    /// If it is not one, or is damaged.
    pub fn from_checkpoint(bytes: &[u8]) -> Result<Trainer, FileError> {
        let mut file = Reader::new(bytes, FORMAT)?;
        let shape = Shape::read(&mut file)?;
        let seed = file.number()?;
        let games = AtomicU64::new(file.number()?);
        let moves_by_largest_tile: [AtomicU64; 16] = Default::default();
        for moves in &moves_by_largest_tile {
            moves.store(file.number()?, Relaxed);
        }
        let table = Table::read(&mut file, shape.weight_count())?;
        let (restarts, results) = match shape.aim() {
            Aim::Points => (Restarts::new(), Results::new()),
            Aim::Safety => (Restarts::read(&mut file)?, Results::read(&mut file)?),
        };
        let restarts = Mutex::new(restarts);
        let results = Mutex::new(results);
        Ok(Trainer { shape, seed, games, moves_by_largest_tile, table, restarts, results })
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Player for Trainer {
    #[inline(always)]
    fn choose(&self, kernel: Kernel, board: Board4x4) -> Option<Slide<Board4x4>> {
        self.shape.best_slide(kernel, board, |features| self.table.sum(features))
    }
}
