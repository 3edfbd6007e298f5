//! Files in memory, on a disk that can be made to fail.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    ops::Range,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, Weak},
};

use game2048_assets::message;
use game2048_profile::{
    Home, KeyedStorage, Limit, Lock, Problem, Storage, StorageError, TextStore, TextStoreError,
};

/// A storage that its clones share.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Disk>>);

#[derive(Clone, Default)]
struct Disk {
    files: BTreeMap<PathBuf, Vec<u8>>,
    locked: BTreeSet<PathBuf>,
    /// Whether every lock is granted, as on some network shares.
    has_no_locks: bool,
    /// How many more writes succeed; `None` if all do.
    writes_left: Option<usize>,
    /// Whether the first append that fails leaves half of its bytes, as a crash can.
    tears: bool,
    unwritable: Option<PathBuf>,
    /// The name of each of a browser's tabs, for as long as the tab lives; `None` for a disk.
    tabs: Option<Vec<Weak<String>>>,
    /// The shelves of a browser's archive, by key.
    shelves: BTreeMap<String, Vec<u8>>,
}

impl Disk {
    fn count_write(&mut self, path: &Path) -> Result<(), StorageError> {
        if self.writes_left == Some(0) || self.unwritable.as_deref() == Some(path) {
            return Err(StorageError::in_file(path, io::Error::from(io::ErrorKind::StorageFull)));
        }
        self.writes_left = self.writes_left.map(|left| left - 1);
        Ok(())
    }
}

impl Memory {
    fn disk(&self) -> MutexGuard<'_, Disk> {
        self.0.lock().unwrap()
    }

    /// A browser's storage.
    pub fn of_browser() -> Memory {
        Memory::of(Disk { tabs: Some(Vec::new()), ..Disk::default() })
    }

    /// A disk whose locks keep nobody out.
    pub fn without_locks() -> Memory {
        Memory::of(Disk { has_no_locks: true, ..Disk::default() })
    }

    pub fn is_browser(&self) -> bool {
        self.disk().tabs.is_some()
    }

    fn of(disk: Disk) -> Memory {
        Memory(Arc::new(Mutex::new(disk)))
    }

    /// The home, under `home/`. For a browser, this is a copy of all its files, archived or not.
    pub fn home(&self) -> Home {
        let files = if self.is_browser() { self.copy_to_disk() } else { self.clone() };
        Home::new(Arc::new(files), "home".as_ref(), "home".as_ref())
    }

    /// Reads the shelves as `docs/formats.md` describes them, and not with the code under test.
    fn copy_to_disk(&self) -> Memory {
        let copy = Memory::default();
        let browser = self.disk();
        // A game's own shelf comes last, since the index has only its name.
        for (_, shelf) in browser.shelves.iter().rev().filter(|(key, _)| *key != "spares") {
            let mut rest =
                str::from_utf8(shelf).unwrap().strip_prefix("game2048-shelf 1\n").unwrap();
            while let Some((heading, after)) = rest.split_once('\n') {
                let (name, length) = heading.split_once(' ').unwrap();
                let (text, after) = after.split_at(length.parse().unwrap());
                copy.set(Path::new("home").join(name), text);
                rest = after;
            }
        }
        for (key, text) in &browser.files {
            if let Ok(name) = key.strip_prefix("game2048") {
                copy.set(Path::new("home").join(name), text);
            }
        }
        copy
    }

    /// Every file, or every key of a browser's text store.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        self.disk().files.clone()
    }

    /// Sets every file back to `files`, as a power cut does to a browser's text store.
    pub fn set_back_to(&self, files: BTreeMap<PathBuf, Vec<u8>>) {
        self.disk().files = files;
    }

    /// A shelf of a browser's archive, or nothing.
    pub fn shelf(&self, key: &str) -> Vec<u8> {
        self.disk().shelves.get(key).cloned().unwrap_or_default()
    }

    /// Stores all of `shelves` as one write, which fails if the disk is failing.
    pub fn commit(&self, shelves: Vec<(String, Vec<u8>)>) -> Result<(), Problem> {
        let mut disk = self.disk();
        if !shelves.is_empty() {
            disk.count_write("archive".as_ref())?;
            disk.shelves.extend(shelves);
        }
        Ok(())
    }

    /// The storage of a new tab; `None` unless this is a browser's storage.
    pub fn new_tab(&self) -> Option<KeyedStorage> {
        let mut disk = self.disk();
        let tabs = disk.tabs.as_mut()?;
        let name = Arc::new(format!("tab {}", tabs.len()));
        tabs.push(Arc::downgrade(&name));
        Some(KeyedStorage::new(Tab { memory: self.clone(), _life: name.clone() }, name.to_string()))
    }

    /// Frees the locks of a browser's dead tabs, as a page does when it comes to the front.
    pub fn free_locks(&self) {
        let Some(tab) = self.new_tab() else { return };
        let names = self.disk().tabs.clone().into_iter().flatten();
        tab.free_locks(&Vec::from_iter(names.filter_map(|name| Some(name.upgrade()?.to_string()))));
    }

    /// A file's bytes, which are empty if it is missing.
    pub fn get(&self, path: impl AsRef<Path>) -> Vec<u8> {
        self.disk().files.get(path.as_ref()).cloned().unwrap_or_default()
    }

    /// Writes a file, whether or not the disk works.
    pub fn set(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        self.disk().files.insert(path.as_ref().into(), bytes.as_ref().into());
    }

    /// Makes every write after the next `writes` fail.
    pub fn fill_after(&self, writes: usize) {
        self.disk().writes_left = Some(writes);
    }

    /// Makes every write after the next `writes` fail, and may leave the first of those half done.
    pub fn crash_after(&self, writes: usize) {
        self.fill_after(writes);
        self.disk().tears = true;
    }

    /// Makes every write to one file fail.
    pub fn protect(&self, path: impl AsRef<Path>) {
        self.disk().unwritable = Some(path.as_ref().into());
    }

    /// Makes every write succeed again.
    pub fn recover(&self) {
        let mut disk = self.disk();
        disk.writes_left = None;
        disk.tears = false;
        disk.unwritable = None;
    }
}

struct Locked(Memory, PathBuf);

impl Lock for Locked {
    fn is_lost(&self) -> bool {
        !self.0.disk().files.contains_key(&self.1)
    }
}

impl Drop for Locked {
    fn drop(&mut self) {
        self.0.disk().locked.remove(&self.1);
    }
}

impl Storage for Memory {
    fn read_if_present(&self, path: &Path, _: Limit) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self.disk().files.get(path).cloned())
    }

    fn read_part(&self, path: &Path, range: Range<u64>) -> Result<Vec<u8>, StorageError> {
        let bytes = self.read(path, Limit::GAME)?;
        Ok(bytes.into_iter().take(range.end as usize).skip(range.start as usize).collect())
    }

    fn length(&self, path: &Path) -> Option<u64> {
        self.disk().files.get(path).map(|bytes| bytes.len() as u64)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        let disk = self.disk();
        let inside = disk.files.keys().filter(|path| path.parent() == Some(folder));
        inside.map(|path| path.file_name().unwrap().to_string_lossy().into_owned()).collect()
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
        self.disk().count_write(path)?;
        self.set(path, bytes);
        Ok(())
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
        let mut disk = self.disk();
        let result = disk.count_write(path);
        let length = match result {
            Ok(()) => bytes.len(),
            Err(_) if std::mem::take(&mut disk.tears) => bytes.len() / 2,
            Err(_) => 0,
        };
        disk.files
            .get_mut(path)
            .ok_or(StorageError::in_file(path, message!("cause-missing")))?
            .extend(&bytes[..length]);
        result
    }

    fn remove(&self, path: &Path) -> Result<(), StorageError> {
        let mut disk = self.disk();
        disk.count_write(path)?;
        disk.files.remove(path);
        Ok(())
    }

    fn try_lock(&self, path: &Path) -> Result<Option<Box<dyn Lock>>, StorageError> {
        let mut disk = self.disk();
        if !disk.files.contains_key(path) {
            disk.count_write(path)?;
            disk.files.insert(path.into(), Vec::new());
        }
        let is_free = disk.locked.insert(path.into()) || disk.has_no_locks;
        Ok(is_free.then(|| Box::new(Locked(self.clone(), path.into())) as Box<dyn Lock>))
    }

    fn lock(&self, path: &Path) -> Result<Box<dyn Lock>, StorageError> {
        Ok(self
            .try_lock(path)?
            .expect("with one thread, a brief lock is free unless it is taken twice"))
    }
}

struct Tab {
    memory: Memory,
    _life: Arc<String>,
}

impl TextStore for Tab {
    fn keys(&self) -> Vec<String> {
        self.memory.disk().files.keys().map(|key| key.to_string_lossy().into_owned()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        let bytes = self.memory.disk().files.get(Path::new(key))?.clone();
        Some(String::from_utf8(bytes).unwrap())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), TextStoreError> {
        self.memory.replace(key.as_ref(), text.as_bytes()).map_err(|_| TextStoreError::Full)
    }

    /// Removing needs no room, so only a crash stops it.
    fn remove(&self, key: &str) -> Result<(), TextStoreError> {
        let mut disk = self.memory.disk();
        if disk.tears {
            disk.count_write(key.as_ref()).map_err(|_| TextStoreError::Forbidden)?;
        }
        disk.files.remove(Path::new(key));
        Ok(())
    }
}
