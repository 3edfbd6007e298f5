//! Keeps the files of one program's open games up to date. What cannot be written stays in
//! memory, and is tried again at the next flush.

mod open_game;

use game2048_core::Rules;

use crate::{
    GameFile, GameId, Home, Problem, Report, SavedGame, State, Summary, Timestamp, Update, disk,
    ledger,
};
use open_game::OpenGame;

/// Something to save.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A game that has no file yet.
    Add(Box<GameFile>),
    /// Moves, undos or help in an open game.
    Update(Box<Update>),
    /// The player has left this game. If it has no move, it is dropped.
    Close(GameId),
    /// The game on screen, and the one that undo brings back.
    Playing(GameId, Option<GameId>),
    /// The rules that the settings give.
    SettingsRules(Rules),
    /// The window's size, in logical pixels.
    WindowSize([u16; 2]),
}

/// One program's hold on the saved games.
#[derive(Debug)]
pub struct Autosave {
    home: Home,
    /// As read at the start.
    pub(crate) state: State,
    games: Vec<OpenGame>,
    playing: Option<(GameId, Option<GameId>)>,
    /// Changes to the state file that are not written yet.
    pending: Vec<Change>,
}

impl Autosave {
    /// Reads the state; writes nothing.
    pub fn new(home: Home, report: &mut Report) -> Autosave {
        Autosave {
            state: State::read(&home, report),
            home,
            games: Vec::new(),
            playing: None,
            pending: Vec::new(),
        }
    }

    /// The folders.
    pub fn home(&self) -> &Home {
        &self.home
    }

    /// Claims and loads a game; `None` if another program has it.
    ///
    /// # Errors
    /// If nothing of it can be read.
    pub fn open(&mut self, id: GameId, report: &mut Report) -> Result<Option<SavedGame>, Problem> {
        if let Some(open) = self.find(id) {
            open.is_closing = false;
            return open
                .game()
                .map(Some)
                .map_err(|error| Problem::new(&self.home.game_file(id), error));
        }
        let Some((open, game)) = OpenGame::load(&self.home, id, report)? else { return Ok(None) };
        self.games.push(open);
        Ok(Some(game))
    }

    /// The state as it was at the start.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Like [`Home::peek`], but it sees what is not saved yet.
    ///
    /// # Errors
    /// If nothing of the game can be read.
    pub fn peek(&mut self, id: GameId, report: &mut Report) -> Result<SavedGame, Problem> {
        match self.find(id).and_then(|open| open.game().ok()) {
            Some(game) => Ok(game),
            None => self.home.peek(id, report),
        }
    }

    /// Like [`Home::summaries`], but it sees what is not saved yet.
    pub fn summaries(&self, report: &mut Report) -> Vec<Summary> {
        let open = self.games.iter().filter(|game| !game.file.is_untouched());
        self.home.summaries_with(open.map(|game| game.file.summary()).collect(), report)
    }

    /// Removes a game's file; its tally stays in the records. `false` if another program has it.
    ///
    /// # Errors
    /// If the game cannot be read, or the records cannot be written.
    pub fn delete(&mut self, id: GameId, report: &mut Report) -> Result<bool, Problem> {
        if self.open(id, report)?.is_none() {
            return Ok(false);
        }
        if let Some(game) = self.find(id) {
            game.mark_deleted();
        }
        self.flush().map(|()| true)
    }

    fn find(&mut self, id: GameId) -> Option<&mut OpenGame> {
        self.games.iter_mut().find(|game| game.known_as == id)
    }

    /// Takes in a change, made at `now`. It touches no file.
    pub fn apply(&mut self, change: Change, now: Timestamp) {
        match change {
            Change::Add(file) => self.games.push(OpenGame::new(*file, now)),
            Change::Update(update) => {
                if let Some(game) = self.find(update.id) {
                    game.apply(*update, now);
                }
            }
            Change::Close(id) => {
                if let Some(game) = self.find(id) {
                    game.is_closing = true;
                }
            }
            Change::Playing(id, replaced) => {
                self.playing = Some((id, replaced));
                self.pending.push(change);
            }
            Change::SettingsRules(_) | Change::WindowSize(_) => self.pending.push(change),
        }
    }

    /// Writes and syncs all that has changed.
    ///
    /// # Errors
    /// With the first failure. Nothing is lost: call it again.
    pub fn flush(&mut self) -> Result<(), Problem> {
        let playing = self.playing.map(|(id, _)| id);
        let is_dropped = |game: &OpenGame| {
            game.is_closing && game.file.is_untouched() && Some(game.known_as) != playing
        };
        let mut saved = Ok(());
        for game in self.games.iter_mut().filter(|game| !is_dropped(game)) {
            saved = saved.and(game.save(&self.home));
        }
        saved?;
        if self.pending.is_empty() && !self.games.iter().any(|game| game.is_closing) {
            return Ok(());
        }

        let _lock = self.home.lock()?;
        let closing = || self.games.iter().filter(|game| game.is_closing);
        for game in closing().filter(|game| game.needs_recording && !game.file.is_untouched()) {
            ledger::append(&self.home, &game.file.summary())?;
        }
        let on_disk =
            |id| self.games.iter().find(|game| game.known_as == id).map_or(id, |game| game.file.id);
        self.state.edit_file(&self.home, |state| {
            for change in &self.pending {
                match *change {
                    Change::Playing(id, replaced) => {
                        (state.last, state.replaced) = (Some(on_disk(id)), replaced)
                    }
                    Change::SettingsRules(rules) => state.settings_rules = Some(rules),
                    Change::WindowSize(size) => state.window_size = Some(size),
                    Change::Add(_) | Change::Update(_) | Change::Close(_) => {}
                }
            }
            closing().for_each(|game| {
                state.bests.include(game.file.record.rules, game.file.progress.tally)
            });
        })?;
        self.pending.clear();
        for game in self.games.extract_if(.., |game| game.is_closing) {
            if (game.is_deleted || is_dropped(&game)) && game.is_claimed() {
                disk::remove(&self.home.game_file(game.file.id))?;
            }
            game.release(&self.home)?;
        }
        Ok(())
    }

    /// Closes every game, keeping the one on screen even if it has no move.
    ///
    /// # Errors
    /// If something could not be saved.
    pub fn finish(&mut self) -> Result<(), Problem> {
        self.games.iter_mut().for_each(|game| game.is_closing = true);
        // Of two frontends, the one that played last decides what resumes.
        if let Some((id, replaced)) = self.playing {
            let time = self.find(id).map(|game| game.file.progress.time);
            let other =
                State::read(&self.home, &mut Report::default()).last.filter(|&last| last != id);
            let other = other.and_then(|other| self.home.peek(other, &mut Report::default()).ok());
            if other.is_none_or(|other| other.is_untouched() || Some(other.progress.time) < time) {
                self.pending.push(Change::Playing(id, replaced));
            }
        }
        self.flush()
    }
}
