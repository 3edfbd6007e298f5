//! A board as the bytes that a model takes.

use std::{fmt, ops::Deref};

use crate::{Board, Size, Tile};

/// A board's exponents, which it lends as a slice. See [`Board::exponents`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Exponents {
    bytes: [u8; Size::MAX_SIDE * Size::MAX_SIDE],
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
    /// # Ok::<(), BoardError>(())
    /// ```
    #[inline]
    pub fn exponents(&self) -> Exponents {
        let mut bytes = [0; Size::MAX_SIDE * Size::MAX_SIDE];
        // Each row overwrites the zeros that follow the one before.
        for (row, word) in self.words.iter().enumerate() {
            bytes[row * self.size.columns()..][..8].copy_from_slice(&word.to_le_bytes());
        }
        Exponents { bytes, len: self.size.cell_count() }
    }

    /// The reverse of [`exponents`](Board::exponents). `None` unless there is one for each cell,
    /// and none is over 52.
    pub const fn from_exponents(size: Size, exponents: &[u8]) -> Option<Board> {
        if exponents.len() != size.cell_count() {
            return None;
        }
        let mut board = Board::empty(size);
        let mut cell = 0;
        while cell < exponents.len() {
            if exponents[cell] > Tile::MAX.exponent() {
                return None;
            }
            let column = cell % size.columns();
            board.words[cell / size.columns()] |= (exponents[cell] as u64) << (8 * column);
            cell += 1;
        }
        Some(board)
    }
}
