//! Where everything lives, and reading it without claiming it.

mod catalogue;
mod conflicts;
pub(crate) mod export;
mod hints;
mod log;
pub(crate) mod open_error;
mod records;
mod reviews;
pub(crate) mod state;

use std::{
    path::{Path, PathBuf},
    str::FromStr,
    sync::Arc,
};

use crate::{GameId, Lock, Printable, Storage, StorageError};

/// The folders for settings and data. Nothing is made until it is written.
#[derive(Clone)]
pub struct Home {
    storage: Arc<dyn Storage>,
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// With the settings under `config`, and all else under `data`.
    pub fn new(storage: Arc<dyn Storage>, config: &Path, data: &Path) -> Home {
        Home { storage, config: config.into(), data: data.into() }
    }

    /// What holds the files.
    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// The user's `data.ini`.
    pub fn settings_file(&self) -> PathBuf {
        self.config.join("data.ini")
    }

    /// Where the user's theme called `name` would be.
    pub fn theme_file(&self, name: &str) -> PathBuf {
        self.config.join("themes").join(format!("{name}.ini"))
    }

    /// Where the coach keeps trained weights and exact solutions.
    pub fn coach_file(&self, name: &str) -> PathBuf {
        self.data.join("coach").join(name)
    }

    /// Where a game is saved.
    pub fn game_file(&self, id: GameId) -> PathBuf {
        self.data.join("games").join(format!("{id}.2048"))
    }

    /// The folders that hold our files alone.
    pub fn own_folders(&self) -> [PathBuf; 3] {
        ["games", "coach", "exports"].map(|name| self.data.join(name))
    }

    /// The files that we write outside [`own_folders`](Home::own_folders).
    pub fn loose_files(&self) -> [PathBuf; 4] {
        [self.settings_file(), self.state_file(), self.records_file(), self.reviews_file()]
    }

    fn state_file(&self) -> PathBuf {
        self.data.join("state")
    }

    fn records_file(&self) -> PathBuf {
        self.data.join("records")
    }

    fn reviews_file(&self) -> PathBuf {
        self.data.join("reviews")
    }

    /// Locked while a program has the game open. One that is left behind marks a game that the
    /// next start must look at: its line in the records may be out of date.
    pub(crate) fn claim_file(&self, id: GameId) -> PathBuf {
        self.data.join("open").join(format!("{id}.lock"))
    }

    pub(crate) fn theme_names(&self) -> Vec<String> {
        let mut names = self.names_in(&self.config.join("themes"), ".ini");
        names.sort();
        names
    }

    /// The user's translations, each with its name, which should be a tag.
    pub(crate) fn language_files(&self) -> Vec<(String, PathBuf)> {
        let folder = self.config.join("languages");
        let mut names: Vec<String> = self.names_in(&folder, ".ftl");
        names.sort();
        names.into_iter().map(|name| (name.clone(), folder.join(name + ".ftl"))).collect()
    }

    fn saved_ids(&self) -> Vec<GameId> {
        self.names_in(&self.data.join("games"), ".2048")
    }

    pub(crate) fn claimed_ids(&self) -> Vec<GameId> {
        self.names_in(&self.data.join("open"), ".lock")
    }

    fn names_in<T: FromStr>(&self, folder: &Path, suffix: &str) -> Vec<T> {
        let names = self.storage.names_in(folder);
        names.iter().filter_map(|name| name.strip_suffix(suffix)?.parse().ok()).collect()
    }

    /// Held briefly, to change the state, the records or the claims.
    pub(crate) fn lock(&self) -> Result<HomeLock, StorageError> {
        Ok(HomeLock { _held: self.storage.lock(&self.data.join("lock"))? })
    }

    /// Claims a game; `None` if another program has it.
    pub(crate) fn claim(&self, id: GameId) -> Result<Option<Lock>, StorageError> {
        let _lock = self.lock()?;
        self.storage.try_lock(&self.claim_file(id))
    }

    /// Gives up a claim, and removes its file. The home's lock keeps others from locking the file
    /// in between.
    pub(crate) fn remove_claim(
        &self,
        _: &HomeLock,
        id: GameId,
        claim: Lock,
    ) -> Result<(), StorageError> {
        drop(claim);
        self.storage.remove(&self.claim_file(id))
    }

    /// Keeps a damaged file's `bytes` beside it, under a name that is never reused.
    pub(crate) fn set_aside(&self, path: &Path, bytes: &[u8]) -> Result<Printable, StorageError> {
        let aside =
            self.unused_name(|number| path.with_added_extension(format!("damaged-{number}")));
        self.storage.replace(&aside, bytes)?;
        Ok(Printable::path(&aside))
    }

    fn unused_name(&self, numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
        (1..).map(numbered).find(|path| !self.storage.has(path)).unwrap_or_default()
    }
}

/// Proof that the home's lock is held.
pub(crate) struct HomeLock {
    _held: Lock,
}
