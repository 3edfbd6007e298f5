//! A board as the bytes that a model takes.

use std::{array, fmt, iter::Take, ops::Deref, slice};

use crate::{
    Board, Board4x4, Size, Tile,
    board::{Form, LargeBoard},
};

const MAX_CELLS: usize = Size::MAX_SIDE * Size::MAX_SIDE;

/// The exponents of a board's cells, which dereference to a byte slice. See [`Board::exponents`].
// The bytes past `len` are 0, so the derived order is that of the slices.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Exponents {
    bytes: [u8; MAX_CELLS],
    len: usize,
}

impl Deref for Exponents {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.bytes[..self.len]
    }
}

impl AsRef<[u8]> for Exponents {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl IntoIterator for Exponents {
    type Item = u8;
    type IntoIter = Take<array::IntoIter<u8, MAX_CELLS>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.bytes.into_iter().take(self.len)
    }
}

impl<'a> IntoIterator for &'a Exponents {
    type Item = &'a u8;
    type IntoIter = slice::Iter<'a, u8>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Debug for Exponents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(f)
    }
}

impl Board {
    /// Each cell's exponent in reading order, 0 for empty. Nothing is allocated.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let board: Board = "2 0 4/0 0 2048".parse()?;
    /// assert_eq!(*board.exponents(), [1, 0, 2, 0, 0, 11]);
    /// assert_eq!(Board::from_exponents(board.size(), &board.exponents()), Some(board));
    /// for (exponent, cell) in std::iter::zip(&board.exponents(), board.size().cells()) {
    ///     assert_eq!(Tile::from_exponent(*exponent), board.get(cell));
    /// }
    /// # Ok::<(), BoardError>(())
    /// ```
    #[inline]
    pub fn exponents(&self) -> Exponents {
        let mut bytes = [0; MAX_CELLS];
        match self.0 {
            Form::Small(small) => bytes[..16].copy_from_slice(&small.packed().0),
            Form::Large(large) => bytes = large.packed(),
        }
        Exponents { bytes, len: self.size().cell_count() }
    }

    /// A board from each cell's exponent in reading order, 0 for empty. Returns `None` unless there
    /// is one exponent for each cell, and none is over 52.
    pub const fn from_exponents(size: Size, exponents: &[u8]) -> Option<Board> {
        if exponents.len() != size.cell_count() {
            return None;
        }
        let mut words = [0; Size::MAX_SIDE];
        let mut cell = 0;
        while cell < exponents.len() {
            if exponents[cell] > Tile::MAX.exponent() {
                return None;
            }
            let column = cell % size.columns();
            words[cell / size.columns()] |= (exponents[cell] as u64) << (8 * column);
            cell += 1;
        }
        Some(Board::from_words(words, size))
    }

    /// Packs the board into 64 bits: four for each exponent, in reading order from the lowest bits.
    /// Returns `None` if the board has over 16 cells, or a tile over 32768.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let board: Board = "2 4 8/0 0 2048".parse()?;
    /// assert_eq!(board.to_u64(), Some(0xb00_321));
    /// assert_eq!(Board::from_u64(board.size(), 0xb00_321), Some(board));
    /// # Ok::<(), BoardError>(())
    /// ```
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        match self.0 {
            Form::Small(small) => small.to_u64(),
            Form::Large(large) => large.to_u64(),
        }
    }

    /// A board from the bits that [`to_u64`](Board::to_u64) gives. Returns `None` if `size` has
    /// over 16 cells, or a bit is set past its last cell.
    pub fn from_u64(size: Size, bits: u64) -> Option<Board> {
        let exponents = Board4x4::from_u64(bits).0;
        let (cells, spare) = exponents.split_at_checked(size.cell_count())?;
        if spare.iter().any(|&exponent| exponent != 0) {
            return None;
        }
        Board::from_exponents(size, cells)
    }

    /// Writes the board in one-hot form, as [`Board4x4::write_one_hot`] does. `planes` holds one
    /// plane after another, each with an element for every cell. Any elements left over get 0.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let mut planes = [0u8; 3 * 4];
    /// "2 0/0 64".parse::<Board>()?.write_one_hot(&mut planes);
    /// assert_eq!(planes, [0, 1, 1, 0, /* the 2 */ 1, 0, 0, 0, /* all larger */ 0, 0, 0, 1]);
    /// # Ok::<(), BoardError>(())
    /// ```
    #[inline]
    pub fn write_one_hot<T: From<bool>>(&self, planes: &mut [T]) {
        write_one_hot(&self.exponents(), planes);
    }
}

impl LargeBoard {
    /// The board's cells in reading order, with no gap between its rows, and then zeros.
    fn packed(self) -> [u8; MAX_CELLS] {
        let mut bytes = [0; MAX_CELLS];
        // Each row overwrites the zeros that follow the one before.
        for (row, word) in self.words.iter().enumerate() {
            bytes[row * self.size.columns()..][..8].copy_from_slice(&word.to_le_bytes());
        }
        bytes
    }

    fn to_u64(self) -> Option<u64> {
        if self.size.cell_count() > 16 {
            return None;
        }
        Board4x4(*self.packed().first_chunk()?).to_u64()
    }
}

/// Marks each cell in the plane of its exponent, or else in the last plane.
#[inline(always)]
pub(crate) fn write_one_hot<T: From<bool>>(exponents: &[u8], planes: &mut [T]) {
    planes.fill_with(|| T::from(false));
    let Some(last_plane) = (planes.len() / exponents.len()).checked_sub(1) else {
        return;
    };
    for (cell, &exponent) in exponents.iter().enumerate() {
        let plane = usize::from(exponent).min(last_plane);
        planes[plane * exponents.len() + cell] = T::from(true);
    }
}

impl Board4x4 {
    /// Writes the board in one-hot form: `planes[n]` gets 1 for each cell whose exponent is `n`,
    /// and 0 for the others. Plane 0 marks the empty cells, and the last plane also marks all
    /// larger tiles. With 18 planes, every tile that a game from the opening can make has its own.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let board: Board4x4 = "0 2 2 64/0 0 0 0/0 0 0 0/0 0 0 0".parse()?;
    /// let mut planes = [[0.0f32; 16]; 4];
    /// board.slide(Direction::Left).board.write_one_hot(&mut planes);
    /// assert_eq!((planes[2][0], planes[3][1], planes[0][2]), (1.0, 1.0, 1.0));
    /// # Ok::<(), BoardError>(())
    /// ```
    #[inline]
    pub fn write_one_hot<T: From<bool>>(self, planes: &mut [[T; 16]]) {
        write_one_hot(&self.0, planes.as_flattened_mut());
    }
}
