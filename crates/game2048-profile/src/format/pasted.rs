//! Boards as people paste them: in the core's notation, between walls, or as lists.

mod cell;
mod lines;
mod lists;
mod plain;
mod rows;
mod walls;

use std::{fmt, path::Path, str::FromStr};

use game2048_core::{Board, BoardError, Cell};

use super::text;
use crate::{Cause, Edge, Problem};
pub(crate) use lines::{Line, lines};
pub(crate) use plain::in_notation;

/// A board, and what its reader should hear about how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastedBoard {
    /// The board.
    pub board: Board,
    /// How it was read, if the text may have meant another size.
    pub warning: Option<Cause>,
}

/// Why a text is not one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotABoard {
    line: usize,
    cause: Cause,
}

impl PastedBoard {
    /// The most bytes that a board's text may have.
    pub const LONGEST_TEXT: usize = 1 << 16;

    /// Reads the `bytes` of the file at `path`.
    ///
    /// # Errors
    /// If they are not one board.
    pub fn from_file(path: &Path, bytes: &[u8]) -> Result<PastedBoard, Problem> {
        text::decode(bytes).parse().map_err(|error: NotABoard| error.in_file(path))
    }

    /// A stray separator or heading adds an empty edge, which makes a square board oblong.
    fn checked_for_edges(board: Board) -> PastedBoard {
        let size = board.size();
        let holds = |edge, cell: Cell| match edge {
            Edge::Right => cell.column == size.columns() - 1,
            Edge::Left => cell.column == 0,
            Edge::Top => cell.row == 0,
            Edge::Bottom => cell.row == size.rows() - 1,
        };
        // The likeliest culprit comes first.
        let edges = match size.columns() > size.rows() {
            true => [Edge::Right, Edge::Left, Edge::Top, Edge::Bottom],
            false => [Edge::Top, Edge::Bottom, Edge::Right, Edge::Left],
        };
        let is_empty = |edge: &Edge| !board.tiles().any(|(cell, _)| holds(*edge, cell));
        let edge = edges.into_iter().find(is_empty).filter(|_| size.columns() != size.rows());
        PastedBoard { board, warning: edge.map(|edge| Cause::ReadWithEmptyEdge(size, edge)) }
    }
}

impl FromStr for PastedBoard {
    type Err = NotABoard;

    fn from_str(text: &str) -> Result<PastedBoard, NotABoard> {
        let lines = lines(text)?;
        let board = match in_notation(&lines) {
            Ok(board) => board,
            Err(error) if !resembles_a_board(&lines) => return Err(error),
            Err(_) => return read_layout(&lines).map(PastedBoard::checked_for_edges),
        };
        let size = board.size();
        // The way that we print a board has no second reading.
        if text.trim() == board.to_string() {
            return Ok(PastedBoard { board, warning: None });
        }
        // The notation passes over blank lines, even one that parts two boards.
        let is_parted = lines.len() == size.rows() && lines::uneven_gap(&lines).is_some();
        if is_parted && size.rows() > size.columns() {
            return Ok(PastedBoard { board, warning: Some(Cause::ReadAsOne(size)) });
        }
        Ok(PastedBoard::checked_for_edges(board))
    }
}

/// What is not in the core's notation.
fn read_layout(lines: &[Line]) -> Result<Board, NotABoard> {
    let Some(rows) = walls::rows(lines).or_else(|| lists::rows(lines)) else {
        return plain::board(lines);
    };
    let rows = rows?;
    let board = rows.board()?;
    // Words around the board are passed over, but not more cells.
    match lines.iter().find(|line| !rows.lines.contains(&line.number) && line.is_only_cells()) {
        Some(stray) => Err(stray.error(Cause::SecondBoard)),
        None => Ok(board),
    }
}

/// Whether the text is plainly meant as a board, be it a good one or not.
pub(crate) fn resembles_a_board(lines: &[Line]) -> bool {
    /// The cells of a 3×3 board. Fewer numbers in a row are common in any text.
    const TELLING_RUN: usize = 9;
    let words: Vec<&str> = lines.iter().flat_map(|line| line.words()).collect();
    let runs = || words.split(|word| !cell::is_figure(word)).map(<[&str]>::len);
    2 * runs().sum::<usize>() >= words.len()
        || runs().any(|length| length >= TELLING_RUN)
        || lines.iter().filter(|line| line.resembles_a_row()).count() >= 2
}

impl NotABoard {
    fn at(line: usize, cause: impl Into<Cause>) -> NotABoard {
        NotABoard { line, cause: cause.into() }
    }

    /// `error`, on the line that `line_of_row` gives for the row at fault, counted from 0.
    fn in_rows(error: BoardError, line_of_row: impl FnOnce(usize) -> Option<usize>) -> NotABoard {
        let row = match error {
            BoardError::Cell { row, .. } | BoardError::Ragged { row, .. } => row - 1,
            _ => 0,
        };
        NotABoard::at(line_of_row(row).unwrap_or(1), error)
    }

    pub(crate) fn in_file(self, path: &Path) -> Problem {
        Problem::at(path, self.line, self.cause)
    }
}

/// For a text that is in no file. Most have one line, which needs no number.
impl fmt::Display for NotABoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            1 => write!(f, "{}", self.cause),
            line => write!(f, "line {line}: {}", self.cause),
        }
    }
}

impl std::error::Error for NotABoard {}
