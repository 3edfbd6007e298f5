//! Why a saved game cannot be opened.

use std::fmt;

use game2048_assets::{Message, message};
use game2048_core::GameError;

use crate::{Problem, StorageError, format::checked_lines::FormatError};

/// Why a saved game cannot be opened or read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenError {
    /// The game has no file.
    Gone,
    /// Another program has the game open. The message says which, if that is known.
    InUse(Message),
    Storage(StorageError),
    Other(Problem),
}

impl From<StorageError> for OpenError {
    fn from(error: StorageError) -> OpenError {
        OpenError::Storage(error)
    }
}

impl From<FormatError> for OpenError {
    fn from(error: FormatError) -> OpenError {
        OpenError::Other(error.into())
    }
}

impl From<GameError> for OpenError {
    fn from(error: GameError) -> OpenError {
        OpenError::Other(error.into())
    }
}

impl From<OpenError> for Problem {
    fn from(error: OpenError) -> Problem {
        match error {
            OpenError::Gone => message!("cause-game-is-gone").into(),
            OpenError::InUse(holder) => holder.into(),
            OpenError::Storage(error) => error.into(),
            OpenError::Other(problem) => problem,
        }
    }
}

impl fmt::Display for OpenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Problem::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for OpenError {}
