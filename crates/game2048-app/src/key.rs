//! Keys, free of any window or terminal library.

use std::{fmt, str::FromStr};

use game2048_assets::message;
use game2048_core::Direction;
use game2048_profile::{Printable, settings::BadValue};

/// A key as the player's layout names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Char(char),
    Ctrl(char),
    /// A character with Control and Shift. It is bound as [`Key::Ctrl`], but turns an undo into a redo.
    CtrlShift(char),
    Arrow(Direction),
    /// F1, F2 and so on.
    Function(u8),
    Enter,
    Escape,
    Tab,
    /// Tab with Shift.
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    /// The key in lower case, so that Caps Lock changes nothing.
    pub(crate) fn folded(self) -> Key {
        let lower = |c: char| c.to_lowercase().next().unwrap_or(c);
        match self {
            Key::Char(c) => Key::Char(lower(c)),
            Key::Ctrl(c) | Key::CtrlShift(c) => Key::Ctrl(lower(c)),
            other => other,
        }
    }
}

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    /// The key in the player's layout.
    pub key: Key,
    /// The character at the same place on a US keyboard, where the frontend can tell.
    pub position: Option<char>,
}

impl Keystroke {
    /// The character that a key has on a US keyboard, by the W3C's name for its place.
    pub fn position_of(code: &str) -> Option<char> {
        match code {
            "BracketLeft" => Some('['),
            "BracketRight" => Some(']'),
            "Semicolon" => Some(';'),
            "Quote" => Some('\''),
            "Comma" => Some(','),
            "Period" => Some('.'),
            "Slash" => Some('/'),
            _ => code.strip_prefix("Key")?.to_ascii_lowercase().parse().ok(),
        }
    }

    /// Turns a letter into the `shortcut` that it makes, such as [`Key::Ctrl`]. On a layout with no
    /// Latin letters, the key's position decides the letter.
    #[must_use]
    pub fn as_shortcut(self, shortcut: fn(char) -> Key) -> Keystroke {
        let Key::Char(letter) = self.key else { return self };
        shortcut(self.position.filter(|_| !letter.is_ascii()).unwrap_or(letter)).into()
    }
}

impl From<Key> for Keystroke {
    fn from(key: Key) -> Keystroke {
        Keystroke { key, position: None }
    }
}

/// The keys that are written as a word. Some are punctuation that a settings file uses itself.
const NAMES: [(&str, Key); 22] = [
    ("Up", Key::Arrow(Direction::Up)),
    ("Down", Key::Arrow(Direction::Down)),
    ("Left", Key::Arrow(Direction::Left)),
    ("Right", Key::Arrow(Direction::Right)),
    ("Enter", Key::Enter),
    ("Esc", Key::Escape),
    ("Escape", Key::Escape),
    ("Tab", Key::Tab),
    ("Shift+Tab", Key::BackTab),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
    ("Space", Key::Char(' ')),
    ("Comma", Key::Char(',')),
    ("Semicolon", Key::Char(';')),
    ("Hash", Key::Char('#')),
    ("Quote", Key::Char('"')),
    ("Apostrophe", Key::Char('\'')),
    ("Equals", Key::Char('=')),
];

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMES.iter().find(|(_, key)| key == self), *self) {
            (Some((name, _)), _) => f.write_str(name),
            (None, Key::Ctrl(letter)) => {
                write!(f, "Ctrl+{}", Key::Char(letter.to_ascii_uppercase()))
            }
            (None, Key::Function(number)) => write!(f, "F{number}"),
            (None, Key::Char(letter)) => write!(f, "{letter}"),
            (None, other) => write!(f, "{other:?}"),
        }
    }
}

impl FromStr for Key {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Key, BadValue> {
        let plain = |text: &str| {
            let named =
                NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|&(_, key)| key);
            let function =
                || text.strip_prefix('f')?.parse().ok().filter(|number| (1..=12).contains(number));
            let letter = || text.parse().ok().filter(|letter: &char| !letter.is_control());
            named.or(function().map(Key::Function)).or(letter().map(Key::Char))
        };
        let lower = text.to_lowercase();
        let key = match lower.strip_prefix("ctrl+").or(lower.strip_prefix("ctrl-")).map(plain) {
            Some(Some(Key::Char(letter))) => Some(Key::Ctrl(letter)),
            Some(_) => None,
            None => plain(&lower),
        };
        key.ok_or_else(|| BadValue(message!("cause-not-a-key", text = Printable::excerpt(text))))
    }
}
