//! A [`Storage`] that keeps each file as a text under a key, and each lock as another.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use game2048_assets::{Message, message};

use super::shelves::{Shelved, Shelves, is_game, is_log_line};
use crate::{Export, Home, Problem, StorageError};
use crate::{Limit, Lock, Storage};

// The keys have our name in them, since other sites of one host share the store.
const FILES: &str = "game2048/";
const LOCKS: &str = "game2048-lock/";
/// The key of some room that games may not take. Deleting a game needs a little room, and is the
/// only way to make more.
const RESERVE: &str = "game2048-reserve";
const RESERVE_LENGTH: usize = 8192;
/// This key is set once the archive holds anything, so that an archive which fails to open is not
/// taken for an empty one.
const HAS_ARCHIVE: &str = "game2048-archive";

/// Why a [`TextStore`] cannot be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStoreError {
    Full,
    /// The player or the browser does not allow storage.
    Forbidden,
}

impl From<TextStoreError> for StorageError {
    fn from(error: TextStoreError) -> StorageError {
        StorageError::Failed(Problem::from(match error {
            TextStoreError::Full => message!("cause-browser-is-full"),
            TextStoreError::Forbidden => message!("cause-browser-forbids-saving"),
        }))
    }
}

/// Texts by key, shared between tabs. A change is made whole or not at all. A store that is
/// forbidden reads as empty.
pub trait TextStore: Send + Sync {
    /// Every key, in any order.
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), TextStoreError>;
    fn remove(&self, key: &str) -> Result<(), TextStoreError>;
}

/// One tab's view of a [`TextStore`], and during a [`Transaction`](crate::Transaction), of the
/// archive.
#[derive(Clone)]
pub struct KeyedStorage {
    store: Arc<dyn TextStore>,
    /// What this tab writes in its locks.
    tab: String,
    /// The loaded shelves. There are none except while a transaction runs.
    shelves: Arc<Mutex<Shelves>>,
    has_archive_work: Arc<AtomicBool>,
}

fn key(prefix: &str, path: &Path) -> String {
    format!("{prefix}{}", KeyedStorage::name(path))
}

impl KeyedStorage {
    /// The storage of the tab called `tab`, a name that no other tab has.
    pub fn new(store: impl TextStore + 'static, tab: String) -> KeyedStorage {
        let store = Arc::new(store);
        KeyedStorage { store, tab, shelves: Arc::default(), has_archive_work: Arc::default() }
    }

    pub fn home(&self) -> Home {
        Home::new(Arc::new(self.clone()), Path::new(""), Path::new(""))
    }

    /// Frees the locks of all tabs but the `living` ones. A store does not know when a tab dies.
    pub fn free_locks(&self, living: &[String]) {
        let is_dead = |tab: String| tab != self.tab && !living.contains(&tab);
        for key in self.store.keys().iter().filter(|key| key.starts_with(LOCKS)) {
            if self.store.get(key).is_some_and(is_dead) {
                let _ = self.store.remove(key);
            }
        }
    }

    /// Whether the archive holds anything.
    pub fn has_archive(&self) -> bool {
        self.store.get(HAS_ARCHIVE).is_some()
    }

    /// Whether a game or a line of a log has been written since the last call.
    pub fn take_archive_work(&self) -> bool {
        self.has_archive_work.swap(false, Ordering::Relaxed)
    }

    /// Whether another tab holds the lock at `path`.
    pub(super) fn is_locked_by_another(&self, path: &Path) -> bool {
        self.store.get(&key(LOCKS, path)).is_some_and(|tab| tab != self.tab)
    }

    pub(super) fn note_archive(&self) {
        if !self.has_archive() {
            let _ = self.set_from_reserve(HAS_ARCHIVE, "1");
        }
    }

    pub(super) fn shelves(&self) -> MutexGuard<'_, Shelves> {
        self.shelves.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What the file at `path` is called, in the text store and on a shelf.
    pub(super) fn name(path: &Path) -> String {
        Vec::from_iter(path.iter().map(|name| name.to_string_lossy())).join("/")
    }

    /// The names of the files in the text store.
    pub(super) fn stored_names(&self) -> Vec<String> {
        self.store.keys().iter().filter_map(|key| Some(key.strip_prefix(FILES)?.into())).collect()
    }

    pub(super) fn stored_text(&self, name: &str) -> Option<String> {
        self.store.get(&format!("{FILES}{name}"))
    }

    pub(super) fn remove_stored(&self, name: &str) {
        // A file that stays is archived again.
        let _ = self.store.remove(&format!("{FILES}{name}"));
    }

    fn text(&self, path: &Path) -> Result<Option<String>, StorageError> {
        let name = KeyedStorage::name(path);
        if let Some(text) = self.stored_text(&name) {
            return Ok(Some(text));
        }
        let mut shelves = self.shelves();
        match shelves.find(&name) {
            Shelved::Text(text) => Ok(Some(text.into())),
            Shelved::Missing => Ok(None),
            Shelved::NotLoaded => Err(shelves.miss(&name)),
        }
    }

    fn write(&self, path: &Path, text: &str) -> Result<(), TextStoreError> {
        let name = KeyedStorage::name(path);
        if self.shelves().takes(&name) && self.stored_text(&name).is_none() {
            self.shelves().put(&name, text);
            return Ok(());
        }
        self.has_archive_work.fetch_or(is_game(&name) || is_log_line(&name), Ordering::Relaxed);
        if path.extension() != Some(Export::EXTENSION.as_ref()) {
            return self.set_from_reserve(&key(FILES, path), text);
        }
        self.store.set(RESERVE, &" ".repeat(RESERVE_LENGTH))?;
        self.store.set(&key(FILES, path), text)
    }

    /// Sets `key`, and gives up the reserve if there is no other room.
    fn set_from_reserve(&self, key: &str, text: &str) -> Result<(), TextStoreError> {
        self.store.set(key, text).or_else(|_| {
            self.store.remove(RESERVE)?;
            self.store.set(key, text)
        })
    }
}

fn as_text<'a>(path: &Path, bytes: &'a [u8]) -> Result<&'a str, StorageError> {
    str::from_utf8(bytes).map_err(|_| StorageError::in_file(path, message!("cause-not-text")))
}

impl Storage for KeyedStorage {
    /// Ignores the limit, since nothing that large can have been stored.
    fn read_if_present(&self, path: &Path, _: Limit) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self.text(path)?.map(String::into_bytes))
    }

    fn read_part(&self, path: &Path, range: Range<u64>) -> Result<Vec<u8>, StorageError> {
        let bytes = self.read(path, Limit::GAME)?;
        let [start, end] = [range.start, range.end].map(|at| at.min(bytes.len() as u64) as usize);
        Ok(bytes[start..end].to_vec())
    }

    fn length(&self, path: &Path) -> Option<u64> {
        self.text(path).ok()?.map(|text| text.len() as u64)
    }

    fn has(&self, path: &Path) -> bool {
        let name = KeyedStorage::name(path);
        self.stored_text(&name).is_some() || !matches!(self.shelves().find(&name), Shelved::Missing)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        let prefix = KeyedStorage::name(folder) + "/";
        let stored = self.stored_names();
        let shelves = self.shelves();
        let shelved = shelves.starting_with(&prefix).map(|(name, _)| name);
        let names = BTreeSet::from_iter(stored.iter().map(String::as_str).chain(shelved));
        names.iter().filter_map(|name| Some(name.strip_prefix(&prefix)?.to_owned())).collect()
    }

    fn read_all_in(&self, folder: &Path) -> Vec<Vec<u8>> {
        let prefix = KeyedStorage::name(folder) + "/";
        let stored = self.stored_names();
        let shelves = self.shelves();
        let shelved = shelves.starting_with(&prefix);
        let mut files = BTreeMap::from_iter(shelved.map(|(name, text)| (name, String::from(text))));
        for name in stored.iter().filter(|name| name.starts_with(&prefix)) {
            files.extend(self.stored_text(name).map(|text| (name.as_str(), text)));
        }
        files.into_values().map(String::into_bytes).collect()
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
        Ok(self.write(path, as_text(path, bytes)?)?)
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
        let old = self
            .text(path)?
            .ok_or_else(|| StorageError::in_file(path, message!("cause-missing")))?;
        Ok(self.write(path, &(old + as_text(path, bytes)?))?)
    }

    fn remove(&self, path: &Path) -> Result<(), StorageError> {
        let name = KeyedStorage::name(path);
        let mut shelves = self.shelves();
        let has_spare = shelves.spares().any(|(spare, _)| spare == name);
        match shelves.find(&name) {
            Shelved::NotLoaded => return Err(shelves.miss(&name)),
            Shelved::Missing if !has_spare => self.store.remove(&key(FILES, path))?,
            Shelved::Missing | Shelved::Text(_) => shelves.remove(&name),
        }
        Ok(())
    }

    fn try_lock(&self, path: &Path) -> Result<Option<Box<dyn Lock>>, StorageError> {
        let key = key(LOCKS, path);
        if self.store.get(&key).is_some() {
            return Ok(None);
        }
        if !self.has(path) {
            self.write(path, "")?;
        }
        self.set_from_reserve(&key, &self.tab)?;
        Ok(Some(Box::new(KeyLock { storage: self.clone(), key })))
    }

    /// Takes no lock, since a tab cannot wait.
    fn lock(&self, _: &Path) -> Result<Box<dyn Lock>, StorageError> {
        Ok(Box::new(NoLock))
    }

    fn has_brief_locks(&self) -> bool {
        false
    }

    fn holder_of(&self, _: &Path) -> Message {
        message!("cause-open-in-a-tab")
    }

    /// Allows no waste: room is scarce, and adding to a text costs as much as writing it afresh.
    fn slack(&self) -> u64 {
        0
    }

    fn file_named(&self, _: &str) -> Option<PathBuf> {
        None
    }
}

struct NoLock;

impl Lock for NoLock {}

struct KeyLock {
    storage: KeyedStorage,
    key: String,
}

impl Lock for KeyLock {
    fn is_lost(&self) -> bool {
        self.storage.store.get(&self.key).as_ref() != Some(&self.storage.tab)
    }
}

impl Drop for KeyLock {
    fn drop(&mut self) {
        if !self.is_lost() {
            let _ = self.storage.store.remove(&self.key);
        }
    }
}
