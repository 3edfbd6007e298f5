//! Real files: reading within limits, and writing so that a crash leaves the old file or the new.

mod abilities;
pub(crate) mod temporary;

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, Read, Seek, SeekFrom, Write},
    ops::Range,
    path::{Path, PathBuf},
    sync::LazyLock,
    time::Duration,
};

use game2048_assets::{Message, message};
use game2048_profile::{Limit, Lock, Storage, StorageError, ToMessage, reported};

use abilities::{if_able, sync};

/// The wait for a brief lock has an end, since its holder may be suspended.
const LOCK_TRIES: u32 = 2500;
const BETWEEN_LOCK_TRIES: Duration = Duration::from_millis(2);
/// How many symbolic links are followed, which is as many as Linux follows.
const MOST_LINKS: usize = 40;

/// The name that this program writes in its lock files. It has a fixed length, so that it
/// overwrites all of an older name.
static SIGNATURE: LazyLock<String> = LazyLock::new(|| {
    let path = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let program = path.file_stem().unwrap_or_default().to_string_lossy();
    format!("{:60}", format!("{program:.40}, PID {}", std::process::id()))
});

#[derive(Clone, Copy, Debug)]
pub struct Disk;

struct LockedFile {
    file: File,
    path: PathBuf,
}

impl Lock for LockedFile {
    /// Where locks do not work, another program takes the file for one left behind, and removes it.
    fn is_lost(&self) -> bool {
        !self.path.exists()
    }
}

/// A failure of the file system, or a refusal of ours, that is yet to be given its file's name.
struct Failure(Message);

impl<E: ToMessage> From<E> for Failure {
    fn from(cause: E) -> Failure {
        Failure(cause.to_message())
    }
}

/// Runs `work`, and names `path` in its failure.
fn naming<T>(path: &Path, work: impl FnOnce() -> Result<T, Failure>) -> Result<T, StorageError> {
    work().map_err(|Failure(cause)| StorageError::in_file(path, cause))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Refuses anything but a regular file. Opening a pipe would block, and a device may never end.
fn require_file(metadata: &fs::Metadata) -> Result<(), Failure> {
    match metadata {
        _ if metadata.is_file() => Ok(()),
        _ if metadata.is_dir() => Err(message!("cause-directory").into()),
        _ => Err(message!("cause-device").into()),
    }
}

/// Where `path` leads, even if nothing is there yet.
fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// Opens and locks the file at `path`; `None` if another program has the lock.
fn open_locked(path: &Path) -> Result<Option<Box<LockedFile>>, Failure> {
    let open = || OpenOptions::new().write(true).create(true).truncate(false).open(path);
    let file = open().or_else(|_| fs::create_dir_all(folder_of(path)).and_then(|()| open()))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => return Ok(None),
        locked => if_able(locked.map_err(io::Error::from))?,
    }
    Ok(Some(Box::new(LockedFile { file, path: path.into() })))
}

impl Storage for Disk {
    fn read_if_present(&self, path: &Path, limit: Limit) -> Result<Option<Vec<u8>>, StorageError> {
        use io::ErrorKind::{NotADirectory, NotFound};
        naming(path, || {
            let metadata = match fs::metadata(path) {
                Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(None),
                metadata => metadata?,
            };
            require_file(&metadata)?;
            let most = limit.bytes();
            if metadata.len() > most {
                return Err(message!("cause-too-large", limit = limit.0).into());
            }
            let mut bytes = Vec::new();
            bytes.try_reserve_exact(metadata.len() as usize).map_err(reported)?;
            // The file may grow while it is read.
            File::open(path)?.take(most).read_to_end(&mut bytes)?;
            Ok(Some(bytes))
        })
    }

    fn read_part(&self, path: &Path, range: Range<u64>) -> Result<Vec<u8>, StorageError> {
        naming(path, || {
            require_file(&fs::metadata(path)?)?;
            let mut file = File::open(path)?;
            file.seek(SeekFrom::Start(range.start))?;
            let length = range.end - range.start;
            let mut bytes = Vec::with_capacity(length as usize);
            file.take(length).read_to_end(&mut bytes)?;
            Ok(bytes)
        })
    }

    fn length(&self, path: &Path) -> Option<u64> {
        fs::metadata(path).ok().map(|metadata| metadata.len())
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    /// Writes a temporary file, and renames it over the old one. Links and permissions are kept.
    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
        naming(path, || {
            let target = link_target(path);
            let folder = folder_of(&target);
            let old = fs::metadata(&target).ok();
            if let Some(old) = &old {
                require_file(old)?;
                if old.permissions().readonly() {
                    return Err(message!("cause-read-only").into());
                }
            }
            fs::create_dir_all(folder)?;
            temporary::clear_leftovers(folder);
            let mut temporary = temporary::create_in(folder)?;
            let file = temporary.as_file_mut();
            if let Some(old) = old {
                if_able(file.set_permissions(old.permissions()))?;
            }
            file.write_all(bytes)?;
            sync(file)?;
            // On Windows, tempfile's own rename fails while another program reads the target.
            fs::rename(&temporary, &target)?;
            temporary.disable_cleanup(true);
            // Syncing the folder makes the rename survive a power cut. Not every system can.
            let _ = File::open(folder).and_then(|folder| sync(&folder));
            Ok(())
        })
    }

    fn add_without_sync(&self, path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
        naming(path, || {
            fs::create_dir_all(folder_of(path))?;
            let mut temporary = temporary::create_in(folder_of(path))?;
            temporary.write_all(bytes)?;
            fs::rename(&temporary, path)?;
            temporary.disable_cleanup(true);
            Ok(())
        })
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
        naming(path, || {
            let mut file = OpenOptions::new().append(true).open(path)?;
            let length = file.metadata()?.len();
            let written = file.write_all(bytes).and_then(|()| sync(&file));
            // Windows does not let a file be cut through a handle that appends.
            let cut_back = || OpenOptions::new().write(true).open(path)?.set_len(length);
            Ok(written.inspect_err(|_| _ = cut_back())?)
        })
    }

    fn remove(&self, path: &Path) -> Result<(), StorageError> {
        match fs::remove_file(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(StorageError::in_file(path, error))
            }
            _ => Ok(()),
        }
    }

    fn try_lock(&self, path: &Path) -> Result<Option<Box<dyn Lock>>, StorageError> {
        let Some(mut lock) = naming(path, || open_locked(path))? else { return Ok(None) };
        // On a full disk the lock still holds, with no name.
        let _ = lock.file.write_all(SIGNATURE.as_bytes());
        Ok(Some(lock))
    }

    fn lock(&self, path: &Path) -> Result<Box<dyn Lock>, StorageError> {
        for _ in 0..LOCK_TRIES {
            if let Some(lock) = naming(path, || open_locked(path))? {
                return Ok(lock);
            }
            std::thread::sleep(BETWEEN_LOCK_TRIES);
        }
        Err(StorageError::in_file(path, message!("cause-locked")))
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        std::path::absolute(path).unwrap_or_else(|_| path.into())
    }

    fn file_named(&self, text: &str) -> Option<PathBuf> {
        crate::typed_path::readings(text).into_iter().find(|path| path.exists())
    }

    fn files_named(&self, text: &str) -> Vec<PathBuf> {
        let words = shlex::split(text).unwrap_or_default();
        let files: Option<_> = words.iter().map(|word| self.file_named(word)).collect();
        files.unwrap_or_default()
    }

    fn path_named(&self, text: &str) -> PathBuf {
        crate::typed_path::of_new_file(text)
    }

    fn is_same_file(&self, first: &Path, second: &Path) -> bool {
        first
            .canonicalize()
            .is_ok_and(|first| second.canonicalize().is_ok_and(|second| first == second))
    }
}

impl Disk {
    /// Writes a file that does not exist yet.
    pub fn create(&self, path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
        temporary::clear_leftovers(folder_of(path));
        naming(path, || {
            let mut file = match File::create_new(path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                    return Err(message!("cause-exists").into());
                }
                file => file?,
            };
            let written = file.write_all(bytes).and_then(|()| sync(&file));
            Ok(written.inspect_err(|_| _ = fs::remove_file(path))?)
        })
    }

    /// Removes the temporary files that killed programs have left beside the file at `path`.
    pub(crate) fn clear_leftovers_of(&self, path: &Path) {
        temporary::clear_leftovers(folder_of(&link_target(path)));
    }
}
