//! Games on their way in and out: opened, challenged, and saved as files.

use std::path::PathBuf;

use game2048_core::Game;
use game2048_profile::{Export, SavedGame, import::SeedCheck};

use super::App;
use crate::{
    Dialog, Effect, Given, Question,
    screen::{Event, Screen},
    words::Message,
};

impl App {
    /// Offers what can be done with the current game, which has just been opened.
    pub fn offer_imported(&mut self, check: SeedCheck) {
        let steps = self.stack.game.update(Event::Imported(check), &self.context);
        self.carry_out(steps);
    }

    pub(super) fn import(&mut self, given: Given) {
        let seed = self.context.games.random_seed();
        self.output.ask_aside(Question::Import(given, seed));
    }

    /// Returns what to tell the player.
    pub(super) fn take_imported(&mut self, game: Game, check: SeedCheck) -> Option<Message> {
        let was_playing = self.game().move_count() > 0 && !self.game().is_over();
        self.context.games.import(game);
        self.output.notice = None;
        self.show_new_game();
        self.offer_imported(check);
        was_playing.then_some(Message::LastGameIsSaved)
    }

    pub(super) fn challenge(&mut self, rival: &SavedGame) -> Message {
        self.context.games.challenge(rival);
        self.show_new_game();
        Message::SameTiles
    }

    /// Call it whenever another game has come on screen.
    pub(super) fn find_rival(&mut self) {
        self.context.rival = None;
        if let Some(challenge) = self.saved_game().rival() {
            self.output.ask_aside(Question::Rival(challenge));
        }
    }

    pub(super) fn place(&mut self, file: Export) {
        match self.context.has_window() {
            true => self.output.push(Effect::Dialog(Dialog::Save(file))),
            false => self.output.ask_aside(Question::Save(file, None)),
        }
    }

    pub(super) fn take_picked(&mut self, dialog: Dialog, path: Option<PathBuf>) {
        match (dialog, path) {
            (Dialog::Open, Some(path)) => self.import(Given::File(path)),
            (Dialog::Open, None) => self.notify(Message::NoDialog),
            (Dialog::Save(file), path) => self.output.ask_aside(Question::Save(file, path)),
        }
    }
}
