//! Keeps one open game's file up to date. What cannot be written stays here until it can.

mod loading;

use std::path::Path;

use game2048_core::Board;

use super::open_game::{Amendment, Reason, Slot};
use crate::{
    Cause, Daily, GameFile, GameId, Home, Limit, Lock, Origin, Problem, SavedGame, Summary,
    Timestamp, format::checked_lines::Checksum, games::saved_game::Update, home::HomeLock,
};
pub use loading::IfTaken;

pub struct Writer {
    pub slot: Slot,
    pub file: GameFile,
    board: Board,
    score: u64,
    /// Whether the game's handle is gone.
    pub is_closed: bool,
    /// Whether the records may lack a line for the game as it now stands.
    pub needs_recording: bool,
    /// Whether the file was damaged when it was read, and is still to be set aside.
    pub has_damage_to_keep: bool,
    /// Whether the game is a daily one that had its first move on another day.
    is_late: bool,
    /// `None` until one can be made: the disk may be full, or another program may have the game.
    claim: Option<Lock>,
    /// How the file ended when it was last read or written; `None` if there has been no file.
    tail: Option<Tail>,
    /// How many moves the file has right, if it is behind.
    unsaved_from: Option<usize>,
    /// Whether the file lacks a move, an undo or a hint. A mere change of standing is worked out
    /// again at each opening, so it is not worth a fork.
    has_unsaved_play: bool,
}

/// The end of a game's file. The last line's checksum covers all the lines before it.
struct Tail {
    length: u64,
    last_line: Vec<u8>,
    /// `None` if no line can be added, so that the whole file must be written.
    next: Option<NextLine>,
}

/// What an added line goes on from.
#[derive(Clone, Copy)]
struct NextLine {
    checksum: Checksum,
    /// How many draws the file has.
    draws: usize,
}

impl Tail {
    fn of(bytes: &[u8], next: Option<NextLine>) -> Tail {
        let last_line = bytes.split_inclusive(|&byte| byte == b'\n').next_back();
        Tail { length: bytes.len() as u64, last_line: last_line.unwrap_or_default().into(), next }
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

impl Writer {
    /// For a game that has no file yet.
    pub fn new(slot: Slot, game: &SavedGame) -> Writer {
        Writer {
            slot,
            file: GameFile::of(game),
            board: game.game().board(),
            score: game.game().score(),
            is_closed: false,
            needs_recording: true,
            has_damage_to_keep: false,
            is_late: false,
            claim: None,
            tail: None,
            unsaved_from: Some(0),
            has_unsaved_play: false,
        }
    }

    pub fn id(&self) -> GameId {
        self.file.identity.id
    }

    pub fn summary(&self) -> Summary {
        self.file.summary(self.board, self.score)
    }

    pub fn is_claimed(&self) -> bool {
        self.claim.as_ref().is_some_and(|claim| !claim.is_lost())
    }

    pub fn is_written(&self) -> bool {
        self.unsaved_from.is_none()
    }

    /// Whether a claim was ever made, so that the game's close must look at its file.
    pub fn has_had_claim(&self) -> bool {
        self.claim.is_some()
    }

    /// A hint matters even in a game with no move, since another game may stand in that position.
    pub fn is_worth_recording(&self) -> bool {
        !self.file.is_untouched() || !self.file.progress.hinted.is_empty()
    }

    /// Whether `update` is something that the player did in this game, which gives it a new date.
    pub fn is_played_by(&self, update: &Update) -> bool {
        let progress = &self.file.progress;
        update.progress.played != progress.played
            || update.progress.hinted != progress.hinted
            || !update.moves.is_empty()
    }

    /// Takes in a change that was made at `time`.
    pub fn apply(&mut self, update: Update, time: Timestamp, amendments: &mut Vec<Amendment>) {
        let was_untouched = self.file.is_untouched();
        self.has_unsaved_play |= self.is_played_by(&update);
        self.unsaved_from = Some(self.unsaved_from.unwrap_or(usize::MAX).min(update.from));
        self.needs_recording = true;
        let record = &mut self.file.record;
        record.moves.truncate(update.from);
        record.moves.extend(update.moves);
        record.played = update.progress.played;
        if let Some(draws) = update.draws {
            // An added line can add draws, but cannot take any back.
            if let Some(tail) = self.tail.as_mut().filter(|_| !draws.starts_with(&record.draws)) {
                tail.next = None;
            }
            record.draws = draws;
        }
        self.file.progress = update.progress;
        self.file.progress.time = time;
        self.board = update.board;
        self.score = update.score;

        let is_first_try = self.file.identity.origin == Origin::Daily;
        let is_first_move = was_untouched && !self.file.is_untouched();
        if is_first_try && is_first_move && self.file.record.seed != Some(Daily::on(time).seed()) {
            self.is_late = true;
            self.rewrite();
            amendments.push(Amendment { slot: self.slot, reason: Reason::DailyIsLate });
        }
        // The handle may post more changes before it hears of that.
        if self.is_late {
            Reason::DailyIsLate.apply(&mut self.file.identity, &mut self.file.progress);
        }
    }

    /// Takes `later`, which continues the writer's game, in its place.
    pub fn replace_game(&mut self, mut later: SavedGame, amendments: &mut Vec<Amendment>) {
        later.identity = self.file.identity;
        later.progress.keep(self.file.progress.tally, Some(self.file.progress.standing));
        self.file = GameFile::of(&later);
        self.board = later.game().board();
        self.score = later.game().score();
        self.needs_recording = true;
        self.has_unsaved_play = true;
        self.rewrite();
        if !self.is_closed {
            amendments.push(Amendment { slot: self.slot, reason: Reason::WentOn(Box::new(later)) });
        }
    }

    /// Has the whole file written at the next save.
    fn rewrite(&mut self) {
        self.unsaved_from = Some(0);
        if let Some(tail) = &mut self.tail {
            tail.next = None;
        }
    }

    /// Brings the file up to date. Nothing that another program has written there is lost.
    pub fn write(&mut self, home: &Home, amendments: &mut Vec<Amendment>) -> Result<(), Problem> {
        if self.is_written() {
            if !self.has_lost_its_file(home)? {
                return Ok(());
            }
            self.rewrite();
        }
        loop {
            let was_claimed = self.is_claimed();
            let is_claimed = self.try_to_claim(home)?;
            let is_original_saved = match self.compare_with_file(home)? {
                OnDisk::Ahead if !self.has_unsaved_play => return self.skip_write(),
                OnDisk::AsLeft if !self.has_unsaved_play && !is_claimed => {
                    return self.skip_write();
                }
                _ if !is_claimed => true,
                OnDisk::Ahead | OnDisk::Diverged => true,
                // While the game was unclaimed, a tab may have played on and archived it.
                OnDisk::Missing if self.tail.is_some() && !was_claimed => false,
                OnDisk::AsLeft => return self.append_or_replace(home),
                OnDisk::Missing | OnDisk::Behind => return self.replace(home),
                OnDisk::Damaged(bytes) => {
                    home.set_aside(&home.game_file(self.id()), &bytes)?;
                    return self.replace(home);
                }
            };
            amendments.push(self.fork(is_original_saved));
        }
    }

    /// Leaves the file to the program that has the game now.
    fn skip_write(&mut self) -> Result<(), Problem> {
        self.unsaved_from = None;
        if self.is_closed {
            self.leave_to_others();
        }
        Ok(())
    }

    /// Whether a game with nothing new to save must be written all the same.
    fn has_lost_its_file(&mut self, home: &Home) -> Result<bool, Problem> {
        if !self.is_closed {
            // Another program clears away a game with no move, if it finds it unclaimed.
            let is_exposed = self.file.is_untouched() && !self.is_claimed();
            return Ok(is_exposed && !home.storage().has(&home.game_file(self.id())));
        }
        // This is the last chance to notice a file that was replaced after the last move.
        let on_disk = self.compare_with_file(home)?;
        if !on_disk.lacks_something() && (matches!(on_disk, OnDisk::Ahead) || !self.is_claimed()) {
            self.leave_to_others();
        }
        Ok(on_disk.lacks_something())
    }

    /// Whether the game has gone on in its file, and has not been played here since.
    pub fn is_outdated(&self, home: &Home) -> bool {
        self.is_written() && matches!(self.compare_with_file(home), Ok(OnDisk::Ahead))
    }

    /// Writes the game again if its file has been replaced by one that lacks some of it.
    pub fn write_if_replaced(
        &mut self,
        home: &Home,
        amendments: &mut Vec<Amendment>,
    ) -> Result<(), Problem> {
        if self.is_written() && self.compare_with_file(home)?.lacks_something() {
            self.rewrite();
            return self.write(home, amendments);
        }
        Ok(())
    }

    /// Lets go of a game that another program has taken over. The claim file stays, so that the
    /// game's own file is recorded as it then is.
    fn leave_to_others(&mut self) {
        self.claim = None;
        self.needs_recording = false;
    }

    /// Fails unless this program has the game.
    pub fn require_claim(&mut self, home: &Home) -> Result<(), Problem> {
        if self.try_to_claim(home)? {
            return Ok(());
        }
        Err(home.storage().holder_of(&home.claim_file(self.id())).into())
    }

    /// Returns `false` if another program has the game.
    fn try_to_claim(&mut self, home: &Home) -> Result<bool, Problem> {
        if !self.is_claimed() {
            self.claim = None;
            self.claim = home.claim(self.id())?;
        }
        Ok(self.claim.is_some())
    }

    fn compare_with_file(&self, home: &Home) -> Result<OnDisk, Problem> {
        let path = home.game_file(self.id());
        if self.tail.as_ref().is_some_and(|tail| tail.is_end_of(&path, home)) {
            return Ok(OnDisk::AsLeft);
        }
        let Some(bytes) = home.storage().read_if_present(&path, Limit::GAME)? else {
            return Ok(OnDisk::Missing);
        };
        let found = match GameFile::parse(&path, &bytes) {
            Ok(found) => found,
            Err(problem) if matches!(problem.cause(), Cause::NewerFormat(_)) => {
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

    fn append_or_replace(&mut self, home: &Home) -> Result<(), Problem> {
        // Writing the file afresh at twice its compact size costs a constant for each move.
        let longest = 2 * self.file.compact_length() + home.storage().slack();
        let tail = self.tail.as_ref().filter(|tail| tail.length < longest);
        let Some(&Tail { length, next: Some(NextLine { mut checksum, draws }), .. }) = tail else {
            return self.replace(home);
        };
        let line = self.file.write_step(self.unsaved_from.unwrap_or(0), draws, &mut checksum);
        home.storage().append(&home.game_file(self.id()), line.as_bytes())?;
        let length = length + line.len() as u64;
        self.tail = Some(Tail { length, last_line: line.into(), next: self.next_line(checksum) });
        self.unsaved_from = None;
        self.has_unsaved_play = false;
        Ok(())
    }

    fn replace(&mut self, home: &Home) -> Result<(), Problem> {
        let (bytes, checksum) = self.file.write();
        home.storage().replace(&home.game_file(self.id()), &bytes)?;
        self.tail = Some(Tail::of(&bytes, self.next_line(checksum)));
        self.unsaved_from = None;
        self.has_unsaved_play = false;
        self.has_damage_to_keep = false;
        Ok(())
    }

    fn next_line(&self, checksum: Checksum) -> Option<NextLine> {
        Some(NextLine { checksum, draws: self.file.record.draws.len() })
    }

    /// Leaves the file as it is, and goes on under a new id.
    fn fork(&mut self, is_original_saved: bool) -> Amendment {
        let original = self.id();
        let copy = original.derived(self.file.progress.time.0 ^ self.file.fingerprint());
        let reason = Reason::Forked { original, copy, is_original_saved };
        reason.apply(&mut self.file.identity, &mut self.file.progress);
        self.leave_to_others();
        self.needs_recording = true;
        self.tail = None;
        self.unsaved_from = Some(0);
        Amendment { slot: self.slot, reason }
    }

    /// Removes the file of a game with no move, unless another program has played in it.
    pub fn remove_untouched(&mut self, home: &Home) -> Result<(), Problem> {
        if let OnDisk::Ahead | OnDisk::Diverged = self.compare_with_file(home)? {
            self.leave_to_others();
            return Ok(());
        }
        home.storage().remove(&home.game_file(self.id()))
    }

    /// Adds the game's line to the records, unless it is there.
    pub fn record(&mut self, home: &Home, lock: &HomeLock) -> Result<(), Problem> {
        if self.needs_recording {
            home.record(lock, &[self.summary()])?;
            self.needs_recording = false;
        }
        Ok(())
    }

    /// Lets other programs have the game, and leaves no mark for the next start.
    pub fn release(self, home: &Home, lock: &HomeLock) -> Result<(), Problem> {
        let id = self.id();
        match self.claim.filter(|claim| !claim.is_lost()) {
            Some(claim) => home.remove_claim(lock, id, claim),
            None => Ok(()),
        }
    }
}
