//! Writing the files that all programs share, `state` and `records`, once the games' own files are
//! saved.

use std::mem;

use super::{Dirty, Saver, is_disposable};
use crate::{
    Origin, Problem,
    format::checked_lines::FormatError,
    home::{HomeLock, state::State},
    saving::writer::GameWriter,
};

impl Saver {
    /// Brings the state and the records up to date, and unlocks the closed games.
    pub(super) fn write_shared_files(&mut self) -> Result<(), Problem> {
        let home_lock = self.home.lock()?;
        let state = self.write_state(&home_lock);
        let mut result = Ok(());
        for mut writer in mem::take(&mut self.writers) {
            let is_ready = writer.is_written() || is_disposable(&writer, self.on_screen);
            if !writer.is_closed || !is_ready {
                self.writers.push(writer);
                continue;
            }
            let is_named =
                |state: &State| [state.last, state.previous].contains(&Some(writer.id()));
            if writer.file.is_untouched()
                && writer.is_written()
                && state.as_ref().is_ok_and(is_named)
            {
                // The next start resumes this game. Its lock file stays, so that a later start
                // clears the game away if it never gets a move.
                continue;
            }
            let recorded = self.record_closed(&mut writer, &home_lock, state.is_ok());
            if recorded.is_ok() && state.is_ok() {
                result = result.and(writer.release(&self.home, &home_lock).map_err(Problem::from));
            } else {
                result = result.and(recorded);
                self.writers.push(writer);
            }
        }
        state.and(result)
    }

    /// Adds a closed game to the records. A game with no move is removed, once the state has
    /// stopped naming it.
    fn record_closed(
        &self,
        writer: &mut GameWriter,
        home_lock: &HomeLock,
        is_state_written: bool,
    ) -> Result<(), Problem> {
        if writer.is_worth_recording() {
            match writer.add_to_records(&self.home, home_lock) {
                // The game's own file keeps its tally, and reading the records warns the player.
                Err(FormatError::Newer(_)) => {}
                recorded => recorded?,
            }
        }
        if writer.file.is_untouched() && writer.has_lock() && is_state_written {
            writer.remove_untouched(&self.home)?;
        }
        Ok(())
    }

    /// Merges this program's changes into the state file, and notes any that another program has
    /// made.
    pub(super) fn write_state(&mut self, home_lock: &HomeLock) -> Result<State, Problem> {
        // The state must never name a game that is not on disk yet.
        let id_on_disk = |handle| {
            let writer = self.writers.iter().find(|writer| writer.handle == handle);
            writer.filter(|writer| writer.is_written()).map(GameWriter::id)
        };
        let ours = self.on_screen.filter(|_| self.dirty.last_game);
        let last = ours.and_then(|games| id_on_disk(games.current));
        let previous = ours.and_then(|games| id_on_disk(games.previous?));
        let mut found = None;
        let edited = self.home.edit_state(home_lock, &self.state, |state| {
            found = Some((state.last, state.looked_at.clone()));
            // Where there are no locks, another program may have written over ours.
            state.bests.merge(&self.state.bests);
            if last.is_some() {
                state.last = last;
                state.previous = previous;
            }
            if self.dirty.settings_rules {
                state.settings_rules = self.state.settings_rules;
            }
            if self.dirty.level {
                state.level.clone_from(&self.state.level);
            }
            if self.dirty.window_size {
                state.window_size = self.state.window_size;
            }
            let closed = self.writers.iter().filter(|writer| writer.is_closed);
            for writer in closed.filter(|writer| writer.is_written()) {
                state.bests.include(writer.file.record.rules, writer.file.progress.tally);
                if !writer.has_been_last && writer.file.identity.origin != Origin::Dealt {
                    state.note_look_at(writer.summary());
                }
            }
        });
        // Another program's changes are reported once, even if ours cannot be written.
        if let Some((last, looked_at)) = found {
            self.others_have_played |= last != self.state.last || looked_at != self.state.looked_at;
            self.state.last = last;
            self.state.looked_at = looked_at;
        }
        let state = edited?;
        if last.is_some() {
            self.state_as_written = Some(state.to_bytes());
        }
        self.dirty =
            Dirty { last_game: self.dirty.last_game && last.is_none(), ..Dirty::default() };
        self.state = state.clone();
        Ok(state)
    }
}
