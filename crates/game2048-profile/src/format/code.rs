//! A whole game in one word, for a chat. See `docs/formats.md`.

mod content;
mod word;

use std::path::Path;

use game2048_assets::{Grouped, Message, message};
use game2048_core::Game;

use crate::Problem;
use word::Word;

const DAMAGED: Message = message!("cause-damaged-code");

/// A game's code: `2048.`, then letters and digits.
#[derive(Clone, Debug, PartialEq, Eq, displaydoc::Display)]
#[displaydoc("{0}")]
pub struct GameCode(String);

impl GameCode {
    pub const MOST_MOVES: usize = 1_000_000;

    /// The code of `game`, without its undone moves. Fails if the game is too long for a code.
    pub fn of(game: &Game) -> Result<GameCode, Message> {
        if game.move_count() > GameCode::MOST_MOVES {
            return Err(too_long());
        }
        Ok(GameCode(word::spell(&content::write(game))))
    }

    /// A word with the right length and checksum around any `content`, for the fuzzer and the
    /// tests.
    pub fn spelling(content: &[u8]) -> String {
        word::spell(content)
    }

    /// Whether `text` holds a code, or what is left of one.
    pub fn is_in(text: &str) -> bool {
        word::find_all(text).next().is_some()
    }
}

fn too_long() -> Message {
    message!("cause-too-long-for-a-code", most = Grouped(GameCode::MOST_MOVES as u64))
}

/// Reads the game whose code is somewhere in `text`; `None` if nothing there looks like a code.
pub fn read(path: &Path, text: &str) -> Option<Result<Game, Problem>> {
    let locate = |word: &Word, problem: Problem| {
        if text.trim_end().contains(['\n', '\r']) {
            problem.on_line(path, super::text::lines(&text[..=word.start]).count())
        } else {
            problem.or_in_file(path)
        }
    };
    let mut words = word::find_all(text).filter(|word| word.is_certain);
    let first = words.next().or_else(|| word::find_all(text).next())?;
    // A second code is refused even if it is damaged, since it may be the one that was meant.
    Some(match (&first.content, words.find(|other| other.content != first.content)) {
        (Err(cause), _) => Err(locate(&first, cause.clone().into())),
        (Ok(_), Some(other)) => {
            let cause = other.content.clone().err().unwrap_or(message!("cause-second-code"));
            Err(locate(&other, cause.into()))
        }
        (Ok(bytes), None) => content::read(bytes).map_err(|problem| locate(&first, problem)),
    })
}
