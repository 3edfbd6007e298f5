//! Which cells the network looks at together, and where their weights are.
//!
//! A *tuple* is a fixed set of five or six cells. Their exponents are the digits of an index into
//! the tuple's table of weights. A board's value is the sum of those weights, over every tuple and
//! all 8 symmetries of the board, so a pattern learned in one corner is known in all four.
//!
//! Cells are numbered in reading order:
//!
//! ```text
//!  0  1  2  3
//!  4  5  6  7
//!  8  9 10 11
//! 12 13 14 15
//! ```

use std::{fmt, str::FromStr};

use game2048_core::{Board4x4, Kernel, Slide, Symmetry};

use super::{Indices, Objective, two_readings};
use crate::file_format::{FileError, Reader};

/// The order in which the weaker shapes read a board's images. Training adds up floats in this
/// order, so a checkpoint resumes exactly only with it.
const SYMMETRIES: [Symmetry; 8] = [
    Symmetry::Identity,
    Symmetry::MirrorLeftRight,
    Symmetry::Transpose,
    Symmetry::Clockwise,
    Symmetry::HalfTurn,
    Symmetry::MirrorTopBottom,
    Symmetry::AntiTranspose,
    Symmetry::Anticlockwise,
];

/// The tuples of five cells. Weights files depend on these cells and their order.
const FIVES: [&[usize]; 8] = [
    &[0, 1, 2, 3, 4],
    &[4, 5, 6, 7, 8],
    &[0, 1, 2, 4, 5],
    &[4, 5, 6, 8, 9],
    &[0, 1, 2, 3, 5],
    &[0, 1, 2, 5, 6],
    &[1, 2, 5, 6, 9],
    &[0, 1, 2, 4, 8],
];

/// The tuples of six cells. Weights files depend on these cells and their order.
const SIXES: [&[usize]; 8] = [
    &[0, 1, 2, 3, 4, 5],
    &[4, 5, 6, 7, 8, 9],
    &[0, 1, 2, 4, 5, 6],
    &[4, 5, 6, 8, 9, 10],
    &[0, 1, 5, 6, 7, 10],
    &[0, 1, 2, 5, 9, 10],
    &[0, 1, 2, 4, 5, 8],
    &[1, 2, 4, 5, 6, 7],
];

/// A network's layout: how many tuples of cells it reads, and of what length.
///
/// A new network is always [`Trainer::SHAPE`](crate::train::Trainer::SHAPE). The other shapes are
/// much weaker, and come only from saved files. A shape prints as its name, such as `2x4x6`, and
/// parses from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// `4x5`: 4 tuples of 5 cells, with 4 million weights.
    FourFives,
    /// `8x5`: 8 tuples of 5 cells, with 8 million weights.
    EightFives,
    /// `4x6`: 4 tuples of 6 cells, with 67 million weights.
    FourSixes,
    /// `8x6`: 8 tuples of 6 cells, with 134 million weights.
    EightSixes,
    /// `2x4x6`: 4 tuples of 6 cells, each read once for the small tiles and once for the large
    /// ones, with 8 million weights.
    TwiceFourSixes,
}

impl Shape {
    /// Every shape, in the order of their codes in files.
    const ALL: [Shape; 5] = [
        Shape::FourFives,
        Shape::EightFives,
        Shape::FourSixes,
        Shape::EightSixes,
        Shape::TwiceFourSixes,
    ];

    pub(crate) fn read(file: &mut Reader) -> Result<Shape, FileError> {
        Shape::ALL.get(file.number::<usize>()?).copied().ok_or(FileError::Damaged)
    }

    /// The version of the weights and checkpoint formats that holds this shape. Version 2 has
    /// fields that only a network of safety can fill.
    pub(crate) fn format_version(self) -> u32 {
        match self.objective() {
            Objective::Points => 1,
            Objective::Safety => 2,
        }
    }

    #[inline(always)]
    pub(crate) fn objective(self) -> Objective {
        if self == Shape::TwiceFourSixes { Objective::Safety } else { Objective::Points }
    }

    pub(crate) fn weight_count(self) -> usize {
        match self {
            Shape::FourFives => 4 * 16usize.pow(5),
            Shape::EightFives => 8 * 16usize.pow(5),
            Shape::FourSixes => 4 * 16usize.pow(6),
            Shape::EightSixes => 8 * 16usize.pow(6),
            Shape::TwiceFourSixes => two_readings::WEIGHT_COUNT,
        }
    }

    /// The indices of the weights that `board` selects. All are computed before any is used, so
    /// that they are made in vectors, and the loads, which mostly miss the cache, can overlap.
    #[inline(always)]
    pub(crate) fn features(self, board: Board4x4, indices: &mut Indices) -> &[[u32; 8]] {
        let tuples = match self {
            Shape::FourFives => &FIVES[..4],
            Shape::EightFives => &FIVES,
            Shape::FourSixes => &SIXES[..4],
            Shape::EightSixes => &SIXES,
            Shape::TwiceFourSixes => {
                two_readings::features(board, indices);
                return indices;
            }
        };
        *indices = one_reading(tuples, board);
        &indices[..tuples.len()]
    }

    /// The best slide at depth 1, and the first of them in a tie; `None` if the game is over.
    /// `sum_of` adds up the weights of a board's features.
    #[inline(always)]
    pub(crate) fn best_slide(
        self,
        kernel: Kernel,
        board: Board4x4,
        sum_of: impl Fn(&[[u32; 8]]) -> f32,
    ) -> Option<Slide<Board4x4>> {
        let slides = kernel.slide_all(board);
        let mut indices = Default::default();
        let mut best = None;
        for direction in slides.legal_moves().iter() {
            let slide = slides.get(direction);
            // Log-odds rank moves as their probabilities do.
            let value = self.objective().reward(slide.points)
                + sum_of(self.features(slide.board, &mut indices));
            if best.is_none_or(|(_, highest)| value > highest) {
                best = Some((slide, value));
            }
        }
        best.map(|(slide, _)| slide)
    }
}

/// The indices of the weaker shapes, which read each tuple once. A tile over 32768 counts as 32768.
/// This is never inlined, so that the search's code for the usual shape stays small.
#[inline(never)]
fn one_reading(tuples: &[&[usize]], board: Board4x4) -> Indices {
    let images = SYMMETRIES.map(|symmetry| board.transformed(symmetry).exponents());
    let mut indices = Indices::default();
    for (number, tuple) in tuples.iter().enumerate() {
        indices[number] = images.map(|image| {
            let digits = tuple.iter().rev().map(|&cell| u32::from(image[cell].min(15)));
            // The tables lie end to end, so the tuple's number is the highest digit.
            digits.fold(number as u32, |index, digit| 16 * index + digit)
        });
    }
    indices
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["4x5", "8x5", "4x6", "8x6", "2x4x6"][*self as usize])
    }
}

impl FromStr for Shape {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shape, &'static str> {
        let found =
            Shape::ALL.into_iter().find(|shape| shape.to_string().eq_ignore_ascii_case(text));
        found.ok_or("use 2x4x6, 4x5, 8x5, 4x6 or 8x6")
    }
}
