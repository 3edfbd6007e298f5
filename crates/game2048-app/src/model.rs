//! The app's state, and every operation on it: dealing, moving, resuming, reviewing, sharing.
//!
//! The model knows no screen. It has two users: the screens, and the line mode's conversation. Each
//! calls an operation, which is a method of [`Model`], and gets a typed result:
//!
//! - An operation on the open games, such as [`Model::play`], returns its result at once.
//! - One that needs the storage or the coach returns a [`Pending`] answer. See [`requests`].
//!
//! An operation may also leave [`News`] behind, which is for whoever shows the game and not only for
//! the caller: a notice, or that another game is now in play. And it may leave [`Effect`]s for the
//! host. The user of the model collects both after each call.

mod coaching;
mod daily;
mod drill;
mod history;
mod learning;
mod lesson;
mod notices;
mod play;
mod puzzles;
mod race;
mod requests;
mod rival;
mod settings;
mod sharing;
mod visiting;

pub use coaching::Warning;
pub use daily::Today;
pub use drill::{DrillEnd, DrillRun, words as drill_words};
pub use history::GameList;
pub use learning::{Invitation, ReviewUse};
pub use lesson::{Attempt, LessonRun};
pub use play::Draft;
pub use puzzles::{Answer, PuzzleRound};
pub use requests::Pending;
pub use settings::ThemeOption;
pub use sharing::SharedGame;
pub use visiting::Arrival;

use std::{collections::VecDeque, sync::Arc, time::Duration};

use game2048_ai::Level;
use game2048_assets::{Message, message, say};
use game2048_core::{Direction, Game, Turn};
use game2048_profile::{
    Daily, GameId, Moved, NewTiles, OpenGames, SavedGame, Timestamp, Zone, import::SeedCheck,
    settings::Switch,
};

use crate::{
    Appearance, Command, Effect, Key, Platform, Preferences, Reply, Theme, words::key_name,
};
use history::Survey;
use requests::Requests;

pub struct Model {
    /// The time since the start.
    pub now: Duration,
    /// The date when `now` was zero. See [`Model::date`].
    start_date: Timestamp,
    /// The games that are open. Change them only through the operations, which tell the screens.
    pub games: OpenGames,
    /// The score of the game to beat, at its start and after each move. Empty if none is saved.
    rival_scores: Vec<u64>,
    pub preferences: Preferences,
    pub today: Daily,
    pub is_saving_broken: bool,
    /// The board that the player has entered in Set up, until a game is started from it.
    pub draft: Option<Draft>,
    /// The level that the player's results give. See [`Model::level`] for the one that is in use.
    earned_level: Level,
    /// How many times a move of the player's has ended a game since the start.
    games_ended: u64,
    /// The game that the player left for an imported one, so that one key still brings it back.
    before_import: Option<GameId>,
    survey: Survey,
    /// The game whose review was last asked for.
    pub last_reviewed: Option<GameId>,
    /// When the player last moved; `None` if the board has been out of sight since.
    last_move_at: Option<Duration>,

    pub platform: Platform,
    pub time_zone: Zone,
    /// The web page's own address, which turns a shared code into a link.
    pub address: Option<String>,
    /// The theme for a player who has chosen none.
    pub system_theme: Theme,
    pub full_screen: Switch,
    pub has_keyboard: bool,

    pub requests: Requests,
    /// The news that has not been taken yet, oldest first.
    pub news: VecDeque<News>,
    pub effects: Vec<Effect>,
}

/// Something that has happened, for whoever shows the game.
#[expect(clippy::large_enum_variant, reason = "most news is a move, which should not allocate")]
pub enum News {
    /// A sentence to show for a moment, or to say.
    Notice(String),
    /// A sentence to say only, since a screen shows the same thing in its own way.
    Announcement(String),
    Game(GameChange),
    /// The saved games have been listed in the background.
    Surveyed(Arc<GameList>),
    /// Games from elsewhere have been held back, since they would give away today's daily tiles.
    Spoilers(Vec<Arrival>),
}

/// What has become of the game in play.
#[derive(Clone)]
pub enum GameChange {
    /// The player has made a move, or redone one.
    Moved(Moved),
    Blocked(Direction),
    Undone(Turn),
    /// The coach has played one move or more, ending with this one.
    CoachMoved(Moved),
    /// The player has asked for another game, and wants to see it.
    Switched,
    /// Another game has taken this one's place unasked, as when it is deleted.
    Replaced,
    /// The game that has just been switched to came from elsewhere, with this verdict on its seed.
    Opened(SeedCheck),
}

impl Model {
    pub fn new(
        games: OpenGames,
        preferences: Preferences,
        platform: Platform,
        time_zone: Zone,
        start_date: Timestamp,
        earned_level: Level,
    ) -> Model {
        let size_in_play = games.current().game().rules().size();
        let mut model = Model {
            now: Duration::ZERO,
            games,
            rival_scores: Vec::new(),
            preferences,
            today: Daily::on(start_date),
            start_date,
            survey: Survey::Outdated,
            is_saving_broken: false,
            draft: None,
            earned_level,
            games_ended: 0,
            before_import: None,
            last_reviewed: None,
            last_move_at: None,
            platform,
            time_zone,
            address: None,
            system_theme: Appearance::default().theme(),
            full_screen: Switch::Off,
            has_keyboard: true,
            requests: Requests::new(platform, size_in_play),
            news: VecDeque::new(),
            effects: Vec::new(),
        };
        model.find_rival();
        model
    }

    /// The game in play, with its id and its standing.
    pub fn saved_game(&self) -> &SavedGame {
        self.games.current()
    }

    pub fn game(&self) -> &Game {
        self.saved_game().game()
    }

    /// Whether the game is played elsewhere, so that the player places each new tile.
    pub fn is_followed(&self) -> bool {
        self.saved_game().new_tiles() == NewTiles::Placed
    }

    /// Whether one button leads back to the player's own game, from the coach's or a visited one.
    pub fn leads_to_own_game(&self) -> bool {
        self.saved_game().copy_of().is_some() || self.games.own_game_behind_visit().is_some()
    }

    /// Whether the settings allow undo and hints.
    pub fn allows_help(&self) -> bool {
        self.preferences.settings.undo_and_hints == Switch::On
    }

    /// Like [`allows_help`](Self::allows_help), and tells the player if the settings do not.
    pub fn require_help(&mut self) -> bool {
        self.require(self.allows_help(), message!("message-help-is-off"))
    }

    /// Returns `condition`, and gives the player the `refusal` if it is false.
    fn require(&mut self, condition: bool, refusal: Message) -> bool {
        if !condition {
            self.notify(refusal.to_string());
        }
        condition
    }

    /// The name to show for `key`, if the player can press it.
    pub fn name_of(&self, key: Key) -> Option<String> {
        let can_be_pressed = self.has_keyboard && self.platform.receives(key);
        can_be_pressed.then(|| key_name(key))
    }

    /// The name of the first key that gives `command`, if the player can press it.
    pub fn key_for(&self, command: Command) -> Option<String> {
        self.name_of(self.preferences.bindings.key_for(command)?)
    }

    /// Asks the host to do something.
    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Takes in a reply from the host.
    pub fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Answer(ticket, result, report) => self.receive_answer(ticket, result, &report),
            Reply::Progress(percent) => self.requests.storage_progress = Some(percent),
            Reply::Coach(ticket, reply) => self.receive_from_coach(ticket, reply),
            Reply::CoachStatus(status) => self.set_coach_status(status),
            Reply::Saving(result) => {
                self.is_saving_broken = result.is_err();
                self.notify(match result {
                    Ok(()) => say!("message-saving-works-again"),
                    Err(problem) => say!("message-cannot-save", problem = problem),
                });
            }
            Reply::Amended(amendment) => self.amend(&amendment),
            Reply::Recovered(id) => _ = self.resume(id),
            Reply::OthersHavePlayed => self.survey(),
            Reply::Today(today) => self.today = today,
            Reply::Problem(problem) => self.notify_of(&problem),
        }
    }
}
