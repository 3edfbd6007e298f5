//! The rows that a layout was cut into, and the board that they make.

use std::ops::RangeInclusive;

use game2048_assets::message;
use game2048_core::{Board, BoardError, Size};

use super::{NotABoard, cell};
use crate::Printable;

pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

pub struct Rows {
    pub rows: Vec<Row>,
    /// The lines of the text that they take up.
    pub lines: RangeInclusive<usize>,
}

impl Row {
    /// The items of a list. A blank between two separators is an empty cell.
    pub fn of_list(line: usize, items: &str, separator: char) -> Row {
        let mut fields: Vec<&str> = items.split(separator).map(str::trim).collect();
        fields.pop_if(|last| last.is_empty());
        let cells = fields.into_iter().flat_map(|field| match cell::value(field) {
            Some(_) => vec![field],
            None => field.split_whitespace().collect(),
        });
        Row { line, cells: cells.map(String::from).collect() }
    }

    /// The square board that this holds, row after row.
    pub fn folded(self) -> Result<Vec<Row>, NotABoard> {
        let count = self.cells.len();
        let side = count.isqrt();
        if side < Size::MIN_SIDE {
            return Ok(vec![self]);
        }
        if side * side != count {
            return Err(NotABoard::at(self.line, message!("cause-flat-list", cells = count)));
        }
        let row = |cells: &[String]| Row { line: self.line, cells: cells.to_vec() };
        Ok(self.cells.chunks(side).map(row).collect())
    }
}

impl Rows {
    pub fn board(&self) -> Result<Board, NotABoard> {
        let values: Result<Vec<_>, _> = self.rows.iter().zip(1..).map(values).collect();
        let line_of_row = |row: usize| self.rows.get(row).map(|row| row.line);
        values.and_then(Board::from_rows).map_err(|error| NotABoard::in_rows(error, line_of_row))
    }
}

fn values((row, number): (&Row, usize)) -> Result<Vec<u64>, BoardError> {
    let value = |(text, column): (&String, usize)| {
        cell::value(text).ok_or_else(|| {
            let text = Printable::excerpt(text.trim()).to_string();
            BoardError::Cell { row: number, column, text }
        })
    };
    row.cells.iter().zip(1..).map(value).collect()
}
