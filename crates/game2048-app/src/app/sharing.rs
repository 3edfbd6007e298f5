//! Games on their way in and out: opened, challenged, and saved as files.

use std::path::PathBuf;

use game2048_profile::{
    Cause, Daily, Export, GameId, Origin, Problem, SavedGame, import::SeedCheck,
};

use super::App;
use crate::{
    Arrival, Command, Dialog, Effect, Frontend, Given, Question,
    screen::{Event, MoveKeys, Offer, Screen},
    words::Message,
};

impl App {
    /// Offers what can be done with the current game, which the program was started with.
    pub fn offer_imported(&mut self, check: SeedCheck) {
        self.offer(Offer { check, move_keys: MoveKeys::Play });
    }

    fn offer(&mut self, offer: Offer) {
        let steps = self.stack.game.update(Event::Imported(offer), &self.context);
        self.carry_out(steps);
    }

    pub(super) fn import(&mut self, given: Given) {
        let seed = self.context.games.random_seed();
        self.output.ask_aside(Question::Import(given, seed));
    }

    /// Returns what to tell the player.
    pub(super) fn take_imported(
        &mut self,
        arrival: Arrival,
        check: SeedCheck,
        today: Daily,
    ) -> Option<Message> {
        let is_own = self.saved_game().origin() != Origin::Imported;
        let is_playing = is_own && self.game().move_count() > 0 && !self.game().is_over();
        if is_own {
            self.before_import = is_playing.then_some(self.saved_game().id());
        }
        match arrival {
            Arrival::New(game) => self.context.games.import(*game),
            Arrival::Known(game) => self.context.games.resume(game),
        }
        let game = self.game();
        let warning =
            (game.move_count() > 0 && today.deals(game)).then_some(Message::HasTodaysTiles);
        self.output.notice = None;
        self.show_new_game();
        self.offer(Offer { check, move_keys: MoveKeys::Steer });
        warning.or(is_playing.then(|| self.way_back()))
    }

    pub(super) fn why_not_opened(&self, problem: Problem) -> Message {
        match (problem.cause(), self.context.surroundings.frontend) {
            // There, no text is the name of a file.
            (Cause::NoGameInText, Frontend::Browser) => Message::NoGameInPaste,
            _ => Message::NotOpened(problem),
        }
    }

    fn way_back(&self) -> Message {
        let key = match self.context.surroundings.frontend {
            Frontend::Lines => Some("back".into()),
            _ => self.context.key_for(Command::OwnGame),
        };
        key.map_or(Message::OwnGameIsInTheList, Message::OwnGameIsSaved)
    }

    /// The game that the player left for the imported one on screen.
    pub(super) fn game_before_import(&self) -> Option<GameId> {
        self.before_import.filter(|_| self.saved_game().origin() == Origin::Imported)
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
