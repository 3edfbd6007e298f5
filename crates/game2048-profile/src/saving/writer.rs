//! Keeps one open game's file up to date. What cannot be written stays here until it can.

use game2048_core::SeededRng;

use super::open_game::{Fork, Slot};
use crate::{
    Cause, Consequence, GameFile, GameId, Home, Limit, Lock, Problem, Report, SavedGame, Timestamp,
    format::{checked_lines::Checksum, game_file::Reading},
    games::saved_game::Update,
    home::HomeLock,
};

/// The end of a file that lines can be added to.
#[derive(Clone, Copy)]
struct Tail {
    checksum: Checksum,
    length: u64,
}

enum Claim {
    Held(Lock),
    /// None could be made yet. With the file as it was read, to see whether anyone has changed it.
    Pending(Option<Vec<u8>>),
}

pub struct Writer {
    pub slot: Slot,
    pub file: GameFile,
    /// Its handle is gone.
    pub is_closed: bool,
    /// The records may lack a line for the game as it now stands.
    pub needs_recording: bool,
    /// It has become a copy, which the handle may not know yet.
    fork: Option<Fork>,
    claim: Claim,
    /// `None` if the whole file must be written.
    tail: Option<Tail>,
    /// How many moves the file has right, if it is behind.
    unsaved_from: Option<usize>,
    /// A damaged file that is still to be set aside.
    damaged: Option<Vec<u8>>,
}

impl Writer {
    /// For a game that has no file yet.
    pub fn new(slot: Slot, file: GameFile, claim: Option<Lock>) -> Writer {
        Writer {
            slot,
            file,
            is_closed: false,
            needs_recording: true,
            fork: None,
            claim: claim.map_or(Claim::Pending(None), Claim::Held),
            tail: None,
            unsaved_from: Some(0),
            damaged: None,
        }
    }

    /// Claims and reads a game; with no file, it starts as `new` if that is given. Where no claim
    /// can be made, as in a read-only folder, the game still opens, and is claimed at its first save.
    pub fn load(
        home: &Home,
        slot: Slot,
        id: GameId,
        new: Option<SavedGame>,
        report: &mut Report,
    ) -> Result<(Writer, SavedGame), Problem> {
        let was_abandoned = home.storage().has(&home.claim_file(id));
        let claim = match home.claim(id) {
            Ok(None) => return Err(home.storage().holder_of(&home.claim_file(id)).into()),
            claim => claim.ok().flatten(),
        };
        let found = read(home, id, claim.is_some());
        let (bytes, Reading { mut game, checksum, damage }) = match (found, new) {
            (Ok(Some(found)), _) => found,
            (Ok(None), Some(new)) => {
                return Ok((Writer::new(slot, GameFile::of(&new), claim), new));
            }
            (failure, _) => {
                if let Some((claim, lock)) = claim.zip(home.lock().ok()) {
                    let _ = remove_claim(home, &lock, id, claim);
                }
                return Err(failure.err().unwrap_or(Cause::GameIsGone.into()));
            }
        };
        game.identity.id = id;
        if damage.is_some() {
            keep_recorded_count(home, &mut game);
        }
        let mut writer = Writer::new(slot, GameFile::of(&game), claim);
        if let Some(damage) = damage {
            let mut damage = damage.so(Consequence::RecoveredTo(game.game().move_count()));
            match writer.is_claimed().then(|| home.set_aside(&home.game_file(id), &bytes)) {
                Some(Ok(aside)) => damage = damage.so(Consequence::KeptAs(aside)),
                _ => writer.damaged = Some(bytes.clone()),
            }
            report.warnings.push(damage);
        } else {
            let length = bytes.len() as u64;
            writer.tail = bytes.ends_with(b"}\n").then_some(Tail { checksum, length });
            writer.unsaved_from = None;
            writer.needs_recording = was_abandoned;
        }
        if !writer.is_claimed() {
            writer.claim = Claim::Pending(Some(bytes));
        }
        Ok((writer, game))
    }

    pub fn id(&self) -> GameId {
        self.file.identity.id
    }

    pub fn is_claimed(&self) -> bool {
        matches!(&self.claim, Claim::Held(lock) if !lock.is_lost())
    }

    pub fn is_written(&self) -> bool {
        self.unsaved_from.is_none()
    }

    pub fn is_worth_recording(&self) -> bool {
        !self.file.is_untouched() || self.file.summary().reveals_a_daily()
    }

    pub fn has_damage_to_keep(&self) -> bool {
        self.damaged.is_some()
    }

    pub fn apply(&mut self, update: Update, time: Timestamp) {
        self.unsaved_from =
            Some(self.unsaved_from.map_or(update.from, |from| from.min(update.from)));
        self.needs_recording = true;
        if update.draws.as_ref().is_some_and(|draws| *draws != self.file.record.draws) {
            // An appended line holds no draws, so the file is written afresh.
            self.tail = None;
        }
        self.file.apply(update);
        self.file.progress.time = time;
        if let Some(fork) = self.fork {
            fork.rename(&mut self.file.identity, &mut self.file.progress);
        }
    }

    /// Brings the file up to date, if it is behind.
    pub fn write(&mut self, home: &Home, forks: &mut Vec<Fork>) -> Result<(), Problem> {
        let has_file = || home.storage().has(&home.game_file(self.id()));
        // Another program clears away a game with no move, if it finds it unclaimed.
        if self.file.is_untouched() && !self.is_claimed() && !has_file() {
            self.unsaved_from = Some(0);
        }
        let Some(from) = self.unsaved_from else { return Ok(()) };
        self.ensure_claim(home, forks)?;
        let path = home.game_file(self.id());
        if let Some(bytes) = &self.damaged {
            home.set_aside(&path, bytes)?;
            self.damaged = None;
        }
        // Writing it afresh at twice its compact size costs a constant for each move.
        let longest = 2 * self.file.compact_length() + home.storage().slack();
        let is_compact = |tail: &Tail| tail.length < longest;
        // A file that someone has removed or changed cannot be added to.
        let is_as_left = |tail: &Tail| home.storage().length(&path) == Some(tail.length);
        let tail = match self.tail.filter(is_compact).filter(is_as_left) {
            Some(Tail { mut checksum, length }) => {
                let line = self.file.write_step(from, &mut checksum);
                home.storage().append(&path, line.as_bytes())?;
                Tail { checksum, length: length + line.len() as u64 }
            }
            None => {
                let (bytes, checksum) = self.file.write();
                home.storage().replace(&path, &bytes)?;
                Tail { checksum, length: bytes.len() as u64 }
            }
        };
        self.tail = Some(tail);
        self.unsaved_from = None;
        Ok(())
    }

    /// If another program took or changed the game while it was unclaimed, this one becomes a copy.
    pub fn ensure_claim(&mut self, home: &Home, forks: &mut Vec<Fork>) -> Result<(), Problem> {
        if matches!(&self.claim, Claim::Held(lock) if lock.is_lost()) {
            self.claim = Claim::Pending(self.file_if_as_left(home)?);
        }
        while let Claim::Pending(as_read) = &self.claim {
            let claim = home.claim(self.id())?;
            let found = home.storage().read_if_present(&home.game_file(self.id()), Limit::GAME)?;
            match claim.filter(|_| found.is_none() || found == *as_read) {
                Some(claim) => self.claim = Claim::Held(claim),
                None => forks.push(self.become_a_copy()),
            }
        }
        Ok(())
    }

    fn file_if_as_left(&self, home: &Home) -> Result<Option<Vec<u8>>, Problem> {
        let path = home.game_file(self.id());
        let is_as_left = |bytes: &Vec<u8>| {
            let reading = GameFile::read(&path, bytes).ok();
            reading.zip(self.tail).is_some_and(|(reading, tail)| reading.checksum == tail.checksum)
        };
        Ok(home.storage().read_if_present(&path, Limit::GAME)?.filter(is_as_left))
    }

    fn become_a_copy(&mut self) -> Fork {
        let original = self.id();
        let copy = GameId::random(&mut SeededRng::new(original.0 ^ self.file.progress.time.0));
        let fork = Fork { slot: self.slot, original, copy };
        fork.rename(&mut self.file.identity, &mut self.file.progress);
        self.fork = Some(fork);
        self.claim = Claim::Pending(None);
        self.tail = None;
        self.unsaved_from = Some(0);
        self.damaged = None;
        fork
    }

    /// Adds the game's line to the records, unless it is there.
    pub fn record(&mut self, home: &Home, lock: &HomeLock) -> Result<(), Problem> {
        if self.needs_recording {
            home.record(lock, &self.file.summary())?;
            self.needs_recording = false;
        }
        Ok(())
    }

    /// Lets other programs have the game, and leaves no mark for the next start.
    pub fn release(self, home: &Home, lock: &HomeLock) -> Result<(), Problem> {
        let id = self.id();
        match self.claim {
            Claim::Held(claim) => remove_claim(home, lock, id, claim),
            Claim::Pending(_) => Ok(()),
        }
    }
}

/// Under the home's lock, so that nobody locks the file between its release and its removal.
fn remove_claim(home: &Home, _: &HomeLock, id: GameId, claim: Lock) -> Result<(), Problem> {
    drop(claim);
    home.storage().remove(&home.claim_file(id))
}

/// A game's file and what it says; `None` if it is missing. A claimed file of which nothing can be
/// read is set aside.
fn read(home: &Home, id: GameId, is_claimed: bool) -> Result<Option<(Vec<u8>, Reading)>, Problem> {
    let path = home.game_file(id);
    let Some(bytes) = home.storage().read_if_present(&path, Limit::GAME)? else { return Ok(None) };
    let problem = match GameFile::read(&path, &bytes) {
        Ok(reading) => return Ok(Some((bytes, reading))),
        Err(problem) => problem,
    };
    if is_claimed
        && !matches!(problem.cause(), Cause::NewerFormat(_))
        && let Ok(aside) = home.set_aside(&path, &bytes)
        && home.storage().remove(&path).is_ok()
    {
        return Err(problem.so(Consequence::KeptAs(aside)));
    }
    Err(problem)
}

/// Damage takes moves from a game, but not what it reached or the help that it had.
fn keep_recorded_count(home: &Home, game: &mut SavedGame) {
    let games = home.summaries(&mut Report::default());
    if let Some(recorded) = games.iter().find(|recorded| recorded.id == game.id()) {
        game.progress.count.keep(recorded.tally, recorded.standing);
    }
}
