//! An n-tuple network, which values afterstates: boards just after a slide.
//!
//! The network looks up one weight for each of about a hundred groups of cells, and adds them up.
//! Its parts are:
//!
//! - `arena`: the four boards that have a network.
//! - `shape`, `layout`, `two_readings` and `summaries`: which weights a board selects.
//! - `objective`: what their sum stands for, which is points or safety.
//! - `forecast`: how safety becomes a chance of the next big tile, and points.
//! - `selective` and `lookahead`: the search that chooses a move, and plays one out.
//! - `rollouts`: short games, which correct the forecast.

pub(crate) mod arena;
pub(crate) mod forecast;
mod layout;
mod lookahead;
mod objective;
mod rollouts;
mod selective;
mod shape;
mod summaries;
mod two_readings;

use game2048_core::{Board4x4, Kernel, Tile};

use crate::{
    file_format::{FileError, Format, Reader, Writer},
    search::Evaluator,
};
pub(crate) use arena::Arena;
use forecast::{PHASES, PhaseFactors, phase_of};
pub(crate) use layout::{Edition, Layout, MAX_ROWS};
pub(crate) use objective::{Objective, logistic};
pub(crate) use rollouts::TIGHT_EMPTY_CELLS;
pub use shape::Shape;

pub(crate) const FORMAT: Format = Format { name: "game2048-weights", newest: 3 };

#[inline(always)]
pub(crate) fn tile_sum(board: Board4x4) -> u64 {
    // An empty cell has the exponent 0, and must not count as 1.
    board.exponents().iter().map(|&exponent| (1 << exponent) & !1).sum()
}

/// A trained network, with its weights rounded to 16 bits.
pub(crate) struct Network {
    layout: Layout,
    /// The exponent of the largest tile that training saw often.
    largest_trained: u8,
    /// The scale of the weights: a stored weight of 1 stands for this much.
    step: f32,
    weights: Vec<i16>,
    /// The factors of each phase. There are none unless the objective is safety.
    forecast: Vec<PhaseFactors>,
}

impl Network {
    /// Makes a network from weights in training, by rounding them to 16 bits.
    pub(crate) fn rounded(
        layout: Layout,
        largest_trained: u8,
        weights: &[f32],
        forecast: Vec<PhaseFactors>,
    ) -> Network {
        let largest = weights.iter().map(|weight| weight.abs()).fold(0.0, f32::max);
        // The step must be coarse enough for the largest weight to fit in 16 bits.
        let fitting = largest / f32::from(i16::MAX);
        let step = match layout.objective() {
            Objective::Points => fitting.ceil(),
            Objective::Safety => fitting,
        };
        let step = step.max(layout.objective().finest_step());
        let weights = weights.iter().map(|weight| (weight / step).round() as i16).collect();
        Network { layout, largest_trained, step, weights, forecast }
    }

    #[inline(always)]
    pub(crate) fn arena(&self) -> Arena {
        self.layout.arena
    }

    pub(crate) fn objective(&self) -> Objective {
        self.layout.objective()
    }

    /// The factors that turn the safety of `board` into a chance and points, if training saw its
    /// phase.
    pub(crate) fn factors(&self, board: Board4x4) -> Option<PhaseFactors> {
        self.forecast.get(phase_of(board)?).copied().filter(|factors| factors.points > 0.0)
    }

    /// The log-odds of the safety of the afterstate `board`, if the objective is safety.
    #[inline(always)]
    pub(crate) fn log_odds(&self, board: Board4x4) -> f32 {
        self.sum(self.layout.features(board, &mut Default::default()))
    }

    /// The forecast chance of doubling the largest tile of the afterstate `board`.
    fn chance(&self, board: Board4x4) -> f64 {
        self.factors(board).unwrap_or_default().chance_at(self.value(board))
    }

    /// Returns `board`, or a board that plays alike if `board` is beyond what training saw. In that
    /// one, the tiles above a missing value are halved (tile downgrading: Guei, Chen and Wu 2021).
    /// Equal tiles stay equal and unequal ones unequal, so the same moves are legal.
    pub(crate) fn within_range(&self, board: Board4x4) -> Board4x4 {
        let mut downgrades = std::iter::successors(Some(board), |&board| halved(board));
        let sum = |board| tile_sum(board) + 16;
        let known = match self.layout.objective() {
            Objective::Safety => downgrades.clone().find(|board| {
                board.exponents().iter().all(|&exponent| exponent <= self.arena().largest_known())
            }),
            // Training on whole games rarely gets more than halfway from its largest tile to the
            // next, so later boards are scaled down to the tile before.
            Objective::Points if sum(board) < (3 << self.largest_trained) / 2 => Some(board),
            Objective::Points => {
                downgrades.clone().find(|&board| sum(board) < 1 << self.largest_trained)
            }
        };
        known.or_else(|| downgrades.by_ref().last()).unwrap_or(board)
    }

    #[inline(always)]
    fn sum(&self, features: &[[u32; 8]]) -> f32 {
        let mut steps = 0;
        for &index in features.as_flattened() {
            steps += i32::from(self.weights[index as usize]);
        }
        steps as f32 * self.step
    }

    /// Returns the contents of a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = Writer::new(FORMAT, self.layout.format_version());
        self.layout.write(&mut file);
        file.number(self.largest_trained.into());
        match self.layout.objective() {
            Objective::Points => file.number(self.step as u64),
            Objective::Safety => file.float(self.step),
        }
        match self.layout.edition {
            Edition::Current => file.masked(&self.weights),
            Edition::Older => file.signed(&self.weights),
        }
        for factors in &self.forecast {
            file.float(factors.chance);
            file.float(factors.points);
        }
        file.finish()
    }

    /// Reads a weights file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, FileError> {
        let mut file = Reader::new(bytes, FORMAT)?;
        let layout = Layout::read(&mut file)?;
        let largest_trained = file.number::<u8>()?.min(15);
        let step = match layout.objective() {
            Objective::Points => file.number::<u16>()?.into(),
            Objective::Safety => file.float()?,
        };
        let weights = match layout.edition {
            Edition::Current => file.masked(layout.weight_count())?,
            Edition::Older => file.signed(layout.weight_count())?,
        };
        let mut forecast = Vec::new();
        if layout.objective() == Objective::Safety {
            for _ in 0..PHASES {
                forecast.push(PhaseFactors { chance: file.float()?, points: file.float()? });
            }
        }
        Ok(Network { layout, largest_trained, step, weights, forecast })
    }
}

/// Halves the tiles above the largest missing value; `None` if no value is missing.
fn halved(board: Board4x4) -> Option<Board4x4> {
    let cells = board.exponents();
    let largest = cells.into_iter().max()?;
    let missing = (1..largest).rfind(|exponent| !cells.contains(exponent))?;
    Board4x4::from_exponents(cells.map(|exponent| exponent - u8::from(exponent > missing)))
}

impl Evaluator for Network {
    type Board = Board4x4;

    #[inline(always)]
    fn moves(&self, kernel: Kernel, board: Board4x4) -> [Option<(Board4x4, f64)>; 4] {
        let reward = |points| f64::from(self.objective().reward(points));
        let slides = self.arena().slides(kernel, board);
        slides.map(|slide| slide.map(|slide| (slide.board, reward(slide.points))))
    }

    #[inline(always)]
    fn empty_cells(&self, board: Board4x4) -> u64 {
        self.arena().empty_cells(board).into()
    }

    #[inline(always)]
    fn with_tile(&self, board: Board4x4, bit: u32, tile: Tile) -> Board4x4 {
        arena::with_tile(board, bit, tile)
    }

    #[inline(always)]
    fn value(&self, board: Board4x4) -> f64 {
        let sum = self.sum(self.layout.features(board, &mut Default::default()));
        // No position is worth less than a lost one.
        self.layout.objective().value(sum).max(0.0).into()
    }
}
