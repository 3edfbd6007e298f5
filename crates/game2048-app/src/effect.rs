//! What the app asks its host to do.

use game2048_core::{Size, Tile};
use game2048_profile::{Export, settings::Volume};

use crate::{CoachTask, StorageTask, Ticket};

/// Something for the host to do. Saving a move is not among these: an open game saves itself.
pub enum Effect {
    /// Give this to the [`StorageWorker`](crate::StorageWorker). Tasks are done in order.
    Storage(StorageTask),
    /// Give this to the coach, in place of any task that it has. With `None`, the coach only stops.
    Coach(Ticket, Option<CoachTask>),
    /// Start a new coach with the weights of this board, or with none. Download what that takes, and
    /// report with [`Reply::CoachStatus`](crate::Reply::CoachStatus).
    FetchCoach(Option<Size>),
    Sound(Cue, Volume),
    ToggleFullScreen,
    /// Read the clipboard, and pass its text on as [`Input::Paste`](crate::Input::Paste).
    Paste,
    /// Put this text on the clipboard.
    Copy(String),
    /// Offer this text in the system's share sheet.
    Share(String),
    /// Show the system's file dialog, and answer with [`Input::Picked`](crate::Input::Picked)
    /// unless the player cancels it.
    Dialog(Dialog),
    /// Have a screen reader say this.
    Speak(String),
    Quit,
}

/// What a file is to be picked for.
#[derive(Clone, Debug)]
pub enum Dialog {
    /// To open the game in it.
    Open,
    /// To restore the backup in it.
    Restore,
    /// To write this game or this backup to it.
    Save(Export),
}

/// The occasion for a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A move that merged nothing.
    Move,
    /// A move that merged, with the largest tile that it made.
    Merge(Tile),
    /// A large tile that the game has not had before.
    LargestTile(Tile),
    BestScore,
    Win,
    GameOver,
}
