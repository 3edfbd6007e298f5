//! The core's errors, which print in English, in the player's language.

use std::fmt;

use game2048_assets::{Grouped, Message, arguments_as_printed, message, say};
use game2048_core::{BoardError, GameError, Spawn, ValueError, VerifyError};

use super::Cause;

/// An error of `game2048-core`. One that is new to this module keeps its English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LibraryError {
    /// In a tile, a size, a direction or a chance.
    Value(ValueError),
    /// In a board.
    Board(BoardError),
    /// In a game.
    Game(GameError),
    /// A game is not that of its seed.
    Verify(VerifyError),
}

arguments_as_printed!(LibraryError);

impl fmt::Display for LibraryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            LibraryError::Value(error) => value(error),
            LibraryError::Board(error) => board_error(error).to_string(),
            LibraryError::Game(error) => game(error),
            LibraryError::Verify(error) => verify(error),
        })
    }
}

fn value(error: &ValueError) -> String {
    match error {
        ValueError::Tile(text) => say!("value-not-a-tile", text = text),
        ValueError::Size(text) => say!("value-not-a-size", text = text),
        ValueError::Direction(text) => say!("value-not-a-direction", text = text),
        ValueError::Chance(text) => say!("value-not-a-chance", text = text),
        ValueError::AmbiguousChance(text) => say!("value-ambiguous-chance", text = text),
        other => other.to_string(),
    }
}

pub fn board_error(error: &BoardError) -> Message {
    match error {
        BoardError::Empty => message!("board-empty"),
        BoardError::TooLong { limit } => message!("board-too-long", limit = limit),
        BoardError::Cell { row, column, text } => {
            message!("board-cell", row = row, column = column, text = text)
        }
        BoardError::Ragged { row, found, expected } => {
            message!("board-ragged", row = row, found = Grouped(*found as u64), expected = expected)
        }
        BoardError::Size { columns, rows } => {
            message!("board-size", columns = columns, rows = rows)
        }
        BoardError::Brackets => message!("board-brackets"),
        BoardError::Not4x4(size) => message!("board-not-classic", size = size),
        other => message!("cause-library", words = other.to_string()),
    }
}

fn game(error: &GameError) -> String {
    match error {
        GameError::SizeMismatch { board, rules } => {
            say!("game-size-mismatch", board = board, rules = rules)
        }
        GameError::EmptyBoard => say!("game-empty-board"),
        GameError::BlockedMove(number) => say!("game-blocked-move", number = number),
        GameError::ImpossibleSpawn(number) => say!("game-impossible-spawn", number = number),
        GameError::PastTheEnd { played, moves } => {
            say!("game-past-the-end", played = played, moves = moves)
        }
        GameError::NoSeed => say!("game-no-seed"),
        other => other.to_string(),
    }
}

fn verify(error: &VerifyError) -> String {
    match error {
        VerifyError::NoSeed => say!("verify-no-seed"),
        VerifyError::Start { expected, found } => {
            say!("verify-start", expected = **expected, found = **found)
        }
        VerifyError::StartScore(score) => say!("verify-start-score", score = score),
        VerifyError::Spawn { number, expected, found } => {
            say!("verify-spawn", number = number, expected = spawn(expected), found = spawn(found))
        }
        VerifyError::Game(error) => game(error),
        other => other.to_string(),
    }
}

fn spawn(spawn: &Spawn) -> String {
    let (row, column) = (spawn.cell.row + 1, spawn.cell.column + 1);
    say!("verify-tile-at", tile = spawn.tile, row = row, column = column)
}

impl From<ValueError> for Cause {
    fn from(error: ValueError) -> Cause {
        Cause::Library(LibraryError::Value(error))
    }
}

impl From<BoardError> for Cause {
    fn from(error: BoardError) -> Cause {
        Cause::Library(LibraryError::Board(error))
    }
}

impl From<GameError> for Cause {
    fn from(error: GameError) -> Cause {
        Cause::Library(LibraryError::Game(error))
    }
}

impl From<VerifyError> for Cause {
    fn from(error: VerifyError) -> Cause {
        Cause::Library(LibraryError::Verify(error))
    }
}

#[cfg(test)]
mod tests {
    use game2048_core::{Board, Direction, FourChance, Size, Tile};

    use super::*;

    #[test]
    fn the_english_is_the_librarys_own() {
        fn check(error: impl ToString + Into<Cause>) {
            assert_eq!(error.to_string(), error.into().to_string());
        }
        check("3".parse::<Tile>().unwrap_err());
        check("9".parse::<Size>().unwrap_err());
        check("north".parse::<Direction>().unwrap_err());
        ["200", "0.1"].into_iter().for_each(|text| check(text.parse::<FourChance>().unwrap_err()));
        for text in ["", "2 3/0 0", "2 2/2", "2 2", "[[2,0],[0"] {
            check(text.parse::<Board>().unwrap_err());
        }
        let past_the_end = GameError::PastTheEnd { played: 3, moves: 2 };
        [GameError::EmptyBoard, GameError::BlockedMove(2), past_the_end]
            .into_iter()
            .for_each(check);
        [VerifyError::NoSeed, VerifyError::StartScore(4)].into_iter().for_each(check);
    }
}
