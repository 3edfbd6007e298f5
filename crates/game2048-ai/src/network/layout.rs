//! Which cells a network looks at together, and where their weights are.
//!
//! A *tuple* is a fixed set of five or six cells. Their exponents are the digits of an index into
//! the tuple's table of weights. A board's value is the sum of those weights, over every tuple and
//! every symmetry of the board, so a pattern learned in one corner is known in all four.
//!
//! Weights files depend on the tuples below, and on their order. On every board, the cells are
//! numbered as on 4×4:
//!
//! ```text
//!  0  1  2  3
//!  4  5  6  7
//!  8  9 10 11
//! 12 13 14 15
//! ```

use game2048_core::{Board4x4, Kernel, Slide, Symmetry};

use super::{
    Arena, Objective, Shape, summaries,
    two_readings::{Tuple, TwoReadings},
};
use crate::file_format::{FileError, Reader, Writer};

/// The indices of the weights that a board selects, in rows of eight.
pub(crate) type Indices = [[u32; 8]; MAX_ROWS];
pub(crate) const MAX_ROWS: usize = 13;

const FIVES: [[u8; 5]; 8] = [
    [0, 1, 2, 3, 4],
    [4, 5, 6, 7, 8],
    [0, 1, 2, 4, 5],
    [4, 5, 6, 8, 9],
    [0, 1, 2, 3, 5],
    [0, 1, 2, 5, 6],
    [1, 2, 5, 6, 9],
    [0, 1, 2, 4, 8],
];
const SIXES: [Tuple; 8] = [
    [0, 1, 2, 3, 4, 5],
    [4, 5, 6, 7, 8, 9],
    [0, 1, 2, 4, 5, 6],
    [4, 5, 6, 8, 9, 10],
    [0, 1, 5, 6, 7, 10],
    [0, 1, 2, 5, 9, 10],
    [0, 1, 2, 4, 5, 8],
    [1, 2, 4, 5, 6, 7],
];
const SIXES_OF_4X3: [Tuple; 6] = [
    [0, 1, 2, 3, 4, 5],
    [0, 1, 2, 4, 5, 6],
    [0, 1, 4, 5, 8, 9],
    [1, 2, 5, 6, 9, 10],
    [4, 5, 6, 7, 0, 1],
    [0, 1, 2, 4, 5, 8],
];
const SIXES_OF_3X3: [Tuple; 4] =
    [[0, 1, 2, 4, 5, 6], [0, 1, 2, 4, 5, 8], [0, 1, 2, 4, 5, 9], [0, 1, 2, 5, 6, 10]];
const SIXES_OF_4X2: [Tuple; 4] =
    [[0, 1, 2, 4, 5, 6], [0, 1, 2, 3, 4, 5], [0, 1, 2, 3, 4, 7], [0, 1, 2, 3, 5, 6]];

/// In a file, this code stands for [`Edition::Current`], and the smaller ones for [`Shape::ALL`].
const CURRENT_CODE: usize = Shape::ALL.len();

/// Whether a network is laid out as a new one is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Edition {
    /// The network comes from a file of version 1 or 2. It is for 4×4, and has no summaries.
    Older,
    Current,
}

/// A shape on one board.
#[derive(Clone)]
pub(crate) struct Layout {
    pub shape: Shape,
    pub edition: Edition,
    pub arena: Arena,
    /// The tuples of `2x4x6`. The other shapes do not use these.
    readings: TwoReadings,
}

impl Layout {
    /// The layout of a new network.
    pub fn current(arena: Arena) -> Layout {
        let readings = match arena {
            Arena::FourByFour => TwoReadings::new(arena, &SIXES, &SIXES[..4]),
            Arena::FourByThree => TwoReadings::new(arena, &SIXES_OF_4X3, &SIXES_OF_4X3[..4]),
            // These two boards have hardly any tile that the reading for small tiles cannot tell.
            Arena::ThreeByThree => TwoReadings::new(arena, &SIXES_OF_3X3, &[]),
            Arena::FourByTwo => TwoReadings::new(arena, &SIXES_OF_4X2, &[]),
        };
        Layout { shape: Shape::TwiceFourSixes, edition: Edition::Current, arena, readings }
    }

    fn older(shape: Shape) -> Layout {
        let arena = Arena::FourByFour;
        let readings = TwoReadings::new(arena, &SIXES[..4], &SIXES[..4]);
        Layout { shape, edition: Edition::Older, arena, readings }
    }

    pub fn write(&self, file: &mut Writer) {
        match self.edition {
            Edition::Older => file.number(self.shape as u64),
            Edition::Current => {
                file.number(CURRENT_CODE as u64);
                file.number(self.arena as u64);
            }
        }
    }

    pub fn read(file: &mut Reader) -> Result<Layout, FileError> {
        let layout = match file.number()? {
            CURRENT_CODE => Arena::ALL.get(file.number::<usize>()?).copied().map(Layout::current),
            code => Shape::ALL.get(code).copied().map(Layout::older),
        };
        layout.ok_or(FileError::Damaged)
    }

    /// The first version of the weights format that can hold this layout.
    pub fn format_version(&self) -> u32 {
        match (self.edition, self.objective()) {
            (Edition::Older, Objective::Points) => 1,
            (Edition::Older, Objective::Safety) => 2,
            (Edition::Current, _) => 3,
        }
    }

    #[inline(always)]
    pub fn objective(&self) -> Objective {
        self.shape.objective()
    }

    pub fn weight_count(&self) -> usize {
        match self.shape {
            Shape::FourFives => 4 * 16usize.pow(5),
            Shape::EightFives => 8 * 16usize.pow(5),
            Shape::FourSixes => 4 * 16usize.pow(6),
            Shape::EightSixes => 8 * 16usize.pow(6),
            Shape::TwiceFourSixes if self.edition == Edition::Older => {
                self.readings.weight_count() as usize
            }
            Shape::TwiceFourSixes => {
                (self.readings.weight_count() + summaries::WEIGHT_COUNT) as usize
            }
        }
    }

    /// The indices of the weights that `board` selects. All are computed before any is used, so
    /// that they are made in vectors, and the loads, which mostly miss the cache, can overlap.
    #[inline(always)]
    pub fn features<'a>(&self, board: Board4x4, indices: &'a mut Indices) -> &'a [[u32; 8]] {
        let rows = match self.shape {
            Shape::FourFives => one_reading(&FIVES[..4], board, indices),
            Shape::EightFives => one_reading(&FIVES, board, indices),
            Shape::FourSixes => one_reading(&SIXES[..4], board, indices),
            Shape::EightSixes => one_reading(&SIXES, board, indices),
            Shape::TwiceFourSixes if self.edition == Edition::Older => {
                self.readings.write(board, indices)
            }
            Shape::TwiceFourSixes => {
                let rows = self.readings.write(board, indices);
                // The summaries' tables follow those of the tuples.
                let first = self.readings.weight_count();
                indices[rows] = summaries::indices(board, self.readings.wall(), first);
                rows + 1
            }
        };
        &indices[..rows]
    }

    /// The best slide of `board` at depth 1, and the sum of its weights; `None` if the game is
    /// over. `sum_of` adds up the weights that some features select.
    #[inline(always)]
    pub fn best_slide(
        &self,
        kernel: Kernel,
        board: Board4x4,
        sum_of: impl Fn(&[[u32; 8]]) -> f32,
    ) -> Option<(Slide<Board4x4>, f32)> {
        let mut indices = Indices::default();
        let mut best = None;
        let mut highest = f32::NEG_INFINITY;
        for slide in self.arena.slides(kernel, board).into_iter().flatten() {
            let sum = sum_of(self.features(slide.board, &mut indices));
            // Log-odds rank moves as their probabilities do.
            let value = self.objective().reward(slide.points) + sum;
            if best.is_none() || value > highest {
                best = Some((slide, sum));
                highest = value;
            }
        }
        best
    }
}

/// Writes the indices of the shapes that read each tuple once, and returns the number of rows. A
/// tile over 32768 counts as 32768. This is never inlined, so that the search's code for the usual
/// shape stays small.
#[inline(never)]
fn one_reading<const CELLS: usize>(
    tuples: &[[u8; CELLS]],
    board: Board4x4,
    indices: &mut Indices,
) -> usize {
    let images = Symmetry::ALL.map(|symmetry| board.transformed(symmetry).exponents());
    for (number, tuple) in tuples.iter().enumerate() {
        indices[number] = images.map(|image| {
            let digits = tuple.iter().rev().map(|&cell| image[usize::from(cell)].min(15));
            // The tables lie end to end, so the tuple's number is the highest digit.
            digits.fold(number as u32, |index, digit| 16 * index + u32::from(digit))
        });
    }
    tuples.len()
}
