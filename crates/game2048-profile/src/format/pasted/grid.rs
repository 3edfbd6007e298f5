//! The rows that every layout is cut into, and the board that they make.

use std::ops::Range;

use game2048_assets::message;
use game2048_core::{Board, BoardError, Size, Tile};

use super::{CellNotation, NotABoard, cell};
use crate::Printable;

pub struct Row<'a> {
    pub line: usize,
    pub cells: Vec<&'a str>,
}

impl<'a> Row<'a> {
    /// The items of a list, parted by commas or spaces. A blank between two commas is an empty cell.
    pub fn of_list(line: usize, items: &'a str) -> Row<'a> {
        let mut fields: Vec<&str> = items.split(',').map(str::trim).collect();
        fields.pop_if(|last| last.is_empty());
        let cells = fields.into_iter().flat_map(|field| match cell::value(field) {
            Some(_) => vec![field],
            None => field.split_whitespace().collect(),
        });
        Row { line, cells: cells.collect() }
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|text| cell::is_blank(text))
    }

    /// The square board that this one list holds, row after row.
    pub fn fold(self) -> Result<Grid<'a>, NotABoard> {
        let count = self.cells.len();
        let side = count.isqrt();
        if side < Size::MIN_SIDE {
            return Grid::new(vec![self]);
        }
        if side * side != count {
            return Err(NotABoard::at(self.line, message!("cause-flat-list", cells = count)));
        }
        let rows =
            self.cells.chunks(side).map(|cells| Row { line: self.line, cells: cells.into() });
        Grid::new(rows.collect())
    }
}

/// Rows of numbers that have a board's shape. The numbers may be tiles or exponents.
pub struct Grid<'a> {
    rows: Vec<Row<'a>>,
    /// A board with a 2 in each cell that is not empty.
    pub outline: Board,
}

impl<'a> Grid<'a> {
    pub fn new(rows: Vec<Row<'a>>) -> Result<Grid<'a>, NotABoard> {
        let outline = board(&rows, |text| Some(cell::value(text)?.min(1) * Tile::TWO.value()))?;
        Ok(Grid { rows, outline })
    }

    pub fn size(&self) -> Size {
        self.outline.size()
    }

    /// The board whose cells are written in `notation`.
    pub fn board(&self, notation: CellNotation) -> Result<Board, NotABoard> {
        let as_exponents = || board(&self.rows, cell::value_of_exponent);
        match notation {
            CellNotation::Tiles => board(&self.rows, cell::tile_value)
                .map_err(|error| NotABoard { may_be_exponents: as_exponents().is_ok(), ..error }),
            CellNotation::Exponents if self.may_have_heading() => {
                Err(NotABoard::at(self.rows[0].line, message!("cause-row-or-heading")))
            }
            CellNotation::Exponents => as_exponents(),
        }
    }

    /// Whether the top line may only number the columns, from 0 or 1, of a square board under it.
    fn may_have_heading(&self) -> bool {
        let [top, second, ..] = &self.rows[..] else { return false };
        let counts_from = |first: u64| {
            top.cells.iter().zip(first..).all(|(text, number)| text.trim().parse() == Ok(number))
        };
        let is_over_a_square = self.rows.len() == top.cells.len() + 1;
        is_over_a_square && top.line < second.line && (counts_from(0) || counts_from(1))
    }
}

/// The board of `rows`, where `value_of` gives each cell's tile, or 0 for an empty cell.
fn board(rows: &[Row], value_of: fn(&str) -> Option<u64>) -> Result<Board, NotABoard> {
    let values = |(row, number): (&Row, usize)| {
        let value = |(&text, column): (&&str, usize)| {
            value_of(text).ok_or_else(|| {
                let digits = cell::ungrouped(text).filter(|_| text.contains(','));
                let text = Printable::excerpt(digits.as_deref().unwrap_or(text).trim()).to_string();
                BoardError::Cell { row: number, column, text }
            })
        };
        row.cells.iter().zip(1..).map(value).collect()
    };
    let values: Result<Vec<Vec<u64>>, _> = rows.iter().zip(1..).map(values).collect();
    values.and_then(Board::from_rows).map_err(|error| {
        let at_fault = match error {
            BoardError::Cell { row, .. } | BoardError::Ragged { row, .. } => rows.get(row - 1),
            _ => rows.first(),
        };
        NotABoard::in_board(at_fault.map_or(1, |row| row.line), error)
    })
}

/// How many cells each row has, if all have as many.
pub fn width(rows: &[Row]) -> Option<usize> {
    let width = rows.first()?.cells.len();
    rows.iter().all(|row| row.cells.len() == width).then_some(width)
}

/// Whether the rows make a rectangle that is not a square.
pub fn is_oblong(rows: &[Row]) -> bool {
    width(rows).is_some_and(|width| width != rows.len())
}

pub fn marks_empty_cells(rows: &[Row]) -> bool {
    rows.iter().flat_map(|row| &row.cells).any(|text| cell::is_empty_mark(text))
}

pub fn is_blank_column(rows: &[Row], column: usize) -> bool {
    rows.iter().all(|row| cell::is_blank(row.cells[column]))
}

/// The columns, counted from 0, that have room for a board on either side.
pub fn inner_columns(rows: &[Row]) -> Range<usize> {
    Size::MIN_SIDE..width(rows).unwrap_or(0).saturating_sub(Size::MIN_SIDE)
}
