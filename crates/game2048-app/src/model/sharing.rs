//! Operations on games that go elsewhere: sharing and exporting.

use std::path::PathBuf;

use game2048_assets::say;
use game2048_profile::{Export, GameCode, GameId, Printable, Report, SavedGame};

use super::{Model, requests::Pending};
use crate::{
    Dialog, Effect,
    storage::Query,
    words::{Games, sharing::GameResult},
};

/// A game, ready for a friend.
pub struct SharedGame {
    /// The game's code, or on a web page, a link that holds the code.
    pub code: String,
    /// The text to send: the game's result, and `code`.
    pub message: String,
}

impl Model {
    /// Reads a saved game in order to share it. Its standing takes in any help from other games.
    pub fn read_game_to_share(&mut self, id: GameId) -> Pending<SavedGame> {
        let query = Query::new(move |storage| {
            let mut game = storage.saver.peek(id, storage.report)?;
            if game.can_be_helped() {
                game.note_help_from(&storage.saver.summaries(&mut Report::default()), &[]);
            }
            Ok(game)
        });
        self.ask(query, |_, game| game)
    }

    /// Makes the message that shares `saved`. If the game is too long for one, the player is told.
    pub fn share(&mut self, saved: &SavedGame) -> Option<SharedGame> {
        let code = GameCode::of(saved.game());
        let code = code.map_err(|error| self.notify_of(&error.into())).ok()?;
        let code = match &self.address {
            Some(address) => format!("{address}#{code}"),
            None => code.to_string(),
        };
        let message = GameResult::of(saved).message(&code);
        Some(SharedGame { code, message })
    }

    /// Writes a saved game to a file of its own.
    pub fn export(&mut self, id: GameId) {
        let zone = self.time_zone;
        let query = Query::new(move |storage| {
            Ok(Export::of(&storage.saver.peek(id, storage.report)?, storage.now, zone))
        });
        self.ask(query, Model::offer_file);
    }

    /// Asks the player where to put `file`. With no file dialog, it goes among the exports.
    pub(super) fn offer_file(&mut self, file: Export) {
        if !self.platform.has_window {
            return self.write_file(file, None);
        }
        // A browser downloads the file, and says little or nothing of that itself.
        if !self.platform.has_files && file.games_backed_up().is_some() {
            self.notify(written(file.games_backed_up(), Printable::whole(&file.name())));
        }
        self.emit(Effect::Dialog(Dialog::Save(file)));
    }

    /// Writes `file` at `path`, or else among the exports.
    pub fn write_file(&mut self, file: Export, path: Option<PathBuf>) {
        let games = file.games_backed_up();
        let query = Query::new(move |storage| storage.saver.home().export(&file, path.clone()));
        self.ask(query.without_archive(), move |model, path| {
            model.notify(written(games, Printable::path(&path)));
        });
    }
}

/// The notice that `file` has been written: a backup of so many games, or else one game's export.
fn written(games_backed_up: Option<usize>, file: Printable) -> String {
    match games_backed_up {
        Some(games) => say!("message-backed-up", games = Games(games as u64), file = file),
        None => say!("message-exported", file = file),
    }
}
