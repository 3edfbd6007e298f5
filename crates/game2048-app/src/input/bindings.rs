//! Which key does what.

use std::{fmt, str::FromStr};

use game2048_assets::{Message, message};
use game2048_core::Direction;
use game2048_profile::{
    Report,
    ini::Name,
    settings::{BadValue, SettingsFiles},
};

use crate::{Action, Command, Key, Keystroke, ScreenName};

/// Each action's key in `[keys]`, its label, its command and its default keys.
const ACTIONS: &[(&str, Message, Command, &str)] = &[
    ("Up", message!("label-move-up"), Command::Move(Direction::Up), "Up w k"),
    ("Down", message!("label-move-down"), Command::Move(Direction::Down), "Down s j"),
    ("Left", message!("label-move-left"), Command::Move(Direction::Left), "Left a h"),
    ("Right", message!("label-move-right"), Command::Move(Direction::Right), "Right d l"),
    ("Undo", message!("label-undo"), Command::Undo, "u Ctrl+Z"),
    ("Redo", message!("label-redo"), Command::Redo, "r Ctrl+Y"),
    ("NewGame", message!("label-new-game"), Command::NewGame, "n Ctrl+N"),
    ("Hint", message!("label-hint"), Command::Hint, "t Ctrl+T"),
    ("Autoplay", message!("label-watch-the-coach"), Command::Autoplay, "p"),
    ("Review", message!("label-review"), Command::Open(ScreenName::Review), "v Ctrl+R"),
    ("ToggleMute", message!("label-mute"), Command::ToggleMute, "m"),
    ("FullScreen", message!("label-full-screen"), Command::ToggleFullScreen, "f F11"),
    ("Menu", message!("label-menu"), Command::Open(ScreenName::Menu), "Esc"),
    ("Help", message!("label-help"), Command::Open(ScreenName::Help), "? F1"),
    ("Quit", message!("label-quit"), Command::Quit, "q Ctrl+Q"),
    ("OwnGame", message!("label-back-to-own-game"), Command::OwnGame, "b"),
    ("Share", message!("label-share"), Command::Open(ScreenName::Share), "c"),
    ("Open", message!("label-open-a-game"), Command::Open(ScreenName::Import), "o Ctrl+O"),
];

impl Action {
    pub(crate) fn all() -> impl Iterator<Item = Action> {
        (0..ACTIONS.len()).map(Action)
    }

    pub(crate) fn name(self) -> Name {
        Name::new("keys", ACTIONS[self.0].0)
    }

    pub(crate) fn label(self) -> String {
        ACTIONS[self.0].1.to_string()
    }

    pub(crate) fn command(self) -> Command {
        ACTIONS[self.0].2
    }

    pub(crate) fn default_keys(self) -> Keys {
        ACTIONS[self.0].3.parse().unwrap_or_default()
    }

    /// Whether to warn when the settings give this action's default key to another. A settings file
    /// that is older than the action may do so innocently, and must stay free of warnings.
    fn warns_of_lost_key(self) -> bool {
        !matches!(
            self.command(),
            Command::OwnGame | Command::Open(ScreenName::Share | ScreenName::Import)
        )
    }

    /// Whether `key` is kept for dialogs, the menu or the terminal.
    pub(crate) fn may_not_use(self, key: Key) -> bool {
        matches!(key, Key::Enter | Key::Tab | Key::BackTab | Key::Ctrl('c'))
            || (key == Key::Escape && self.command() != Command::Open(ScreenName::Menu))
    }
}

/// The keys of one action.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keys(pub Vec<Key>);

impl FromStr for Keys {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Keys, BadValue> {
        let words: Vec<&str> =
            text.split([',', ' ', '\t']).filter(|word| !word.is_empty()).collect();
        match words[..] {
            [] => Err(BadValue(message!("cause-no-keys"))),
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

/// Each action's keys. No key belongs to two actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<Keys>);

impl Default for Bindings {
    fn default() -> Bindings {
        Bindings(Action::all().map(Action::default_keys).collect())
    }
}

impl Bindings {
    /// Reads the `[keys]` section. An action that it does not name keeps its default keys. A key
    /// that it gives wins over another action's default, and is an error if it is given twice.
    pub fn read(files: &mut SettingsFiles, report: &mut Report) -> Bindings {
        let chosen: Vec<Option<Keys>> =
            Action::all().map(|action| files.get(action.name(), report)).collect();
        let is_chosen = |action: Action| chosen[action.0].is_some();
        let defaults = |action: Action| {
            if is_chosen(action) { Keys::default() } else { action.default_keys() }
        };
        let mut bindings = Bindings(Action::all().map(defaults).collect());
        for action in Action::all() {
            let problem = |cause| files.problem(action.name(), cause);
            for &key in chosen[action.0].iter().flat_map(|keys| &keys.0) {
                let name = key.to_string();
                if action.may_not_use(key) {
                    report.errors.push(problem(message!("cause-key-is-reserved", key = name)));
                    continue;
                }
                if let Some(owner) = bindings.owner(key).filter(|&owner| owner != action) {
                    let other = owner.name().key;
                    if is_chosen(owner) {
                        let cause = message!("cause-key-is-taken", key = name, action = other);
                        report.errors.push(problem(cause));
                        continue;
                    }
                    if owner.warns_of_lost_key() {
                        let cause = message!("cause-key-moves-over", key = name, action = other);
                        report.warnings.push(problem(cause));
                    }
                }
                bindings.unbind(key);
                bindings.bind(action, key);
            }
        }
        bindings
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

    /// Puts the free key `new` where `action` has `old`, or else after its other keys.
    pub fn replace(&mut self, action: Action, old: Option<Key>, new: Key) {
        let keys = &mut self.0[action.0].0;
        match keys.iter_mut().find(|key| Some(**key) == old) {
            Some(key) => *key = new,
            None => keys.push(new),
        }
    }

    /// Makes a free `key` the one that buttons name.
    pub fn bind_first(&mut self, action: Action, key: Key) {
        self.0[action.0].0.insert(0, key);
    }

    /// Adds `key` to the keys of `action`, unless it is taken.
    fn bind(&mut self, action: Action, key: Key) {
        if self.owner(key).is_none() {
            self.0[action.0].0.push(key);
        }
    }

    pub fn unbind(&mut self, key: Key) {
        for keys in &mut self.0 {
            keys.0.retain(|&other| other != key);
        }
    }

    /// Gives `action` those of its default keys that are free.
    pub fn reset(&mut self, action: Action) {
        self.0[action.0] = Keys::default();
        for key in action.default_keys().0 {
            self.bind(action, key);
        }
    }

    /// The command that `stroke` is bound to. A move is found by the key's position on the keyboard,
    /// and comes first. Any other command is found by the key's letter, or by its position if the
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
            (key, _) => match (stroke.key, bound(key)?) {
                (Key::CtrlShift(_), Command::Undo) => Some(Command::Redo),
                (_, command) => Some(command),
            },
        }
    }
}
