//! Commands, keys, bindings, repeats, the focus, typing and the pointer.

pub mod bindings;
pub mod click;
pub mod command;
pub mod focus;
pub mod key;
pub mod pointer;
pub mod repeat;
pub mod text;

use std::path::PathBuf;

use game2048_profile::{Problem, WindowSize, settings::Switch};

use crate::{Appearance, Dialog, scene::TextField};
use click::Click;
use command::Command;
use key::Keystroke;

/// An event from a frontend.
#[derive(Clone, Debug)]
pub enum Input {
    /// A key whose release will not be reported, as in a terminal.
    Key(Keystroke),
    /// A key that repeats until [`Input::Release`].
    Hold(Keystroke),
    /// The held key went up.
    Release,
    /// The player has turned to another program.
    Away,
    /// The player has come back, and may have played in another program meanwhile.
    Returned,
    /// The player is closing the window or the tab.
    Leaving,
    /// A click on a button.
    Click(Click),
    /// A swipe, a slide or a typed word.
    Command(Command),
    /// Text from the clipboard, which is never played as keys.
    Paste(String),
    /// A file that was dropped on the window.
    Drop(PathBuf),
    /// A file's name and contents, where files have no paths.
    File(String, Vec<u8>),
    /// What follows the `#` of a link that was followed.
    Link(String),
    /// The typed path of a backup to write.
    BackUpTo(String),
    /// The typed path of a backup to restore.
    RestoreFrom(String),
    /// A text field of the system's own now holds this.
    Typed(TextField),
    /// What the player picked in a dialog; `None` if the system has no such dialog.
    Picked(Dialog, Option<PathBuf>),
    /// The clipboard could not be written to.
    NotCopied,
    /// It could not be read.
    NotPasted,
    /// The frontend has found something wrong.
    Problem(Problem),
    /// How the system is set.
    Appearance(Appearance),
    /// Whether the system allows animation. A player's own setting comes first.
    Motion(Switch),
    /// Whether there are keys to press. Without, none is named.
    Keyboard(Switch),
    /// Whether the window fills the screen, which its manager may change too.
    FullScreen(Switch),
    /// The window's size, to open it that way next time.
    WindowSize(WindowSize),
}
