//! A 2048verse replay: `ROWSxCOLUMNS-MODE_`, then three digits in base 128 for each new tile.

use std::cmp::Reverse;

use game2048_assets::{Message, message};
use game2048_core::{Board, Cell, Direction, Game, GameError, Size, Spawn, Tile};

use super::source::Source;
use crate::{Printable, Problem, ToMessage};

const DIGITS_A_RECORD: usize = 3;
const OPENING_TILES: usize = 2;
const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// A slide and the tile that follows it, in the low ten bits. The others tell the time.
#[derive(Clone, Copy)]
struct Record(u32);

impl Record {
    fn direction(self) -> Direction {
        DIRECTIONS[self.0 as usize & 0b11]
    }

    fn tile(self) -> Option<Tile> {
        [Tile::TWO, Tile::FOUR].get(self.0 as usize >> 2 & 0b11).copied()
    }

    fn cell(self) -> Cell {
        Cell::new(self.0 as usize >> 4 & 0b111, self.0 as usize >> 7 & 0b111)
    }
}

/// One of the two ways to take the file's digits.
struct Replay<'a> {
    size: Result<Size, Message>,
    digits: &'a str,
}

/// Why a replay does not check out, and how far it came.
struct Failure {
    good_records: usize,
    cause: Message,
}

/// The published form has a byte for each digit, and an editor makes text of the same digits.
pub fn read(source: &Source) -> Option<Result<Game, Problem>> {
    // The header reads the same in both forms.
    let as_text = Replay::of(&source.text)?;
    let bytes: String = source.bytes.iter().copied().map(char::from).collect();
    let mut failures = Vec::new();
    for replay in Replay::of(&bytes).into_iter().chain([as_text]) {
        match replay.play(source) {
            Ok(game) => return Some(Ok(game)),
            Err(failure) => failures.push((failure, replay.strange_letters())),
        }
    }
    // The form that came further is the one that the file is in.
    let fit = |(failure, strange): &(Failure, usize)| (failure.good_records, Reverse(*strange));
    let (failure, _) = failures.into_iter().max_by_key(fit)?;
    Some(Err(source.problem(failure.cause)))
}

impl Replay<'_> {
    /// `None` if `text` does not start with the header.
    fn of(text: &str) -> Option<Replay<'_>> {
        let text = text.trim_end_matches('\u{1a}').trim_ascii();
        let (rows, rest) = text.split_once('x')?;
        let (columns, rest) = rest.split_once('-')?;
        let size = Size::new(columns.parse().ok()?, rows.parse().ok()?)
            .map_err(|error| error.to_message());
        let (_mode, digits) = rest.split_once('_')?;
        Some(Replay { size, digits })
    }

    fn strange_letters(&self) -> usize {
        self.digits.chars().filter(|&letter| digit(letter).is_none()).count()
    }

    fn play(&self, source: &Source) -> Result<Game, Failure> {
        let failed_after = |good_records| move |cause| Failure { good_records, cause };
        let mut records = records(self.digits);
        let mut board = Board::empty(self.size.clone().map_err(failed_after(0))?);
        for good in 0..OPENING_TILES {
            let record = records.next().unwrap_or(Err(BadDigits::CutShort));
            let record = record.map_err(|bad| bad.in_move(None));
            board = record.and_then(|record| open(board, record)).map_err(failed_after(good))?;
        }
        let mut game = source
            .game_from(board, 0)
            .map_err(|error| error.to_message())
            .map_err(failed_after(0))?;
        for (good, record) in (OPENING_TILES..).zip(records) {
            let record = record.map_err(|bad| bad.in_move(Some(game.move_count() + 1)));
            record.and_then(|record| play(&mut game, record)).map_err(failed_after(good))?;
        }
        Ok(game)
    }
}

/// Why some letters are not a record.
enum BadDigits {
    CutShort,
    NotADigit(char),
}

impl BadDigits {
    /// The opening tiles are in no move.
    fn in_move(self, number: Option<usize>) -> Message {
        let printable = |letter: char| Printable::excerpt(&letter.to_string());
        match (self, number) {
            (BadDigits::CutShort, None) => message!("cause-no-opening"),
            (BadDigits::CutShort, Some(number)) => message!("cause-cut-in-move", number = number),
            (BadDigits::NotADigit(letter), None) => {
                message!("cause-not-a-digit-in-opening", text = printable(letter))
            }
            (BadDigits::NotADigit(letter), Some(number)) => {
                message!("cause-not-a-digit", number = number, text = printable(letter))
            }
        }
    }
}

fn records(digits: &str) -> impl Iterator<Item = Result<Record, BadDigits>> {
    // A replay that was posted may have been wrapped.
    let mut letters = digits.chars().filter(|letter| !matches!(letter, '\r' | '\n')).peekable();
    std::iter::from_fn(move || {
        letters.peek()?;
        let bits = (0..DIGITS_A_RECORD).try_fold(0, |bits, _| {
            let letter = letters.next().ok_or(BadDigits::CutShort)?;
            Ok(bits << 7 | digit(letter).ok_or(BadDigits::NotADigit(letter))?)
        });
        Some(bits.map(Record))
    })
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

fn is_free(board: Board, cell: Cell) -> bool {
    board.empty_cells().any(|empty| empty == cell)
}

fn open(board: Board, record: Record) -> Result<Board, Message> {
    let tile = record
        .tile()
        .filter(|_| is_free(board, record.cell()))
        .ok_or(message!("cause-bad-opening"))?;
    Ok(board.with(record.cell(), Some(tile)))
}

fn play(game: &mut Game, record: Record) -> Result<(), Message> {
    let number = game.move_count() + 1;
    let cell = record.cell();
    let tile = record.tile().ok_or(message!("cause-bad-spawn", number = number))?;
    match game.play_with_spawn(record.direction(), Spawn { cell, tile }) {
        Ok(_) => Ok(()),
        Err(GameError::ImpossibleSpawn(_)) => Err(message!(
            "cause-no-room-for-spawn",
            number = number,
            row = cell.row + 1,
            column = cell.column + 1
        )),
        Err(error) => Err(error.to_message()),
    }
}
