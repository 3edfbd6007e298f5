//! A board's size, and its cells.

use std::{cmp::Ordering, fmt, num::NonZeroU16, str::FromStr};

use crate::{Direction, ValueError, value_error::excerpt};

/// A board's columns and rows, 2 to 8 of each. As text: `4`, or `COLUMNSxROWS`.
///
/// ```
/// # use game2048_core::*;
/// let size: Size = "5x3".parse()?;
/// assert_eq!((size.columns(), size.rows(), size.cell_count()), (5, 3, 15));
/// # Ok::<(), ValueError>(())
/// ```
// The columns are the high byte, and the rows the low. As one number, a size is copied in one step.
// As one that is never 0, it lets a `Board` tell its two forms apart with no further byte.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(NonZeroU16);

impl Size {
    /// The fewest columns or rows.
    pub const MIN_SIDE: usize = 2;
    /// The most columns or rows.
    pub const MAX_SIDE: usize = 8;
    /// The classic game's size: 4×4.
    pub const CLASSIC: Size = Size::unchecked(4, 4);

    /// A size of `columns` by `rows`.
    ///
    /// # Errors
    /// If either is outside 2 to 8.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!(Size::new(4, 4), Ok(Size::CLASSIC));
    /// assert!(Size::new(9, 4).is_err());
    /// ```
    pub fn new(columns: usize, rows: usize) -> Result<Size, ValueError> {
        Size::checked(columns, rows).ok_or_else(|| ValueError::Size(format!("{columns}x{rows}")))
    }

    /// A size of `columns` by `rows`; `None` if either is outside 2 to 8. Unlike [`Size::new`],
    /// this can be used in a constant.
    ///
    /// ```
    /// # use game2048_core::*;
    /// const RULES: Rules = Rules::new(Size::checked(5, 3).unwrap());
    /// assert_eq!(RULES.size().cell_count(), 15);
    /// ```
    pub const fn checked(columns: usize, rows: usize) -> Option<Size> {
        match (columns, rows) {
            (Size::MIN_SIDE..=Size::MAX_SIDE, Size::MIN_SIDE..=Size::MAX_SIDE) => {
                Some(Size::unchecked(columns, rows))
            }
            _ => None,
        }
    }

    #[inline]
    const fn unchecked(columns: usize, rows: usize) -> Size {
        Size(NonZeroU16::MIN.saturating_add((columns << 8 | rows) as u16 - 1))
    }

    /// Whether the board fits in 4×4.
    #[inline]
    pub(crate) const fn is_small(self) -> bool {
        self.columns() <= 4 && self.rows() <= 4
    }

    #[inline]
    pub(crate) const fn transposed(self) -> Size {
        Size::unchecked(self.rows(), self.columns())
    }

    /// The number of columns, which is the board's width.
    ///
    /// ```
    /// assert_eq!(game2048_core::Size::CLASSIC.columns(), 4);
    /// ```
    #[inline]
    pub const fn columns(self) -> usize {
        self.0.get() as usize >> 8
    }

    /// The number of rows, which is the board's height.
    ///
    /// ```
    /// assert_eq!(game2048_core::Size::CLASSIC.rows(), 4);
    /// ```
    #[inline]
    pub const fn rows(self) -> usize {
        self.0.get() as usize & 0xff
    }

    /// The number of cells in a line along `direction`, found with no branch.
    #[inline(always)]
    pub(crate) fn length(self, direction: Direction) -> usize {
        usize::from(self.0.get()) >> (direction as u8 / 2 * 8) & 0xff
    }

    /// The number of cells: columns times rows.
    ///
    /// ```
    /// assert_eq!(game2048_core::Size::CLASSIC.cell_count(), 16);
    /// ```
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.columns() * self.rows()
    }

    /// Every cell, in reading order.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!(Size::CLASSIC.cells().nth(6), Some(Cell::new(2, 1)));
    /// ```
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows())
            .flat_map(move |row| (0..self.columns()).map(move |column| Cell::new(column, row)))
    }

    /// Whether `cell` lies on a board of this size.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert!(!Size::CLASSIC.contains(Cell::new(4, 0)));
    /// ```
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column < self.columns() && cell.row < self.rows()
    }
}

impl Default for Size {
    fn default() -> Size {
        Size::CLASSIC
    }
}

impl fmt::Debug for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Size")
            .field("columns", &self.columns())
            .field("rows", &self.rows())
            .finish()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.columns(), self.rows()))
    }
}

impl FromStr for Size {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Size, ValueError> {
        let (columns, rows) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        let parse = || Size::checked(columns.trim().parse().ok()?, rows.trim().parse().ok()?);
        parse().ok_or_else(|| ValueError::Size(excerpt(text)))
    }
}

/// A place on a board, counted from 0 at the top left. Cells sort in reading order.
///
/// ```
/// # use game2048_core::*;
/// assert_eq!(Cell::new(3, 0), Cell { column: 3, row: 0 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The column, counted from 0 at the left.
    pub column: usize,
    /// The row, counted from 0 at the top.
    pub row: usize,
}

impl Cell {
    /// The cell at `column` and `row`.
    #[inline]
    pub const fn new(column: usize, row: usize) -> Cell {
        Cell { column, row }
    }
}

impl Ord for Cell {
    fn cmp(&self, other: &Cell) -> Ordering {
        (self.row, self.column).cmp(&(other.row, other.column))
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Cell) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
