//! A game's own file, for use elsewhere.

use std::path::PathBuf;

use super::Home;
use crate::{GameFile, Problem, SavedGame};

/// A file that has yet to be given a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    stem: String,
    bytes: Vec<u8>,
}

impl Export {
    /// That of a game's file.
    pub const EXTENSION: &str = "2048";

    /// All of `saved`, as it stands.
    pub fn of(saved: &SavedGame) -> Export {
        let stem = format!("{}-{}-points", saved.game().rules().size(), saved.game().score());
        Export { stem, bytes: GameFile::of(saved).to_bytes() }
    }

    /// Its contents.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// A name to suggest.
    pub fn name(&self) -> String {
        format!("{}.{}", self.stem, Export::EXTENSION)
    }
}

impl Home {
    /// Writes `file` at `path`, or else under a new name in `exports`. Returns where.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn export(&self, file: &Export, path: Option<PathBuf>) -> Result<PathBuf, Problem> {
        let folder = self.data.join("exports");
        let numbered =
            |number| folder.join(format!("{}-{number}.{}", file.stem, Export::EXTENSION));
        let path = path.unwrap_or_else(|| self.unused_name(numbered));
        self.storage.replace(&path, &file.bytes)?;
        Ok(path)
    }
}
