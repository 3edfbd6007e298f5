//! The tiles on a board of any size.

use std::cmp::Ordering;

use crate::{BoardError, Cell, Size, Tile};

/// A board's cells: one word for each row, holding one exponent byte for each cell, with the first
/// column lowest. Bytes off the board are 0.
pub(crate) type Words = [u64; Size::MAX_SIDE];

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
pub struct Board {
    pub(crate) words: Words,
    pub(crate) size: Size,
}

impl Board {
    /// A board with no tile.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!(Board::empty(Size::CLASSIC).tiles().count(), 0);
    /// ```
    pub const fn empty(size: Size) -> Board {
        Board { words: [0; Size::MAX_SIDE], size }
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
        (0..self.size.rows())
            .map(|row| (0..self.size.columns()).map(|column| value(column, row)).collect())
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
        self.size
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
        Tile::from_exponent(*self.words.get(cell.row)?.to_le_bytes().get(cell.column)?)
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
    pub fn with(mut self, cell: Cell, tile: Option<Tile>) -> Board {
        if self.size.contains(cell) {
            let word = &mut self.words[cell.row];
            let shift = 8 * cell.column;
            *word = *word & !(0xff << shift) | u64::from(tile.map_or(0, Tile::exponent)) << shift;
        }
        self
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
        board.size.cells().filter_map(move |cell| Some((cell, board.get(cell)?)))
    }

    /// The largest tile; `None` on an empty board.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!("2 0/0 4".parse::<Board>()?.largest_tile(), Some(Tile::FOUR));
    /// # Ok::<(), BoardError>(())
    /// ```
    pub fn largest_tile(&self) -> Option<Tile> {
        Tile::from_exponent(self.words.map(u64::to_le_bytes).as_flattened().iter().copied().max()?)
    }
}

impl Ord for Board {
    fn cmp(&self, other: &Board) -> Ordering {
        // The first column is in a word's lowest byte, and must count most.
        let key = |board: &Board| (board.size, board.words.map(u64::swap_bytes));
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Board {
    fn partial_cmp(&self, other: &Board) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
