//! Boards as people paste them, from a program's printout, a spreadsheet or a bug report.
//!
//! The text is cut into [lines](line), without quoting, code fences and comments. The first of three
//! layouts that fits then cuts the lines into [rows](grid) of [cells](cell):
//!
//! 1. [`walls`]: boxes and Markdown tables, whose cells lie between `|`.
//! 2. [`lists`]: Python, numpy and C, where each innermost pair of brackets holds a row.
//! 3. [`bare`]: a row a line, with spaces, commas or tabs between the cells.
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
mod spacing;
mod walls;

use std::{fmt, path::Path, str::FromStr};

use game2048_assets::{Message, arguments_as_printed, headed, message, say};
use game2048_core::Board;

use super::text;
use crate::Problem;
pub(crate) use bare::in_notation;
pub(crate) use line::{Line, lines};

/// A board read from a text that has no other reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastedBoard {
    pub board: Board,
}

impl PastedBoard {
    /// The most bytes that a board's text may have.
    pub const LONGEST_TEXT: usize = 1 << 16;

    /// Reads the `bytes` of the file at `path`.
    pub fn from_file(path: &Path, bytes: &[u8]) -> Result<PastedBoard, Problem> {
        let utf8 = text::to_utf8(bytes);
        let parsed = String::from_utf8_lossy(&utf8).parse();
        parsed.map_err(|error: NotABoard| error.in_decoded_file(path, &utf8))
    }
}

impl FromStr for PastedBoard {
    type Err = NotABoard;

    fn from_str(text: &str) -> Result<PastedBoard, NotABoard> {
        let lines = lines(text)?;
        if let [line] = lines[..]
            && let Ok(board) = line.text.parse()
        {
            return Ok(PastedBoard { board });
        }
        let board = if resembles_a_board(text) {
            walls::read(&lines)
                .or_else(|| lists::read(&lines))
                .unwrap_or_else(|| bare::read(&lines))
        } else {
            // A few numbers in some other text are no board. The error names the first other word.
            in_notation(&lines)
        };
        Ok(PastedBoard { board: board? })
    }
}

/// Whether `text` is plainly meant as a board, be it a good one or not.
pub(crate) fn resembles_a_board(text: &str) -> bool {
    /// The cells of a 3×3 board. Fewer numbers in a row are common in any text.
    const TELLING_RUN: usize = 9;
    let Ok(lines) = lines(text) else { return false };
    let words: Vec<&str> = lines.iter().flat_map(|line| line.words()).collect();
    let runs = || words.split(|word| !cell::is_figure(word)).map(<[&str]>::len);
    let rows = || lines.iter().filter(|line| line.resembles_a_row());
    2 * runs().sum::<usize>() >= words.len()
        || runs().any(|length| length >= TELLING_RUN)
        || (rows().count() >= 2 && rows().any(|row| row.words().next().is_some()))
}

/// Why a text is not one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotABoard {
    /// The line at fault, counted from 1.
    line: usize,
    cause: Message,
}

impl NotABoard {
    fn at(line: usize, cause: Message) -> NotABoard {
        NotABoard { line, cause }
    }

    /// The problem in a file whose text is `utf8`. A bad line that is not UTF-8 is blamed on that.
    pub(crate) fn in_decoded_file(mut self, path: &Path, utf8: &[u8]) -> Problem {
        if str::from_utf8(text::line(utf8, self.line)).is_err() {
            self.cause = message!("cause-legacy-encoding");
        }
        self.in_file(path)
    }

    pub(crate) fn in_file(self, path: &Path) -> Problem {
        Problem::at(path, self.line, self.cause)
    }
}

/// Names the line unless it is the first, since most texts that are in no file have only one.
impl fmt::Display for NotABoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            1 => write!(f, "{}", self.cause),
            line => f.write_str(&headed(say!("place-line", line = line), &self.cause)),
        }
    }
}

impl std::error::Error for NotABoard {}

arguments_as_printed!(NotABoard);
