//! The tiles on a board of any size.
//!
//! A board is stored in one of two forms, which its size decides. One that fits in 4×4 is `small`:
//! its operations are short, and are inlined into the caller. Any other is `large`.

mod large;
mod small;

use std::cmp::Ordering;

use crate::{Board4x4, BoardError, Cell, Size, Tile};
pub(crate) use large::{LargeBoard, Words};
pub(crate) use small::SmallBoard;

/// The tiles on a board, with no score and no history.
///
/// A board prints as `2 2 0/0 4 0/0 0 0`. It parses from that, and from what people paste: rows on
/// separate lines, commas or tabs between cells, `.`, `-` or `_` for empty, a JSON array of rows,
/// or the 16 exponent digits of a 4×4 board. Boards are ordered by size, and then by their cells in
/// reading order.
///
/// ```
/// # use game2048_core::*;
/// let board: Board = "[[2, 2], [0, 4]]".parse()?;
/// assert_eq!(board.slide(Direction::Left).board.to_string(), "4 0/4 0");
/// # Ok::<(), BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(pub(crate) Form);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    Small(SmallBoard),
    Large(LargeBoard),
}

impl From<SmallBoard> for Board {
    #[inline(always)]
    fn from(board: SmallBoard) -> Board {
        Board(Form::Small(board))
    }
}

impl From<LargeBoard> for Board {
    #[inline(always)]
    fn from(board: LargeBoard) -> Board {
        Board(Form::Large(board))
    }
}

impl Board {
    /// A board with no tile.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!(Board::empty(Size::CLASSIC).tiles().count(), 0);
    /// ```
    pub const fn empty(size: Size) -> Board {
        Board::from_words([0; Size::MAX_SIDE], size)
    }

    #[inline]
    pub(crate) const fn from_words(words: Words, size: Size) -> Board {
        if size.is_small() {
            Board(Form::Small(SmallBoard { cells: Board4x4::from_words(&words), size }))
        } else {
            Board(Form::Large(LargeBoard { words, size }))
        }
    }

    /// The board in the form that serves every size.
    #[inline]
    pub(crate) fn to_large(self) -> LargeBoard {
        match self.0 {
            Form::Small(small) => small.to_large(),
            Form::Large(large) => large,
        }
    }

    /// A board from rows of tile values, with 0 for empty.
    ///
    /// # Errors
    /// If a value is not a tile, the rows differ in length, or the size is outside 2 to 8.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!(Board::from_rows([[2, 0, 0], [0, 0, 4]])?.to_string(), "2 0 0/0 0 4");
    /// # Ok::<(), BoardError>(())
    /// ```
    pub fn from_rows<Row: AsRef<[u64]>>(rows: impl AsRef<[Row]>) -> Result<Board, BoardError> {
        let rows = rows.as_ref();
        let columns = rows.first().ok_or(BoardError::Empty)?.as_ref().len();
        if let Some(index) = rows.iter().position(|row| row.as_ref().len() != columns) {
            let found = rows[index].as_ref().len();
            return Err(BoardError::Ragged { row: index + 1, found, expected: columns });
        }
        let size = Size::checked(columns, rows.len())
            .ok_or(BoardError::Size { columns, rows: rows.len() })?;
        let mut board = Board::empty(size);
        for cell in size.cells() {
            let value = rows[cell.row].as_ref()[cell.column];
            if value != 0 {
                let tile = Tile::new(value).map_err(|_| BoardError::Cell {
                    row: cell.row + 1,
                    column: cell.column + 1,
                    text: value.to_string(),
                })?;
                board = board.with(cell, Some(tile));
            }
        }
        Ok(board)
    }

    /// The rows of tile values, with 0 for empty.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!("2 0/0 4".parse::<Board>()?.to_rows(), [[2, 0], [0, 4]]);
    /// # Ok::<(), BoardError>(())
    /// ```
    pub fn to_rows(&self) -> Vec<Vec<u64>> {
        let value = |column, row| self.get(Cell::new(column, row)).map_or(0, Tile::value);
        (0..self.size().rows())
            .map(|row| (0..self.size().columns()).map(|column| value(column, row)).collect())
            .collect()
    }

    /// The board's numbers of columns and rows.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!(Board::empty(Size::CLASSIC).size(), Size::CLASSIC);
    /// ```
    #[inline]
    pub const fn size(&self) -> Size {
        match &self.0 {
            Form::Small(small) => small.size,
            Form::Large(large) => large.size,
        }
    }

    /// The tile at `cell`; `None` if the cell is empty or off the board.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!("2 0/0 4".parse::<Board>()?.get(Cell::new(1, 1)), Some(Tile::FOUR));
    /// # Ok::<(), BoardError>(())
    /// ```
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        let exponent = match &self.0 {
            Form::Small(small) => {
                *small.cells.0.as_chunks::<4>().0.get(cell.row)?.get(cell.column)?
            }
            Form::Large(large) => *large.words.get(cell.row)?.to_le_bytes().get(cell.column)?,
        };
        Tile::from_exponent(exponent)
    }

    /// Returns the board with `cell` set to `tile`, or emptied. A cell off the board changes
    /// nothing.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let board = "2 0/0 4".parse::<Board>()?.with(Cell::new(0, 0), None);
    /// assert_eq!(board.to_string(), "0 0/0 4");
    /// # Ok::<(), BoardError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn with(self, cell: Cell, tile: Option<Tile>) -> Board {
        match self.0 {
            Form::Small(small) => small.with(cell, tile).into(),
            Form::Large(large) => large.with(cell, tile).into(),
        }
    }

    /// Every tile and its cell, in reading order.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let sum: u64 = "2 0/0 4".parse::<Board>()?.tiles().map(|(_, tile)| tile.value()).sum();
    /// assert_eq!(sum, 6);
    /// # Ok::<(), BoardError>(())
    /// ```
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> + use<> {
        let board = *self;
        board.size().cells().filter_map(move |cell| Some((cell, board.get(cell)?)))
    }

    /// The largest tile; `None` on an empty board.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!("2 0/0 4".parse::<Board>()?.largest_tile(), Some(Tile::FOUR));
    /// # Ok::<(), BoardError>(())
    /// ```
    #[inline]
    pub fn largest_tile(&self) -> Option<Tile> {
        match self.0 {
            Form::Small(small) => small.cells.largest_tile(),
            Form::Large(large) => {
                let rows = large.words.map(u64::to_le_bytes);
                Tile::from_exponent(rows.as_flattened().iter().copied().max()?)
            }
        }
    }

    /// How many cells are empty.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!("2 0 0/0 0 4".parse::<Board>()?.empty_count(), 4);
    /// # Ok::<(), BoardError>(())
    /// ```
    #[inline]
    pub fn empty_count(&self) -> usize {
        match self.0 {
            Form::Small(small) => small.empty_count(),
            Form::Large(large) => large.empty_count(),
        }
    }
}

impl Ord for Board {
    #[inline]
    fn cmp(&self, other: &Board) -> Ordering {
        let by_size = self.size().cmp(&other.size());
        if let (Form::Small(one), Form::Small(other)) = (&self.0, &other.0) {
            return by_size.then(one.cells.cmp(&other.cells));
        }
        // The first column is in a word's lowest byte, and must count most.
        let rows = |board: &Board| board.to_large().words.map(u64::swap_bytes);
        by_size.then_with(|| rows(self).cmp(&rows(other)))
    }
}

impl PartialOrd for Board {
    #[inline]
    fn partial_cmp(&self, other: &Board) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
