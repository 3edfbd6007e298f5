//! The kinds of network that files can hold.

use std::{fmt, str::FromStr};

use super::Objective;

/// A network's kind: which groups of cells it reads, and how.
///
/// A new network is [`Trainer::SHAPE`](crate::train::Trainer::SHAPE). The other shapes are weaker,
/// and only for 4×4. A shape prints as its name, such as `2x4x6`, and parses from it.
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
    /// ones. A new network also reads more tuples for the small tiles, and summaries of the whole
    /// board. It has 13 million weights on 4×4, and fewer on a smaller board.
    TwiceFourSixes,
}

impl Shape {
    /// Every shape, in the order of their codes in files.
    pub(crate) const ALL: [Shape; 5] = [
        Shape::FourFives,
        Shape::EightFives,
        Shape::FourSixes,
        Shape::EightSixes,
        Shape::TwiceFourSixes,
    ];

    #[inline(always)]
    pub(crate) fn objective(self) -> Objective {
        if self == Shape::TwiceFourSixes { Objective::Safety } else { Objective::Points }
    }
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
