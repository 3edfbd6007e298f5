//! A 2048verse replay: `ROWSxCOLUMNS-MODE_`, then three digits in base 128 for each new tile.
//!
//! The site publishes a byte for each digit, which reads as Latin-1. An editor or a chat turns the
//! same digits into Unicode text. Some published files happen to be valid UTF-8 too, so only
//! playing a replay tells which form it is in.

use std::cmp::Reverse;

use game2048_assets::message;
use game2048_core::{Board, Cell, Direction, Game, Size, Spawn, Tile};

use super::{
    replay::{self, OPENING_TILES},
    source::Source,
};
use crate::{Printable, Problem};

const DIGITS_A_RECORD: usize = 3;
const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

pub fn read(source: &Source) -> Option<Result<Game, Problem>> {
    // The header reads the same in both forms.
    let as_text = VerseReplay::of(&source.text)?;
    let latin1 = encoding_rs::mem::decode_latin1(source.bytes);
    let mut failures = Vec::new();
    for mut replay in VerseReplay::of(&latin1).into_iter().chain([as_text]) {
        let bad_letters = replay.rest.chars().filter(|&letter| digit(letter).is_none()).count();
        match replay.play(source) {
            Ok(game) => return Some(Ok(game)),
            Err(problem) => failures.push(((replay.good_records, Reverse(bad_letters)), problem)),
        }
    }
    // The form that came further is the one that the file is in.
    let (_, problem) = failures.into_iter().max_by_key(|&(fit, _)| fit)?;
    Some(Err(problem))
}

/// A replay that is being read, in one of its two forms.
struct VerseReplay<'a> {
    columns: usize,
    rows: usize,
    /// The digits that are still to be read.
    rest: &'a str,
    good_records: usize,
}

impl VerseReplay<'_> {
    /// Reads the header; `None` if `text` does not start with one.
    fn of(text: &str) -> Option<VerseReplay<'_>> {
        let text = text.trim_end_matches('\u{1a}').trim_ascii();
        let (rows, rest) = text.split_once('x')?;
        let (columns, rest) = rest.split_once('-')?;
        let (_mode, rest) = rest.split_once('_')?;
        let (columns, rows) = (columns.parse().ok()?, rows.parse().ok()?);
        Some(VerseReplay { columns, rows, rest, good_records: 0 })
    }

    fn play(&mut self, source: &Source) -> Result<Game, Problem> {
        let mut board = Board::empty(Size::new(self.columns, self.rows)?);
        for _ in 0..OPENING_TILES {
            let (_, cell, tile) = self.record(None)?;
            let tile = tile.ok_or(message!("cause-bad-opening"))?;
            board = replay::with_opening_tile(board, Spawn { cell, tile })?;
            self.good_records += 1;
        }
        let mut game = source.game_from(board, 0)?;
        while !self.rest.is_empty() {
            let number = game.move_count() + 1;
            let (direction, cell, tile) = self.record(Some(number))?;
            let tile = tile.ok_or_else(|| message!("cause-bad-spawn", number = number))?;
            replay::play(&mut game, direction, Spawn { cell, tile })?;
            self.good_records += 1;
        }
        Ok(game)
    }

    /// Reads the record of a move, or of an opening tile, which has no `move_number`. A slide and
    /// the new tile are in a record's low ten bits, and the others tell the time.
    fn record(
        &mut self,
        move_number: Option<usize>,
    ) -> Result<(Direction, Cell, Option<Tile>), Problem> {
        let mut bits = 0;
        for _ in 0..DIGITS_A_RECORD {
            // A replay that was posted may have been wrapped.
            let mut letters = self.rest.trim_start_matches(['\r', '\n']).chars();
            let letter = letters.next().ok_or_else(|| match move_number {
                Some(number) => message!("cause-cut-in-move", number = number),
                None => message!("cause-no-opening"),
            })?;
            self.rest = letters.as_str();
            let text = || Printable::excerpt(&letter.to_string());
            let digit = digit(letter).ok_or_else(|| match move_number {
                Some(number) => message!("cause-not-a-digit", number = number, text = text()),
                None => message!("cause-not-a-digit-in-opening", text = text()),
            })?;
            bits = bits << 7 | digit as usize;
        }
        let tile = [Tile::TWO, Tile::FOUR].get(bits >> 2 & 0b11).copied();
        Ok((DIRECTIONS[bits & 0b11], Cell::new(bits >> 4 & 0b111, bits >> 7 & 0b111), tile))
    }
}

fn digit(letter: char) -> Option<u32> {
    let (first, value) = match letter {
        '0'..='9' => ('0', 0),
        'a'..='z' => ('a', 10),
        'A'..='Z' => ('A', 36),
        'À'..='ÿ' => ('À', 62),
        '¤' => ('¤', 126),
        '¾' => ('¾', 127),
        _ => return None,
    };
    Some(value + u32::from(letter) - u32::from(first))
}
