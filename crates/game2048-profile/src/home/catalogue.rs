//! Looking at the saved games, even those that another program has open.

use std::cmp::Reverse;

use game2048_assets::message;

use super::{
    Home,
    records::{self, Records},
    state::State,
};
use crate::{
    GameFile, GameId, Limit, OpenError, Report, SavedGame, StorageError, Summary, games::help,
};

impl Home {
    /// Reads a game as it was last saved, without opening it. Of a damaged file this gives the
    /// valid beginning, with a warning. In an open game an unfinished last line is no damage, since
    /// another program may be appending it just now.
    pub fn peek(&self, id: GameId, report: &mut Report) -> Result<SavedGame, OpenError> {
        let path = self.game_file(id);
        let bytes = self.storage.read(&path, Limit::GAME)?;
        let mut reading = GameFile::read(&path, &bytes)?;
        let is_being_written = || {
            let Some(end) = bytes.iter().rposition(|&byte| byte == b'\n') else { return false };
            let whole_lines = &bytes[..=end];
            whole_lines.len() < bytes.len()
                && self.storage.has(&self.lock_file(id))
                && GameFile::read(&path, whole_lines).is_ok_and(|whole| whole.damage.is_none())
        };
        if let Some(damage) = reading.damage.filter(|_| !is_being_written()) {
            report.warnings.push(damage.so(message!("consequence-beginning-is-used")));
        }
        // A file that was copied or renamed goes by its name.
        reading.game.identity.id = id;
        Ok(reading.game)
    }

    /// Reads the state, or rebuilds it from the games if its file is missing or damaged.
    pub(crate) fn state(&self, report: &mut Report) -> State {
        self.read_state(report).unwrap_or_else(|| State::rebuilt(&self.summaries(report)))
    }

    /// Which game was last played, if it is still saved.
    pub fn last_id(&self, report: &mut Report) -> Option<GameId> {
        self.state(report).last.filter(|&id| self.storage.has(&self.game_file(id)))
    }

    /// Every game, newest first, with the deleted ones that still count in the records.
    pub fn summaries(&self, report: &mut Report) -> Vec<Summary> {
        self.summaries_with(Vec::new(), report)
    }

    /// Lists every game. The `open` ones are taken as given, and their files are not read.
    pub(crate) fn summaries_with(&self, open: Vec<Summary>, report: &mut Report) -> Vec<Summary> {
        // The locks are listed first, so a game that closes meanwhile is in them or in the records.
        let locked = self.locked_ids();
        let refresh = |games: &mut Records| {
            for id in self.saved_ids() {
                self.update_from_file(games, id, &mut Report::default());
            }
        };
        let mut games = self.read_records(refresh, report);
        self.take_in_conflict_copies(&mut games, report);
        // A game is unlisted until its file is found.
        for game in games.values_mut() {
            game.is_unlisted = true;
        }
        let is_played_here = |id| open.iter().any(|game| game.id == id && !game.is_unlisted);
        for id in self.saved_ids().into_iter().filter(|&id| !is_played_here(id)) {
            match games.get_mut(&id) {
                // Only its file can tell whether a game that stands at its start has any move.
                Some(game) if game.moves > 0 && !locked.contains(&id) => game.is_unlisted = false,
                _ => self.update_from_file(&mut games, id, report),
            }
        }
        for game in open {
            // A game with no move here must not hide what another program has played in it.
            if !game.is_unlisted || games.get(&game.id).is_none_or(|saved| saved.is_unlisted) {
                note(&mut games, game);
            }
        }
        let mut games: Vec<Summary> = games.into_values().collect();
        help::mark_helped(&mut games);
        games.sort_by_key(|game| Reverse((game.time, game.id)));
        games
    }

    /// Fills in the facts that a line of the first release lacks, from the game's file.
    pub fn complete(&self, summary: &mut Summary, report: &mut Report) {
        if summary.standing.is_some() || summary.is_unlisted {
            return;
        }
        match self.peek(summary.id, report) {
            Ok(game) => *summary = Summary { tally: summary.tally, ..game.summary() },
            Err(error) => report.warnings.push(error.into()),
        }
    }

    fn update_from_file(&self, games: &mut Records, id: GameId, report: &mut Report) {
        match self.peek(id, report) {
            Ok(game) => note(games, game.summary()),
            // A game in a browser's archive has not changed since it was recorded.
            Err(OpenError::Storage(StorageError::NotLoaded)) => {
                games.entry(id).and_modify(|game| game.is_unlisted = false);
            }
            Err(error) => report.warnings.push(error.into()),
        }
    }
}

/// Updates a game's record, unless the game has had neither a move nor a hint.
fn note(games: &mut Records, game: Summary) {
    if !game.is_unlisted || !game.hinted.is_empty() {
        records::update(games, game);
    }
}
