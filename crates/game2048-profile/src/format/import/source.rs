//! A file that is being imported, and what the readers of its formats share.

use std::{borrow::Cow, collections::BTreeMap, path::Path};

use game2048_core::{Board, BoardError, Game, Record, Rules};
use serde::{Deserialize, de::IgnoredAny};

use crate::{Cause, Printable, Problem, format::text};

const LONGEST_BOARD_FILE: usize = 1 << 16;

/// A line that holds something.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

pub struct Source<'a> {
    pub path: &'a Path,
    pub text: Cow<'a, str>,
    seed: u64,
    /// The keys of the object that the file starts with, if it is JSON.
    json_keys: Option<BTreeMap<String, IgnoredAny>>,
}

impl<'a> Source<'a> {
    pub fn new(path: &'a Path, text: &'a str, seed: u64) -> Result<Source<'a>, Problem> {
        let mut source = Source { path, text: unquoted(text), seed, json_keys: None };
        if source.text.trim_start().starts_with('{') {
            let keys =
                Deserialize::deserialize(&mut serde_json::Deserializer::from_str(&source.text));
            source.json_keys = Some(keys.map_err(|error| source.json_problem(&error))?);
        }
        Ok(source)
    }

    pub fn is_json(&self) -> bool {
        self.json_keys.is_some()
    }

    pub fn has_json_key(&self, key: &str) -> bool {
        self.json_keys.as_ref().is_some_and(|keys| keys.contains_key(key))
    }

    /// The whole file as one JSON value.
    pub fn json<T: serde::de::DeserializeOwned>(&self) -> Result<T, Problem> {
        serde_json::from_str(&self.text).map_err(|error| self.json_problem(&error))
    }

    pub fn problem(&self, cause: impl Into<Cause>) -> Problem {
        Problem::in_file(self.path, cause)
    }

    pub fn json_problem(&self, error: &serde_json::Error) -> Problem {
        // serde_json has no way to ask for its message without the place.
        let message = error.to_string();
        let words = message.rsplit_once(" at line ").map_or(&*message, |(words, _)| words);
        let cause = Cause::Json(error.column(), Printable::whole(words));
        Problem::at(self.path, error.line().max(1), cause)
    }

    /// A game that starts at `board`, with the default rules of its size.
    pub fn position(&self, board: Board, score: u64) -> Result<Game, Problem> {
        let mut record = Record::new(Rules::new(board.size()), board);
        record.start_score = score;
        record.seed = Some(self.seed);
        record.resume().map_err(|error| self.problem(error))
    }

    /// The lines of a short text, without comments and blank ones.
    pub fn lines(&self) -> Result<Vec<Line<'_>>, Problem> {
        if self.text.len() > LONGEST_BOARD_FILE {
            return Err(self.problem(Cause::TooLongForABoard));
        }
        // A spreadsheet's `#REF!` is no comment, and its row of tabs is a row of empty cells.
        let is_comment = |text: &str| text.starts_with("# ") || text.starts_with("```");
        let is_blank = |text: &str| text.trim().is_empty() && !text.contains('\t');
        let lines = (1..)
            .zip(text::lines(&self.text))
            .map(|(number, text)| Line { number, text: text.trim_end_matches(['\r', '\n']) })
            .filter(|line| !is_blank(line.text) && !is_comment(line.text.trim_start()));
        Ok(lines.collect())
    }

    /// The board that `lines` spell.
    pub fn board(&self, lines: &[Line]) -> Result<Board, Problem> {
        let text = lines.iter().map(|line| line.text).collect::<Vec<_>>().join("\n");
        text.parse().map_err(|error| {
            let row = match error {
                BoardError::Cell { row, .. } | BoardError::Ragged { row, .. } => row,
                _ => 1,
            };
            let is_undecoded = text.contains(char::REPLACEMENT_CHARACTER);
            let cause = if is_undecoded { Cause::LegacyEncoding } else { Cause::Board(error) };
            Problem::at(self.path, line_of_row(lines, row), cause)
        })
    }
}

/// A browser's console prints stored JSON in quotes.
fn unquoted(text: &str) -> Cow<'_, str> {
    let trimmed = text.trim();
    if !trimmed.starts_with("\"{") && !trimmed.starts_with("'{") {
        return text.into();
    }
    serde_json::from_str::<String>(trimmed)
        .map_or(trimmed.trim_matches(['"', '\'']).into(), Cow::from)
}

/// Rows may share a line, and a line may hold no row, such as a lone bracket.
fn line_of_row(lines: &[Line], row: usize) -> usize {
    let holds_cells = |part: &&str| part.contains(|letter| !matches!(letter, '[' | ']' | ' '));
    let mut rows = lines.iter().flat_map(|line| {
        let parts = line.text.trim_end_matches(',').split(['/', ']']);
        parts.filter(holds_cells).map(|_| line.number)
    });
    rows.nth(row - 1).unwrap_or(1)
}
