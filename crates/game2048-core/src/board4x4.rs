//! The classic board in 16 bytes, which is one vector.

use std::{fmt, str::FromStr};

use crate::{
    Board, BoardError, Size, Tile,
    board::{Form, SmallBoard, Words},
};

/// A 4×4 board in 16 bytes, for search and simulation. It holds every tile that a [`Board`] can,
/// has the same methods, and is printed, parsed and ordered in the same way. To write code for both,
/// see [`AnyBoard`](crate::AnyBoard).
///
/// ```
/// # use game2048_core::*;
/// let board: Board4x4 = "g000g00000000001".parse()?;
/// let slides = board.slide_all();
/// assert_eq!(slides.get(Direction::Up).points, 131072);
/// assert_eq!(slides.get(Direction::Up).board, "h001000000000000".parse()?);
/// assert_eq!(slides.legal_moves().len(), 4);
/// # Ok::<(), BoardError>(())
/// ```
///
/// # The table
/// On every board of up to 4×4, slides are looked up in a table of 864 KiB, which a program's first
/// slide fills in about two milliseconds. To do without it, use
/// [`Kernel::slide`](crate::Kernel::slide), or on 4×4 [`Kernel::slide_all`](crate::Kernel::slide_all).
/// The table goes up to the tile 32768. A board with a larger tile gets the same results more
/// slowly, so a search among such boards does better to call the kernel itself.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board4x4(pub(crate) [u8; 16]);

impl Board4x4 {
    /// The board with no tile.
    pub const EMPTY: Board4x4 = Board4x4([0; 16]);

    /// A board from each cell's exponent in reading order, 0 for empty; `None` if one is over 52.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!(Board4x4::from_exponents([3; 16]).map(Board4x4::exponents), Some([3; 16]));
    /// ```
    #[inline]
    pub const fn from_exponents(exponents: [u8; 16]) -> Option<Board4x4> {
        let mut is_too_large = false;
        let mut cell = 0;
        while cell < 16 {
            is_too_large |= exponents[cell] > Tile::MAX.exponent();
            cell += 1;
        }
        if is_too_large { None } else { Some(Board4x4(exponents)) }
    }

    /// A board from the 64 bits that most 2048 programs use: four for each exponent, in reading
    /// order from the lowest bits. So in hexadecimal the first cell comes last, whereas in a board's
    /// 16-digit text it comes first.
    ///
    /// ```
    /// # use game2048_core::*;
    /// const BOARD: Board4x4 = Board4x4::from_u64(0xb000_0000_0000_0021);
    /// assert_eq!(BOARD.to_string(), "2 4 0 0/0 0 0 0/0 0 0 0/0 0 0 2048");
    /// assert_eq!("120000000000000b".parse(), Ok(BOARD));
    /// assert_eq!(BOARD.to_u64(), Some(0xb000_0000_0000_0021));
    /// ```
    #[inline]
    pub const fn from_u64(bits: u64) -> Board4x4 {
        Board4x4::from_halves([spread(bits as u32), spread((bits >> 32) as u32)])
    }

    /// Packs the board into the 64 bits that [`from_u64`](Board4x4::from_u64) reads; `None` if a
    /// tile is over 32768.
    #[inline]
    pub const fn to_u64(self) -> Option<u64> {
        let [top, bottom] = self.halves();
        if self.fits_in_u64() { Some(squeeze(top) | squeeze(bottom) << 32) } else { None }
    }

    #[inline(always)]
    pub(crate) const fn fits_in_u64(self) -> bool {
        let [top, bottom] = self.halves();
        (top | bottom) & 0xf0f0_f0f0_f0f0_f0f0 == 0
    }

    /// Each cell's exponent in reading order, 0 for empty.
    #[inline]
    pub const fn exponents(self) -> [u8; 16] {
        self.0
    }

    /// The largest tile; `None` on an empty board.
    #[inline]
    pub fn largest_tile(self) -> Option<Tile> {
        Tile::from_exponent(self.0.into_iter().max()?)
    }

    /// How many cells are empty.
    ///
    /// ```
    /// assert_eq!(game2048_core::Board4x4::from_u64(0x21).empty_count(), 14);
    /// ```
    #[inline]
    pub fn empty_count(self) -> usize {
        SmallBoard::classic(self).empty_count()
    }

    /// The upper two rows and the lower two, each with its first cell in the lowest byte.
    #[inline(always)]
    pub(crate) const fn halves(self) -> [u64; 2] {
        let cells = u128::from_le_bytes(self.0);
        [cells as u64, (cells >> 64) as u64]
    }

    #[inline(always)]
    pub(crate) const fn from_halves([top, bottom]: [u64; 2]) -> Board4x4 {
        Board4x4((top as u128 | (bottom as u128) << 64).to_le_bytes())
    }

    /// Packs the rows of a board of up to 4×4, each of which fills half its word at most.
    #[inline]
    pub(crate) const fn from_words(words: &Words) -> Board4x4 {
        Board4x4::from_halves([words[0] | words[1] << 32, words[2] | words[3] << 32])
    }

    /// Gives each row a word of its own, which undoes [`from_words`](Board4x4::from_words).
    #[inline]
    pub(crate) const fn words(self) -> Words {
        let [top, bottom] = self.halves();
        [top & 0xffff_ffff, top >> 32, bottom & 0xffff_ffff, bottom >> 32, 0, 0, 0, 0]
    }
}

/// Widens eight cells from four bits each to eight: rows move apart, then pairs, then single cells.
#[inline]
const fn spread(cells: u32) -> u64 {
    let rows = (cells as u64 | (cells as u64) << 16) & 0x0000_ffff_0000_ffff;
    let pairs = (rows | rows << 8) & 0x00ff_00ff_00ff_00ff;
    (pairs | pairs << 4) & 0x0f0f_0f0f_0f0f_0f0f
}

/// Narrows eight cells from eight bits each to four, which undoes [`spread`].
#[inline]
const fn squeeze(cells: u64) -> u64 {
    let pairs = (cells | cells >> 4) & 0x00ff_00ff_00ff_00ff;
    let rows = (pairs | pairs >> 8) & 0x0000_ffff_0000_ffff;
    (rows | rows >> 16) & 0xffff_ffff
}

impl From<Board4x4> for Board {
    #[inline]
    fn from(board: Board4x4) -> Board {
        SmallBoard::classic(board).into()
    }
}

impl TryFrom<Board> for Board4x4 {
    type Error = BoardError;

    #[inline]
    fn try_from(board: Board) -> Result<Board4x4, BoardError> {
        match board.0 {
            Form::Small(SmallBoard { cells, size: Size::CLASSIC }) => Ok(cells),
            _ => Err(BoardError::Not4x4(board.size())),
        }
    }
}

impl FromStr for Board4x4 {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Board4x4, BoardError> {
        text.parse::<Board>()?.try_into()
    }
}

impl fmt::Display for Board4x4 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Board::from(*self).fmt(f)
    }
}

impl fmt::Debug for Board4x4 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board4x4({self})")
    }
}
