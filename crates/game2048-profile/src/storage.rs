//! The one interface through which files are reached. A desktop, a browser and the tests each
//! implement it.

use std::{
    fmt,
    ops::Range,
    path::{Path, PathBuf},
};

use game2048_assets::{Message, message};

use crate::{Printable, Problem, ToMessage};

/// Why a [`Storage`] could not do what was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// The file is in a part of a browser's archive that is not loaded. The host loads that part,
    /// and then runs the work again.
    NotLoaded,
    Failed(Problem),
}

impl StorageError {
    pub fn in_file(path: &Path, cause: impl ToMessage) -> StorageError {
        StorageError::Failed(Problem::in_file(path, cause))
    }

    /// The error as a [`Problem`], followed by what comes of it.
    pub fn so(self, consequence: Message) -> Problem {
        Problem::from(self).so(consequence)
    }
}

impl From<StorageError> for Problem {
    fn from(error: StorageError) -> Problem {
        match error {
            StorageError::NotLoaded => message!("cause-archived").into(),
            StorageError::Failed(problem) => problem,
        }
    }
}

impl fmt::Display for StorageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Problem::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for StorageError {}

/// The most that a kind of file may hold, in MiB.
#[derive(Clone, Copy, Debug)]
pub struct Limit(pub u64);

impl Limit {
    /// The limit for settings, themes and translations.
    pub const SETTINGS: Limit = Limit(1);
    /// The limit for what follows the `#` of a link.
    pub const LINK: Limit = Limit(1);
    pub const PICTURE: Limit = Limit(32);
    /// The limit for games and records.
    pub const GAME: Limit = Limit(256);
    pub const BACKUP: Limit = Limit(256);
    /// The limit for weights and training checkpoints.
    pub const COACH: Limit = Limit(4096);

    pub fn bytes(self) -> u64 {
        self.0 << 20
    }
}

/// A lock on a file. It is held until it is dropped, or its program dies.
pub trait Lock: Send {
    /// Whether the lock has been taken away. That happens only where a storage cannot tell for
    /// certain whether a program has died.
    fn is_lost(&self) -> bool {
        false
    }
}

/// Named files, shared with other programs. A write that returns `Ok` survives a crash.
pub trait Storage: Send + Sync {
    /// Reads a whole file; `None` if it is missing. A file larger than `limit` is refused unread.
    fn read_if_present(&self, path: &Path, limit: Limit) -> Result<Option<Vec<u8>>, StorageError>;

    /// Reads as much of `range` as the file has.
    fn read_part(&self, path: &Path, range: Range<u64>) -> Result<Vec<u8>, StorageError>;

    /// The file's length in bytes; `None` if nothing is there.
    fn length(&self, path: &Path) -> Option<u64>;

    /// The names of a folder's files, in any order.
    fn names_in(&self, folder: &Path) -> Vec<String>;

    /// Writes a whole file. A failure or a crash leaves the old one.
    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), StorageError>;

    /// Writes a new file quickly, with no promise that it survives a power cut. This is for
    /// restoring many games from a backup, which still holds them.
    fn add_without_sync(&self, path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
        self.replace(path, bytes)
    }

    /// Adds to an existing file. A failure adds nothing; a crash may add a part.
    fn append(&self, path: &Path, bytes: &[u8]) -> Result<(), StorageError>;

    /// Removes a file, if it is there.
    fn remove(&self, path: &Path) -> Result<(), StorageError>;

    /// Locks the file at `path`, making it if need be, and writes this program's name in it.
    /// `None` if it is locked already.
    fn try_lock(&self, path: &Path) -> Result<Option<Box<dyn Lock>>, StorageError>;

    /// Takes a lock that is only ever held briefly, waiting a little if another program has it.
    fn lock(&self, path: &Path) -> Result<Box<dyn Lock>, StorageError>;

    /// Whether [`lock`](Storage::lock) keeps other programs out. Where it does not, two programs
    /// that change one file at the same instant may undo each other's change.
    fn has_brief_locks(&self) -> bool {
        true
    }

    /// The contents of each file in `folder`, in the order of their names.
    fn read_all_in(&self, folder: &Path) -> Vec<Vec<u8>> {
        let mut names = self.names_in(folder);
        names.sort();
        names.iter().filter_map(|name| self.read(&folder.join(name), Limit::GAME).ok()).collect()
    }

    /// Says which program has the lock at `path`, where the system lets a locked file be read.
    fn holder_of(&self, path: &Path) -> Message {
        let name = self.read(path, Limit::SETTINGS).unwrap_or_default();
        match String::from_utf8_lossy(&name).trim() {
            "" => message!("cause-open-elsewhere"),
            name => message!("cause-open-in", program = Printable::excerpt(name)),
        }
    }

    /// How many bytes a game's file may waste, so that it is seldom written afresh.
    fn slack(&self) -> u64 {
        1 << 16
    }

    /// A name for `path` that holds in any working directory.
    fn absolute(&self, path: &Path) -> PathBuf {
        path.into()
    }

    /// The file that a player means by `text`, which was typed, pasted or dragged in.
    fn file_named(&self, text: &str) -> Option<PathBuf> {
        Some(PathBuf::from(text.trim())).filter(|path| self.has(path))
    }

    /// The files that `text` lists as a shell would, or none unless it names files and nothing else.
    fn files_named(&self, _text: &str) -> Vec<PathBuf> {
        Vec::new()
    }

    /// The path that a player means by `text`, for a file that is yet to be made.
    fn path_named(&self, text: &str) -> PathBuf {
        text.trim().into()
    }

    /// Whether two paths lead to one file.
    fn is_same_file(&self, first: &Path, second: &Path) -> bool {
        first == second
    }

    /// Reads the whole of a file that must exist.
    fn read(&self, path: &Path, limit: Limit) -> Result<Vec<u8>, StorageError> {
        self.read_if_present(path, limit)?
            .ok_or_else(|| StorageError::in_file(path, message!("cause-missing")))
    }

    fn has(&self, path: &Path) -> bool {
        self.length(path).is_some()
    }
}
