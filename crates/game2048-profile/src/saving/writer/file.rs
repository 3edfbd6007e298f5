//! Writing a game to its file, which something else may have changed since the last write.

use std::path::Path;

use super::GameWriter;
use crate::{
    GameFile, Home, Limit, OpenError, StorageError,
    format::checked_lines::{Checksum, FormatError},
    saving::amendment::{Amendment, AmendmentKind},
};

/// The end of a game's file. The last line's checksum covers all the lines before it.
pub struct Tail {
    length: u64,
    last_line: Vec<u8>,
    /// `None` if no line can be appended, so that the whole file must be written.
    next: Option<AppendPoint>,
}

/// What an appended line goes on from.
#[derive(Clone, Copy)]
pub struct AppendPoint {
    checksum: Checksum,
    /// How many draws the file has.
    draws: usize,
}

impl Tail {
    pub fn of(bytes: &[u8], next: Option<AppendPoint>) -> Tail {
        let last_line = bytes.split_inclusive(|&byte| byte == b'\n').next_back();
        Tail { length: bytes.len() as u64, last_line: last_line.unwrap_or_default().into(), next }
    }

    pub fn forbid_appending(&mut self) {
        self.next = None;
    }

    fn is_end_of(&self, path: &Path, home: &Home) -> bool {
        let start = self.length - self.last_line.len() as u64;
        // One byte more shows a file that has grown.
        let found = home.storage().read_part(path, start..self.length + 1);
        found.is_ok_and(|found| found == self.last_line)
    }
}

/// How a game's file compares with the game that its writer has.
enum OnDisk {
    AsLeft,
    Missing,
    /// The file has changed, but has nothing that the writer's game lacks.
    Behind,
    /// The file is damaged, and what can be read of it has nothing that the writer's game lacks.
    Damaged(Vec<u8>),
    /// The file has changed, and has all of the writer's game.
    Ahead,
    /// Each has something that the other lacks.
    Diverged,
}

impl OnDisk {
    fn lacks_something(&self) -> bool {
        matches!(self, OnDisk::Behind | OnDisk::Damaged(_) | OnDisk::Diverged)
    }
}

impl GameWriter {
    /// Makes the next write replace the whole file.
    pub(super) fn rewrite(&mut self) {
        self.unsaved_from = Some(0);
        if let Some(tail) = &mut self.tail {
            tail.forbid_appending();
        }
    }

    /// Brings the file up to date. Nothing that another program has written there is lost.
    pub fn write(
        &mut self,
        home: &Home,
        amendments: &mut Vec<Amendment>,
    ) -> Result<(), StorageError> {
        if self.is_written() {
            self.check_written_file(home)?;
        }
        while !self.is_written() {
            let had_lock = self.has_lock();
            let has_lock = self.try_lock(home)?;
            match self.compare_with_file(home)? {
                OnDisk::Ahead if !self.has_unsaved_play => self.skip_write(),
                OnDisk::AsLeft if !self.has_unsaved_play && !has_lock => self.skip_write(),
                _ if !has_lock => amendments.push(self.fork(home)),
                OnDisk::Ahead | OnDisk::Diverged => amendments.push(self.fork(home)),
                // While the game was unlocked, a tab may have played on and archived it.
                OnDisk::Missing if !had_lock && (self.tail.is_some() || self.has_common_id) => {
                    amendments.push(self.fork(home));
                }
                OnDisk::Missing | OnDisk::Behind => self.replace(home)?,
                OnDisk::Damaged(bytes) => {
                    home.set_aside(&home.game_file(self.id()), &bytes)?;
                    self.replace(home)?;
                }
                OnDisk::AsLeft => self.append_or_replace(home)?,
            }
        }
        Ok(())
    }

    /// Gives up a write that has no move in it, since another program has the game now.
    fn skip_write(&mut self) {
        self.unsaved_from = None;
        if self.is_closed {
            self.leave_to_others();
        }
    }

    /// Asks for a rewrite of a game that has nothing new to save, if its file has lost some of it.
    fn check_written_file(&mut self, home: &Home) -> Result<(), StorageError> {
        if !self.is_closed {
            // Another program clears away a game with no move, if it finds it unlocked.
            let is_exposed = self.file.is_untouched() && !self.has_lock();
            if is_exposed && !home.storage().has(&home.game_file(self.id())) {
                self.rewrite();
            }
            return Ok(());
        }
        // The close is the last chance to notice a file that was replaced after the last move.
        let on_disk = self.compare_with_file(home)?;
        if on_disk.lacks_something() {
            self.rewrite();
        } else if matches!(on_disk, OnDisk::Ahead) || !self.has_lock() {
            self.leave_to_others();
        }
        Ok(())
    }

    /// Whether the game has gone on in its file, and has not been played here since.
    pub fn is_outdated(&self, home: &Home) -> bool {
        self.is_written() && matches!(self.compare_with_file(home), Ok(OnDisk::Ahead))
    }

    /// Whether the storage knows more of the game than this writer does. That is so if the game has
    /// gone on in its file, and may be so if it is closed and its lock is lost: another program is
    /// then free to play on in it, or to delete it.
    pub fn is_stale(&self, home: &Home) -> bool {
        let is_given_up = self.is_closed && !self.has_lock() && !self.has_unsaved_work();
        is_given_up || self.is_outdated(home)
    }

    /// Writes the game again if its file has been replaced by one that lacks some of it.
    pub fn write_if_replaced(
        &mut self,
        home: &Home,
        amendments: &mut Vec<Amendment>,
    ) -> Result<(), StorageError> {
        if self.is_written() && self.compare_with_file(home)?.lacks_something() {
            self.rewrite();
            return self.write(home, amendments);
        }
        Ok(())
    }

    /// Gives up a game that another program has taken over. The lock file stays, so that the next
    /// start records the game as its file then has it.
    fn leave_to_others(&mut self) {
        self.lock = None;
        self.needs_recording = false;
        self.unsaved_from = None;
    }

    /// Locks the game, or fails if another program has it.
    pub fn require_lock(&mut self, home: &Home) -> Result<(), OpenError> {
        if self.try_lock(home)? {
            return Ok(());
        }
        Err(OpenError::InUse(home.storage().holder_of(&home.lock_file(self.id()))))
    }

    /// Locks the game. Returns `false` if another program has it.
    fn try_lock(&mut self, home: &Home) -> Result<bool, StorageError> {
        if !self.has_lock() {
            self.lock = None;
            self.lock = home.try_lock_game(self.id())?;
        }
        Ok(self.lock.is_some())
    }

    fn compare_with_file(&self, home: &Home) -> Result<OnDisk, StorageError> {
        let path = home.game_file(self.id());
        if self.tail.as_ref().is_some_and(|tail| tail.is_end_of(&path, home)) {
            return Ok(OnDisk::AsLeft);
        }
        let Some(bytes) = home.storage().read_if_present(&path, Limit::GAME)? else {
            return Ok(OnDisk::Missing);
        };
        let found = match GameFile::parse(&path, &bytes) {
            Ok(found) => found,
            Err(FormatError::Newer(_)) => {
                return Ok(OnDisk::Diverged);
            }
            Err(_) => return Ok(OnDisk::Damaged(bytes)),
        };
        let is_covered = self.file.covers(&found.game);
        let has_gone_on = found.game.record.moves.len() > self.file.record.moves.len()
            && found.game.continues(&self.file)
            && found.game.progress.tally.covers(self.file.progress.tally);
        let has_all = found.game.covers(&self.file) && !(is_covered && self.has_unsaved_play);
        Ok(if found.damage.is_some() && is_covered {
            OnDisk::Damaged(bytes)
        } else if has_gone_on || has_all {
            OnDisk::Ahead
        } else if is_covered {
            OnDisk::Behind
        } else {
            OnDisk::Diverged
        })
    }

    /// Appends a line with the unsaved moves, or writes the whole file if that is due.
    fn append_or_replace(&mut self, home: &Home) -> Result<(), StorageError> {
        // Writing the file afresh at twice its compact size costs a constant for each move.
        let longest = 2 * self.file.compact_length() + home.storage().slack();
        let tail = self.tail.as_ref().filter(|tail| tail.length < longest);
        let Some(&Tail { length, next: Some(AppendPoint { mut checksum, draws }), .. }) = tail
        else {
            return self.replace(home);
        };
        let line = self.file.write_step(self.unsaved_from.unwrap_or(0), draws, &mut checksum);
        home.storage().append(&home.game_file(self.id()), line.as_bytes())?;
        let length = length + line.len() as u64;
        self.tail =
            Some(Tail { length, last_line: line.into(), next: self.append_point(checksum) });
        self.unsaved_from = None;
        self.has_unsaved_play = false;
        Ok(())
    }

    fn replace(&mut self, home: &Home) -> Result<(), StorageError> {
        let (bytes, checksum) = self.file.write();
        home.storage().replace(&home.game_file(self.id()), &bytes)?;
        self.tail = Some(Tail::of(&bytes, self.append_point(checksum)));
        self.unsaved_from = None;
        self.has_unsaved_play = false;
        self.has_damage_to_keep = false;
        Ok(())
    }

    pub(super) fn append_point(&self, checksum: Checksum) -> Option<AppendPoint> {
        Some(AppendPoint { checksum, draws: self.file.record.draws.len() })
    }

    /// Leaves the file as it is, and goes on under a new id.
    fn fork(&mut self, home: &Home) -> Amendment {
        let original = self.id();
        let is_original_saved = home.storage().has(&home.game_file(original));
        let copy = original.derived(self.file.progress.time.0 ^ self.file.fingerprint());
        let kind = AmendmentKind::Forked { original, copy, is_original_saved };
        kind.apply(&mut self.file.identity, &mut self.file.progress);
        self.lock = None;
        self.needs_recording = true;
        self.has_common_id = false;
        self.tail = None;
        self.unsaved_from = Some(0);
        Amendment { handle: self.handle, kind }
    }

    /// Removes the file of a game with no move, unless another program has played in it.
    pub fn remove_untouched(&mut self, home: &Home) -> Result<(), StorageError> {
        if let OnDisk::Ahead | OnDisk::Diverged = self.compare_with_file(home)? {
            self.leave_to_others();
            return Ok(());
        }
        home.storage().remove(&home.game_file(self.id()))
    }
}
