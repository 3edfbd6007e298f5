//! Boards as people paste them: in the core's notation, between walls, or as lists.

mod ambiguity;
mod cell;
mod lines;
mod lists;
mod plain;
mod rows;
mod screen;
mod spacing;
mod walls;

use std::{fmt, path::Path, str::FromStr};

use game2048_assets::{Message, arguments_as_printed, headed, message, say};
use game2048_core::{Board, BoardError};

use super::text;
use crate::{Problem, ToMessage};
pub(crate) use lines::{Line, lines};
pub(crate) use plain::in_notation;

/// A board read from a text that has no other reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastedBoard {
    /// The board.
    pub board: Board,
}

/// Why a text is not one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotABoard {
    /// Counted from 1.
    pub(crate) line: usize,
    cause: Message,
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
}

impl FromStr for PastedBoard {
    type Err = NotABoard;

    fn from_str(text: &str) -> Result<PastedBoard, NotABoard> {
        let from_screen =
            (text.len() <= PastedBoard::LONGEST_TEXT).then(|| screen::board_alone(text));
        let from_screen = from_screen.flatten();
        let text = from_screen.as_deref().unwrap_or(text);
        let mut lines = lines(text)?;
        ambiguity::drop_padding_tabs(&mut lines);
        ambiguity::drop_dashed_dividers(&mut lines);
        let board = match in_notation(&lines) {
            // The notation would drop a list's blank items, which are empty cells.
            Ok(board) if lines.iter().any(|line| line.text.contains('[')) => {
                lists::rows(&lines).and_then(|rows| rows.ok()?.board().ok()).unwrap_or(board)
            }
            Ok(board) => {
                ambiguity::check(board, &lines)?;
                board
            }
            Err(error) if !resembles_a_board(text) => return Err(error),
            Err(_) => read_layout(&lines)?,
        };
        Ok(PastedBoard { board })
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
    let mut around = lines.iter().filter(|line| !rows.lines.contains(&line.number));
    match around.find(|line| line.is_only_cells() || line.may_hold_a_board()) {
        Some(stray) => Err(stray.error(message!("cause-second-board"))),
        None => Ok(board),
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

impl NotABoard {
    fn at(line: usize, cause: Message) -> NotABoard {
        NotABoard { line, cause }
    }

    /// `error`, on the line that `line_of_row` gives for the row at fault, counted from 0.
    fn in_rows(error: BoardError, line_of_row: impl FnOnce(usize) -> Option<usize>) -> NotABoard {
        let row = match error {
            BoardError::Cell { row, .. } | BoardError::Ragged { row, .. } => row - 1,
            _ => 0,
        };
        NotABoard::at(line_of_row(row).unwrap_or(1), error.to_message())
    }

    pub(crate) fn in_file(self, path: &Path) -> Problem {
        Problem::at(path, self.line, self.cause)
    }
}

arguments_as_printed!(NotABoard);

/// For a text that is in no file. Most have one line, which needs no number.
impl fmt::Display for NotABoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            1 => write!(f, "{}", self.cause),
            line => f.write_str(&headed(say!("place-line", line = line), &self.cause)),
        }
    }
}

impl std::error::Error for NotABoard {}
