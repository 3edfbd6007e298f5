//! RPL1, the replay of 2048next and of 2048EndgameTablebase's site: bytes, or those in base 64.
//!
//! After the title come the size, flags, a count and the opening tiles. Then each move is a byte
//! and its time, and a CRC-32 ends the file. Times are dropped.

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use game2048_assets::{Message, message};
use game2048_core::{Board, Cell, Game, Size, Spawn, Tile};

use super::{
    replay::{self, CLOCKWISE},
    source::Source,
};
use crate::Problem;

/// The first bytes of a replay.
pub const TITLE: &[u8] = b"RPL1";
pub const TEXT_TITLE: &str = "REPLAY_v1RPL_B64_";
/// How many words may follow a replay in base 64, before the first punctuation.
const MOST_WORDS_AFTER: usize = 20;
/// The flag that says that a start time precedes the opening tiles.
const HAS_START_TIME: u8 = 1;
/// A move's byte is under this. The bytes from here on start other records.
const FIRST_OTHER_RECORD: u8 = 128;
const UNDOS: [u8; 2] = [128, 129];
const END: u8 = 132;
/// A cell is written in four bits.
const MOST_CELLS: usize = 16;
const DAMAGED: Message = message!("cause-damaged-replay");

/// Reads a replay in base 64, which may have been wrapped, and may have words around it.
pub fn read_text(source: &Source) -> Option<Result<Game, Problem>> {
    let (_, rest) = source.text.split_once(TEXT_TITLE)?;
    let is_digit = |letter: char| letter.is_ascii_alphanumeric() || "+/".contains(letter);
    let run = rest.split(|letter: char| !is_digit(letter) && !letter.is_whitespace()).next()?;
    // The words that follow may be digits too, so the checksum tells where the replay ends.
    let words: Vec<&str> = run.split_whitespace().collect();
    let ends = (1..=words.len()).rev().take(1 + MOST_WORDS_AFTER);
    let mut readings = ends.filter_map(|end| STANDARD_NO_PAD.decode(words[..end].concat()).ok());
    let bytes = readings.find(|bytes| checked_content(bytes).is_some()).unwrap_or_default();
    Some(read_bytes(&bytes, source))
}

/// Reads the `bytes` of a whole replay.
pub fn read_bytes(bytes: &[u8], source: &Source) -> Result<Game, Problem> {
    let content = checked_content(bytes).ok_or(DAMAGED)?;
    let mut records = Records(content.strip_prefix(TITLE).ok_or(DAMAGED)?);
    let mut game = source.game_from(records.opening()?, 0)?;
    let size = game.rules().size();
    while !records.0.is_empty() {
        let number = game.move_count() + 1;
        match records.byte()? {
            bits @ ..FIRST_OTHER_RECORD => {
                let direction = CLOCKWISE[usize::from(bits & 0b11)];
                replay::play(&mut game, direction, spawn(size, bits >> 2))?;
                records.skip_time()?;
            }
            END if records.0.is_empty() => {}
            END => return Err(DAMAGED.into()),
            kind if UNDOS.contains(&kind) => {
                return Err(message!("cause-replay-has-undo", number = number).into());
            }
            _ => return Err(message!("cause-replay-has-other-record", number = number).into()),
        }
    }
    Ok(game)
}

/// The `bytes` before the checksum, if that is right.
fn checked_content(bytes: &[u8]) -> Option<&[u8]> {
    let (content, checksum) = bytes.split_last_chunk()?;
    (crc32fast::hash(content).to_le_bytes() == *checksum).then_some(content)
}

/// The bytes of a replay that are still to be read.
struct Records<'a>(&'a [u8]);

impl Records<'_> {
    fn byte(&mut self) -> Result<u8, Message> {
        self.0.split_off_first().copied().ok_or(DAMAGED)
    }

    /// Passes over a number in LEB128, whose last byte alone has no top bit.
    fn skip_time(&mut self) -> Result<(), Message> {
        while self.byte()? & 0x80 != 0 {}
        Ok(())
    }

    /// Reads the header, and returns the first board.
    fn opening(&mut self) -> Result<Board, Problem> {
        let sides = usize::from(self.byte()?);
        let size = Size::new(sides % 16, sides / 16)?;
        if size.cell_count() > MOST_CELLS {
            return Err(message!("cause-replay-is-wide", size = size).into());
        }
        let flags = self.byte()?;
        let tile_count = self.byte()?;
        if flags & HAS_START_TIME != 0 {
            self.skip_time()?;
        }
        let mut board = Board::empty(size);
        for _ in 0..tile_count {
            let bits = self.byte()?;
            if bits > 0b1_1111 {
                return Err(message!("cause-bad-opening").into());
            }
            board = replay::with_opening_tile(board, spawn(size, bits))?;
        }
        Ok(board)
    }
}

/// The new tile of five `bits`: four for its cell, counted by rows, and then one for a 4.
fn spawn(size: Size, bits: u8) -> Spawn {
    let place = usize::from(bits & 0b1111);
    let cell = Cell::new(place % size.columns(), place / size.columns());
    let tile = if bits & 0b1_0000 == 0 { Tile::TWO } else { Tile::FOUR };
    Spawn { cell, tile }
}
