//! What every screen may read, and none may change.

use std::time::Duration;

use game2048_core::Game;
use game2048_profile::{
    Daily, OpenGames, Origin, Zone,
    settings::{BuiltInTheme, Switch},
};

use crate::{
    Command, Key, Preferences, Theme,
    rival::Rival,
    screens::Draft,
    words::{KeyName, Percent},
};

/// The kind of frontend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontend {
    /// `game2048-gui`.
    Window,
    /// `game2048-tty`.
    Terminal,
    /// `game2048-tty --plain`, which gets [announcements](crate::Announcement) and draws nothing.
    Lines,
    /// `game2048-web`, which draws as a window does, and is told what to [speak](crate::Effect::Speak).
    Browser,
}

impl Frontend {
    /// Whether `key` is the game's to use. A terminal keeps Ctrl-Z for suspending. A browser keeps
    /// its shortcuts, and Tab for moving its own focus.
    pub fn hears(self, key: Key) -> bool {
        match (self, key.folded()) {
            (Frontend::Terminal | Frontend::Lines, Key::Ctrl('z')) => false,
            (Frontend::Browser, Key::Ctrl(letter)) => matches!(letter, 'z' | 'y'),
            (Frontend::Browser, Key::Function(_) | Key::Tab | Key::BackTab) => false,
            _ => true,
        }
    }
}

/// Whether the coach can answer. Only in a browser is it ever anything but ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachStatus {
    /// It has not been asked for.
    Absent,
    /// The host has been asked for the coach, and has yet to say whether that takes a download.
    Requested,
    /// So much of it has been downloaded.
    Coming(Percent),
    /// The host has it, and is starting it.
    Waking,
    /// The last try failed.
    Unreachable,
    /// It answers at once.
    Ready,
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
#[derive(Clone, Debug)]
pub struct Platform {
    /// Who shows it.
    pub frontend: Frontend,
    /// The player's.
    pub time_zone: Zone,
    /// A web page's own, which turns a shared code into a link.
    pub address: Option<String>,
}

impl Platform {
    /// With no address.
    pub fn new(frontend: Frontend, time_zone: Zone) -> Platform {
        Platform { frontend, time_zone, address: None }
    }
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
    pub platform: Platform,
    /// For a player who has set none.
    pub system_theme: Theme,
    pub full_screen: Switch,
    pub keyboard: Switch,
    pub coach: CoachStatus,
    pub is_saving_broken: bool,
    pub today: Daily,
    /// How far a backup or a restore is, while one is under way.
    pub transfer: Option<Percent>,
    /// The board that the player has entered in Set up, until a game is started from it.
    pub draft: Option<Draft>,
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
    pub fn against_rival(&self) -> Option<String> {
        Some(self.rival.as_ref()?.verdict(self.game().score()))
    }

    /// The day of the current game, if that is a daily one of another day than today.
    pub fn earlier_daily(&self) -> Option<Daily> {
        self.games.current().daily().filter(|&day| day != self.today)
    }

    /// Whether the current game was the daily one on its day, and a new one has come since.
    pub fn is_daily_outdated(&self) -> bool {
        self.games.current().origin() == Origin::Daily && self.earlier_daily().is_some()
    }

    /// Whether one button leads back to the player's own game, from the coach's or a visited one.
    pub fn leads_to_own_game(&self) -> bool {
        self.games.current().copy_of().is_some() || self.games.own_game_behind_visit().is_some()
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

    /// Whether there are pixels, sound and file dialogs, as in a browser too.
    pub fn has_window(&self) -> bool {
        matches!(self.platform.frontend, Frontend::Window | Frontend::Browser)
    }

    /// Whether this frontend can carry `command` out. A browser closes and fills the screen itself.
    pub fn offers(&self, command: Command) -> bool {
        match command {
            Command::ToggleMute => self.has_window(),
            Command::ToggleFullScreen => self.platform.frontend == Frontend::Window,
            Command::Quit => self.platform.frontend != Frontend::Browser,
            _ => true,
        }
    }

    pub fn has_keyboard(&self) -> bool {
        self.keyboard == Switch::On
    }

    /// What to call `key` on screen, if the player can press it.
    pub fn name_of(&self, key: Key) -> Option<String> {
        let can_be_pressed = self.has_keyboard() && self.platform.frontend.hears(key);
        can_be_pressed.then(|| KeyName(key).to_string())
    }

    /// The same, for the first key that gives `command`.
    pub fn key_for(&self, command: Command) -> Option<String> {
        self.name_of(self.preferences.bindings.key_for(command)?)
    }

    /// If not, only the player may ask for it, since that means a download.
    pub fn has_coach(&self) -> bool {
        self.coach == CoachStatus::Ready
    }
}
