//! A log is a file of lines about games, where a later line outdates an earlier one. The records
//! and the reviews are logs, and so is the file of lessons and puzzles.
//!
//! Each line has a checksum of its own, so that damage costs only the lines that it touches. A
//! browser has no lock under which two tabs could add to one file. There, each game's line is a
//! file of its own, in a folder such as `records.d`, and no tab writes over another's.

use std::path::PathBuf;

use game2048_assets::{Message, message};
use serde::{Serialize, de::DeserializeOwned};

use super::{Home, HomeLock};
use crate::{
    GameId, Limit, Printable, Problem, Report,
    format::checked_lines::{self, Checksum, FormatError},
};

const LONGEST_TITLE: u64 = 64;

pub(super) struct Log<'a> {
    pub home: &'a Home,
    pub path: PathBuf,
    /// The name of the format, as the file's first line has it.
    pub format: &'static str,
}

/// What a log holds.
pub(super) struct Lines<T> {
    /// The lines that are not damaged, oldest first.
    pub good: Vec<T>,
    pub damage: Option<Damage>,
}

pub(super) struct Damage {
    /// The number of the first damaged line.
    pub line: usize,
    /// The whole file.
    bytes: Vec<u8>,
    /// The home's lock. Without it, as in a read-only folder, the file is read but not mended.
    lock: Option<HomeLock>,
}

impl Log<'_> {
    fn folder(&self) -> PathBuf {
        self.path.with_extension("d")
    }

    fn whole_file<'a, T: Serialize + 'a>(&self, entries: impl Iterator<Item = &'a T>) -> String {
        checked_lines::title(self.format) + &lines_of(entries)
    }

    /// Adds a line for each of `entries`, which is about the game that `id_of` names.
    pub fn add<T: Serialize>(
        &self,
        _: &HomeLock,
        entries: &[T],
        id_of: impl Fn(&T) -> GameId,
    ) -> Result<(), FormatError> {
        let storage = self.home.storage();
        if entries.is_empty() || !storage.has_brief_locks() {
            for entry in entries {
                let text = self.whole_file([entry].into_iter());
                storage.replace(&self.folder().join(id_of(entry).to_string()), text.as_bytes())?;
            }
            return Ok(());
        }
        let Some(length @ 1..) = storage.length(&self.path) else {
            return Ok(storage.replace(&self.path, self.whole_file(entries.iter()).as_bytes())?);
        };
        let start = storage.read_part(&self.path, 0..LONGEST_TITLE)?;
        if let Err(newer @ FormatError::Newer(_)) =
            checked_lines::body(&self.path, &start, self.format)
        {
            return Err(newer);
        }
        let mut text = lines_of(entries.iter());
        // A line that a crash cut short must not take the next one with it.
        if storage.read_part(&self.path, length - 1..length)? != b"\n" {
            text.insert(0, '\n');
        }
        Ok(storage.append(&self.path, text.as_bytes())?)
    }

    /// Reads the log. A file that cannot be read, or is a newer release's, is reported and has no
    /// lines.
    pub fn read<T: DeserializeOwned>(&self, report: &mut Report) -> Lines<T> {
        self.try_read().unwrap_or_else(|problem| {
            report.warnings.push(problem);
            Lines { good: Vec::new(), damage: None }
        })
    }

    /// Reads the log's good lines. A damaged line is dropped from the file, and reported with its
    /// `consequence`.
    pub fn read_and_mend<T: Serialize + DeserializeOwned>(
        &self,
        consequence: Message,
        report: &mut Report,
    ) -> Vec<T> {
        let lines = self.read(report);
        if let Some(damage) = lines.damage {
            let problem = Problem::at(&self.path, damage.line, message!("cause-damaged-line"));
            report.warnings.push(problem.so(consequence));
            self.mend(damage, lines.good.iter());
        }
        lines.good
    }

    fn try_read<T: DeserializeOwned>(&self) -> Result<Lines<T>, Problem> {
        let storage = self.home.storage();
        let lock = storage.has(&self.path).then(|| self.home.lock().ok()).flatten();
        let read_each = |bytes: &[u8]| checked_lines::read_each(&self.path, bytes, self.format);
        let mut lines = Lines { good: Vec::new(), damage: None };
        // Conflict copies come first, so that the file's own lines outdate theirs.
        for copy in self.home.conflict_copies_of(&self.path) {
            if let Ok(bytes) = storage.read(&copy, Limit::GAME)
                && let Ok((good, _)) = read_each(&bytes)
            {
                lines.good.extend(good);
            }
        }
        if let Some(bytes) = storage.read_if_present(&self.path, Limit::GAME)? {
            let (good, damaged_line) = read_each(&bytes)?;
            lines.good.extend(good);
            lines.damage = damaged_line.map(|line| Damage { line, bytes, lock });
        }
        for bytes in storage.read_all_in(&self.folder()) {
            lines.good.append(&mut read_each(&bytes)?.0);
        }
        Ok(lines)
    }

    /// Sets a damaged file aside, and writes `entries` in its place. Returns where it is kept, or
    /// `None` if it could not be mended.
    pub fn mend<'a, T: Serialize + 'a>(
        &self,
        damage: Damage,
        entries: impl Iterator<Item = &'a T>,
    ) -> Option<Printable> {
        let _lock = damage.lock?;
        let aside = self.home.set_aside(&self.path, &damage.bytes).ok()?;
        self.home.storage().replace(&self.path, self.whole_file(entries).as_bytes()).ok()?;
        Some(aside)
    }
}

fn lines_of<'a, T: Serialize + 'a>(entries: impl Iterator<Item = &'a T>) -> String {
    entries.map(|entry| Checksum::default().write(entry)).collect()
}
