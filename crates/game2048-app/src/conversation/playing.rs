//! The commands that play and read the game in play.

use game2048_assets::{say, sentences};
use game2048_core::{Board, Direction, Tile};
use game2048_profile::{Moved, Undone};

use super::{AdviceGiven, Dialogue, Prompt, request::Request};
use crate::{
    model::Model,
    words::{self, spoken},
};

impl Dialogue<'_> {
    pub(super) fn slide(&mut self, direction: Direction) {
        if !self.model.game().legal_moves().contains(direction) {
            self.say(say!("message-nothing-moves", direction = direction));
            return self.say_if_over();
        }
        if self.model.is_followed() {
            return self.ask_for_tile(direction);
        }
        let is_advised =
            [AdviceGiven::Hint, AdviceGiven::Warning(direction)].contains(&self.advice);
        if !is_advised
            && let Some(check) = self.model.check_move(direction)
            && let Some(warning) = self.wait(|_| check)
        {
            self.advice = AdviceGiven::Warning(direction);
            return self.say(warning.text);
        }
        if !self.has_quit
            && let Some(moved) = self.model.play(direction)
        {
            self.describe_move(moved);
        }
    }

    pub(super) fn undo(&mut self) {
        if !self.model.games.can_undo() {
            return self.say(say!("line-nothing-to-undo"));
        }
        match self.model.undo() {
            Some(Undone::Move(turn)) => self.say_undone(turn.direction),
            Some(Undone::NewGame) => self.say_figures(),
            // The settings forbid it, and a notice says so.
            None => {}
        }
    }

    pub(super) fn redo(&mut self) {
        if self.model.game().undone_count() == 0 {
            self.say(say!("line-nothing-to-redo"));
        } else if let Some(moved) = self.model.redo() {
            self.describe_move(moved);
        }
    }

    fn ask_for_tile(&mut self, direction: Direction) {
        self.prompt = Prompt::NewTile(direction);
        self.say(say!("line-awaits-tile", direction = direction));
    }

    /// Takes the answer to where the new tile came, after a followed game's move in `direction`.
    pub(super) fn place_tile(&mut self, direction: Direction, request: Request) {
        match request {
            Request::Place(Some(spawn)) => {
                let Some(moved) = self.model.play_with_spawn(direction, spawn) else {
                    self.prompt = Prompt::NewTile(direction);
                    return;
                };
                self.describe_move(moved);
                if !self.model.game().is_over() {
                    self.hint();
                }
            }
            Request::Undo => self.say_undone(direction),
            _ => self.ask_for_tile(direction),
        }
    }

    /// The board to read out. While a question is open, that is the board which it is about.
    pub(super) fn board(&self) -> Board {
        match &self.prompt {
            Prompt::Puzzle(round) => round.board(),
            Prompt::Lesson(run) => run.board(),
            Prompt::Drill(run) => run.board(),
            Prompt::NewTile(direction) => self.model.game().board().slide(*direction).board,
            _ => self.model.game().board(),
        }
    }

    pub(super) fn read_row(&mut self, number: Option<usize>) {
        let count = self.board().size().rows();
        self.say(match number.filter(|number| (1..=count).contains(number)) {
            Some(number) => spoken::row(self.board(), number),
            None => say!("line-name-a-row", count = count),
        });
    }

    pub(super) fn read_column(&mut self, number: Option<usize>) {
        let count = self.board().size().columns();
        self.say(match number.filter(|number| (1..=count).contains(number)) {
            Some(number) => spoken::column(self.board(), number),
            None => say!("line-name-a-column", count = count),
        });
    }

    pub(super) fn read_score(&mut self) {
        // Another program may have set a best score meanwhile.
        self.wait(Model::list_games);
        self.say_figures();
    }

    pub(super) fn describe_game(&mut self) {
        self.say_figures();
        self.describe_position();
    }

    /// Reads the board, and what the player must know about this game.
    pub(super) fn describe_position(&mut self) {
        self.say(spoken::board(self.model.game().board()));
        self.say_if_over();
        if let Some(day) = self.model.earlier_daily() {
            let date = words::games::date(day.date(), self.model.today.date());
            self.say(say!("message-is-daily-of", date = date));
        }
        if self.model.saved_game().copy_of().is_some() {
            self.say(say!("line-in-a-copy"));
        }
    }

    /// Tells of a move. After a win there is nothing to answer: play just goes on.
    fn describe_move(&mut self, moved: Moved) {
        self.say(spoken::moved(&moved.turn, self.model.game().score()));
        if let Some(score) = self.model.rivals_score() {
            self.say(spoken::rival_had(score));
        }
        if let Some(split) = self.model.split_of(&moved) {
            self.say(words::race::split(&split));
        }
        let tile = self.model.game().rules().target();
        if moved.is_first_win && self.model.game().is_over() {
            self.say(say!("line-won-and-over", tile = tile));
        } else if moved.is_first_win {
            self.say(say!("line-won", tile = tile));
        }
        self.say_if_over();
        // Either result may change the player's level, which listing the games brings up to date.
        if moved.is_first_win || self.model.game().is_over() {
            self.invite();
        }
    }

    fn say_undone(&mut self, direction: Direction) {
        self.say(spoken::undid(direction, self.model.game().score()));
    }

    /// Reads the scores. They are not grouped, since a screen reader may pause at a comma.
    fn say_figures(&mut self) {
        let game = self.model.game();
        let best = self.model.games.best();
        let best_tile = game.largest_tile().max(best.tile.unwrap_or(Tile::TWO));
        let mut figures = vec![say!(
            "line-figures",
            score = game.score(),
            best = best.score,
            tile = words::tile(best_tile, 9),
            moves = game.move_count(),
        )];
        if let Some(seed) = game.seed().filter(|_| !self.model.is_followed()) {
            figures.push(say!("line-seed", seed = seed));
        }
        figures.extend(
            self.model.race_time().map(|time| say!("line-clock", time = words::race::time(time))),
        );
        self.say(sentences(figures));
    }

    fn say_if_over(&mut self) {
        if !self.model.game().is_over() {
            return;
        }
        self.say(say!("line-over", score = self.model.game().score()));
        if let Some(verdict) = self.model.against_rival() {
            self.say(say!("line-against-rival", verdict = verdict));
        }
        if self.model.finished_daily().is_some() {
            self.say(say!("line-how-to-compare"));
        }
    }
}
