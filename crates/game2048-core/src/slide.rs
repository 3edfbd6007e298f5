//! The result of a slide, and which slides are legal on a [`Board`].

use crate::{Board, Direction, Directions, Tile};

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

impl Board {
    /// The directions that change the board.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert!("2 4/4 2".parse::<Board>()?.legal_moves().is_empty());
    /// # Ok::<(), BoardError>(())
    /// ```
    pub fn legal_moves(&self) -> Directions {
        // Whether a tile in `from` can enter its neighbour in `to`.
        let enters = |from: u64, to: u64| filled(from) & !filled(to) | pairs(from, to);
        // Bytes off the board are 0, and must not count as room to move into.
        let has_right_neighbour = ONES >> (8 * (9 - self.size.columns()));
        let rows = &self.words[..self.size.rows()];
        let mut open = [0; 4];
        for (&upper, &lower) in rows.iter().zip(&rows[1..]) {
            open[Direction::Up as usize] |= enters(lower, upper);
            open[Direction::Down as usize] |= enters(upper, lower);
        }
        for &row in rows {
            open[Direction::Left as usize] |= enters(row >> 8, row);
            open[Direction::Right as usize] |= enters(row, row >> 8) & has_right_neighbour;
        }
        Directions((0..4).fold(0, |bits, index| bits | u8::from(open[index] != 0) << index))
    }
}

/// 1 in each byte that is not 0. Exponents are under 128, so nothing carries between bytes.
#[inline(always)]
pub(crate) fn filled(word: u64) -> u64 {
    (word + ONES * 0x7f) >> 7 & ONES
}

/// 1 in each byte where the two words hold tiles that merge.
#[inline(always)]
fn pairs(near: u64, far: u64) -> u64 {
    filled(near) & !filled(near ^ far) & filled(near ^ (ONES * u64::from(Tile::MAX.exponent())))
}
