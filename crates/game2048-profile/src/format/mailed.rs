//! An export that has been through mail or a forum, put together again.
//!
//! Such text may be wrapped, quoted and set among other words. So it is split into words, and those
//! are joined into the export's lines again. The lines' checksums say whether that was done
//! rightly.

use std::{iter::Peekable, path::Path};

use game2048_core::Tile;
use serde::de::IgnoredAny;

use super::{
    checked_lines::{self, Checksum},
    game_file::{FORMAT, GameFile, Reading},
    text,
};
use crate::Problem;

/// How many words of a message may come before the export.
const MOST_WORDS_BEFORE: usize = 10_000;
/// The key of the one value with spaces in it, which wrapping may have eaten.
const BOARD_KEY: &str = "\"start\":\"";
const KEY_OF_EVERY_LINE: &str = "\"moves\":";
/// A limit in bytes, which is ample for 64 tiles of 16 digits.
const LONGEST_HEADER: usize = 2048;

#[derive(Clone, Copy)]
struct Word<'a> {
    line: usize,
    text: &'a str,
}

/// A line of the export, from the words that it was broken into.
#[derive(Default)]
struct Joined {
    /// The line of the message that it starts on.
    first_line: usize,
    last_line: usize,
    text: String,
}

/// Reads the export in `message`; `None` if there is none. Problems have the message's line
/// numbers. `utf8` is what `message` was decoded from.
pub fn read(path: &Path, message: &str, utf8: &[u8]) -> Option<Result<Reading, Problem>> {
    let mut words = words(message).peekable();
    let title = title(&mut words)?;
    let mut export = format!("{FORMAT} {}\n", title.text);
    let mut line_numbers = vec![title.line];
    let mut last_line = title.line;
    let mut checksum = Checksum::default();
    let mut lines = std::iter::from_fn(|| Joined::next(&mut words));
    while let Some(joined) = lines.next() {
        if checksum.read::<IgnoredAny>(joined.text.as_bytes()).is_none() {
            // A few digits with a line end after them are a word, such as "2048".
            let is_cut_checksum = joined.text.chars().all(is_hex)
                && (message.ends_with(&joined.text) || joined.text.len() == checked_lines::DIGITS);
            let first_chunk = text::line(utf8, joined.first_line).utf8_chunks().next();
            let is_overwritten = first_chunk.is_some_and(|chunk| chunk.valid().is_empty());
            if is_cut_checksum
                || is_overwritten
                || joined.is_of_an_export()
                || lines.any(|later| later.is_of_an_export())
            {
                // The line is passed on, so that `GameFile::read` reports it as damaged.
                export += &joined.text;
                line_numbers.push(joined.first_line);
            }
            break;
        }
        export += &joined.text;
        export.push('\n');
        line_numbers.push(joined.first_line);
        last_line = joined.last_line;
    }

    let renumber = |problem: Problem| {
        problem.map_line(|line| line_numbers.get(line - 1).copied().unwrap_or(last_line + 1))
    };
    let reading = GameFile::read(path, export.as_bytes()).map_err(|error| renumber(error.into()));
    Some(reading.map(|reading| Reading { damage: reading.damage.map(renumber), ..reading }))
}

/// Splits `message` at spaces, quoting and code fences. An export has no quoting or fence of its
/// own.
fn words(message: &str) -> impl Iterator<Item = Word<'_>> {
    let is_gap =
        |letter: char| letter.is_ascii_whitespace() || ">`~\u{a0}\u{200b}".contains(letter);
    (1..).zip(text::lines(message)).flat_map(move |(line, text)| {
        text.split(is_gap).filter(|text| !text.is_empty()).map(move |text| Word { line, text })
    })
}

/// Reads on to the end of the title, and gives its version.
fn title<'a>(words: &mut Peekable<impl Iterator<Item = Word<'a>>>) -> Option<Word<'a>> {
    for _ in 0..MOST_WORDS_BEFORE {
        if words.next()?.text == FORMAT
            && let Some(version) = words.next_if(|word| word.text.parse::<u32>().is_ok())
        {
            return Some(version);
        }
    }
    None
}

impl Joined {
    /// Takes words until one closes the line's JSON object.
    fn next<'a>(words: &mut impl Iterator<Item = Word<'a>>) -> Option<Joined> {
        let mut joined = Joined::default();
        let mut depth = 0isize;
        for word in words {
            if joined.text.is_empty() {
                joined.first_line = word.line;
            } else if word.line == joined.last_line || joined.had_a_space_before(word.text) {
                joined.text.push(' ');
            }
            joined.text += word.text;
            joined.last_line = word.line;
            depth += word.text.matches('{').count() as isize;
            depth -= word.text.matches('}').count() as isize;
            if depth <= 0 && word.text.ends_with('}') {
                break;
            }
        }
        (!joined.text.is_empty()).then_some(joined)
    }

    /// Whether the line end before `word` stands for a space: after the checksum, or between two
    /// cells of the board. No two cells side by side spell a third.
    fn had_a_space_before(&self, word: &str) -> bool {
        if self.text.len() > LONGEST_HEADER {
            return false;
        }
        let board = self.text.split_once(BOARD_KEY).map(|(_, rest)| rest);
        let board = board.filter(|rest| !rest.contains('"'));
        let before = board.and_then(|board| board.rsplit([' ', '/']).next());
        let after = word.split(['/', '"']).next();
        self.text.len() == checked_lines::DIGITS
            || (before.is_some_and(is_cell) && after.is_some_and(is_cell))
    }

    /// Whether this is what is left of one of the export's lines, rather than words that follow the
    /// export.
    fn is_of_an_export(&self) -> bool {
        self.text.trim_start_matches(is_hex).starts_with(" {")
            || self.text.contains(KEY_OF_EVERY_LINE)
            || self.text.contains(char::is_control)
    }
}

fn is_hex(letter: char) -> bool {
    matches!(letter, '0'..='9' | 'a'..='f')
}

fn is_cell(digits: &str) -> bool {
    let is_tile = digits.parse().is_ok_and(|value| Tile::new(value).is_ok());
    digits == "0" || (is_tile && !digits.starts_with('0'))
}
