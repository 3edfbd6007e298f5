//! The lines of a pasted text that may hold a board.

use std::ops::Range;

use game2048_assets::Message;
use game2048_core::{BoardError, Size};

use super::{NotABoard, PastedBoard, cell, walls};
use crate::{ToMessage, format::text};

/// What parts bare cells, besides spaces and tabs.
pub(super) const COMMAS: [char; 3] = [',', ';', '，'];
/// Of the smallest board.
pub(super) const FEWEST_CELLS: usize = Size::MIN_SIDE * Size::MIN_SIDE;

/// A line that holds something.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// What stands between the separators of any layout, if it has a letter or a digit.
    pub(super) fn words(self) -> impl Iterator<Item = &'a str> {
        let words = self.text.split(walls::is_wall).flat_map(move |field| {
            // Such as `np.int64(2)`.
            if cell::value(field).is_some() {
                return vec![field];
            }
            let parts = field.split(['[', ']', '(', ')', '{', '}']);
            parts.flat_map(|text| Line { text, ..self }.bare_cells()).collect()
        });
        words.filter(|word| word.contains(char::is_alphanumeric))
    }

    /// The cells of a line with neither walls nor brackets, but for the blank ones.
    pub(super) fn bare_cells(self) -> impl Iterator<Item = &'a str> {
        self.bare_cell_ranges().map(move |range| &self.text[range])
    }

    /// Where each of the [`bare_cells`](Line::bare_cells) lies in the text.
    pub(super) fn bare_cell_ranges(self) -> impl Iterator<Item = Range<usize>> {
        let separates = |letter: char| {
            letter.is_whitespace() || COMMAS.contains(&letter) || "/\"".contains(letter)
        };
        // Where tabs part the cells, a comma between digits does not, be the number a tile or not.
        let has_tabs = self.text.trim().contains('\t');
        let mut end = 0;
        std::iter::from_fn(move || {
            let start = end + self.text[end..].find(|letter| !separates(letter))?;
            let rest = &self.text[start..];
            let number = cell::grouped_numbers(rest).filter(|number| {
                cell::value(number).is_some() || (has_tabs && number.contains(','))
            });
            let whole = number.last().map_or(0, str::len);
            end = rest[whole..].find(separates).map_or(self.text.len(), |at| start + whole + at);
            Some(start..end)
        })
    }

    /// Whether it has the look of a row: several cells or walls, and no word but numbers.
    pub(super) fn resembles_a_row(self) -> bool {
        let is_mark = |word: &&str| [".", "·", "-", "_"].contains(word);
        let empty_marks = self.text.split([' ', '\t', ',', ';']).filter(is_mark).count();
        let walls = self.text.matches(walls::is_wall).count();
        self.words().count() + empty_marks + walls >= 2 && self.words().all(cell::is_figure)
    }

    /// Whether it is such a row, and its numbers are all cells.
    pub(super) fn is_only_cells(self) -> bool {
        let has_numbers = self.words().next().is_some();
        self.resembles_a_row()
            && has_numbers
            && self.words().all(|word| cell::value(word).is_some())
    }

    /// Whether it has enough cells, one after another, to be a board by itself.
    pub(super) fn may_hold_a_board(self) -> bool {
        let words: Vec<&str> = self.words().collect();
        words.split(|word| cell::value(word).is_none()).any(|run| run.len() >= FEWEST_CELLS)
    }

    pub(super) fn error(self, cause: Message) -> NotABoard {
        NotABoard::at(self.number, cause)
    }
}

/// The lines without quoting, and without comments, code fences and blank ones.
pub fn lines(text: &str) -> Result<Vec<Line<'_>>, NotABoard> {
    if text.len() > PastedBoard::LONGEST_TEXT {
        let error = BoardError::TooLong { limit: PastedBoard::LONGEST_TEXT };
        return Err(NotABoard::at(1, error.to_message()));
    }
    // A spreadsheet's `#REF!` is no comment, and its row of tabs is a row of empty cells.
    let is_comment = |text: &str| text.trim_start().starts_with("# ");
    let is_blank = |text: &str| text.trim().is_empty() && !text.contains('\t');
    let lines = (1..)
        .zip(text::lines(text.trim_start_matches('\u{feff}')))
        .map(|(number, text)| (number, text.trim_end_matches(['\r', '\n', '\u{1a}'])))
        .map(|(number, text)| Line { number, text: unfenced(without_reply_marks(text)) })
        .filter(|line| !is_blank(line.text) && !is_comment(line.text));
    Ok(lines.collect())
}

/// The first line after a gap that is wider than the others. Doubled line ends leave even gaps.
pub(super) fn uneven_gap<'a>(lines: &[Line<'a>]) -> Option<Line<'a>> {
    let gap = |pair: &[Line]| pair[1].number - pair[0].number;
    let narrowest = lines.windows(2).map(gap).min()?;
    lines.windows(2).find(|pair| gap(pair) > narrowest).map(|pair| pair[1])
}

/// Without the `> ` of a reply.
fn without_reply_marks(mut text: &str) -> &str {
    while let Some(rest) = text.trim_start_matches(' ').strip_prefix('>') {
        text = rest;
    }
    text
}

/// Without a code fence and its language. In a chat, a fence may share its line with a row.
fn unfenced(text: &str) -> &str {
    const MARKS: [char; 2] = ['`', '~'];
    let trimmed = text.trim();
    if !trimmed.starts_with(MARKS) && !trimmed.ends_with(MARKS) {
        return text;
    }
    let inside = trimmed.trim_matches(MARKS);
    let tag = inside.trim();
    let is_words = tag.trim_start_matches(['{', '.']).starts_with(char::is_alphabetic)
        && !tag.contains(['[', ',']);
    let is_language = is_words || tag.chars().all(char::is_alphanumeric);
    if is_language && !trimmed.ends_with(MARKS) { "" } else { inside }
}
