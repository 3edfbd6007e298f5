//! Listing, reading and deleting saved games, with what is not saved yet taken into account.

use game2048_assets::message;

use super::Saver;
use crate::{
    GameId, OpenError, Problem, Report, SavedGame, Summary, level_of,
    saving::{
        amendment::HandleId,
        writer::{GameWriter, IfInUse},
    },
};

impl Saver {
    /// Lists every game, as [`Home::summaries`](crate::Home::summaries) does, but with the moves
    /// that are not saved yet.
    pub fn summaries(&mut self, report: &mut Report) -> Vec<Summary> {
        self.receive(self.now);
        for writer in &mut self.writers {
            // A failure leaves the game unsaved, which the next save reports.
            let _ = writer.write_if_replaced(&self.home, &mut self.amendments);
        }
        let current = self.writers.iter().filter(|writer| !writer.is_stale(&self.home));
        let open = current.map(GameWriter::summary);
        let games = self.home.summaries_with(open.collect(), report);
        self.raise_bests(&games);
        let level = level_of(&games);
        if Some(level) != self.level() {
            self.state.level = Some(level.name().into());
            self.dirty.level = true;
        }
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
        self.dirty.bests |= self.state.bests != old_bests;
    }

    /// Reads a game without opening it, as [`Home::peek`](crate::Home::peek) does, but with the
    /// moves that are not saved yet.
    pub fn peek(&mut self, id: GameId, report: &mut Report) -> Result<SavedGame, OpenError> {
        self.receive(self.now);
        match self.trusted_writer(id) {
            Some(writer) => Ok(writer.file.game()?),
            None => self.home.peek(id, report),
        }
    }

    /// Removes the file of a game that is not open anywhere. The game's tally stays in the records.
    /// A delete that fails leaves the game as it was, and is not tried again.
    pub fn delete(&mut self, id: GameId, report: &mut Report) -> Result<(), Problem> {
        let index = self.load_closed(id, report)?;
        self.writers[index].require_lock(&self.home)?;
        self.writers[index].write(&self.home, &mut self.amendments)?;
        let home_lock = self.home.lock()?;
        self.write_state(&home_lock)?;
        let writer = &mut self.writers[index];
        writer.add_to_records(&self.home, &home_lock)?;
        self.home.storage().remove(&self.home.game_file(writer.id()))?;
        // The game is gone; a lock file that stays is cleared at the next start.
        let _ = self.writers.remove(index).release(&self.home, &home_lock);
        Ok(())
    }

    /// Locks and reads a game, without giving it a handle. Returns the index of its writer.
    pub(super) fn load_closed(
        &mut self,
        mut id: GameId,
        report: &mut Report,
    ) -> Result<usize, OpenError> {
        self.receive(self.now);
        if let Some(index) = self.writers.iter().position(|writer| writer.id() == id) {
            if !self.writers[index].is_closed {
                return Err(OpenError::Other(message!("cause-open-here").into()));
            }
            self.writers[index].write(&self.home, &mut self.amendments)?;
            // If the game has just forked, the line that the player has seen is the fork.
            id = self.writers.remove(index).id();
        }
        let handle = HandleId::new();
        let (mut writer, _) =
            GameWriter::load(&self.home, handle, id, None, IfInUse::Refuse, report)?;
        writer.is_closed = true;
        // The records may have lost the game's line.
        writer.needs_recording = true;
        self.writers.push(writer);
        Ok(self.writers.len() - 1)
    }
}
