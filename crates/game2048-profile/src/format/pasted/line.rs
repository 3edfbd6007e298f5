//! The lines of a pasted text, and what each looks like.

use std::ops::Range;

use game2048_assets::message;
use game2048_core::{BoardError, Size};

use super::{CellNotation, NotABoard, PastedBoard, cell};
use crate::format::text;

pub const COMMAS: [char; 3] = [',', ';', '，'];
/// The cells of the smallest board.
pub const FEWEST_CELLS: usize = Size::MIN_SIDE * Size::MIN_SIDE;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The line's place in the text, counted from 1.
    pub number: usize,
    pub text: &'a str,
}

/// The lines of `text` without `> ` quoting, and without comments, code fences and blank lines.
pub fn lines(text: &str) -> Result<Vec<Line<'_>>, NotABoard> {
    let limit = PastedBoard::LONGEST_TEXT;
    if text.len() > limit {
        return Err(NotABoard::in_board(1, BoardError::TooLong { limit }));
    }
    let mut lines = Vec::new();
    for (number, mut text) in (1..).zip(text::lines(text.trim_start_matches('\u{feff}'))) {
        while let Some(rest) = text.trim_start_matches(' ').strip_prefix('>') {
            text = rest;
        }
        let text = unfenced(text.trim_end_matches(['\r', '\n', '\u{1a}']));
        // A spreadsheet's `#REF!` is no comment, and its row of tabs is a row of empty cells.
        let is_comment = text.trim_start().starts_with("# ");
        let is_blank = text.trim().trim_matches(['"', '\'']).is_empty() && !text.contains('\t');
        if !is_comment && !is_blank {
            lines.push(Line { number, text });
        }
    }
    Ok(lines)
}

/// `text` without a code fence and its language. In a chat, a fence may share its line with a row.
fn unfenced(text: &str) -> &str {
    const MARKS: [char; 2] = ['`', '~'];
    let trimmed = text.trim();
    let inside = trimmed.trim_matches(MARKS);
    let tag = inside.trim().trim_start_matches(['{', '.']);
    let is_language = tag.starts_with(char::is_alphabetic) && !tag.contains(['[', ',']);
    if inside == trimmed {
        text
    } else if is_language && !trimmed.ends_with(MARKS) {
        ""
    } else {
        inside
    }
}

impl<'a> Line<'a> {
    /// The byte ranges of what stands between spaces, commas, slashes and quotes.
    pub(super) fn token_ranges(self) -> Vec<Range<usize>> {
        /// 2^52 has six groups of digits.
        const MOST_GROUPS: usize = 6;
        let separates = |letter: char| {
            letter.is_whitespace()
                || COMMAS.contains(&letter)
                || "/\"'“”‘’\u{200b}".contains(letter)
        };
        // `1,024` is one token. Where tabs part the cells, so is `1,000`, though it is no tile.
        let has_tabs = self.text.trim().contains('\t');
        let is_grouped = |text: &str| {
            let is_number = text.starts_with(char::is_numeric) && text.ends_with(char::is_numeric);
            let is_tile = is_number && cell::value(text).is_some();
            is_tile || (has_tabs && text.contains(',') && cell::ungrouped(text).is_some())
        };
        let mut ranges = Vec::new();
        let mut end = 0;
        while let Some(skipped) = self.text[end..].find(|letter| !separates(letter)) {
            let start = end + skipped;
            let rest = &self.text[start..];
            let mut lengths = rest.match_indices(separates).map(|(at, _)| at).chain([rest.len()]);
            let mut tried = lengths.next().unwrap_or_default();
            end = start + tried;
            for length in lengths.take(MOST_GROUPS) {
                if length - tried < ",000".len() {
                    break;
                }
                tried = length;
                if is_grouped(&rest[..length]) {
                    end = start + length;
                }
            }
            ranges.push(start..end);
        }
        ranges
    }

    pub(super) fn tokens(self) -> Vec<&'a str> {
        self.token_ranges().into_iter().map(|range| &self.text[range]).collect()
    }

    /// The tokens between walls, brackets and emphasis that have a letter or a digit.
    pub(super) fn words(self) -> impl Iterator<Item = &'a str> {
        let parts = self.text.split(|letter| is_wall(letter) || "[](){}*`".contains(letter));
        let tokens = parts.flat_map(move |text| Line { text, ..self }.tokens());
        tokens.filter(|token| token.contains(char::is_alphanumeric))
    }

    /// Whether the line has several cells or walls, and no word but numbers.
    pub(super) fn resembles_a_row(self) -> bool {
        let figures = self.tokens().into_iter().filter(|token| cell::is_figure(token)).count();
        let walls = self.text.matches(is_wall).count();
        figures.max(self.words().count()) + walls >= 2 && self.words().all(cell::is_figure)
    }

    /// Whether the line is drawn with strokes and joints alone, as a divider is.
    pub(super) fn is_drawing(self) -> bool {
        let is_drawn = |letter: char| {
            is_stroke(letter) || is_joint(letter) || letter.is_whitespace() || letter == ':'
        };
        self.text.contains(is_stroke) && self.text.chars().all(is_drawn)
    }
}

pub fn is_wall(letter: char) -> bool {
    "|│┃║╎╏┆┇┊┋¦｜".contains(letter)
}

pub fn is_stroke(letter: char) -> bool {
    "-_=‾¯—─━═╌╍┄┅┈┉".contains(letter)
}

pub fn is_joint(letter: char) -> bool {
    let is_box_part = ('\u{2500}'..='\u{257f}').contains(&letter);
    !is_stroke(letter) && (is_box_part || is_wall(letter) || "+/\\.'*".contains(letter))
}

/// The first of some line `numbers` that follows a wider gap than others do. Doubled line ends
/// leave even gaps.
pub fn after_uneven_gap(numbers: impl Iterator<Item = usize>) -> Option<usize> {
    let numbers: Vec<usize> = numbers.collect();
    let narrowest = numbers.windows(2).map(|pair| pair[1] - pair[0]).min()?;
    numbers.windows(2).find(|pair| pair[1] - pair[0] > narrowest).map(|pair| pair[1])
}

/// Refuses the lines `around` a board if one could be a further row, or holds another board.
pub fn require_no_cells<'a>(
    around: impl IntoIterator<Item = Line<'a>>,
    notation: CellNotation,
) -> Result<(), NotABoard> {
    for line in around {
        let words: Vec<&str> = line.words().collect();
        let runs = words.split(|word| cell::value_in(notation, word).is_none());
        let longest_run = runs.map(<[&str]>::len).max().unwrap_or(0);
        let is_row = longest_run == words.len().max(1) && line.resembles_a_row();
        if is_row || longest_run >= FEWEST_CELLS {
            return Err(second_board(line.number));
        }
    }
    Ok(())
}

pub fn second_board(line: usize) -> NotABoard {
    NotABoard::at(line, message!("cause-second-board"))
}
