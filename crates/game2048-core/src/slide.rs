//! The slide routine for every size and direction.
//!
//! A word holds one cell of up to eight lines, so that all lines slide at once with no branch.
//! The board is turned so that tiles slide towards word 0, and turned back afterwards.

use crate::{Board, Direction, Directions, Tile, board::Words};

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
    /// Slides and merges the tiles, with no spawn. See [`Slide`] for an example.
    #[must_use]
    pub fn slide(&self, direction: Direction) -> Slide {
        let across = matches!(direction, Direction::Left | Direction::Right);
        let backwards = matches!(direction, Direction::Down | Direction::Right);
        let (mut words, length) = match across {
            true => (transposed(self.words), self.size.columns()),
            false => (self.words, self.size.rows()),
        };
        let points = match length {
            2 => slide_lines::<2>(&mut words, backwards),
            3 => slide_lines::<3>(&mut words, backwards),
            4 => slide_lines::<4>(&mut words, backwards),
            5 => slide_lines::<5>(&mut words, backwards),
            6 => slide_lines::<6>(&mut words, backwards),
            7 => slide_lines::<7>(&mut words, backwards),
            _ => slide_lines::<8>(&mut words, backwards),
        };
        let words = if across { transposed(words) } else { words };
        Slide { board: Board { words, size: self.size }, points, moved: words != self.words }
    }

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

/// Slides lines of `N` cells towards word 0, or towards word `N - 1`; returns the points.
#[inline(always)]
fn slide_lines<const N: usize>(words: &mut Words, backwards: bool) -> u64 {
    let place = |index: usize| if backwards { N - 1 - index } else { index };
    let mut cells: [u64; N] = std::array::from_fn(|index| words[place(index)]);
    for index in (0..N - 1).rev() {
        let gaps = filled(cells[index]) ^ ONES;
        close_up(&mut cells, index, gaps);
    }
    // Bit `8 * line + index` marks a tile made by a merge.
    let mut merged = 0;
    for index in 0..N - 1 {
        let merging = pairs(cells[index], cells[index + 1]);
        cells[index] += merging;
        close_up(&mut cells, index + 1, merging);
        merged |= merging << index;
    }
    for (index, &word) in cells.iter().enumerate() {
        words[place(index)] = word;
    }
    let mut points = 0;
    while merged != 0 {
        let bit = merged.trailing_zeros() as usize;
        points += 1 << (words[place(bit % 8) % 8] >> (bit & !7) & 63);
        merged &= merged - 1;
    }
    points
}

/// In the marked `lines`, removes the cell at `from` and moves the later ones up.
#[inline(always)]
fn close_up<const N: usize>(cells: &mut [u64; N], from: usize, lines: u64) {
    let mask = lines * 0xff;
    for index in from..N {
        let next = if index + 1 < N { cells[index + 1] } else { 0 };
        cells[index] ^= (cells[index] ^ next) & mask;
    }
}

/// Swaps rows and columns, by exchanging blocks of 4, 2 and 1 bytes across the diagonal.
#[inline(always)]
fn transposed(mut words: Words) -> Words {
    for (block, mask) in
        [(4, 0x0000_0000_ffff_ffff), (2, 0x0000_ffff_0000_ffff), (1, 0x00ff_00ff_00ff_00ff)]
    {
        for upper in 0..8 {
            if upper & block == 0 {
                let change = (words[upper] >> (8 * block) ^ words[upper + block]) & mask;
                words[upper] ^= change << (8 * block);
                words[upper + block] ^= change;
            }
        }
    }
    words
}
