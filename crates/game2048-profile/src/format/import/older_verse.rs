//! The older replay of 2048verse and 2048league: a header, then one digit for each new tile.
//!
//! The header is `replay`, perhaps with `_` or `:`, and perhaps with a size. Its marks are digits
//! too, so where the header ends is found by playing each way to read it.

use game2048_assets::message;
use game2048_core::{Board, Cell, Direction, Game, Size, Spawn, Tile};

use super::{
    replay::{self, CLOCKWISE, OPENING_TILES},
    source::Source,
};
use crate::{Printable, Problem};

const TITLE: &str = "replay";
const MARKS: [char; 2] = ['_', ':'];
/// The digits that follow ASCII's 95 printable ones: code page 850, from 128 to 160.
const UPPER_DIGITS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
/// A sentence may start with "replay" too, but will not go on with this many legal moves.
const TELLING_MOVES: usize = 4;

pub fn read(source: &Source) -> Option<Result<Game, Problem>> {
    let first = source.text.trim_start().strip_prefix(TITLE);
    let rest = first.or_else(|| in_message(&source.text))?;
    let mut attempts = Vec::new();
    for (size, digits) in readings(rest) {
        let mut replay = Replay { digits, moves: 0 };
        let played = replay.play(size, source);
        let header_length = rest.len() - digits.len();
        let reach = if played.is_ok() { usize::MAX } else { header_length + replay.moves };
        attempts.push((reach, replay.moves, played));
    }
    // Of the readings that come farthest through the text, the last has the longest header.
    let (_, moves, played) = attempts.into_iter().max_by_key(|&(reach, ..)| reach)?;
    let is_plainly_one =
        rest.starts_with('_') || (played.is_ok() && !rest.starts_with(char::is_alphabetic));
    let is_replay = moves >= TELLING_MOVES || (first.is_some() && is_plainly_one);
    is_replay.then_some(played)
}

/// What follows the title of a replay that comes after other words, or is quoted as code. The quote
/// is a digit too, so only one that closes the opening one is taken off.
fn in_message(text: &str) -> Option<&str> {
    const FENCE: &str = "```";
    let start = text.find(&format!("{TITLE}_"))?;
    let (before, rest) = (&text[..start], &text[start + TITLE.len()..]);
    let quote = if before.contains(FENCE) {
        FENCE
    } else if before.ends_with('`') {
        "`"
    } else {
        return Some(rest);
    };
    Some(rest.rsplit_once(quote).map_or(rest, |(quoted, _)| quoted))
}

/// Each size and digits that the `text` after the title may stand for, by the header's length.
fn readings(text: &str) -> Vec<(Size, &str)> {
    let mut readings = Vec::new();
    for text in with_and_without_mark(text) {
        readings.push((Size::CLASSIC, text));
        if let Some((size, rest)) = split_size(text) {
            readings.extend(with_and_without_mark(rest).map(|digits| (size, digits)));
        }
    }
    readings
}

fn with_and_without_mark(text: &str) -> impl Iterator<Item = &str> {
    std::iter::once(text).chain(text.strip_prefix(MARKS))
}

/// Takes `ROWSxCOLUMNS` off the start of `text`.
fn split_size(text: &str) -> Option<(Size, &str)> {
    let (size, rest) = text.split_at_checked("4x4".len())?;
    let (rows, columns) = size.split_once('x')?;
    Some((Size::new(columns.parse().ok()?, rows.parse().ok()?).ok()?, rest))
}

/// One reading of a replay, while it is played.
struct Replay<'a> {
    digits: &'a str,
    /// How many moves have been found legal.
    moves: usize,
}

impl Replay<'_> {
    fn play(&mut self, size: Size, source: &Source) -> Result<Game, Problem> {
        // A space is a digit, so nothing is trimmed. Line ends come from wrapping.
        let mut letters = self.digits.chars().filter(|letter| !matches!(letter, '\r' | '\n'));
        let shown = |letter: char| Printable::excerpt(&letter.to_string());
        let mut board = Board::empty(size);
        for _ in 0..OPENING_TILES {
            let letter = letters.next().ok_or(message!("cause-no-opening"))?;
            let (_, spawn) = record(letter)
                .ok_or_else(|| message!("cause-not-a-digit-in-opening", text = shown(letter)))?;
            board = replay::with_opening_tile(board, spawn)?;
        }
        let mut game = source.game_from(board, 0)?;
        while let Some(letter) = letters.next() {
            let (direction, spawn) = record(letter).ok_or_else(|| match letter {
                char::REPLACEMENT_CHARACTER => message!("cause-legacy-encoding"),
                _ => message!("cause-not-a-digit", number = self.moves + 1, text = shown(letter)),
            })?;
            let played = replay::play(&mut game, direction, spawn);
            // Spaces at the very end that are no legal move are an editor's padding.
            if played.is_err() && letter == ' ' && letters.all(|later| later == ' ') {
                break;
            }
            played?;
            self.moves += 1;
        }
        Ok(game)
    }
}

/// The move and the new tile that a digit stands for. From its lowest bit, it holds two bits for
/// the row, two for the column, one for a 4, and two for the move.
fn record(letter: char) -> Option<(Direction, Spawn)> {
    // Text that is copied from a web page may have no-break spaces for its spaces.
    let letter = if letter == '\u{a0}' { ' ' } else { letter };
    let bits = (' '..='~').chain(UPPER_DIGITS.chars()).position(|digit| digit == letter)?;
    let cell = Cell::new(bits >> 2 & 0b11, bits & 0b11);
    let tile = if bits & 0b1_0000 == 0 { Tile::TWO } else { Tile::FOUR };
    Some((CLOCKWISE[bits >> 5], Spawn { cell, tile }))
}
