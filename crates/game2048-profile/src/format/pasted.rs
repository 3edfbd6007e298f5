//! Boards as people paste them, from a program's printout, a spreadsheet or a bug report.
//!
//! The text is cut into [lines](line), without quoting, code fences and comments. The first of three
//! layouts that fits then cuts the lines into [rows](grid) of [cells](cell):
//!
//! 1. [`walls`]: boxes and Markdown tables, whose cells lie between `|`.
//! 2. [`lists`]: Python, numpy and C, where each innermost pair of brackets holds a row.
//! 3. [`bare`]: a row a line, with spaces, commas or tabs between the cells.
//!
//! A [position code](position_code), or a link to one, needs no layout.
//!
//! Words around the board are passed over, but more cells there are refused as a second board.
//!
//! A wrong board is worse than none, so a text with two readings is refused with the cause. Most
//! doubt is about a blank or dashed row or column, which may be empty cells or mere decoration. Two
//! things can settle that. A board writes all its empty cells alike, so if some are `0`, a blank is
//! decoration. And a stray row or column would make a square board oblong, so a reading that gives
//! a square is taken to be right.

mod bare;
mod cell;
mod columns;
mod grid;
mod line;
mod lists;
mod position_code;
mod spacing;
mod walls;

use std::{fmt, path::Path, str::FromStr};

use game2048_assets::{Message, arguments_as_printed, headed, message, say};
use game2048_core::{Board, BoardError};

use super::text;
use crate::{Problem, ToMessage};
pub(crate) use line::{Line, lines};

/// What the numbers in a board's cells are. This is never guessed, since a row such as `2 4 8` may
/// be either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellNotation {
    /// The tiles, as they are shown.
    Tiles,
    /// The tiles' exponents: 1 for a 2, and 11 for a 2048.
    Exponents,
}

/// A board read from a text that has no other reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastedBoard {
    pub board: Board,
}

impl PastedBoard {
    /// The most bytes that a board's text may have.
    pub const LONGEST_TEXT: usize = 1 << 16;

    /// Reads the `bytes` of the file at `path`.
    pub fn from_file(
        path: &Path,
        bytes: &[u8],
        notation: CellNotation,
    ) -> Result<PastedBoard, Problem> {
        let utf8 = text::to_utf8(bytes);
        let read = PastedBoard::read(&String::from_utf8_lossy(&utf8), notation);
        read.map_err(|error| error.in_decoded_file(path, &utf8))
    }

    /// Reads a board in any layout.
    pub fn read(text: &str, notation: CellNotation) -> Result<PastedBoard, NotABoard> {
        PastedBoard::in_any_layout(text, notation).map_err(|error| error.worded_for(notation))
    }

    /// Reads one line of a file that has a board on each. Here `2 0 0 4` is a stray row, not a flat
    /// list, so the line must part its rows by `/` or by brackets, or be a position code.
    pub fn read_line(text: &str, notation: CellNotation) -> Result<PastedBoard, NotABoard> {
        PastedBoard::in_one_line(text, notation).map_err(|error| error.worded_for(notation))
    }

    fn in_any_layout(text: &str, notation: CellNotation) -> Result<PastedBoard, NotABoard> {
        let text = &cell::without_new_tile_arrows(text);
        let lines = lines(text)?;
        let board = if let Some(coded) = position_code::read(&lines) {
            coded?
        } else if let Some(board) = in_core_notation(&lines, notation) {
            board
        } else if !resembles_a_board(text) {
            // A few numbers in some other text are no board. The error names the first other word.
            bare::in_notation(&lines)?.board(notation)?
        } else if let Some(walled) = walls::read(&lines, notation) {
            walled?.board(notation)?
        } else if let Some(listed) = lists::read(&lines, notation) {
            listed?
        } else {
            bare::read(&lines, notation)?.board(notation)?
        };
        Ok(PastedBoard { board })
    }

    fn in_one_line(text: &str, notation: CellNotation) -> Result<PastedBoard, NotABoard> {
        let lines = [Line { number: 1, text: &cell::without_new_tile_arrows(text) }];
        let board = if let Some(coded) = position_code::read(&lines) {
            coded?
        } else if let Some(board) = in_core_notation(&lines, notation) {
            board
        } else if text.matches('[').count() > 1
            && let Some(listed) = lists::read(&lines, notation)
        {
            listed?
        } else {
            bare::in_notation(&lines)?.board(notation)?
        };
        Ok(PastedBoard { board })
    }
}

impl FromStr for PastedBoard {
    type Err = NotABoard;

    fn from_str(text: &str) -> Result<PastedBoard, NotABoard> {
        PastedBoard::read(text, CellNotation::Tiles)
    }
}

/// The board, if `lines` are one line of tiles that the core reads by itself.
fn in_core_notation(lines: &[Line], notation: CellNotation) -> Option<Board> {
    match (lines, notation) {
        ([line], CellNotation::Tiles) => line.text.parse().ok(),
        _ => None,
    }
}

/// The board whose rows of tiles are `lines`, with nothing around it.
pub(crate) fn in_rows(lines: &[Line]) -> Result<Board, NotABoard> {
    bare::in_notation(lines)?.board(CellNotation::Tiles)
}

/// Whether `text` is a good position code, or a link to any.
pub(crate) fn is_position_code(text: &str) -> bool {
    let coded = lines(text).ok().and_then(|lines| position_code::read(&lines));
    coded.is_some_and(|board| board.is_ok() || text.contains('/'))
}

/// Whether `text` is plainly meant as a board, be it a good one or not.
pub(crate) fn resembles_a_board(text: &str) -> bool {
    /// The cells of a 3×3 board. Fewer numbers in a row are common in any text.
    const TELLING_RUN: usize = 9;
    let Ok(lines) = lines(text) else { return false };
    let words: Vec<&str> = lines.iter().flat_map(|line| line.words()).collect();
    let runs = || words.split(|word| !cell::is_figure(word)).map(<[&str]>::len);
    let rows = || lines.iter().filter(|line| line.resembles_a_row());
    position_code::read(&lines).is_some()
        || 2 * runs().sum::<usize>() >= words.len()
        || runs().any(|length| length >= TELLING_RUN)
        || (rows().count() >= 2 && rows().any(|row| row.words().next().is_some()))
}

/// Why a text is not one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotABoard {
    /// The line at fault, counted from 1.
    line: usize,
    cause: Message,
    /// The text of the cell that could not be read, if that is the cause.
    bad_cell: Option<String>,
    /// Whether the text would be a board if its cells were exponents.
    may_be_exponents: bool,
}

impl NotABoard {
    fn at(line: usize, cause: Message) -> NotABoard {
        NotABoard { line, cause, bad_cell: None, may_be_exponents: false }
    }

    fn in_board(line: usize, error: BoardError) -> NotABoard {
        let bad_cell = match &error {
            BoardError::Cell { text, .. } => Some(text.clone()),
            _ => None,
        };
        NotABoard { bad_cell, ..NotABoard::at(line, error.to_message()) }
    }

    /// Rewords "not a tile" as "not an exponent" for someone who gave exponents.
    fn worded_for(self, notation: CellNotation) -> NotABoard {
        let (CellNotation::Exponents, Some(text)) = (notation, self.bad_cell.as_deref()) else {
            return self;
        };
        let mut cause = message!("cause-not-an-exponent", text = text);
        if cell::tile_value(text).is_some() {
            cause = message!("cause-may-be-tiles", cause = cause);
        }
        NotABoard::at(self.line, cause)
    }

    /// The problem in a file whose text is `utf8`. A bad line that is not UTF-8 is blamed on that.
    pub(crate) fn in_decoded_file(mut self, path: &Path, utf8: &[u8]) -> Problem {
        if str::from_utf8(text::line(utf8, self.line)).is_err() {
            self.cause = message!("cause-legacy-encoding");
        }
        self.in_file(path)
    }

    pub(crate) fn in_file(self, path: &Path) -> Problem {
        Problem::at(path, self.line, self.explanation())
    }

    /// The cause, and how to give a board of exponents if the text may be one.
    pub fn explanation(&self) -> Message {
        if self.may_be_exponents {
            message!("cause-may-be-exponents", cause = self.cause.clone())
        } else {
            self.cause.clone()
        }
    }
}

/// Names the line unless it is the first, since most texts that are in no file have only one.
impl fmt::Display for NotABoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            1 => write!(f, "{}", self.explanation()),
            line => f.write_str(&headed(say!("place-line", line = line), self.explanation())),
        }
    }
}

impl std::error::Error for NotABoard {}

arguments_as_printed!(NotABoard);
