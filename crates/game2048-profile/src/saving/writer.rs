//! A writer keeps one game's file up to date.
//!
//! The writer has its own copy of the game, as a [`GameFile`]: the moves, and no boards.
//! [`apply`](GameWriter::apply) changes that copy, and notes from which move on the file is behind.
//! [`write`](GameWriter::write) then catches the file up. Since the two are separate, any number of
//! changes can wait in memory for a full disk, and go out in one write.
//!
//! Mostly a write appends one line. A new or damaged file is written whole, and so is one that
//! appended lines have made twice as long as it need be.
//!
//! Before a write, the writer compares the end of the file with what it last wrote there. If that
//! differs, another program or a synced folder has been at the file, and the writer reads it to see
//! who has more. A file that has nothing new is replaced. A file with moves of its own is left
//! alone, and the writer forks to a new id.

mod file;
mod loading;

use game2048_core::Board;

use super::amendment::{Amendment, AmendmentKind, HandleId};
use crate::{
    Daily, GameFile, GameId, Home, Lock, Origin, SavedGame, StorageError, Summary, Timestamp,
    format::checked_lines::FormatError, games::saved_game::Update, home::HomeLock,
};
use file::Tail;

pub use loading::IfInUse;

pub struct GameWriter {
    pub handle: HandleId,
    /// The game as its file should have it.
    pub file: GameFile,
    /// The current position, kept so that a summary needs no move to be played.
    board: Board,
    score: u64,
    /// Whether the game's handle has been dropped.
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
    /// The game's lock, if it could be taken. The disk may be full, or another program may have the
    /// game.
    lock: Option<Box<dyn Lock>>,
    /// How the file ended when it was last read or written; `None` if there has been no file.
    tail: Option<Tail>,
    /// The index of the first move that the file lacks or has wrong; `None` if the file is up to
    /// date.
    unsaved_from: Option<usize>,
    /// Whether the file lacks a move, an undo or a hint. A mere change of standing is worked out
    /// again at each opening, so it is not worth a fork.
    has_unsaved_play: bool,
}

impl GameWriter {
    /// A writer for a game that has no file yet.
    pub fn new(handle: HandleId, game: &SavedGame) -> GameWriter {
        GameWriter {
            handle,
            file: GameFile::of(game),
            board: game.game().board(),
            score: game.game().score(),
            is_closed: false,
            has_been_last: false,
            needs_recording: true,
            has_damage_to_keep: false,
            is_late: false,
            has_common_id: false,
            lock: None,
            tail: None,
            unsaved_from: Some(0),
            has_unsaved_play: false,
        }
    }

    pub fn id(&self) -> GameId {
        self.file.identity.id
    }

    pub fn summary(&self) -> Summary {
        let GameFile { identity, record, progress } = &self.file;
        Summary::new(*identity, record, progress, self.board, self.score)
    }

    pub fn has_lock(&self) -> bool {
        self.lock.as_ref().is_some_and(|lock| !lock.is_lost())
    }

    pub fn is_written(&self) -> bool {
        self.unsaved_from.is_none()
    }

    /// Whether the game has no file yet, or has been played since that was written.
    pub fn has_unsaved_work(&self) -> bool {
        // A daily game with no move is not worth keeping: another program may have played in it.
        let can_begin_again = self.has_common_id && self.file.is_untouched();
        self.has_unsaved_play || (self.tail.is_none() && !self.is_written() && !can_begin_again)
    }

    /// Whether this writer holds the game's lock, or held it until it was lost. Closing the game
    /// must then look at its file.
    pub fn has_had_lock(&self) -> bool {
        self.lock.is_some()
    }

    /// Whether the game belongs in the records. One with a hint does even if it has no move, since
    /// another game may stand in that position.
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

    /// Applies a change that was made at `time` to the writer's copy of the game.
    pub fn apply(&mut self, update: Update, time: Timestamp, amendments: &mut Vec<Amendment>) {
        // The handle sent this update before it heard that its game was replaced.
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
            // An appended line can add draws, but cannot take any back.
            if !draws.starts_with(&record.draws)
                && let Some(tail) = &mut self.tail
            {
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
            amendments.push(Amendment { handle: self.handle, kind: AmendmentKind::DailyIsLate });
        }
        // Until the handle gets the amendment, its updates still call the game a first try.
        if self.is_late {
            AmendmentKind::DailyIsLate.apply(&mut self.file.identity, &mut self.file.progress);
        }
    }

    /// Replaces the writer's game with `later`, which continues it.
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
            amendments.push(Amendment {
                handle: self.handle,
                kind: AmendmentKind::Replaced(Box::new(later)),
            });
        }
    }

    /// Adds the game's line to the records, unless it is there.
    pub fn add_to_records(&mut self, home: &Home, home_lock: &HomeLock) -> Result<(), FormatError> {
        if self.needs_recording {
            home.add_to_records(home_lock, &[self.summary()])?;
            self.needs_recording = false;
        }
        Ok(())
    }

    /// Unlocks the game, and removes its lock file.
    pub fn release(self, home: &Home, home_lock: &HomeLock) -> Result<(), StorageError> {
        let id = self.id();
        match self.lock.filter(|lock| !lock.is_lost()) {
            Some(lock) => home.unlock_game(home_lock, id, lock),
            None => Ok(()),
        }
    }
}
