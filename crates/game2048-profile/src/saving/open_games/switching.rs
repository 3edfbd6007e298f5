//! Leaving one game for another, and coming back.

use std::mem;

use super::{OpenGames, Opened, leads_back};
use crate::{
    GameId,
    saving::open_game::{Change, OnScreen, OpenGame},
};

impl OpenGames {
    /// Puts a saved game on screen.
    pub fn resume(&mut self, opened: Opened) {
        match opened {
            Opened::Loaded(game) => self.switch_to(game),
            Opened::Here(id) if self.is_previous(id) => self.go_back(),
            Opened::Here(_) if self.is_visiting => self.adopt_visited(),
            Opened::Here(_) => self.make_current_last([]),
        }
    }

    /// Shows a game from elsewhere. The player's own game stays the last one until they move in the
    /// visited one.
    pub fn visit(&mut self, opened: Opened) {
        match opened {
            Opened::Loaded(game) => {
                let left = self.show(game);
                if !mem::replace(&mut self.is_visiting, true) {
                    self.previous = Some(left);
                }
                self.check_help_to_previous();
            }
            Opened::Here(id) if self.is_previous(id) => self.go_back(),
            Opened::Here(_) => {}
        }
    }

    pub fn is_visiting(&self) -> bool {
        self.is_visiting
    }

    /// The player's own game, while one from elsewhere is being looked at.
    pub fn own_game_behind_visit(&self) -> Option<GameId> {
        self.previous.as_ref().filter(|_| self.is_visiting).map(|own| own.id())
    }

    /// The player's last game, if another program has it open and the stand-in on screen has no
    /// move yet.
    pub fn own_game_elsewhere(&self) -> Option<GameId> {
        self.last_elsewhere.filter(|_| self.current.is_untouched())
    }

    /// Ends a visit by making the visited game the last one.
    pub(super) fn adopt_visited(&mut self) {
        if mem::take(&mut self.is_visiting) {
            let left = self.previous.take();
            self.make_current_last(left);
        }
    }

    /// Closes a game if it is open here, so that it can be deleted. If it was on screen, another
    /// game takes its place.
    pub fn close(&mut self, id: GameId) {
        if self.is_visiting && self.current.id() == id {
            self.go_back();
        } else if self.is_visiting && self.is_previous(id) {
            self.adopt_visited();
        }
        if self.current.id() == id {
            self.deal(self.current.game().rules(), None);
        }
        if let Some(left) = self.previous.take_if(|previous| previous.id() == id) {
            self.make_current_last(Some(left));
        }
    }

    fn is_previous(&self, id: GameId) -> bool {
        self.previous.as_ref().is_some_and(|previous| previous.id() == id)
    }

    /// Puts `game` on screen as the last game. Of the games that were open, one stays open if a key
    /// leads back to it.
    pub(super) fn switch_to(&mut self, game: OpenGame) {
        if self.is_visiting {
            self.go_back();
        }
        self.last_elsewhere = None;
        let is_new_game = game.is_untouched() && game.copy_of().is_none();
        let old = self.show(game);
        self.current.edit(|game| game.set_false_start(false));
        // A second stray `n` must not put an untouched game in place of the real one.
        let is_stray = old.is_untouched() && self.current.copy_of() != Some(old.id());
        let mut left = Vec::from_iter(self.previous.take());
        left.insert(if is_stray { left.len() } else { 0 }, old);
        for game in left.iter_mut().filter(|game| is_new_game && game.would_be_a_false_start()) {
            game.edit(|game| game.set_false_start(true));
        }
        let kept = left.iter().position(|game| leads_back(&self.current, game.id()));
        self.previous = kept.map(|index| left.remove(index));
        self.make_current_last(left);
    }

    /// Brings the previous game back, and closes the current one.
    pub(super) fn go_back(&mut self) {
        let Some(previous) = self.previous.take() else { return };
        let left = self.show(previous);
        // A game that the player comes back to has not been given up after all.
        self.current.edit(|game| game.set_false_start(false));
        // A visit has not changed which game is the last one, and neither does its end.
        if !mem::take(&mut self.is_visiting) {
            self.make_current_last(Some(left));
        }
    }

    /// Makes `game` the current game, and returns the one that it replaces.
    pub(super) fn show(&mut self, game: OpenGame) -> OpenGame {
        self.bests.include(game.game().rules(), game.tally());
        let left = mem::replace(&mut self.current, game);
        self.check_help_from(&left);
        left
    }

    pub(in crate::saving) fn on_screen(&self) -> OnScreen {
        OnScreen {
            current: self.current.handle,
            previous: self.previous.as_ref().map(|game| game.handle),
        }
    }

    /// Makes the current game the one that the next start resumes, and then closes the games that
    /// are `left`. The switch is sent first, or the saver would take a closed game with no move
    /// for the last game, and keep it.
    pub(super) fn make_current_last(&self, left: impl IntoIterator<Item = OpenGame>) {
        self.sender.send(Change::Switch(self.on_screen()));
        drop(left);
    }
}
