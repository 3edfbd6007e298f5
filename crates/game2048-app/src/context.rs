//! What every screen may read, and none may change.

use std::time::Duration;

use game2048_core::Game;
use game2048_profile::{
    OpenGames,
    settings::{BuiltInTheme, Switch},
};
use jiff::tz::TimeZone;

use crate::{Preferences, Theme, rival::Rival, words::Message};

/// The kind of frontend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontend {
    /// `game2048-gui`.
    Window,
    /// `game2048-tty`.
    Terminal,
    /// `game2048-tty --plain`, which gets [announcements](crate::Announcement) and draws nothing.
    Lines,
}

/// Whether the system is set to light or to dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Appearance {
    /// Also where it does not say.
    #[default]
    Light,
    /// Light text on a dark ground.
    Dark,
}

impl Appearance {
    pub(crate) fn theme(self) -> Theme {
        match self {
            Appearance::Light => BuiltInTheme::default().into(),
            Appearance::Dark => BuiltInTheme::dark().into(),
        }
    }
}

/// What the host tells the app about where it runs.
#[derive(Clone, Copy, Debug)]
pub struct Surroundings {
    /// Who shows it.
    pub frontend: Frontend,
    /// The player's. Finding it takes time, so it is asked for only when a date is shown.
    pub time_zone: fn() -> TimeZone,
}

/// When the app next needs a [`tick`](crate::App::tick) and a redraw, if no input comes. The
/// sooner is the less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wake {
    /// Something is moving.
    NextFrame,
    /// At this time since the start.
    At(Duration),
    /// Nothing is happening.
    Never,
}

impl From<Option<Duration>> for Wake {
    fn from(time: Option<Duration>) -> Wake {
        time.map_or(Wake::Never, Wake::At)
    }
}

pub struct Context {
    /// Since the start.
    pub now: Duration,
    pub games: OpenGames,
    /// That of the current game, if it has one that is still saved.
    pub rival: Option<Rival>,
    pub preferences: Preferences,
    pub surroundings: Surroundings,
    /// For a player who has set none.
    pub system_theme: Theme,
    pub full_screen: Switch,
    pub is_saving_broken: bool,
}

impl Context {
    pub fn game(&self) -> &Game {
        self.games.current().game()
    }

    /// The score that the game to beat had after as many moves as this one has.
    pub fn rivals_score(&self) -> Option<u64> {
        Some(self.rival.as_ref()?.score_after(self.game().move_count()))
    }

    /// How this game's score compares with the last of the game to beat.
    pub fn against_rival(&self) -> Option<Message> {
        Some(self.rival.as_ref()?.verdict(self.game().score()))
    }

    /// Whether moves may be undone, and hints asked for.
    pub fn allows_help(&self) -> bool {
        self.preferences.settings.undo_and_hints == Switch::On
    }

    /// A stray new game can be taken back whatever the settings say.
    pub fn can_undo(&self) -> bool {
        self.games.can_take_back() || (self.allows_help() && self.games.can_undo())
    }

    pub fn is_animated(&self) -> bool {
        self.preferences.settings.animation.stretch().is_some()
    }

    pub fn has_window(&self) -> bool {
        self.surroundings.frontend == Frontend::Window
    }
}
