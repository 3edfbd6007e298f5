//! An n-tuple network: the points still to come from a 4×4 board just after a slide.

mod shape;

use game2048_core::{Board4x4, Direction, Kernel, Tile};

use crate::{
    file_format::{FileError, Reader, Writer, after_first_line},
    search::Model,
};
pub use shape::Shape;

const FORMAT: &str = "game2048-weights";

/// A trained network, with weights in whole steps.
#[derive(Debug, PartialEq, Eq)]
pub struct Network {
    pub(crate) shape: Shape,
    /// The exponent of the largest tile that training saw often.
    pub(crate) range: u8,
    /// The points in one step.
    pub(crate) step: u16,
    pub(crate) weights: Vec<i16>,
}

impl Network {
    /// `board`, or if it is beyond what training saw, one that plays alike: the tiles above a
    /// missing value are halved (tile downgrading: Guei, Chen and Wu 2021). Equal tiles stay equal
    /// and unequal ones unequal, so the same moves are legal.
    pub(crate) fn within_range(&self, board: Board4x4) -> Board4x4 {
        let mut cells = board.exponents();
        let sum = |cells: [u8; 16]| cells.iter().map(|&exponent| 1u64 << exponent).sum::<u64>();
        // Training rarely got through the second half of its last stage, so from there on the
        // stand-in is from the stage before.
        let is_beyond = sum(cells) + 16 >= (3 << self.range) / 2;
        while is_beyond && sum(cells) + 16 >= 1 << self.range {
            let largest = cells.into_iter().max().unwrap_or(0);
            let Some(missing) = (1..largest).rfind(|exponent| !cells.contains(exponent)) else {
                break;
            };
            cells = cells.map(|exponent| exponent - u8::from(exponent > missing));
        }
        Board4x4::from_exponents(cells).unwrap_or(board)
    }

    /// The weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = Writer::new(FORMAT);
        file.number(self.shape as u64);
        file.number(self.range.into());
        file.number(self.step.into());
        // Zigzag: the sign goes in the lowest bit, so that small weights are short.
        file.sparse(
            self.weights.iter().map(|&weight| u32::from((weight << 1 ^ weight >> 15) as u16)),
        );
        file.finish()
    }

    /// Judges a file by its first [`LONGEST_FIRST_LINE`](crate::LONGEST_FIRST_LINE) bytes, so that
    /// a large file of something else need not be read.
    /// [`Network::from_bytes`] checks the rest.
    ///
    /// # Errors
    /// If it is not a weights file, a newer release wrote it, or its first line is damaged.
    pub fn check_first_line(start: &[u8]) -> Result<(), FileError> {
        after_first_line(start, FORMAT).map(drop)
    }

    /// Reads a weights file.
    ///
    /// # Errors
    /// If it is not one, or is damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, FileError> {
        let mut file = Reader::new(bytes, FORMAT)?;
        let shape = *Shape::ALL.get(file.number::<usize>()?).ok_or(FileError::Damaged)?;
        let range = file.number::<u8>()?.min(15);
        let step = file.number()?;
        let mut weights = vec![0; shape.weight_count()];
        file.sparse(weights.len(), |index, code| {
            // Undo the zigzag.
            weights[index] = (code >> 1) as i16 ^ -(code as i16 & 1)
        })?;
        Ok(Network { shape, range, step, weights })
    }
}

impl Model for Network {
    type Board = Board4x4;

    #[inline(always)]
    fn moves(&self, kernel: Kernel, board: Board4x4) -> [Option<(Board4x4, f64)>; 4] {
        let slides = kernel.slide_all(board);
        let mut moves = [None; 4];
        for (slot, direction) in moves.iter_mut().zip(Direction::ALL) {
            let slide = slides.get(direction);
            *slot = slide.moved.then_some((slide.board, slide.points as f64));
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
        let mut steps = 0;
        for &index in self.shape.features(board, &mut Default::default()).as_flattened() {
            steps += i32::from(self.weights[index as usize]);
        }
        // No position is worth less than a lost one.
        f64::from(steps.max(0)) * f64::from(self.step)
    }
}
