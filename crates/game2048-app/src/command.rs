//! What a frontend can tell the app.

use game2048_core::Direction;

use crate::Keystroke;

/// An event from a frontend.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key whose release will not be reported, as in a terminal.
    Key(Keystroke),
    /// A key that repeats until [`Input::Release`].
    Hold(Keystroke),
    /// The held key went up, or the window lost the keyboard.
    Release,
    /// A click, a swipe or a typed word.
    Command(Command),
}

/// Something the player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Slide the tiles.
    Move(Direction),
    /// Take back a move, or a new game that has none.
    Undo,
    /// Play an undone move again.
    Redo,
    /// Start a game with the current rules.
    NewGame,
    /// Close the dialog and play on.
    Continue,
    /// Show a screen over the current one.
    Open(Screen),
    /// Leave the current screen.
    Back,
    /// Move the focus to a row of the page.
    Focus(usize),
    /// Move the focus by some rows.
    Scroll(isize),
    /// Hide the notice.
    Dismiss,
    /// End the program.
    Quit,
}

/// A page that can be shown instead of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The rules and the keys.
    Help,
    /// What is wrong with the settings and other files.
    Messages,
}
