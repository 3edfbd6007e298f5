//! Listing, reading and deleting saved games, with what is not saved yet taken into account.

use game2048_assets::message;

use super::Saver;
use crate::{
    GameId, OpenError, Problem, Report, SavedGame, Summary,
    saving::writer::{IfTaken, Writer},
};

impl Saver {
    /// Like [`Home::summaries`](crate::Home::summaries), but it sees what is not saved yet.
    pub fn summaries(&mut self, report: &mut Report) -> Vec<Summary> {
        self.receive(self.now);
        for writer in &mut self.writers {
            // A failure leaves the game unsaved, which the next save reports.
            let _ = writer.write_if_replaced(&self.home, &mut self.amendments);
        }
        let current = self.writers.iter().filter(|writer| !writer.is_outdated(&self.home));
        let open = current.map(Writer::summary);
        let games = self.home.summaries_with(open.collect(), report);
        self.raise_bests(&games);
        games
    }

    /// Raises the state's bests to those of the closed ones among `games`. The state is only an
    /// index, which a synced folder may have set back.
    pub(super) fn raise_bests<'a>(&mut self, games: impl IntoIterator<Item = &'a Summary>) {
        let old_bests = self.state.bests.clone();
        for game in games {
            if !self.is_open(game.id) {
                self.state.bests.include(game.rules, game.tally);
            }
        }
        self.due.bests |= self.state.bests != old_bests;
    }

    /// Like [`Home::peek`](crate::Home::peek), but it sees what is not saved yet.
    ///
    /// # Errors
    /// If nothing of the game can be read.
    pub fn peek(&mut self, id: GameId, report: &mut Report) -> Result<SavedGame, OpenError> {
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
        self.writers[index].require_claim(&self.home)?;
        self.writers[index].write(&self.home, &mut self.amendments)?;
        let lock = self.home.lock()?;
        self.write_state(&lock)?;
        let writer = &mut self.writers[index];
        writer.record(&self.home, &lock)?;
        self.home.storage().remove(&self.home.game_file(writer.id()))?;
        // The game is gone; a claim file that stays is cleared at the next start.
        let _ = self.writers.remove(index).release(&self.home, &lock);
        Ok(())
    }

    /// Claims a game that has no handle, as its file has it, and returns its place in `writers`.
    pub(super) fn hold(&mut self, mut id: GameId, report: &mut Report) -> Result<usize, OpenError> {
        self.receive(self.now);
        if let Some(index) = self.writers.iter().position(|writer| writer.id() == id) {
            if !self.writers[index].is_closed {
                return Err(OpenError::Other(message!("cause-open-here").into()));
            }
            self.writers[index].write(&self.home, &mut self.amendments)?;
            // If the game has just forked, the line that the player has seen is the fork.
            id = self.writers.remove(index).id();
        }
        let slot = self.outbox.new_slot();
        let (mut writer, _) = Writer::load(&self.home, slot, id, None, IfTaken::Refuse, report)?;
        writer.is_closed = true;
        // The records may have lost the game's line.
        writer.needs_recording = true;
        self.writers.push(writer);
        Ok(self.writers.len() - 1)
    }
}
