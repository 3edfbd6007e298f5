//! Which file holds what, and reading games without opening them.
//!
//! | File | Holds |
//! | --- | --- |
//! | `games/ID.2048` | One game. It is the truth about that game's moves. |
//! | `open/ID.lock` | A lock, held while a program has the game open. |
//! | `records` | A summary of every game, even a deleted one, so that a list reads no game. |
//! | `reviews` | The result of each game's review. |
//! | `learning` | The lessons that are done, and the puzzles. |
//! | `state` | The last game, the bests and the level, so that a start reads no list. |
//! | `lock` | A lock, held briefly while a program changes the state, a log or a game's lock. |

mod catalogue;
mod conflicts;
pub(crate) mod export;
mod learning;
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

/// A player's folders for settings and data. No folder is made until it is written to.
#[derive(Clone)]
pub struct Home {
    storage: Arc<dyn Storage>,
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// A home with the settings under `config`, and all else under `data`.
    pub fn new(storage: Arc<dyn Storage>, config: &Path, data: &Path) -> Home {
        Home { storage, config: config.into(), data: data.into() }
    }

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

    pub fn game_file(&self, id: GameId) -> PathBuf {
        self.data.join("games").join(format!("{id}.2048"))
    }

    /// The folders that hold our files alone.
    pub fn own_folders(&self) -> [PathBuf; 3] {
        ["games", "coach", "exports"].map(|name| self.data.join(name))
    }

    /// The files that we write outside [`own_folders`](Home::own_folders).
    pub fn loose_files(&self) -> [PathBuf; 5] {
        [
            self.settings_file(),
            self.state_file(),
            self.records_file(),
            self.reviews_file(),
            self.learning_file(),
        ]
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

    fn learning_file(&self) -> PathBuf {
        self.data.join("learning")
    }

    /// The file that is locked while a program has the game `id` open. If one is left behind, the
    /// next start looks at that game, since its line in the records may be out of date.
    pub(crate) fn lock_file(&self, id: GameId) -> PathBuf {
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

    /// The games that have a lock file.
    pub(crate) fn locked_ids(&self) -> Vec<GameId> {
        self.names_in(&self.data.join("open"), ".lock")
    }

    fn names_in<T: FromStr>(&self, folder: &Path, suffix: &str) -> Vec<T> {
        let names = self.storage.names_in(folder);
        names.iter().filter_map(|name| name.strip_suffix(suffix)?.parse().ok()).collect()
    }

    /// Takes the home's lock, which is held briefly to change the state, the records or a game's
    /// lock.
    pub(crate) fn lock(&self) -> Result<HomeLock, StorageError> {
        Ok(HomeLock { _held: self.storage.lock(&self.data.join("lock"))? })
    }

    /// Locks a game; `None` if another program has it.
    pub(crate) fn try_lock_game(&self, id: GameId) -> Result<Option<Box<dyn Lock>>, StorageError> {
        let _lock = self.lock()?;
        self.storage.try_lock(&self.lock_file(id))
    }

    /// Unlocks a game, and removes its lock file. The home's lock keeps other programs from locking
    /// that file in between.
    pub(crate) fn unlock_game(
        &self,
        _: &HomeLock,
        id: GameId,
        lock: Box<dyn Lock>,
    ) -> Result<(), StorageError> {
        drop(lock);
        self.storage.remove(&self.lock_file(id))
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
    _held: Box<dyn Lock>,
}
