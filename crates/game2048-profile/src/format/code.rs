//! A whole game in one word, for a chat. See `docs/formats.md`.

mod content;
mod word;

use std::{fmt, path::Path};

use game2048_assets::{Grouped, Message, message};
use game2048_core::Game;

use crate::Problem;
use word::Word;

/// A game's code: `2048.`, then letters and digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameCode(String);

impl GameCode {
    /// No code holds a longer game.
    pub const MOST_MOVES: usize = 1_000_000;

    /// The code of `game`, without its undone moves.
    ///
    /// # Errors
    /// If it has more than [`MOST_MOVES`](GameCode::MOST_MOVES).
    pub fn of(game: &Game) -> Result<GameCode, Message> {
        if game.move_count() > GameCode::MOST_MOVES {
            return Err(too_long());
        }
        Ok(GameCode(word::spell(&content::write(game))))
    }

    /// A word with a right length and checksum round any `content`, for the fuzzer and the tests.
    pub fn spelling(content: &[u8]) -> String {
        word::spell(content)
    }

    /// Whether `text` holds a code, or what is left of one.
    pub fn is_in(text: &str) -> bool {
        word::find_all(text).next().is_some()
    }
}

impl fmt::Display for GameCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn too_long() -> Message {
    message!("cause-too-long-for-a-code", most = Grouped(GameCode::MOST_MOVES as u64))
}

/// The game whose code is in `message`; `None` if nothing there looks like one.
pub fn read(path: &Path, message: &str) -> Option<Result<Game, Problem>> {
    let problem = |start: usize, cause| match message.trim_end().contains(['\n', '\r']) {
        true => Problem::at(path, super::text::lines(&message[..=start]).count(), cause),
        false => Problem::in_file(path, cause),
    };
    let mut words = word::find_all(message).filter(|word| word.is_certain);
    let first = words.next().or_else(|| word::find_all(message).next())?;
    // A damaged code beside a whole one may be the one that was meant.
    if let Some(other) = words.find(|other| other.content != first.content) {
        return Some(Err(match (first.content, other.content) {
            (Err(cause), _) => problem(first.start, cause),
            (Ok(_), Err(cause)) => problem(other.start, cause),
            (Ok(_), Ok(_)) => problem(other.start, message!("cause-second-code")),
        }));
    }
    let Word { start, content, .. } = first;
    Some(content.and_then(|bytes| content::read(&bytes)).map_err(|cause| problem(start, cause)))
}
