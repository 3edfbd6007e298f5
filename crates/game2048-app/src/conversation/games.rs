//! The commands about other games: new, saved and daily ones, and those from elsewhere.

use game2048_assets::{capitalised, clauses, headed, list, say};
use game2048_profile::{Daily, GameCode, NewTiles, PastedBoard, Summary};

use super::{Dialogue, Prompt};
use crate::{
    ImportSource,
    model::{Model, Pending, Today},
    words::{self, spoken},
};

impl Dialogue<'_> {
    /// Runs an operation that puts another game in play, and describes that game if it succeeds.
    pub(super) fn switch(&mut self, operation: impl FnOnce(&mut Model) -> Pending<()>) {
        if self.wait(operation).is_some() {
            self.describe_game();
        }
    }

    pub(super) fn new_game(&mut self) {
        self.model.deal(self.model.game().rules(), None);
        self.say(spoken::board(self.model.game().board()));
    }

    pub(super) fn retry(&mut self, moves: Option<usize>) {
        let played = self.model.game().move_count();
        let Some(moves) = moves.filter(|&moves| moves <= played) else {
            return self.say(say!("line-name-a-move", count = played, example = played / 2));
        };
        self.model.retry(&self.model.saved_game().clone(), moves);
        self.describe_game();
    }

    /// Starts a game from the board in `text`.
    pub(super) fn set_up(&mut self, text: &str, new_tiles: NewTiles) {
        match text.parse() {
            Ok(PastedBoard { board }) => {
                if self.model.set_up(board, new_tiles) {
                    self.describe_game();
                    self.hint();
                }
            }
            Err(_) if GameCode::is_in(text) => self.open(text),
            Err(error) => self.say(say!("message-not-a-board", cause = error)),
        }
    }

    pub(super) fn open(&mut self, text: &str) {
        if self.wait(|model| model.import(ImportSource::Text(text.into()))) != Some(true) {
            if GameCode::is_in(text) {
                self.prompt = Prompt::RestOfCode(text.into());
            }
            return;
        }
        self.describe_game();
        let game = self.model.game();
        if game.move_count() > 0 && game.is_over() {
            self.say(say!("line-what-to-do-with-a-finished-one"));
        } else if game.move_count() > 0 {
            self.say(say!("line-what-to-do-with-it"));
        }
    }

    pub(super) fn share(&mut self) {
        if let Some(shared) = self.model.share(&self.model.saved_game().clone()) {
            self.say(shared.message);
        }
    }

    pub(super) fn beat(&mut self) {
        if self.model.game().move_count() == 0 {
            return self.say(say!("line-nothing-to-beat"));
        }
        self.switch(|model| model.beat(model.saved_game().id()));
    }

    pub(super) fn restore(&mut self, path: &str) {
        if self.wait(|model| model.restore(ImportSource::Text(path.into()))) == Some(true) {
            self.describe_game();
        }
    }

    pub(super) fn earlier_daily(&mut self, days_ago: Option<usize>) {
        let Some(list) = self.wait(Model::list_games) else { return };
        let today = Today::new(&list);
        match days_ago.and_then(|days| today.day.number().checked_sub(days)) {
            Some(number) => {
                self.switch(|model| model.play_daily_of(Daily::numbered(number), &today))
            }
            None => self.say(say!("line-name-a-day")),
        }
    }

    /// Reads the streak and the last week.
    pub(super) fn read_calendar(&mut self) {
        let Some(games) = self.wait(Model::list_games) else { return };
        let today = Today::new(&games);
        let next = say!("message-next-daily-at", time = today.next_time(self.model.time_zone));
        self.say(capitalised(&list(today.streak().into_iter().chain([next]))));
        for days_ago in 0..7 {
            let result =
                today.result_of(Daily::numbered(today.day.number().saturating_sub(days_ago)));
            let facts = [result.date, result.score].into_iter().chain(result.details);
            self.say(headed(days_ago, list(facts)));
        }
    }

    pub(super) fn list_games(&mut self) {
        for (number, game) in (1..).zip(self.saved_games()) {
            let headline = words::games::headline(&game, Some(self.model.saved_game().id()));
            let [time, size, moves] = words::games::details(&game, self.model.time_zone);
            let standing =
                game.standing.map(|standing| words::games::standing(standing, game.origin));
            let facts = [headline, size, moves].into_iter().chain(standing).chain([time]);
            self.say(say!("line-game", number = number, facts = clauses(facts)));
        }
    }

    pub(super) fn resume(&mut self, number: Option<usize>) {
        let games = self.saved_games();
        match number.and_then(|number| games.get(number.checked_sub(1)?)) {
            Some(game) => self.switch(|model| model.resume(game.id)),
            None if games.is_empty() => {}
            None => self.say(say!("line-name-a-game", count = games.len())),
        }
    }

    /// The saved games, newest first. If there is none, the player is told.
    fn saved_games(&mut self) -> Vec<Summary> {
        let mut games = self.wait(Model::list_games).map(|list| list.games).unwrap_or_default();
        games.retain(|game| !game.is_unlisted);
        if games.is_empty() {
            self.say(say!("label-no-games-yet"));
        }
        games
    }
}
