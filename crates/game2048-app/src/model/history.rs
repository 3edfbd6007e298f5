//! Operations on the saved games: listing, resuming, reading and deleting them.

use std::sync::Arc;

use game2048_assets::{message, say};
use game2048_core::{Board, Symmetry};
use game2048_profile::{
    GameId, Learning, Opened, Origin, Reviewed, SavedGame, Standing, Summary, Timestamp, level_of,
};

use super::{GameChange, Model, News, requests::Pending};
use crate::{
    ImportSource, Ticket,
    storage::{Query, backup},
    words::{Games, Grouped},
};

/// The saved games as they stood at one moment.
pub struct GameList {
    /// The newest game is first. Deleted games are listed too, since their results still count.
    pub games: Vec<Summary>,
    /// The reviews that are kept, oldest first.
    pub reviews: Vec<Reviewed>,
    pub learning: Learning,
    pub now: Timestamp,
}

impl GameList {
    /// The positions in which an unassisted game stands. The coach's view of one is help.
    pub fn positions_in_play(&self) -> Vec<Board> {
        let in_play = self.games.iter().filter(|game| game.can_be_helped());
        in_play.flat_map(|game| Symmetry::ALL.map(|way| game.board.transformed(way))).collect()
    }
}

/// The latest survey. With many games a survey takes a while, so its list is kept for the page that
/// shows them all, until a game is changed, deleted or restored.
pub(super) enum Survey {
    Outdated,
    /// The storage has yet to answer the request with this ticket.
    UnderWay(Ticket),
    Done(Arc<GameList>),
}

fn list_query() -> Query<GameList> {
    Query::new(|storage| {
        let games = storage.saver.summaries(storage.report);
        let reviews = storage.saver.home().reviews(storage.report);
        let learning = storage.saver.home().learning(storage.report);
        Ok(GameList { games, reviews, learning, now: storage.now })
    })
}

impl Model {
    pub fn list_games(&mut self) -> Pending<GameList> {
        self.ask(list_query(), |model, list| {
            model.catch_up_with(&list);
            list
        })
    }

    /// Lists the games while play goes on, for figures that may come late. The list comes as
    /// [`News::Surveyed`].
    pub fn survey(&mut self) {
        let ticket = self.ask_in_background(list_query(), |model, list| {
            model.catch_up_with(&list);
            let list = Arc::new(list);
            // The answer to an earlier survey may have been overtaken.
            if matches!(model.survey, Survey::UnderWay(latest) if !model.is_awaiting(latest)) {
                model.survey = Survey::Done(list.clone());
            }
            model.news.push_back(News::Surveyed(list));
        });
        self.survey = Survey::UnderWay(ticket);
    }

    /// Like [`survey`](Model::survey), but the latest one serves unless a game has changed since.
    pub fn renew_survey(&mut self) {
        match &self.survey {
            Survey::Done(list) => self.news.push_back(News::Surveyed(list.clone())),
            &Survey::UnderWay(ticket) if self.is_awaiting(ticket) => {}
            // A survey that is under way with no answer to come has failed.
            Survey::UnderWay(_) | Survey::Outdated => self.survey(),
        }
    }

    /// Like [`renew_survey`](Model::renew_survey), but input waits for the list.
    pub fn await_survey(&mut self) {
        self.renew_survey();
        if matches!(self.survey, Survey::UnderWay(_)) {
            self.hold_input_for_storage();
        }
    }

    /// Takes the bests, any help and the player's level from `list`.
    fn catch_up_with(&mut self, list: &GameList) {
        self.games.learn_from(&list.games);
        self.earned_level = level_of(&list.games);
    }

    /// Reads a saved game, to look at it. The game in play stays as it is.
    pub fn read_game(&mut self, id: GameId) -> Pending<SavedGame> {
        let query = Query::new(move |storage| Ok(storage.saver.peek(id, storage.report)?));
        self.ask(query, |_, game| game)
    }

    /// Puts a saved game in play.
    pub fn resume(&mut self, id: GameId) -> Pending<()> {
        let query = Query::new(move |storage| Ok(storage.saver.open(id, storage.report)?));
        self.ask(query, Model::switch_to)
    }

    pub(super) fn switch_to(&mut self, game: Opened) {
        self.games.resume(game);
        self.report_change(GameChange::Switched);
        let saved = self.saved_game();
        if saved.origin() == Origin::Daily && self.earlier_daily().is_none() {
            match saved.standing() {
                Standing::Unassisted => self.notify(say!("message-daily-game")),
                Standing::Assisted => self.notify(say!("message-daily-is-assisted")),
                Standing::Unranked => {}
            }
        }
    }

    /// Leaves the coach's copy, or a game from elsewhere, for the player's own game.
    pub fn return_to_own_game(&mut self) -> Pending<()> {
        if let Some(own) = self.games.own_game_behind_visit() {
            self.games.resume(Opened::Here(own));
            self.report_change(GameChange::Switched);
            // If that game only stood in for one that another program had, try for that one again.
            return match self.games.own_game_elsewhere() {
                Some(last) => self.resume(last),
                None => Pending::ready(Some(())),
            };
        }
        let current = self.saved_game();
        let before_import = self.before_import.filter(|_| current.origin() == Origin::Imported);
        let Some(own) = current.copy_of().or(before_import) else {
            self.notify(say!("message-not-a-copy"));
            return Pending::ready(None);
        };
        self.resume(own)
    }

    /// Deletes a saved game. Only a closed game can be deleted, so a new one takes the place of the
    /// game in play. If the delete fails, that game is opened again.
    pub fn delete(&mut self, id: GameId) {
        let was_in_play = self.saved_game().id() == id;
        self.games.close(id);
        self.survey = Survey::Outdated;
        if was_in_play {
            self.report_change(GameChange::Replaced);
        }
        let query = Query::new(move |storage| match storage.saver.delete(id, storage.report) {
            Ok(()) => Ok(None),
            Err(problem) if was_in_play => {
                storage.report.errors.push(problem.so(message!("consequence-game-is-kept")));
                Ok(Some(storage.saver.open(id, storage.report)?))
            }
            Err(problem) => Err(problem),
        });
        self.ask(query, |model, reopened: Option<Opened>| {
            let Some(game) = reopened else { return };
            model.games.resume(game);
            model.report_change(GameChange::Replaced);
        });
    }

    /// Saves now, and gives the games whose moves could not be saved.
    pub fn unsaved_games(&mut self) -> Pending<Vec<SavedGame>> {
        let query = Query::new(|storage| {
            // The games that are still unsaved say all that the failure would.
            let _ = storage.saver.flush(storage.now);
            Ok(storage.saver.unsaved_games())
        });
        self.ask(query.without_archive(), |_, games| games)
    }

    /// Gathers a backup, and writes it at the typed `path`, or else asks where to put it.
    pub fn back_up(&mut self, path: Option<String>) -> Pending<()> {
        self.ask(backup::back_up(path, self.time_zone), |model, (file, path)| match path {
            Some(path) => model.write_file(file, Some(path)),
            None => model.offer_file(file),
        })
    }

    /// Merges a backup in. The result says whether its last game is now in play.
    pub fn restore(&mut self, source: ImportSource) -> Pending<bool> {
        self.survey = Survey::Outdated;
        self.ask(backup::restore(source), |model, outcome| {
            model.preferences.take_restored(outcome.preferences, &outcome.added_settings);
            model.preferences.language().adopt();
            // On a new device, the player goes on where they left off.
            let last_game = outcome.last_game.filter(|_| model.game().moves().is_empty());
            let has_switched = last_game.is_some();
            if let Some(game) = last_game {
                model.games.resume(game);
                model.report_change(GameChange::Switched);
            }
            model.survey();
            let games = Games(outcome.counts.games as u64);
            let added = Grouped(outcome.counts.added as u64);
            model.notify(say!("message-restored", games = games, added = added));
            has_switched
        })
    }
}
