//! Reading within limits, and writing so that a crash leaves the old file or the new.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use crate::Problem;

/// The most that a kind of file may hold, in MiB.
#[derive(Clone, Copy, Debug)]
pub struct Limit(pub u64);

impl Limit {
    /// Settings and themes.
    pub const SETTINGS: Limit = Limit(1);
    /// A theme's picture.
    pub const PICTURE: Limit = Limit(32);
    /// Weights and training checkpoints.
    pub const COACH: Limit = Limit(4096);
    /// Games and records.
    pub const GAME: Limit = Limit(256);
}

/// The whole of a regular file.
///
/// # Errors
/// At once, for a folder, a device, a pipe or a file past `limit`.
pub fn read(path: &Path, limit: Limit) -> Result<Vec<u8>, Problem> {
    let metadata = fs::metadata(path).map_err(Problem::io(path))?;
    if !metadata.is_file() {
        let kind = if metadata.is_dir() { "a directory" } else { "a device or a pipe" };
        return Err(Problem::new(path, format!("this is {kind}, not a regular file")));
    }
    let (most, mut bytes) = (limit.0 << 20, Vec::new());
    if metadata.len() <= most {
        bytes.reserve(metadata.len() as usize);
        File::open(path)
            .and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
            .map_err(Problem::io(path))?;
    }
    if metadata.len().max(bytes.len() as u64) > most {
        return Err(Problem::new(
            path,
            format!("the file is too large: the limit is {} MiB", limit.0),
        ));
    }
    Ok(bytes)
}

/// Like [`read`], but a missing file is `None`.
pub(crate) fn read_if_present(path: &Path, limit: Limit) -> Result<Option<Vec<u8>>, Problem> {
    match fs::metadata(path).map_err(|error| error.kind()) {
        Err(io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
        _ => read(path, limit).map(Some),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Writes `bytes` to a new file, syncs it and renames it to `path`, keeping links and permissions.
///
/// # Errors
/// If any step fails; the old file is then as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let temporary = with_suffix(&target, &format!(".{}.tmp", std::process::id()));
    let write = || {
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::Error::other("this is not a regular file"));
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::other("the file is read-only"));
        }
        fs::create_dir_all(folder_of(&target))?;
        let mut file = File::create(&temporary)?;
        old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&temporary, &target)?;
        // Makes the rename last. Not every system can sync a folder.
        let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
        Ok(())
    };
    write().inspect_err(|_| _ = fs::remove_file(&temporary)).map_err(Problem::io(path))
}

/// Writes a file that does not exist yet.
///
/// # Errors
/// If it exists, or cannot be written.
pub fn create(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let mut file = File::create_new(path).map_err(Problem::io(path))?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    written.inspect_err(|_| _ = fs::remove_file(path)).map_err(Problem::io(path))
}

/// Adds to an existing file. A failed write is cut off again.
pub(crate) fn append(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let write = || {
        let mut file = OpenOptions::new().append(true).open(path)?;
        let length = file.metadata()?.len();
        file.write_all(bytes)
            .and_then(|()| file.sync_data())
            .inspect_err(|_| _ = file.set_len(length))
    };
    write().map_err(Problem::io(path))
}

pub(crate) fn remove(path: &Path) -> Result<(), Problem> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(Problem::io(path)(error)),
        _ => Ok(()),
    }
}

/// Keeps a damaged file's `bytes` beside it, under a name that is never reused.
pub(crate) fn set_aside(path: &Path, bytes: &[u8]) -> Result<PathBuf, Problem> {
    let mut names = (1u32..).map(|number| with_suffix(path, &format!(".damaged-{number}")));
    let name = names.find(|name| !name.exists()).unwrap_or_default();
    create(&name, bytes).map(|()| name)
}

/// Takes the lock at `path` until the file is dropped; `None` if another holds it.
pub(crate) fn try_lock(path: &Path) -> Result<Option<File>, Problem> {
    fs::create_dir_all(folder_of(path)).map_err(Problem::io(folder_of(path)))?;
    let file = OpenOptions::new()
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)
        .map_err(Problem::io(path))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
            Err(Problem::io(path)(error))
        }
        _ => Ok(Some(file)),
    }
}

/// Waits for the lock at `path`, but not for ever: its holder may be suspended.
pub(crate) fn lock(path: &Path) -> Result<File, Problem> {
    for _ in 0..2500 {
        if let Some(file) = try_lock(path)? {
            return Ok(file);
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Err(Problem::new(path, "another game2048 program is holding this lock"))
}
