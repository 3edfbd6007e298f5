//! Listing, reading and deleting saved games, with what is not saved yet taken into account.

use super::Saver;
use crate::{Cause, GameId, Problem, Report, SavedGame, Summary, saving::writer::Writer};

impl Saver {
    /// Like [`Home::summaries`](crate::Home::summaries), but it sees what is not saved yet.
    pub fn summaries(&mut self, report: &mut Report) -> Vec<Summary> {
        self.receive(self.now);
        let open = self.writers.iter().map(|writer| writer.file.summary());
        self.home.summaries_with(open.collect(), report)
    }

    /// Like [`Home::peek`](crate::Home::peek), but it sees what is not saved yet.
    ///
    /// # Errors
    /// If nothing of the game can be read.
    pub fn peek(&mut self, id: GameId, report: &mut Report) -> Result<SavedGame, Problem> {
        self.receive(self.now);
        match self.writers.iter().find(|writer| writer.id() == id) {
            Some(writer) => Ok(writer.file.game()?),
            None => self.home.peek(id, report),
        }
    }

    /// Removes a game's file; its tally stays in the records. Nothing remembers the wish, so one
    /// that fails leaves the game as it was.
    ///
    /// # Errors
    /// If the game is open anywhere, or a file cannot be read or written.
    pub fn delete(&mut self, id: GameId, report: &mut Report) -> Result<(), Problem> {
        let index = self.hold(id, report)?;
        let writer = &mut self.writers[index];
        writer.ensure_claim(&self.home, &mut self.forks)?;
        writer.write(&self.home, &mut self.forks)?;
        let lock = self.home.lock()?;
        self.write_state(&lock)?;
        let writer = &mut self.writers[index];
        writer.record(&self.home, &lock)?;
        self.home.storage().remove(&self.home.game_file(writer.id()))?;
        // The game is gone; a claim file that stays is cleared at the next start.
        let _ = self.writers.remove(index).release(&self.home, &lock);
        Ok(())
    }

    /// The place in `writers` of a game that has no handle.
    fn hold(&mut self, id: GameId, report: &mut Report) -> Result<usize, Problem> {
        self.receive(self.now);
        match self.writers.iter().position(|writer| writer.id() == id) {
            Some(index) if self.writers[index].is_closed => Ok(index),
            Some(_) => Err(Cause::OpenHere.into()),
            None => {
                let (mut writer, _) =
                    Writer::load(&self.home, self.outbox.new_slot(), id, None, report)?;
                writer.is_closed = true;
                // The file is about to go, and the records may have lost its line.
                writer.needs_recording = true;
                self.writers.push(writer);
                Ok(self.writers.len() - 1)
            }
        }
    }
}
