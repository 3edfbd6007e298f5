//! Keeps one open game's file up to date. What cannot be written stays here until it can.

mod file;
mod loading;

use game2048_core::Board;

use super::open_game::{Amendment, Reason, Slot};
use crate::{
    Daily, GameFile, GameId, Home, Lock, Origin, SavedGame, StorageError, Summary, Timestamp,
    format::checked_lines::FormatError, games::saved_game::Update, home::HomeLock,
};
use file::Tail;

pub use loading::IfTaken;

pub struct Writer {
    pub slot: Slot,
    pub file: GameFile,
    board: Board,
    score: u64,
    /// Whether the game's handle is gone.
    pub is_closed: bool,
    /// Whether the game has been the last one, and not only been looked at.
    pub has_been_last: bool,
    /// Whether the records may lack a line for the game as it now stands.
    pub needs_recording: bool,
    /// Whether the file was damaged when it was read, and is still to be set aside.
    pub has_damage_to_keep: bool,
    /// Whether the game is a daily one that had its first move on another day.
    is_late: bool,
    /// Whether other programs begin games under this id too, as with the day's first try.
    has_common_id: bool,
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

impl Writer {
    /// For a game that has no file yet.
    pub fn new(slot: Slot, game: &SavedGame) -> Writer {
        Writer {
            slot,
            file: GameFile::of(game),
            board: game.game().board(),
            score: game.game().score(),
            is_closed: false,
            has_been_last: false,
            needs_recording: true,
            has_damage_to_keep: false,
            is_late: false,
            has_common_id: false,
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

    /// Whether the game has no file yet, or has been played since that was written.
    pub fn has_unsaved_work(&self) -> bool {
        // A daily game with no move can be begun again, unless another program has played in it by now.
        let can_begin_again = self.has_common_id && self.file.is_untouched();
        self.has_unsaved_play || (self.tail.is_none() && !self.is_written() && !can_begin_again)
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
        // The handle posted this before it heard that the game has gone on.
        if update.moves.is_empty() && update.from < self.file.record.moves.len() {
            return;
        }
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
                tail.forbid_appending();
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

    /// Adds the game's line to the records, unless it is there.
    pub fn record(&mut self, home: &Home, lock: &HomeLock) -> Result<(), FormatError> {
        if self.needs_recording {
            home.record(lock, &[self.summary()])?;
            self.needs_recording = false;
        }
        Ok(())
    }

    /// Lets other programs have the game, and leaves no mark for the next start.
    pub fn release(self, home: &Home, lock: &HomeLock) -> Result<(), StorageError> {
        let id = self.id();
        match self.claim.filter(|claim| !claim.is_lost()) {
            Some(claim) => home.remove_claim(lock, id, claim),
            None => Ok(()),
        }
    }
}
