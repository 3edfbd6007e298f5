//! Which key does what.

use std::{fmt, str::FromStr};

use game2048_core::Direction;
use game2048_store::{Report, Settings, ini::Name};

use crate::{Command, Key, Keystroke, Screen};

/// Something that keys can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(usize);

/// Each action's key in `[keys]`, its label, its command and its default keys.
const ACTIONS: &[(&str, &str, Command, &str)] = &[
    ("Up", "Move up", Command::Move(Direction::Up), "Up w k"),
    ("Down", "Move down", Command::Move(Direction::Down), "Down s j"),
    ("Left", "Move left", Command::Move(Direction::Left), "Left a h"),
    ("Right", "Move right", Command::Move(Direction::Right), "Right d l"),
    ("Undo", "Undo", Command::Undo, "u Ctrl+Z"),
    ("Redo", "Redo", Command::Redo, "r Ctrl+Y"),
    ("NewGame", "New game", Command::NewGame, "n Ctrl+N"),
    ("Hint", "Hint", Command::Hint, "t Ctrl+T"),
    ("Autoplay", "Autoplay", Command::Autoplay, "p"),
    ("Review", "Review", Command::Review, "v Ctrl+R"),
    ("ToggleMute", "Mute", Command::ToggleMute, "m"),
    ("FullScreen", "Full screen", Command::ToggleFullScreen, "f F11"),
    ("Menu", "Menu", Command::Open(Screen::Menu), "Esc"),
    ("Help", "Help", Command::Open(Screen::Help), "? F1"),
    ("Quit", "Quit", Command::Quit, "q Ctrl+Q"),
];

impl Action {
    pub(crate) fn all() -> impl Iterator<Item = Action> {
        (0..ACTIONS.len()).map(Action)
    }

    pub(crate) fn setting(self) -> Name {
        Name::new("keys", ACTIONS[self.0].0)
    }

    pub(crate) fn label(self) -> &'static str {
        ACTIONS[self.0].1
    }

    pub(crate) fn command(self) -> Command {
        ACTIONS[self.0].2
    }

    pub(crate) fn default_keys(self) -> Keys {
        ACTIONS[self.0].3.parse().unwrap_or_default()
    }

    /// Whether `key` is kept for dialogs, the menu or the terminal.
    pub(crate) fn may_not_use(self, key: Key) -> bool {
        matches!(key, Key::Enter | Key::Tab | Key::BackTab | Key::Ctrl('c'))
            || (key == Key::Escape && self.command() != Command::Open(Screen::Menu))
    }
}

/// The keys of one action.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keys(pub Vec<Key>);

impl FromStr for Keys {
    type Err = String;

    fn from_str(text: &str) -> Result<Keys, String> {
        let words: Vec<&str> =
            text.split([',', ' ', '\t']).filter(|word| !word.is_empty()).collect();
        match words[..] {
            [] => Err("name some keys, such as u, Ctrl+Z, or write none".into()),
            [word] if word.eq_ignore_ascii_case("none") => Ok(Keys::default()),
            _ => words.into_iter().map(str::parse).collect::<Result<_, _>>().map(Keys),
        }
    }
}

impl fmt::Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.0.iter().map(Key::to_string).collect();
        if names.is_empty() { f.write_str("none") } else { f.write_str(&names.join(", ")) }
    }
}

/// No key belongs to two actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Keymap(Vec<Keys>);

impl Default for Keymap {
    fn default() -> Keymap {
        Keymap(Action::all().map(Action::default_keys).collect())
    }
}

impl Keymap {
    /// A key in `[keys]` wins over another action's default, with a warning. Given twice, it is an error.
    pub fn load(settings: &mut Settings, report: &mut Report) -> Keymap {
        let chosen: Vec<Option<Keys>> =
            Action::all().map(|action| settings.get(action.setting(), report)).collect();
        let defaults = |action: Action| {
            if chosen[action.0].is_some() { Keys::default() } else { action.default_keys() }
        };
        let mut keymap = Keymap(Action::all().map(defaults).collect());
        for action in Action::all() {
            let problem = |cause: String| {
                settings.problem(action.setting(), format!("{}: {cause}", action.setting().key))
            };
            for &key in chosen[action.0].iter().flat_map(|keys| &keys.0) {
                match keymap.owner(key).filter(|&owner| owner != action) {
                    _ if action.may_not_use(key) => {
                        report.errors.extend(problem(format!("{key} is reserved")))
                    }
                    Some(other) if chosen[other.0].is_some() => {
                        report.errors.extend(problem(format!(
                            "{key} is already given to {}",
                            other.setting().key
                        )));
                    }
                    other => {
                        let cause = |other: Action| {
                            format!(
                                "{key} conflicts with the default for {}, which loses it",
                                other.setting().key
                            )
                        };
                        report.warnings.extend(other.map(cause).and_then(problem));
                        keymap.unbind(key);
                        keymap.bind(action, key);
                    }
                }
            }
        }
        keymap
    }

    pub fn keys(&self, action: Action) -> &Keys {
        &self.0[action.0]
    }

    /// The first key that gives `command`.
    pub fn key_for(&self, command: Command) -> Option<Key> {
        self.keys(Action::all().find(|action| action.command() == command)?).0.first().copied()
    }

    pub fn owner(&self, key: Key) -> Option<Action> {
        Action::all().find(|&action| self.keys(action).0.contains(&key))
    }

    /// Does nothing if the key is taken.
    pub fn bind(&mut self, action: Action, key: Key) {
        if self.owner(key).is_none() {
            self.0[action.0].0.push(key);
        }
    }

    pub fn unbind(&mut self, key: Key) {
        self.0.iter_mut().for_each(|keys| keys.0.retain(|&other| other != key));
    }

    /// Gives `action` those of its default keys that are free.
    pub fn reset(&mut self, action: Action) {
        self.0[action.0] = Keys::default();
        action.default_keys().0.into_iter().for_each(|key| self.bind(action, key));
    }

    /// Moves go by a key's position, and win. The rest go by its letter, or by position if the
    /// layout is not Latin.
    pub fn command_for(&self, stroke: Keystroke) -> Option<Command> {
        const LAST_LATIN: char = '\u{24f}';
        let bound = |key| self.owner(key).map(Action::command);
        let is_move = |command: &Command| matches!(command, Command::Move(_));
        match (stroke.key.folded(), stroke.position) {
            (key @ Key::Char(letter), Some(position)) => {
                let by_position = bound(Key::Char(position));
                (by_position.filter(is_move))
                    .or(bound(key).filter(|command| !is_move(command) || !letter.is_ascii()))
                    .or(by_position.filter(|_| letter > LAST_LATIN))
            }
            (key, _) => bound(key),
        }
    }
}
