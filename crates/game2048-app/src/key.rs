//! Keys, free of any window or terminal library.

use game2048_core::Direction;

/// A key as the player's layout names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the variants are the keys' names")]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Direction),
    Function(u8),
    Enter,
    Escape,
    Tab,
    BackTab,
    Backspace,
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
            Key::Ctrl(c) => Key::Ctrl(lower(c)),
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

impl From<Key> for Keystroke {
    fn from(key: Key) -> Keystroke {
        Keystroke { key, position: None }
    }
}
