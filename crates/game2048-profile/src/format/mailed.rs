//! An export that has been through mail or a forum, put together again. Its checksums say
//! whether that was done rightly.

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
/// The one value with spaces in it, which wrapping may have eaten.
const BOARD_KEY: &str = "\"start\":\"";
/// In bytes, and ample for 64 tiles of 16 digits.
const LONGEST_HEADER: usize = 2048;
/// A board has two spellings for each `2048` that is wrapped at every digit, and else only one.
const MOST_SPELLINGS: usize = 256;

#[derive(Clone, Copy)]
struct Word<'a> {
    line: usize,
    text: &'a str,
}

/// A line of the export, from the words that it was broken into.
#[derive(Default)]
struct Joined {
    /// The message's line that it starts on.
    first_line: usize,
    last_line: usize,
    text: String,
    /// Where in `text` the message went on to a new line.
    breaks: Vec<usize>,
}

/// `None` if `message` holds no export. Problems have the message's line numbers.
pub fn read(path: &Path, message: &str) -> Option<Result<Reading, Problem>> {
    let mut words = words(message).peekable();
    let title = title(&mut words)?;
    let mut export = format!("{FORMAT} {}\n", title.text);
    let mut line_numbers = vec![title.line];
    let mut last_line = title.line;
    let mut checksum = Checksum::default();
    let mut lines = std::iter::from_fn(|| Joined::next(&mut words));
    while let Some(joined) = lines.next() {
        let is_header = line_numbers.len() == 1;
        let spellings = is_header.then(|| joined.spellings_of_header()).flatten();
        let mut spellings = spellings.unwrap_or_else(|| vec![joined.text.clone()]).into_iter();
        let Some(line) = spellings.find(|line| checks_out(&mut checksum, line)) else {
            if joined.is_of_an_export() || lines.any(|later| later.is_of_an_export()) {
                // The strict reader finds it damaged in its turn.
                export += &joined.text;
                line_numbers.push(joined.first_line);
            }
            break;
        };
        export += &line;
        export.push('\n');
        line_numbers.push(joined.first_line);
        last_line = joined.last_line;
    }

    let renumber = |problem: Problem| {
        problem.renumbered(|line| line_numbers.get(line - 1).copied().unwrap_or(last_line + 1))
    };
    let reading = GameFile::read(path, export.as_bytes()).map_err(renumber);
    Some(reading.map(|reading| Reading { damage: reading.damage.map(renumber), ..reading }))
}

/// What lies between spaces, quoting and code fences. An export has no such mark of its own.
fn words(message: &str) -> impl Iterator<Item = Word<'_>> {
    let is_gap =
        |letter: char| letter.is_ascii_whitespace() || ">`~\u{a0}\u{200b}".contains(letter);
    (1..).zip(text::lines(message)).flat_map(move |(line, text)| {
        text.split(is_gap).filter(|text| !text.is_empty()).map(move |text| Word { line, text })
    })
}

/// Reads on to the end of the title, and gives its version.
fn title<'a>(words: &mut Peekable<impl Iterator<Item = Word<'a>>>) -> Option<Word<'a>> {
    // Even the format's name may be wrapped.
    let mut name = String::new();
    for _ in 0..MOST_WORDS_BEFORE {
        let word = words.next()?.text;
        name += word;
        if !FORMAT.starts_with(&name) {
            name = word.to_owned();
        }
        if name == FORMAT
            && let Some(version) = words.next_if(|word| word.text.parse::<u32>().is_ok())
        {
            return Some(version);
        }
    }
    None
}

fn checks_out(checksum: &mut Checksum, line: &str) -> bool {
    checksum.read::<IgnoredAny>(line.as_bytes()).is_some()
}

impl Joined {
    /// Takes words until one closes the line's JSON object.
    fn next<'a>(words: &mut impl Iterator<Item = Word<'a>>) -> Option<Joined> {
        let mut joined = Joined::default();
        let mut depth = 0isize;
        for word in words {
            if joined.text.is_empty() {
                joined.first_line = word.line;
            } else if word.line == joined.last_line || joined.text.len() == checked_lines::DIGITS {
                joined.text.push(' ');
            } else {
                joined.breaks.push(joined.text.len());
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

    /// What a header may have been: within its board, each break may stand for a space.
    fn spellings_of_header(&self) -> Option<Vec<String>> {
        let text = Some(&self.text).filter(|text| text.len() <= LONGEST_HEADER)?;
        let start = text.find(BOARD_KEY)? + BOARD_KEY.len();
        // With its closing quote, which ends the last cell.
        let end = start + text[start..].find('"')? + 1;
        let breaks = self.breaks.iter().copied().filter(|&offset| start < offset && offset < end);
        let bounds: Vec<usize> = [start].into_iter().chain(breaks).chain([end]).collect();
        let mut pieces = bounds.windows(2).map(|pair| &text[pair[0]..pair[1]]);

        let tiles = (1..).map_while(Tile::from_exponent).map(|tile| tile.to_string());
        let cells: Vec<String> = tiles.chain(["0".into()]).collect();
        let mut boards = vec![pieces.next()?.to_owned()];
        for piece in pieces {
            let longer = boards.iter().flat_map(|board| continuations(board, piece, &cells));
            boards = longer.take(MOST_SPELLINGS).collect();
        }
        Some(boards.iter().map(|board| [&text[..start], board, &text[end..]].concat()).collect())
    }

    /// Whether this is what is left of a line, and not the words that follow the export.
    fn is_of_an_export(&self) -> bool {
        let is_hex = |letter: char| matches!(letter, '0'..='9' | 'a'..='f');
        let first_line = &self.text[..self.breaks.first().copied().unwrap_or(self.text.len())];
        let digits = first_line.chars().take_while(|&letter| is_hex(letter)).count();
        let starts_with_checksum = digits == first_line.len() || digits == checked_lines::DIGITS;
        starts_with_checksum
            || self.text.contains("{\"")
            || (self.text.contains('"') && self.text.ends_with('}'))
            || self.text.contains(char::is_control)
    }
}

/// `board` and then `piece`, with or without a space, wherever that can spell `cells`.
fn continuations(
    board: &str,
    piece: &str,
    cells: &[String],
) -> impl Iterator<Item = String> + use<> {
    let before = board.rsplit([' ', '/']).next().unwrap_or_default();
    let after = piece.split([' ', '/', '"']).next().unwrap_or_default();
    let is_cell = |digits: &str| cells.iter().any(|cell| cell == digits);
    // A cell that reaches the end of the piece may go on in the next.
    let fits = |digits: &str| match after == piece {
        true => cells.iter().any(|cell| cell.starts_with(digits)),
        false => is_cell(digits),
    };
    let may_be_one_cell = fits(&format!("{before}{after}"));
    let may_be_two = is_cell(before) && fits(after);
    let one_cell = may_be_one_cell.then(|| format!("{board}{piece}"));
    one_cell.into_iter().chain(may_be_two.then(|| format!("{board} {piece}")))
}
