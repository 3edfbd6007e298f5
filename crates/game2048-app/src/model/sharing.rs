//! Operations on games that come from elsewhere, or go there: opening, sharing, exporting.

use std::path::PathBuf;

use game2048_assets::{message, say};
use game2048_profile::{
    Export, GameCode, GameId, Origin, Printable, Report, SavedGame, import::SeedCheck,
};

use super::{GameChange, Model, requests::Pending};
use crate::{
    Dialog, Effect, ImportSource,
    storage::{
        Query, StorageContext,
        import::{self, NotOpened},
    },
    words::{self, Games, Moves, Points, sharing::GameResult},
};

/// The seed for a visited game that comes with none. With a random one, each look at the game
/// would save another copy.
const SEED_OF_VISITS: u64 = 2048;

/// A game, ready for a friend.
pub struct SharedGame {
    pub code: GameCode,
    /// The text to send: the game's result, and its code or a link that holds the code.
    pub message: String,
}

impl Model {
    /// Shows a game from elsewhere. The player's own stays the last game until they move in this.
    pub fn visit(&mut self, source: ImportSource) {
        let name = say!("name-pasted-text");
        let visit = move |storage: &mut StorageContext| {
            let (game, check) = import::read(&source, &name, SEED_OF_VISITS, storage.saver.home())?;
            Ok((storage.saver.visit(game, storage.report)?, check))
        };
        self.ask(Query::new(move |storage| Ok(visit(storage))), |model, result| {
            let Some((game, check)) = model.tell_if_not_opened(result) else { return };
            model.remember_own_game();
            model.games.visit(game);
            model.report_arrival(check, false);
        });
    }

    /// Puts a copy of a game from elsewhere in play. The result says whether there was such a game.
    pub fn import(&mut self, source: ImportSource) -> Pending<bool> {
        let name = say!("name-pasted-text");
        let seed = self.games.random_seed();
        let query =
            Query::new(move |storage| Ok(import::read(&source, &name, seed, storage.saver.home())));
        self.ask(query, |model, result| {
            let Some((game, check)) = model.tell_if_not_opened(result) else { return false };
            let was_playing = model.remember_own_game();
            model.games.import(game);
            model.report_arrival(check, was_playing);
            true
        })
    }

    fn tell_if_not_opened<T>(&mut self, result: Result<T, NotOpened>) -> Option<T> {
        let notice = match result {
            Ok(game) => return Some(game),
            Err(NotOpened::Problem(problem)) => say!("message-not-opened", problem = problem),
            Err(NotOpened::NoGameInText) if self.platform.has_files => {
                say!("message-not-opened", problem = message!("cause-no-game-in-text"))
            }
            Err(NotOpened::NoGameInText) => say!("message-no-game-in-paste"),
        };
        self.notify(notice);
        None
    }

    /// Notes the game to come back to, and returns whether the player is in the middle of their own.
    fn remember_own_game(&mut self) -> bool {
        if self.saved_game().origin() == Origin::Imported {
            return false;
        }
        let is_playing = self.game().move_count() > 0 && !self.game().is_over();
        self.before_import = is_playing.then_some(self.saved_game().id());
        is_playing
    }

    fn report_arrival(&mut self, check: SeedCheck, names_way_back: bool) {
        self.report_change(GameChange::Switched);
        self.announce_opened(&check);
        self.report_change(GameChange::Opened(check));
        if self.saved_game().origin() != Origin::Imported {
            self.notify(say!("message-is-own-game"));
        } else if self.game().move_count() > 0 && self.today.deals(self.game()) {
            self.notify(say!("message-has-todays-tiles"));
        } else if names_way_back {
            self.notify(say!("message-own-game-is-saved", key = "back"));
        }
    }

    /// Announces the game in play as one that has just been opened.
    pub fn announce_opened(&mut self, check: &SeedCheck) {
        let points = Points(self.game().score());
        let moves = Moves(self.game().move_count() as u64);
        let verdict = words::sharing::verdict(check);
        self.announce(say!("message-opened", points = points, moves = moves, verdict = verdict));
    }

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
        let code = code.map_err(|error| self.notify_of_failure(&error.into())).ok()?;
        let message = GameResult::of(saved).message(match &self.address {
            Some(address) => format!("{address}#{code}"),
            None => code.to_string(),
        });
        Some(SharedGame { code, message })
    }

    /// Writes a saved game to a file of its own.
    pub fn export(&mut self, id: GameId) {
        let query =
            Query::new(move |storage| Ok(Export::of(&storage.saver.peek(id, storage.report)?)));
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
