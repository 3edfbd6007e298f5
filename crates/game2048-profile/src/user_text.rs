//! Text that a user supplied, made safe to show.

use std::{
    fmt::{self, Write},
    path::Path,
};

/// Prints on one line with its control characters spelled out, and is cut short if it is long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printable(String);

game2048_language::arguments_as_printed!(Printable);

impl Printable {
    /// Enough of `text` to recognise a value or a line.
    pub fn excerpt(text: &str) -> Printable {
        Printable::at_most(text, 60)
    }

    /// All of `text`, within reason.
    pub fn whole(text: &str) -> Printable {
        Printable::at_most(text, 600)
    }

    /// A file's path.
    pub fn path(path: &Path) -> Printable {
        Printable::whole(&path.to_string_lossy())
    }

    fn at_most(text: &str, letters: usize) -> Printable {
        let ellipsis = text.chars().nth(letters).map(|_| '…');
        Printable(text.chars().take(letters).chain(ellipsis).collect())
    }
}

impl fmt::Display for Printable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            // These would turn the rest of the line from right to left.
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => letter.escape_unicode().fmt(f),
            _ if letter.is_control() => letter.escape_debug().fmt(f),
            _ => f.write_char(letter),
        })
    }
}
