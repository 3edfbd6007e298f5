//! The results of slides.

use crate::{Board, Board4x4, Direction, Directions};

/// The result of a slide, before any new tile.
///
/// ```
/// # use game2048_core::*;
/// let slide = "2 2 2 2/0 0 0 0".parse::<Board>()?.slide(Direction::Right);
/// assert_eq!(slide.board.to_string(), "0 0 4 4/0 0 0 0");
/// assert_eq!((slide.points, slide.moved), (8, true));
/// # Ok::<(), BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Slide<B = Board> {
    /// The board after the slide.
    pub board: B,
    /// The sum of the tiles made by merges.
    pub points: u64,
    /// Whether the board changed, which makes the move legal.
    pub moved: bool,
}

impl<B> Slide<B> {
    /// The same slide, with its board converted to another type.
    #[inline(always)]
    pub(crate) fn map<C>(self, convert: impl FnOnce(B) -> C) -> Slide<C> {
        Slide { board: convert(self.board), points: self.points, moved: self.moved }
    }
}

/// The slides of a board in all four directions, from [`Board::slide_all`] or
/// [`Board4x4::slide_all`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slides<B = Board4x4> {
    pub(crate) boards: [B; 4],
    /// The points for each axis, since opposite slides score the same.
    pub(crate) points: [u64; 2],
    pub(crate) legal: Directions,
}

impl<B: Copy> Slides<B> {
    /// Gathers four slides, given in the order of [`Direction::ALL`].
    pub(crate) fn new(slides: [Slide<B>; 4]) -> Slides<B> {
        let legal = Direction::ALL.into_iter().filter(|&to| slides[to as usize].moved).collect();
        let points = [slides[0].points, slides[2].points];
        Slides { boards: slides.map(|slide| slide.board), points, legal }
    }

    /// The same slides, with their boards converted to another type.
    #[inline(always)]
    pub(crate) fn map<C>(self, convert: impl Fn(B) -> C) -> Slides<C> {
        let [up, down, left, right] = self.boards;
        let boards = [convert(up), convert(down), convert(left), convert(right)];
        Slides { boards, points: self.points, legal: self.legal }
    }

    /// The slide in `direction`.
    #[inline(always)]
    pub fn get(&self, direction: Direction) -> Slide<B> {
        Slide {
            board: self.boards[direction as usize],
            points: self.points[direction.axis() as usize],
            moved: self.legal.contains(direction),
        }
    }

    /// The directions that change the board.
    #[inline(always)]
    pub fn legal_moves(&self) -> Directions {
        self.legal
    }
}
