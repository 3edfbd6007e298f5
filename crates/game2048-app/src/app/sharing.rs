//! Games on their way in and out: opened, challenged, and saved as files.

use std::path::PathBuf;

use game2048_assets::{message, say};
use game2048_profile::{
    Daily, Export, Opened, Origin, Printable, Problem, SavedGame, import::SeedCheck,
};

use super::App;
use crate::{
    Arrival, Dialog, Effect, Frontend, GameAction, Given, Intent, Question,
    screens::{Event, MoveKeys, Offer, Screen},
    words::Games,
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
        if self.stack.top().takes_backups() && !matches!(given, Given::Link(_)) {
            return self.output.ask(Question::Restore(given));
        }
        // The line mode's `open` asks for the game.
        let is_asked_for = self.context.platform.frontend == Frontend::Lines;
        let intent = if is_asked_for {
            Intent::Play(self.context.games.random_seed())
        } else {
            Intent::Visit
        };
        self.output.ask_aside(Question::Import(given, intent));
    }

    /// Returns what to tell the player.
    pub(super) fn take_imported(&mut self, arrival: Arrival, check: SeedCheck) -> Option<String> {
        let is_own = self.saved_game().origin() != Origin::Imported;
        let is_playing = is_own && self.game().move_count() > 0 && !self.game().is_over();
        if is_own {
            self.before_import = is_playing.then_some(self.saved_game().id());
        }
        let way_back = matches!(arrival, Arrival::Play(_)) && is_playing;
        match arrival {
            Arrival::Play(game) => self.context.games.import(*game),
            Arrival::Visit(game) => self.context.games.visit(game),
        }
        self.output.notice = None;
        self.show_new_game();
        self.offer(Offer { check, move_keys: MoveKeys::Steer });
        if self.saved_game().origin() != Origin::Imported {
            Some(say!("message-is-own-game"))
        } else if self.game().move_count() > 0 && self.context.today.deals(self.game()) {
            Some(say!("message-has-todays-tiles"))
        } else {
            way_back.then(|| say!("message-own-game-is-saved", key = "back"))
        }
    }

    pub(super) fn why_not_opened(&self, problem: Problem) -> String {
        match self.context.platform.frontend {
            // There, no text is the name of a file.
            Frontend::Browser if problem == message!("cause-no-game-in-text").into() => {
                say!("message-no-game-in-paste")
            }
            _ => say!("message-not-opened", problem = problem),
        }
    }

    /// Leaves the coach's copy, or a game from elsewhere.
    pub(super) fn go_to_own_game(&mut self) {
        let current = self.saved_game();
        let before_import = self.before_import.filter(|_| current.origin() == Origin::Imported);
        if let Some(own) = self.context.games.own_game_behind_visit() {
            self.output.notice = None;
            self.context.games.resume(Opened::Here(own));
            self.show_new_game();
            // The answer is that game if it is free by now, or else says where it is open.
            if let Some(last) = self.context.games.own_game_elsewhere() {
                self.output.ask(Question::Game(last, GameAction::Resume));
            }
        } else if let Some(own) = current.copy_of().or(before_import) {
            self.output.ask(Question::Game(own, GameAction::Resume));
        } else {
            self.notify(say!("message-not-a-copy"));
        }
    }

    pub(super) fn challenge(&mut self, rival: &SavedGame, first_try_at: Option<Daily>) -> String {
        self.context.games.challenge(rival, first_try_at);
        self.show_new_game();
        say!("message-same-tiles")
    }

    /// Call it whenever another game has come on screen.
    pub(super) fn find_rival(&mut self) {
        self.context.rival = None;
        if let Some(challenge) = self.saved_game().rival() {
            self.output.ask_aside(Question::Rival(challenge));
        }
    }

    pub(super) fn place(&mut self, file: Export) {
        // A browser downloads the file, and says little or nothing of that itself.
        if let (Frontend::Browser, Some(games)) =
            (self.context.platform.frontend, file.games_backed_up())
        {
            self.notify(say!(
                "message-backed-up",
                games = Games(games as u64),
                file = Printable::whole(&file.name())
            ));
        }
        if self.context.has_window() {
            self.output.push(Effect::Dialog(Dialog::Save(file)));
        } else {
            self.output.ask_aside(Question::Save(file, None));
        }
    }

    pub(super) fn take_picked(&mut self, dialog: Dialog, path: Option<PathBuf>) {
        match (dialog, path) {
            (Dialog::Open, Some(path)) => self.import(Given::File(path)),
            (Dialog::Restore, Some(path)) => self.output.ask(Question::Restore(Given::File(path))),
            (Dialog::Open | Dialog::Restore, None) => self.notify(say!("message-no-dialog")),
            (Dialog::Save(file), path) => self.output.ask_aside(Question::Save(file, path)),
        }
    }
}
