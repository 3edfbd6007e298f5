//! Reading a game that was pasted, typed, dropped, picked or linked to.

use std::{
    borrow::Cow,
    path::{Path, PathBuf},
};

use game2048_assets::message;
use game2048_core::Game;
use game2048_profile::{
    GameCode, Home, Limit, Problem,
    import::{self, ImportError, Imported, SeedCheck},
};

/// Where a game from elsewhere, or a backup, is.
#[derive(Clone, Debug, PartialEq)]
pub enum ImportSource {
    /// In a text that was pasted or typed, or in the file that the text names.
    Text(String),
    Path(PathBuf),
    /// In a file with this name and these contents, where files have no paths.
    Contents(String, Vec<u8>),
    /// In what follows the `#` of a link.
    Link(String),
}

/// Why no game was opened.
pub enum NotOpened {
    /// The text is no game, and names no file.
    NoGameInText,
    Problem(Problem),
}

impl<P: Into<Problem>> From<P> for NotOpened {
    fn from(problem: P) -> NotOpened {
        NotOpened::Problem(problem.into())
    }
}

/// Splits a text that names several files into a source for each, since that is how a terminal
/// passes on files that are dropped on it. Any other `sources` stay as they are.
pub fn one_by_one<'a>(sources: &'a [ImportSource], home: &Home) -> Cow<'a, [ImportSource]> {
    let paths = match sources {
        [ImportSource::Text(text)] => home.storage().files_named(text),
        _ => Vec::new(),
    };
    if paths.len() > 1 {
        paths.into_iter().map(ImportSource::Path).collect()
    } else {
        Cow::Borrowed(sources)
    }
}

/// Reads the game at `source`, and checks it against its seed. A game that has no seed gets `seed`.
/// A problem in a pasted text names that text as `name_of_text`.
pub fn read(
    source: &ImportSource,
    name_of_text: &str,
    seed: u64,
    home: &Home,
) -> Result<(Game, SeedCheck), NotOpened> {
    let from_file = |path: &Path| -> Result<Imported, NotOpened> {
        Ok(import::parse(path, &home.storage().read(path, Limit::GAME)?, seed)?)
    };
    let imported = match source {
        ImportSource::Path(path) => from_file(path)?,
        ImportSource::Contents(name, bytes) => import::parse(Path::new(name), bytes, seed)?,
        ImportSource::Link(text) => from_link(text, seed)?,
        ImportSource::Text(text) => match home.storage().file_named(text) {
            Some(path) => from_file(&path)?,
            None => from_text(text, name_of_text, seed)?,
        },
    };
    let check = imported.verify();
    Ok((imported.whole()?, check))
}

fn from_text(text: &str, name: &str, seed: u64) -> Result<Imported, NotOpened> {
    if text.len() as u64 > Limit::GAME.bytes() {
        return Err(message!("cause-too-large", limit = Limit::GAME.0).into());
    }
    let has_lines = text.trim().contains(['\n', '\r']);
    import::parse(Path::new(name), text.as_bytes(), seed).map_err(|error| match error {
        ImportError::Unrecognized(_) => NotOpened::NoGameInText,
        ImportError::Invalid(problem) if has_lines => problem.into(),
        ImportError::Invalid(problem) => problem.unplaced().into(),
    })
}

fn from_link(text: &str, seed: u64) -> Result<Imported, Problem> {
    if text.len() as u64 > Limit::LINK.bytes() {
        return Err(message!("cause-link-is-too-long").into());
    }
    if !GameCode::is_in(text) {
        return Err(message!("cause-no-game-in-link").into());
    }
    import::parse(Path::new(""), text.as_bytes(), seed)
        .map_err(|error| Problem::from(error).unplaced())
}
