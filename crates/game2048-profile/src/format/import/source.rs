//! A file that is being imported, and what the readers of its formats share.

use std::{borrow::Cow, collections::BTreeMap, path::Path};

use game2048_assets::message;
use game2048_core::{Board, Game, Record, Rules};
use serde::{Deserialize, de::IgnoredAny};

use crate::{Printable, Problem};

pub struct Source<'a> {
    pub path: &'a Path,
    /// The file as it came, for a binary format.
    pub bytes: &'a [u8],
    /// The file as text, without any code fence or quotes around it.
    pub text: Cow<'a, str>,
    seed: u64,
    /// The keys of the object that the file starts with, if it is JSON.
    pub json_keys: Option<BTreeMap<String, IgnoredAny>>,
}

impl<'a> Source<'a> {
    pub fn new(
        path: &'a Path,
        bytes: &'a [u8],
        text: &'a str,
        seed: u64,
    ) -> Result<Source<'a>, Problem> {
        let mut source =
            Source { path, bytes, text: unquoted(unfenced(text)), seed, json_keys: None };
        // A board's rows in C, and an RTF document, start with a brace too.
        let starts_key = |letter: char| letter.is_alphabetic() || "\"'}".contains(letter);
        let inside = source.text.trim_start().strip_prefix('{').map(str::trim_start);
        if inside.is_some_and(|inside| inside.is_empty() || inside.starts_with(starts_key)) {
            let keys =
                Deserialize::deserialize(&mut serde_json::Deserializer::from_str(&source.text));
            source.json_keys = Some(keys.map_err(|error| source.json_problem(&error))?);
        }
        Ok(source)
    }

    pub fn has_json_key(&self, key: &str) -> bool {
        self.json_keys.as_ref().is_some_and(|keys| keys.contains_key(key))
    }

    /// The whole file as one JSON value.
    pub fn json<T: serde::de::DeserializeOwned>(&self) -> Result<T, Problem> {
        serde_json::from_str(&self.text).map_err(|error| self.json_problem(&error))
    }

    pub fn json_problem(&self, error: &serde_json::Error) -> Problem {
        // serde_json has no way to ask for its message without the place.
        let message = error.to_string();
        let words = message.rsplit_once(" at line ").map_or(&*message, |(words, _)| words);
        let cause =
            message!("cause-json", column = error.column(), words = Printable::whole(words));
        Problem::at(self.path, error.line().max(1), cause)
    }

    /// A game that starts at `board` with `score`, under the default rules for its size.
    pub fn game_from(&self, board: Board, score: u64) -> Result<Game, Problem> {
        let mut record = Record::new(Rules::new(board.size()), board);
        record.start_score = score;
        record.seed = Some(self.seed);
        Ok(record.resume()?)
    }
}

/// The text within a code fence, if there is one. The first line end is kept, so that lines keep
/// their numbers.
fn unfenced(text: &str) -> &str {
    let within =
        |fence| text.trim_start_matches(' ').strip_prefix(fence)?.trim_end().strip_suffix(fence);
    let inside = ["```", "~~~"].into_iter().find_map(within);
    let after_language = inside.map(|inside| inside.trim_start_matches(char::is_alphabetic));
    after_language.filter(|rest| rest.starts_with(['\r', '\n'])).unwrap_or(text)
}

/// Takes off the quotes in which a browser's console prints stored JSON.
fn unquoted(text: &str) -> Cow<'_, str> {
    let trimmed = text.trim();
    if !trimmed.starts_with("\"{") && !trimmed.starts_with("'{") {
        return text.into();
    }
    serde_json::from_str::<String>(trimmed)
        .map_or(trimmed.trim_matches(['"', '\'']).into(), Cow::from)
}
