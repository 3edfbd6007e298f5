//! Text that a user supplied, made safe to show.

use std::{fmt, path::Path};

use game2048_assets::escape_controls;

/// A user's text, which prints on one line with its control characters spelled out, and is cut
/// short if it is long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printable(String);

game2048_assets::arguments_as_printed!(Printable);

impl Printable {
    /// Enough of `text` to recognise a value or a line.
    pub fn excerpt(text: &str) -> Printable {
        Printable::at_most(text, 60)
    }

    /// All of `text`, within reason.
    pub fn whole(text: &str) -> Printable {
        Printable::at_most(text, 600)
    }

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
        f.write_str(&escape_controls(&self.0).replace('\n', "\\n"))
    }
}
