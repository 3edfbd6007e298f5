//! One open game and its file.

use std::fs::{self, File};

use game2048_core::{GameError, Record, SeededRng};

use crate::{
    GameFile, GameId, Home, Origin, Problem, Report, SavedGame, Standing, Tally, Timestamp, Update,
    disk::{self, Limit},
    game_file::Refusal,
    sealed::Seal,
};

/// The file is written afresh when it is this much more than twice its compact size. That costs a
/// constant for each move, however long the game.
const SLACK: usize = 1 << 16;

/// The end of a file that lines can be added to.
#[derive(Clone, Copy, Debug)]
struct Tail {
    seal: Seal,
    length: usize,
}

#[derive(Debug)]
pub(super) struct OpenGame {
    /// The app's name for it. The file's id differs if it had to become a copy.
    pub known_as: GameId,
    pub file: GameFile,
    pub is_closing: bool,
    pub is_deleted: bool,
    pub needs_recording: bool,
    claim: Option<File>,
    /// `None` if the whole file must be written.
    tail: Option<Tail>,
    unsaved_from: Option<usize>,
    /// A damaged file that could not be set aside yet.
    damaged: Option<Vec<u8>>,
}

impl OpenGame {
    pub fn new(mut file: GameFile, now: Timestamp) -> OpenGame {
        file.progress.time = now;
        OpenGame {
            known_as: file.id,
            file,
            is_closing: false,
            is_deleted: false,
            needs_recording: true,
            claim: None,
            tail: None,
            unsaved_from: Some(0),
            damaged: None,
        }
    }

    /// `None` if another program has the game. Where no claim can be made, as in a read-only
    /// folder, the game still opens, and is claimed at its first save.
    pub fn load(
        home: &Home,
        id: GameId,
        report: &mut Report,
    ) -> Result<Option<(OpenGame, SavedGame)>, Problem> {
        let was_abandoned = home.claim_file(id).exists();
        let claim = match home.claim(id) {
            Ok(None) => return Ok(None),
            claim => claim.ok().flatten(),
        };
        let path = home.game_file(id);
        let give_up = |problem| {
            let _ = home.lock().and_then(|_lock| disk::remove(&home.claim_file(id)));
            problem
        };
        let bytes = disk::read(&path, Limit::GAME).map_err(give_up)?;
        let set_aside = || claim.as_ref().and_then(|_| disk::set_aside(&path, &bytes).ok());
        let kept_as = |aside: &std::path::Path| format!("it is kept as {}", aside.display());
        let reading = GameFile::read(&path, &bytes).map_err(|refusal| match refusal {
            Refusal::Ruined(problem) => match set_aside().filter(|_| disk::remove(&path).is_ok()) {
                Some(aside) => give_up(problem.so(kept_as(&aside))),
                None => give_up(problem),
            },
            Refusal::Newer(problem) => give_up(problem),
        })?;

        let game = SavedGame { id, ..reading.game };
        let mut open = OpenGame::new(GameFile::of(&game), game.progress.time);
        match reading.damage {
            None => {
                open.tail = bytes
                    .ends_with(b"}\n")
                    .then_some(Tail { seal: reading.seal, length: bytes.len() });
                (open.unsaved_from, open.needs_recording) = (None, was_abandoned);
            }
            Some(damage) => {
                let damage = damage
                    .so(format!("the game is recovered up to move {}", game.game.move_count()));
                match set_aside() {
                    Some(aside) => report.warnings.push(damage.so(kept_as(&aside))),
                    None => {
                        report.warnings.push(damage);
                        open.damaged = Some(bytes);
                    }
                }
            }
        }
        open.claim = claim;
        Ok(Some((open, game)))
    }

    /// The game as it is in memory, which may be ahead of its file.
    pub fn game(&self) -> Result<SavedGame, GameError> {
        let GameFile { origin, progress, .. } = self.file;
        let mut record: Record = self.file.record.clone();
        record.played = progress.played;
        Ok(SavedGame {
            id: self.known_as,
            origin,
            game: record.resume()?,
            progress,
            unsaved_from: None,
        })
    }

    pub fn apply(&mut self, update: Update, now: Timestamp) {
        self.unsaved_from =
            Some(self.unsaved_from.map_or(update.from, |from| from.min(update.from)));
        self.needs_recording = true;
        self.file.apply(update);
        self.file.progress.time = now;
    }

    pub fn mark_deleted(&mut self) {
        (self.is_closing, self.is_deleted, self.needs_recording) = (true, true, true);
    }

    pub fn is_claimed(&self) -> bool {
        self.claim.is_some()
    }

    pub fn save(&mut self, home: &Home) -> Result<(), Problem> {
        let Some(from) = self.unsaved_from else { return Ok(()) };
        self.ensure_claim(home)?;
        if self.file.id != self.known_as {
            // The original keeps the records, so that the game counts once.
            (self.file.progress.standing, self.file.progress.tally) =
                (Standing::Unranked, Tally::default());
        }
        let path = home.game_file(self.file.id);
        if let Some(bytes) = &self.damaged {
            disk::set_aside(&path, bytes)?;
            self.damaged = None;
        }
        let compact_length = 2 * self.file.record.moves.len() + 11 * self.file.record.draws.len();
        // A file that someone has removed or changed cannot be added to.
        let is_as_left =
            |tail: &Tail| fs::metadata(&path).is_ok_and(|file| file.len() == tail.length as u64);
        self.tail = Some(
            match self
                .tail
                .filter(|tail| tail.length < 2 * compact_length + SLACK && is_as_left(tail))
            {
                Some(Tail { mut seal, length }) => {
                    let line = self.file.write_step(from, &mut seal);
                    disk::append(&path, line.as_bytes())?;
                    Tail { seal, length: length + line.len() }
                }
                None => {
                    let (bytes, seal) = self.file.write();
                    disk::replace(&path, &bytes)?;
                    Tail { seal, length: bytes.len() }
                }
            },
        );
        self.unsaved_from = None;
        Ok(())
    }

    /// If another program took or changed the game while it was unclaimed, this one becomes a copy.
    fn ensure_claim(&mut self, home: &Home) -> Result<(), Problem> {
        while self.claim.is_none() {
            let known_length =
                self.tail.map(|tail| tail.length).or(self.damaged.as_ref().map(Vec::len));
            let claim = home.claim(self.file.id)?;
            let length =
                fs::metadata(home.game_file(self.file.id)).ok().map(|file| file.len() as usize);
            self.claim = claim.filter(|_| length.is_none() || length == known_length);
            if self.claim.is_none() {
                self.file.id =
                    GameId::random(&mut SeededRng::new(self.file.id.0 ^ self.file.progress.time.0));
                (self.file.origin, self.tail, self.damaged) = (Origin::Branch, None, None);
            }
        }
        Ok(())
    }

    /// The caller holds the home's lock.
    pub fn release(self, home: &Home) -> Result<(), Problem> {
        self.claim.map_or(Ok(()), |claim| {
            drop(claim);
            disk::remove(&home.claim_file(self.file.id))
        })
    }
}
