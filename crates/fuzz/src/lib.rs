//! What the fuzz targets share.

use std::fmt::Display;

use game2048_core::Game;
use game2048_profile::import;

/// Asserts that an error's message is safe to print: no control character of the input has got
/// into it.
#[track_caller]
pub fn assert_safe(error: &impl Display) {
    let message = error.to_string();
    assert!(!message.contains(char::is_control), "{message:?}");
}

/// Reads the whole game in a file. If the file is refused, the message must be safe to print.
pub fn read_game(bytes: &[u8]) -> Option<Game> {
    let imported = import::parse("file".as_ref(), bytes, 1).inspect_err(assert_safe).ok()?;
    imported.whole().inspect_err(assert_safe).ok()
}
