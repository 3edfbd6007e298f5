//! Files as texts under keys, in a store such as a browser's. See `docs/formats.md`.

use std::{
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Held, Limit, Lock, Storage};
use crate::{Cause, Export, Home, Problem};

// Other sites of one host share the store.
const FILES: &str = "game2048/";
const LOCKS: &str = "game2048-lock/";
/// Room that games may not take. Deleting one needs a little, and is the only way to make more.
const RESERVE: &str = "game2048-reserve";
const RESERVE_LENGTH: usize = 8192;

/// Why a [`TextStore`] takes no change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It has no room.
    Full,
    /// The player or the browser does not allow it.
    Forbidden,
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Problem {
        Problem::from(match refusal {
            Refusal::Full => Cause::BrowserIsFull,
            Refusal::Forbidden => Cause::BrowserForbidsSaving,
        })
    }
}

/// Texts by key, shared between tabs. A change is made whole or not at all. A store that is
/// forbidden reads as empty.
pub trait TextStore: Send + Sync {
    /// Every key, in any order.
    fn keys(&self) -> Vec<String>;
    /// The text under `key`.
    fn get(&self, key: &str) -> Option<String>;
    /// Puts `text` there.
    fn set(&self, key: &str, text: &str) -> Result<(), Refusal>;
    /// Removes the key, if it is there.
    fn remove(&self, key: &str) -> Result<(), Refusal>;
}

/// One tab's view of a [`TextStore`].
#[derive(Clone)]
pub struct KeyedStorage {
    store: Arc<dyn TextStore>,
    /// What it writes in its locks.
    tab: String,
}

fn key(prefix: &str, path: &Path) -> String {
    let names = Vec::from_iter(path.iter().map(|name| name.to_string_lossy()));
    format!("{prefix}{}", names.join("/"))
}

impl KeyedStorage {
    /// For the tab called `tab`, a name that no other has.
    pub fn new(store: impl TextStore + 'static, tab: String) -> KeyedStorage {
        KeyedStorage { store: Arc::new(store), tab }
    }

    /// The home that it holds.
    pub fn home(&self) -> Home {
        Home::new(Arc::new(self.clone()), Path::new(""), Path::new(""))
    }

    /// A store does not know when a tab dies. This frees the locks of all but the `living` ones.
    pub fn free_locks(&self, living: &[String]) {
        let is_dead = |tab: String| tab != self.tab && !living.contains(&tab);
        for key in self.store.keys().iter().filter(|key| key.starts_with(LOCKS)) {
            if self.store.get(key).is_some_and(is_dead) {
                let _ = self.store.remove(key);
            }
        }
    }

    fn text(&self, path: &Path) -> Option<String> {
        self.store.get(&key(FILES, path))
    }

    fn write(&self, path: &Path, text: &str) -> Result<(), Refusal> {
        if path.extension() != Some(Export::EXTENSION.as_ref()) {
            return self.set_from_reserve(&key(FILES, path), text);
        }
        self.store.set(RESERVE, &" ".repeat(RESERVE_LENGTH))?;
        self.store.set(&key(FILES, path), text)
    }

    fn set_from_reserve(&self, key: &str, text: &str) -> Result<(), Refusal> {
        self.store.set(key, text).or_else(|_| {
            self.store.remove(RESERVE)?;
            self.store.set(key, text)
        })
    }
}

fn as_text<'a>(path: &Path, bytes: &'a [u8]) -> Result<&'a str, Problem> {
    str::from_utf8(bytes).map_err(|_| Problem::in_file(path, Cause::NotText))
}

impl Storage for KeyedStorage {
    /// The whole store is smaller than the limit of a game.
    fn read_if_present(&self, path: &Path, _: Limit) -> Result<Option<Vec<u8>>, Problem> {
        Ok(self.text(path).map(String::into_bytes))
    }

    fn read_part(&self, path: &Path, range: Range<u64>) -> Result<Vec<u8>, Problem> {
        let bytes = self.read(path, Limit::GAME)?;
        let [start, end] = [range.start, range.end].map(|at| at.min(bytes.len() as u64) as usize);
        Ok(bytes[start..end].to_vec())
    }

    fn length(&self, path: &Path) -> Option<u64> {
        self.text(path).map(|text| text.len() as u64)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        let prefix = key(FILES, folder) + "/";
        let keys = self.store.keys();
        keys.iter().filter_map(|key| Some(key.strip_prefix(&prefix)?.to_owned())).collect()
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        Ok(self.write(path, as_text(path, bytes)?)?)
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        let old = self.text(path).ok_or_else(|| Problem::in_file(path, Cause::Missing))?;
        Ok(self.write(path, &(old + as_text(path, bytes)?))?)
    }

    fn remove(&self, path: &Path) -> Result<(), Problem> {
        Ok(self.store.remove(&key(FILES, path))?)
    }

    fn try_lock(&self, path: &Path) -> Result<Option<Lock>, Problem> {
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

    /// A tab cannot wait. It does all of a change in one go, and a player is in one tab at a time.
    fn lock(&self, _: &Path) -> Result<Lock, Problem> {
        Ok(Box::new(NoLock))
    }

    fn holder_of(&self, _: &Path) -> Cause {
        Cause::OpenInATab
    }

    /// Adding to a text costs as much as writing it afresh, and room is scarce.
    fn slack(&self) -> u64 {
        0
    }

    fn file_named(&self, _: &str) -> Option<PathBuf> {
        None
    }
}

struct NoLock;

impl Held for NoLock {}

struct KeyLock {
    storage: KeyedStorage,
    key: String,
}

impl Held for KeyLock {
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
