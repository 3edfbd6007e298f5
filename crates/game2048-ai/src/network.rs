//! An n-tuple network: the worth of a 4×4 board just after a slide.

mod aim;
pub(crate) mod forecast;
pub(crate) mod lookahead;
mod rollouts;
mod shape;
mod two_readings;

use game2048_core::{Board4x4, Direction, Kernel, Tile};

use crate::{
    file_format::{FileError, Format, Reader, Writer},
    search::Model,
};
pub(crate) use aim::Aim;
use forecast::{Forecast, Prospect};
pub use shape::Shape;

const FORMAT: Format = Format { name: "game2048-weights", newest: 2 };
/// The exponent of the largest tile that restarts lead to, and then play on with.
const LARGEST_RESTARTED: u8 = 14;

#[inline(always)]
pub(crate) fn tile_sum(board: Board4x4) -> u64 {
    // An empty cell has the exponent 0, and must not count as 1.
    board.exponents().iter().map(|&exponent| (1 << exponent) & !1).sum()
}

/// A trained network, with weights in whole steps.
pub(crate) struct Network {
    shape: Shape,
    /// The exponent of the largest tile that training saw often.
    range: u8,
    /// What one step adds to the sum of the weights.
    step: f32,
    weights: Vec<i16>,
    /// Empty, unless it aims at safety.
    forecast: Forecast,
}

impl Network {
    pub(crate) fn rounded(shape: Shape, range: u8, weights: &[f32], forecast: Forecast) -> Network {
        let largest = weights.iter().map(|weight| weight.abs()).fold(0.0, f32::max);
        // Coarse enough that the largest weight fits in 16 bits.
        let fitting = largest / f32::from(i16::MAX);
        let step = match shape.aim() {
            Aim::Points => fitting.ceil(),
            Aim::Safety => fitting,
        };
        let step = step.max(shape.aim().finest_step());
        let weights = weights.iter().map(|weight| (weight / step).round() as i16).collect();
        Network { shape, range, step, weights, forecast }
    }

    pub(crate) fn aim(&self) -> Aim {
        self.shape.aim()
    }

    /// What follows from `board` for each unit of safety, if that is known.
    pub(crate) fn prospect(&self, board: Board4x4) -> Option<Prospect> {
        self.forecast.of(board)
    }

    /// The forecast chance of doubling the largest tile of `board`, which is just after a slide.
    fn chance(&self, board: Board4x4) -> f64 {
        self.prospect(board).unwrap_or_default().chance_at(self.value(board))
    }

    /// `board`, or if it is beyond what training saw, one that plays alike: the tiles above a
    /// missing value are halved (tile downgrading: Guei, Chen and Wu 2021). Equal tiles stay equal
    /// and unequal ones unequal, so the same moves are legal.
    pub(crate) fn within_range(&self, board: Board4x4) -> Board4x4 {
        let mut smaller = std::iter::successors(Some(board), |&board| halved(board));
        let sum = |board| tile_sum(board) + 16;
        let known = match self.shape.aim() {
            Aim::Safety => smaller.clone().find(|board| {
                board.exponents().iter().all(|&exponent| exponent <= LARGEST_RESTARTED)
            }),
            // Whole games rarely got through the second half of their last stage, so from there on
            // the stand-in is from the stage before.
            Aim::Points if sum(board) < (3 << self.range) / 2 => Some(board),
            Aim::Points => smaller.clone().find(|&board| sum(board) < 1 << self.range),
        };
        known.or_else(|| smaller.by_ref().last()).unwrap_or(board)
    }

    #[inline(always)]
    fn sum(&self, features: &[[u32; 8]]) -> f32 {
        let mut steps = 0;
        for &index in features.as_flattened() {
            steps += i32::from(self.weights[index as usize]);
        }
        steps as f32 * self.step
    }

    /// The weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = Writer::new(FORMAT, self.shape.format_version());
        file.number(self.shape as u64);
        file.number(self.range.into());
        match self.shape.aim() {
            Aim::Points => file.number(self.step as u64),
            Aim::Safety => file.float(self.step),
        }
        file.signed(&self.weights);
        self.forecast.write(&mut file);
        file.finish()
    }

    pub fn check_first_line(start: &[u8]) -> Result<(), FileError> {
        FORMAT.after_first_line(start).map(drop)
    }

    /// Reads a weights file.
    ///
    /// # Errors
    /// If it is not one, or is damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, FileError> {
        let mut file = Reader::new(bytes, FORMAT)?;
        let shape = Shape::read(&mut file)?;
        let range = file.number::<u8>()?.min(15);
        let step = match shape.aim() {
            Aim::Points => file.number::<u16>()?.into(),
            Aim::Safety => file.float()?,
        };
        let weights = file.signed(shape.weight_count())?;
        let forecast = match shape.aim() {
            Aim::Points => Forecast::default(),
            Aim::Safety => Forecast::read(&mut file)?,
        };
        Ok(Network { shape, range, step, weights, forecast })
    }
}

/// With the tiles above the largest missing value halved; `None` if no value is missing.
fn halved(board: Board4x4) -> Option<Board4x4> {
    let cells = board.exponents();
    let largest = cells.into_iter().max()?;
    let missing = (1..largest).rfind(|exponent| !cells.contains(exponent))?;
    Board4x4::from_exponents(cells.map(|exponent| exponent - u8::from(exponent > missing)))
}

impl Model for Network {
    type Board = Board4x4;

    #[inline(always)]
    fn moves(&self, kernel: Kernel, board: Board4x4) -> [Option<(Board4x4, f64)>; 4] {
        let slides = kernel.slide_all(board);
        let mut moves = [None; 4];
        for (slot, direction) in moves.iter_mut().zip(Direction::ALL) {
            let slide = slides.get(direction);
            *slot =
                slide.moved.then_some((slide.board, self.shape.aim().reward(slide.points).into()));
        }
        moves
    }

    #[inline(always)]
    fn empty_cells(&self, board: Board4x4) -> u64 {
        board
            .exponents()
            .iter()
            .rev()
            .fold(0, |bits, &exponent| bits << 1 | u64::from(exponent == 0))
    }

    #[inline(always)]
    fn with_tile(&self, board: Board4x4, bit: u32, tile: Tile) -> Board4x4 {
        let cells =
            u128::from_le_bytes(board.exponents()) | u128::from(tile.exponent()) << (8 * bit);
        Board4x4::from_exponents(cells.to_le_bytes()).unwrap_or(board)
    }

    #[inline(always)]
    fn value(&self, board: Board4x4) -> f64 {
        let sum = self.sum(self.shape.features(board, &mut Default::default()));
        // No position is worth less than a lost one.
        self.shape.aim().value(sum).max(0.0).into()
    }
}
