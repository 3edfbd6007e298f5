//! The result of a slide.

use crate::Board;

/// The lowest bit of each byte.
pub(crate) const ONES: u64 = 0x0101_0101_0101_0101;

/// The result of a slide, before any new tile.
///
/// ```
/// # use game2048_core::*;
/// let slide = "2 2 2 2/0 0 0 0".parse::<Board>()?.slide(Direction::Right);
/// assert_eq!(slide.board.to_string(), "0 0 4 4/0 0 0 0");
/// assert_eq!((slide.points, slide.moved), (8, true));
/// # Ok::<(), BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Slide<B = Board> {
    /// The board afterwards.
    pub board: B,
    /// The sum of the tiles made by merges.
    pub points: u64,
    /// Whether the board changed, which makes the move legal.
    pub moved: bool,
}

/// 1 in each byte that is not 0. Exponents are under 128, so nothing carries between bytes.
#[inline(always)]
pub(crate) fn filled(word: u64) -> u64 {
    (word + ONES * 0x7f) >> 7 & ONES
}
