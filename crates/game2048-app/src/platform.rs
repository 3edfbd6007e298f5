//! What the app may count on where it runs.

use game2048_profile::settings::BuiltInTheme;

use crate::{Command, Key, Theme};

/// The capabilities of a frontend and its host. The app asks these, and never which program it is in.
#[derive(Clone, Copy, Debug)]
pub struct Platform {
    /// Whether there are pixels, sound, file dialogs and a clipboard that can be read.
    pub has_window: bool,
    /// Whether the player has files and folders, and so knows what a path is.
    pub has_files: bool,
    /// Whether the program can end itself, and its window can fill the screen. A browser does both
    /// for its pages.
    pub owns_its_window: bool,
    /// Whether the system has a Back button, which also leaves a game that a link opened.
    pub has_back_button: bool,
    /// Whether the frontend passes [`Effect::Speak`](crate::Effect::Speak) on to a screen reader.
    pub can_speak: bool,
    /// Whether the system types into a text field, with a keyboard on screen if need be.
    pub has_text_input: bool,
    /// Whether the system has a sheet from which to send a text to other apps.
    pub has_share_sheet: bool,
    /// Whether the coach must be downloaded before it can answer.
    pub downloads_coach: bool,
    /// Whether the system keeps a key for itself.
    reserves: fn(Key) -> bool,
}

impl Platform {
    pub const WINDOW: Platform = Platform {
        has_window: true,
        has_files: true,
        owns_its_window: true,
        has_back_button: false,
        can_speak: false,
        has_text_input: false,
        has_share_sheet: false,
        downloads_coach: false,
        reserves: |_| false,
    };

    /// A terminal keeps Ctrl-Z for suspending the program.
    pub const TERMINAL: Platform =
        Platform { has_window: false, reserves: |key| key == Key::Ctrl('z'), ..Platform::WINDOW };

    /// A browser keeps its shortcuts, and Tab for moving its own focus.
    pub const BROWSER: Platform = Platform {
        has_window: true,
        has_files: false,
        owns_its_window: false,
        has_back_button: true,
        can_speak: true,
        has_text_input: true,
        has_share_sheet: false,
        downloads_coach: true,
        reserves: |key| match key {
            Key::Ctrl(letter) => !matches!(letter, 'z' | 'y'),
            Key::Function(_) | Key::Tab | Key::BackTab => true,
            _ => false,
        },
    };

    /// Whether `key` reaches the game.
    pub fn receives(self, key: Key) -> bool {
        !(self.reserves)(key.folded())
    }

    /// Whether `command` can be carried out here.
    pub(crate) fn offers(self, command: Command) -> bool {
        match command {
            Command::ToggleMute => self.has_window,
            Command::ToggleFullScreen => self.has_window && self.owns_its_window,
            Command::Quit => self.owns_its_window,
            _ => true,
        }
    }
}

/// Whether the system is set to light or to dark. A system that does not say counts as light.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Appearance {
    #[default]
    Light,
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
