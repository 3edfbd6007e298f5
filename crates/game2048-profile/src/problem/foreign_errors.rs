//! The errors of the system and of `game2048-core`, which print in English, as messages.

use std::{error::Error, io};

use game2048_assets::{Grouped, Message, message};
use game2048_core::{BoardError, GameError, Spawn, ValueError, VerifyError};

use super::ToMessage;
use crate::Printable;

impl ToMessage for io::Error {
    /// Gives our words for a common error, and otherwise the system's, without its error number.
    fn to_message(&self) -> Message {
        match self.kind() {
            io::ErrorKind::NotFound => message!("cause-missing"),
            io::ErrorKind::PermissionDenied => message!("cause-denied"),
            io::ErrorKind::StorageFull => message!("cause-disk-is-full"),
            io::ErrorKind::IsADirectory => message!("cause-directory"),
            _ => {
                let words = self.to_string();
                let words = words.split(" (os error").next().unwrap_or_default();
                message!("cause-reported", words = Printable::whole(words))
            }
        }
    }
}

impl ToMessage for ValueError {
    fn to_message(&self) -> Message {
        match self {
            ValueError::Tile(text) => message!("value-not-a-tile", text = text),
            ValueError::Size(text) => message!("value-not-a-size", text = text),
            ValueError::Direction(text) => message!("value-not-a-direction", text = text),
            ValueError::Chance(text) => message!("value-not-a-chance", text = text),
            ValueError::AmbiguousChance(text) => message!("value-ambiguous-chance", text = text),
            other => in_english(other),
        }
    }
}

impl ToMessage for BoardError {
    fn to_message(&self) -> Message {
        match self {
            BoardError::Empty => message!("board-empty"),
            BoardError::TooLong { limit } => message!("board-too-long", limit = limit),
            BoardError::Cell { row, column, text } => {
                message!("board-cell", row = row, column = column, text = text)
            }
            BoardError::Ragged { row, found, expected } => {
                message!(
                    "board-ragged",
                    row = row,
                    found = Grouped(*found as u64),
                    expected = expected
                )
            }
            BoardError::Size { columns, rows } => {
                message!("board-size", columns = columns, rows = rows)
            }
            BoardError::Brackets => message!("board-brackets"),
            BoardError::Not4x4(size) => message!("board-not-classic", size = size),
            other => in_english(other),
        }
    }
}

impl ToMessage for GameError {
    fn to_message(&self) -> Message {
        match self {
            GameError::SizeMismatch { board, rules } => {
                message!("game-size-mismatch", board = board, rules = rules)
            }
            GameError::EmptyBoard => message!("game-empty-board"),
            GameError::BlockedMove(number) => message!("game-blocked-move", number = number),
            GameError::ImpossibleSpawn(number) => {
                message!("game-impossible-spawn", number = number)
            }
            GameError::PastTheEnd { played, moves } => {
                message!("game-past-the-end", played = played, moves = moves)
            }
            GameError::NoSeed => message!("game-no-seed"),
            other => in_english(other),
        }
    }
}

impl ToMessage for VerifyError {
    fn to_message(&self) -> Message {
        match self {
            VerifyError::NoSeed => message!("verify-no-seed"),
            VerifyError::Start { expected, found } => {
                message!("verify-start", expected = **expected, found = **found)
            }
            VerifyError::StartScore(score) => message!("verify-start-score", score = score),
            VerifyError::Spawn { number, expected, found } => {
                message!(
                    "verify-spawn",
                    number = number,
                    expected = spawn(expected),
                    found = spawn(found)
                )
            }
            VerifyError::Game(error) => error.to_message(),
            other => in_english(other),
        }
    }
}

fn spawn(spawn: &Spawn) -> Message {
    let (row, column) = (spawn.cell.row + 1, spawn.cell.column + 1);
    message!("verify-tile-at", tile = spawn.tile, row = row, column = column)
}

/// An error of the core that has no message of its own keeps its English.
fn in_english(error: impl Error) -> Message {
    message!("cause-library", words = error.to_string())
}

#[cfg(test)]
mod tests {
    use game2048_core::{Board, Direction, FourChance, Size, Tile};

    use super::*;

    #[test]
    fn the_english_is_the_librarys_own() {
        fn check(error: impl ToString + ToMessage) {
            assert_eq!(error.to_string(), error.to_message().to_string());
        }
        check("3".parse::<Tile>().unwrap_err());
        check("9".parse::<Size>().unwrap_err());
        check("north".parse::<Direction>().unwrap_err());
        check("200".parse::<FourChance>().unwrap_err());
        check("0.1".parse::<FourChance>().unwrap_err());
        for text in ["", "2 3/0 0", "2 2/2", "2 2", "[[2,0],[0"] {
            check(text.parse::<Board>().unwrap_err());
        }
        check(GameError::EmptyBoard);
        check(GameError::BlockedMove(2));
        check(GameError::PastTheEnd { played: 3, moves: 2 });
        check(VerifyError::NoSeed);
        check(VerifyError::StartScore(4));
    }
}
