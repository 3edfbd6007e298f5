//! Writing what all programs share, the state and the records, once the games' own files are saved.

use std::mem;

use super::{Due, Saver, is_disposable};
use crate::{
    Origin, Problem,
    format::checked_lines::FormatError,
    home::{HomeLock, state::State},
    saving::writer::Writer,
};

impl Saver {
    /// Brings the state and the records up to date, and lets go of the closed games.
    pub(super) fn settle(&mut self) -> Result<(), Problem> {
        let lock = self.home.lock()?;
        let state = self.write_state(&lock);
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
                // It is to be resumed. Its claim file stays, for a later start to clear it away.
                continue;
            }
            let filed = self.file_away(&mut writer, &lock, state.is_ok());
            if filed.is_ok() && state.is_ok() {
                result = result.and(writer.release(&self.home, &lock).map_err(Problem::from));
            } else {
                result = result.and(filed);
                self.writers.push(writer);
            }
        }
        state.and(result)
    }

    /// Records a closed game. One with no move is removed, once the state no longer names it.
    fn file_away(
        &self,
        writer: &mut Writer,
        lock: &HomeLock,
        is_state_written: bool,
    ) -> Result<(), Problem> {
        if writer.is_worth_recording() {
            match writer.record(&self.home, lock) {
                // The game's own file has its tally, and reading the records tells the player.
                Err(FormatError::Newer(_)) => {}
                recorded => recorded?,
            }
        }
        if writer.file.is_untouched() && writer.is_claimed() && is_state_written {
            writer.remove_untouched(&self.home)?;
        }
        Ok(())
    }

    /// Merges this program's changes into the state file, and notes any that another program has made.
    pub(super) fn write_state(&mut self, lock: &HomeLock) -> Result<State, Problem> {
        // The state must never name a game that is not on disk yet.
        let id_on_disk = |slot| {
            let writer = self.writers.iter().find(|writer| writer.slot == slot);
            writer.filter(|writer| writer.is_written()).map(Writer::id)
        };
        let ours = self.on_screen.filter(|_| self.due.last_game);
        let last = ours.and_then(|games| id_on_disk(games.current));
        let previous = ours.and_then(|games| id_on_disk(games.previous?));
        let mut found = None;
        let edited = self.home.edit_state(lock, &self.state, |state| {
            found = Some((state.last, state.looked_at.clone()));
            // Where there are no locks, another program may have written over ours.
            state.bests.merge(&self.state.bests);
            if last.is_some() {
                state.last = last;
                state.previous = previous;
            }
            if self.due.settings_rules {
                state.settings_rules = self.state.settings_rules;
            }
            if self.due.window_size {
                state.window_size = self.state.window_size;
            }
            for writer in
                self.writers.iter().filter(|writer| writer.is_closed && writer.is_written())
            {
                state.bests.include(writer.file.record.rules, writer.file.progress.tally);
                if !writer.has_been_last && writer.file.identity.origin != Origin::Dealt {
                    state.note_look_at(writer.summary());
                }
            }
        });
        // Another program's changes are news once, even if ours cannot be written.
        if let Some((last, looked_at)) = found {
            self.has_news |= last != self.state.last || looked_at != self.state.looked_at;
            self.state.last = last;
            self.state.looked_at = looked_at;
        }
        let state = edited?;
        if last.is_some() {
            self.state_as_written = Some(state.to_bytes());
        }
        self.due = Due { last_game: self.due.last_game && last.is_none(), ..Due::default() };
        self.state = state.clone();
        Ok(state)
    }
}
