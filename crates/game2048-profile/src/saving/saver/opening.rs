//! Opening saved games: at the start, from the list of games, and the daily game.

use game2048_assets::message;
use game2048_core::{Rules, SeededRng};

use super::Saver;
use crate::{
    Daily, DailyRecord, GameId, OpenError, Origin, Problem, Report, SavedGame, StorageError,
    Summary, Timestamp,
    saving::{
        amendment::HandleId,
        open_game::OpenGame,
        open_games::{OpenGames, Opened, leads_back},
        writer::{GameWriter, IfInUse},
    },
};

/// Which game the player wants at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartWith {
    /// The game that was last played.
    Last,
    /// The latest unfinished game with these rules.
    Unfinished(Rules),
    New,
}

/// What choosing the daily game gives.
pub enum DailyTry {
    /// The day's first try, new or resumed.
    First(Opened),
    /// The first try is over or deleted, so a further try is a game with a known seed.
    Again(Daily),
}

impl Saver {
    /// Opens the `wanted` game, or `fresh` if there is none. Later games take their seeds from
    /// `random`.
    pub fn start(
        &mut self,
        wanted: StartWith,
        fresh: SavedGame,
        random: SeededRng,
        now: Timestamp,
        report: &mut Report,
    ) -> OpenGames {
        self.receive(now);
        let (last, is_stand_in) = self.open_last(wanted, report);
        let previous = self.state.previous.filter(|&id| {
            last.as_ref().is_some_and(|last| last.id() != id && leads_back(last, id))
        });
        let previous = previous.and_then(|id| self.load(id, report).ok());
        let mut others = self.state.looked_at.clone();
        others.extend(self.look_at_locked_games(report));

        let is_suitable = last.as_ref().is_some_and(|last| match wanted {
            StartWith::Last => !is_a_missed_daily(last, now),
            StartWith::Unfinished(rules) => last.game().rules() == rules && !last.game().is_over(),
            StartWith::New => false,
        });
        let saved = match wanted {
            StartWith::Unfinished(rules) if !is_suitable => self.open_unfinished(rules, report),
            _ => None,
        };
        // The games start as they were left, and then switch as they would for the player.
        let (first, next) = match (last, saved) {
            (Some(last), _) if is_suitable => (last, None),
            (Some(last), Some(saved)) => (last, Some(saved)),
            (Some(last), None) => (last, Some(Opened::Loaded(self.sender.begin(fresh)))),
            (None, Some(Opened::Loaded(saved))) => (saved, None),
            (None, _) => (self.sender.begin(fresh), None),
        };
        let id = first.id();
        let bests = self.state.bests.clone();
        let mut games = OpenGames::new(first, previous, bests, random, self.sender.clone());
        games.learn_from(&others);
        games.last_elsewhere = self.state.last.filter(|_| is_stand_in);
        match next {
            // Nobody asked for this game, so it must be played before it becomes the last one.
            None if wanted == StartWith::Last && is_stand_in => {
                self.on_screen = Some(games.on_screen())
            }
            next => games.resume(next.unwrap_or(Opened::Here(id))),
        }
        games
    }

    /// Opens the game to resume, if there is one. The flag says whether the game on screen will
    /// only stand in for the state's last game: this program prefers another, or another program
    /// has that game open.
    fn open_last(&mut self, wanted: StartWith, report: &mut Report) -> (Option<OpenGame>, bool) {
        if let Some(id) = self.preferred.filter(|&id| Some(id) != self.state.last) {
            match self.load(id, report) {
                Ok(own) => return (Some(own), true),
                Err(error) => warn_of_damage(error, report),
            }
        }
        let Some(id) = self.state.last else { return (None, false) };
        match self.load(id, report) {
            Ok(last) => (Some(last), false),
            Err(OpenError::InUse(holder)) => {
                if wanted == StartWith::Last && !self.expects_visit {
                    let problem = Problem::in_file(&self.home.game_file(id), holder);
                    report.warnings.push(problem.so(message!("consequence-new-game-is-dealt")));
                }
                (None, true)
            }
            Err(error) => {
                warn_of_damage(error, report);
                (None, false)
            }
        }
    }

    /// The summaries of the games that have a lock file. Another program has such a game open, or
    /// was killed while it had. Opening and closing an abandoned game puts its last moves in the
    /// records.
    fn look_at_locked_games(&mut self, report: &mut Report) -> Vec<Summary> {
        let mut ids = self.home.locked_ids();
        ids.retain(|&id| !self.is_open(id));
        let look = |id| match self.load(id, report) {
            Ok(abandoned) => Some(abandoned.summary()),
            Err(_) => self.home.peek(id, &mut Report::default()).ok().map(|game| game.summary()),
        };
        ids.into_iter().filter_map(look).collect()
    }

    fn open_unfinished(&mut self, rules: Rules, report: &mut Report) -> Option<Opened> {
        let mut games = self.summaries(report);
        games.retain(|game| game.rules == rules && !game.is_unlisted && !game.is_over());
        // The player has left the coach's copy for some other game, or it would be the last one.
        games.retain(|game| game.copy_of.is_none());
        let open = |game: &Summary| {
            self.open(game.id, report).map_err(|error| warn_of_damage(error, report)).ok()
        };
        games.iter().find_map(open)
    }

    /// Opens a saved game, to resume it. Fails if another program has it open, or nothing of it can
    /// be read.
    pub fn open(&mut self, id: GameId, report: &mut Report) -> Result<Opened, OpenError> {
        self.open_or_begin(id, None, IfInUse::Refuse, report)
    }

    /// Opens the player's first try at the daily game of `now`, unless that is over.
    pub fn daily(&mut self, now: Timestamp, report: &mut Report) -> Result<DailyTry, OpenError> {
        self.receive(now);
        let daily = Daily::on(now);
        let result = DailyRecord::of(&self.summaries(report)).result(daily);
        let id = match result.filter(|result| result.is_on_time) {
            Some(result) => result.unfinished_first_try,
            None => Some(daily.first_try()),
        };
        let Some(id) = id else { return Ok(DailyTry::Again(daily)) };
        let new = SavedGame::new(id, Origin::Daily, daily.game());
        self.open_or_begin(id, Some(new), IfInUse::Refuse, report).map(DailyTry::First)
    }

    /// The daily game of `now`, if `rival` has played it and the player has made no move in it yet.
    pub fn untried_daily_of(
        &mut self,
        rival: &SavedGame,
        now: Timestamp,
        report: &mut Report,
    ) -> Option<Daily> {
        let daily = Some(Daily::on(now)).filter(|daily| daily.deals(rival.game()))?;
        let result = DailyRecord::of(&self.summaries(report)).result(daily);
        result.is_none_or(|result| !result.is_on_time).then_some(daily)
    }

    /// Opens the game `id` for the player. If it has no file, it starts as `new`.
    pub(super) fn open_or_begin(
        &mut self,
        id: GameId,
        new: Option<SavedGame>,
        if_in_use: IfInUse,
        report: &mut Report,
    ) -> Result<Opened, OpenError> {
        self.receive(self.now);
        let open = self.writers.iter_mut().find(|writer| writer.id() == id && !writer.is_closed);
        if let Some(writer) = open {
            // The player's input waits for this answer, so it is safe to replace their game now.
            if writer.is_outdated(&self.home) {
                self.amendments.push(writer.catch_up(&self.home, report)?);
            }
            return Ok(Opened::Here(id));
        }
        let mut game = self.make_handle(id, new, if_in_use, report)?;
        if game.can_be_helped() {
            let others = self.summaries(&mut Report::default());
            game.edit(|game| game.note_help_from(&others, &[]));
        }
        Ok(Opened::Loaded(game))
    }

    /// Opens the game `id` for the start, which looks for help from other games by itself.
    fn load(&mut self, id: GameId, report: &mut Report) -> Result<OpenGame, OpenError> {
        self.make_handle(id, None, IfInUse::Refuse, report)
    }

    /// Gives a handle to a game that has none, from its writer if that is still here, and otherwise
    /// from its file.
    fn make_handle(
        &mut self,
        id: GameId,
        mut new: Option<SavedGame>,
        if_in_use: IfInUse,
        report: &mut Report,
    ) -> Result<OpenGame, OpenError> {
        self.writers.retain(|writer| writer.id() != id || !writer.is_stale(&self.home));
        // A game that has just been closed, or is on a failing disk, is newer here than on disk.
        if let Some(writer) = self.writers.iter_mut().find(|writer| writer.id() == id) {
            let game = writer.file.game()?;
            writer.is_closed = false;
            return Ok(self.sender.open(writer.handle, game));
        }
        let handle = HandleId::new();
        if let Some(new) = &mut new {
            new.progress.time = self.date_for(handle);
        }
        let (writer, game) = GameWriter::load(&self.home, handle, id, new, if_in_use, report)?;
        self.writers.push(writer);
        Ok(self.sender.open(handle, game))
    }
}

/// Whether a first try had no move on its own day, so that it must not count for that day now.
fn is_a_missed_daily(game: &SavedGame, now: Timestamp) -> bool {
    game.origin() == Origin::Daily && game.is_untouched() && game.daily() != Some(Daily::on(now))
}

/// Reports why a game cannot be opened, unless it is only gone, in use or not loaded.
fn warn_of_damage(error: OpenError, report: &mut Report) {
    match error {
        OpenError::Gone | OpenError::InUse(_) | OpenError::Storage(StorageError::NotLoaded) => {}
        error => report.warnings.push(error.into()),
    }
}
