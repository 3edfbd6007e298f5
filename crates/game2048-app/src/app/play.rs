//! Moves, undo and new games.

use game2048_core::{Direction, Game, RandomSource, Tile, Turn};

use super::{App, dialog::Outcome};
use crate::timeline::{Motion, Timeline};

#[derive(Debug)]
pub(super) struct Session {
    pub game: Game,
    /// Undo does not lower it, so the win screen shows once.
    largest_tile: Tile,
}

impl Session {
    pub fn new(game: Game) -> Session {
        Session { largest_tile: game.largest_tile(), game }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Best {
    pub score: u64,
    pub tile: Option<Tile>,
}

impl App {
    pub(super) fn play(&mut self, direction: Direction) {
        if !self.layers.is_empty() || self.outcome.is_some() {
            return;
        }
        match self.session.game.play(direction) {
            Some(turn) => self.game_changed(Some(turn)),
            None => self.animate(Motion::Blocked(direction)),
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(replaced) = self.replaced.take() {
            self.session = replaced;
            self.game_changed(None);
            self.held = None;
            self.notify("Your previous game is back.");
        } else if let Some(turn) = self.game().last_turn() {
            self.session.game.undo();
            self.game_changed(None);
            self.animate(Motion::Undo(turn));
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(turn) = self.session.game.redo() {
            self.game_changed(Some(turn));
        }
    }

    pub(super) fn new_game(&mut self) {
        let game = Game::new(self.game().rules(), self.seeds.next_u32().into());
        let old = std::mem::replace(&mut self.session, Session::new(game));
        // A second stray `n` must not put an untouched game in place of the real one.
        self.replaced.get_or_insert(old);
        self.layers.clear();
        self.game_changed(None);
        self.animate(Motion::Deal);
        self.notify("New game. Undo brings the previous one back.");
    }

    /// Brings all that depends on the game up to date, after `turn` or after a jump.
    pub(super) fn game_changed(&mut self, turn: Option<Turn>) {
        let Session { game, largest_tile } = &mut self.session;
        let first_win = game.is_won() && *largest_tile < game.rules().target();
        *largest_tile = game.largest_tile().max(*largest_tile);
        let best = self.best.entry(game.rules()).or_default();
        *best =
            Best { score: best.score.max(game.score()), tile: best.tile.max(Some(*largest_tile)) };
        self.outcome = Outcome::of(game, first_win, turn, self.now);
        if self.outcome.is_some() {
            self.held = None;
        }
        self.timeline = Timeline::default();
        if let Some(turn) = turn {
            if self.replaced.take().is_some() {
                self.notice = None;
            }
            self.animate(Motion::Move(turn));
        }
    }
}
