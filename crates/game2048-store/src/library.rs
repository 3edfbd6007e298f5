//! Looking at the saved games without claiming them.

use std::cmp::Reverse;

use crate::{
    GameFile, GameId, Home, Problem, Report, SavedGame, State, Summary,
    disk::{self, Limit},
    ledger,
};

impl Home {
    /// A game as last saved, even if another program has it open.
    ///
    /// # Errors
    /// If nothing of it can be read.
    pub fn peek(&self, id: GameId, report: &mut Report) -> Result<SavedGame, Problem> {
        let path = self.game_file(id);
        let bytes = disk::read(&path, Limit::GAME)?;
        let reading = GameFile::read(&path, &bytes)?;
        // Its player may be in the middle of adding a line.
        let is_being_written = !bytes.ends_with(b"\n") && self.claim_file(id).exists();
        let damage = reading.damage.filter(|_| !is_being_written);
        report.warnings.extend(damage.map(|damage| damage.so("what comes before it is used")));
        Ok(SavedGame { id, ..reading.game })
    }

    /// The game last played, if there is one.
    ///
    /// # Errors
    /// If nothing of it can be read.
    pub fn last_game(&self, report: &mut Report) -> Result<Option<SavedGame>, Problem> {
        let last = State::read(self, report).last.filter(|&id| self.game_file(id).exists());
        last.map(|id| self.peek(id, report)).transpose()
    }

    /// Every game, newest first, with the deleted ones that still count in the records.
    pub fn summaries(&self, report: &mut Report) -> Vec<Summary> {
        self.summaries_with(Vec::new(), report)
    }

    /// The same, taking the `known` games as they are instead of reading their files.
    pub(crate) fn summaries_with(&self, known: Vec<Summary>, report: &mut Report) -> Vec<Summary> {
        // Listed before the records are read, so that a game that closes meanwhile is in one or the other.
        let claimed = self.claimed_ids();
        let mut games = ledger::read(self, report);
        games.values_mut().for_each(|game| game.deleted = true);
        for id in self.saved_ids().into_iter().filter(|&id| known.iter().all(|game| game.id != id))
        {
            match games.get_mut(&id) {
                Some(game) if !claimed.contains(&id) => game.deleted = false,
                _ => match self.peek(id, report) {
                    Ok(game) if game.is_untouched() => {}
                    Ok(game) => _ = games.insert(id, GameFile::of(&game).summary()),
                    Err(problem) => report.warnings.push(problem),
                },
            }
        }
        games.extend(known.into_iter().map(|game| (game.id, game)));
        let mut games: Vec<Summary> = games.into_values().collect();
        games.sort_by_key(|game| Reverse((game.time, game.id)));
        games
    }
}
