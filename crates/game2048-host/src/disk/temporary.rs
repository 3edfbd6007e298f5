//! The file that new contents are written to, before it is renamed over the old one.
//!
//! A program that is killed leaves its temporary file behind, often in a folder of the user's. Two
//! things make such a leftover safe to delete: its name is one that only we give, and a file that
//! is still being written is locked.

use std::{
    collections::BTreeSet,
    fs::{self, File, OpenOptions, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use tempfile::NamedTempFile;

const PREFIX: &str = "game2048-unfinished-";
const RANDOM_LETTERS: usize = 12;
const SUFFIX: &str = ".tmp";

/// The folders that this program has cleared. Each is listed only once, since it may hold thousands
/// of games.
static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Makes an empty, locked temporary file in `folder`.
pub fn create_in(folder: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(PREFIX).rand_bytes(RANDOM_LETTERS).suffix(SUFFIX);
    builder.make_in(folder, |path| {
        let file = File::create_new(path)?;
        // Until the file is locked, another program may take it for a leftover.
        let is_taken = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        if is_taken || !path.exists() {
            // This error makes `tempfile` try another name.
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        Ok(file)
    })
}

/// Removes the leftovers in `folder`, unless this program has done so before.
pub fn clear_leftovers(folder: &Path) {
    if !CLEARED.lock().unwrap_or_else(PoisonError::into_inner).insert(folder.into()) {
        return;
    }
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let has_our_name = entry.file_name().to_str().is_some_and(is_temporary_name);
        if !has_our_name || !entry.file_type().is_ok_and(|kind| kind.is_file()) {
            continue;
        }
        if let Ok(file) = open_to_lock(&entry.path())
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// NFS locks only a file that is open for writing.
fn open_to_lock(path: &Path) -> io::Result<File> {
    OpenOptions::new().write(true).open(path)
}

fn is_temporary_name(name: &str) -> bool {
    let random = name.strip_prefix(PREFIX).and_then(|rest| rest.strip_suffix(SUFFIX));
    random.is_some_and(|random| random.len() == RANDOM_LETTERS)
}

#[cfg(test)]
mod tests {
    use game2048_profile::Storage;

    use super::*;
    use crate::Disk;

    /// NFS turns our lock into this kind, which any local file system has too.
    #[test]
    #[cfg(unix)]
    fn a_leftover_can_be_locked_as_on_nfs() {
        use rustix::fs::{FlockOperation::NonBlockingLockExclusive, fcntl_lock};

        let leftover = NamedTempFile::new().unwrap();
        let lock = |file: io::Result<File>| fcntl_lock(file.unwrap(), NonBlockingLockExclusive);
        assert!(lock(File::open(leftover.path())).is_err());
        assert!(lock(open_to_lock(leftover.path())).is_ok());
    }

    #[test]
    fn a_write_clears_our_leftovers_and_no_other_file() {
        let folder = tempfile::tempdir().unwrap();
        let leftover = create_in(folder.path()).unwrap().into_temp_path().keep().unwrap();
        let being_written = create_in(folder.path()).unwrap();
        let others = ["run1.tmp", "run1.notes.tmp", "run1.Ab12Cd.tmp", "game2048-unfinished-1.tmp"];
        let others = others.map(|name| folder.path().join(name));
        for path in &others {
            fs::write(path, "mine").unwrap();
        }

        Disk.replace(&folder.path().join("run1"), b"weights").unwrap();
        assert!(!leftover.exists());
        assert!(being_written.path().exists());
        assert_eq!(others.map(|path| path.exists()), [true; 4]);
    }
}
