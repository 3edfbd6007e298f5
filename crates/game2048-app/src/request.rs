//! What the app asks of its host, and what comes back.

mod coach;
mod storage;

use game2048_core::{Board, Direction, Tile, Turn};
use game2048_profile::{
    Amendment, Daily, Export, GameId, Moved, Problem, Report, Summary, settings::Volume,
};

use crate::{CoachStatus, words::Percent};

pub use coach::{CoachReply, CoachTask, Hint, Ticket};
pub use storage::{Answer, Arrival, GameList, Given, Intent, Question, RestoredHere, StorageTask};

/// Something for the host to do. Moves are not among them: an open game saves itself.
#[derive(Debug)]
pub enum Effect {
    /// Work for the [`StorageWorker`](crate::StorageWorker), to be done in order.
    Storage(StorageTask),
    /// Work for the coach, in place of any that it has; with `None`, it only stops.
    Coach(Ticket, Option<CoachTask>),
    /// Make a sound.
    Sound(Cue, Volume),
    /// Fill the screen with the window, or stop doing so.
    ToggleFullScreen,
    /// Read the clipboard, and pass its text on as [`Input::Paste`](crate::Input::Paste).
    Paste,
    /// Put this on the clipboard.
    Copy(String),
    /// Show the system's dialog, and answer with [`Input::Picked`](crate::Input::Picked) unless
    /// the player cancels it.
    Dialog(Dialog),
    /// Say what has happened.
    Announce(Announcement),
    /// Have a screen reader say this.
    Speak(String),
    /// Get the coach, and report with [`Reply::CoachStatus`]. No task comes until it is ready.
    FetchCoach,
    /// End the program.
    Quit,
}

/// What a file is to be picked for.
#[derive(Clone, Debug)]
pub enum Dialog {
    /// To open its game.
    Open,
    /// To restore its backup.
    Restore,
    /// To hold this game, or this backup.
    Save(Export),
}

/// What comes back from the host.
pub enum Reply {
    /// The one answer to a [`Question`], and what was found wrong on the way.
    Answer(Answer, Report),
    /// Saving has begun to fail, or works again.
    Saving(Result<(), Problem>),
    /// The saver has had to change an open game.
    Amended(Amendment),
    /// Moves that a power cut had taken from this game are back in its file.
    Recovered(GameId),
    /// Another program has played, so the bests may have changed.
    OthersHavePlayed,
    /// A new day has come, with this daily game.
    Today(Daily),
    /// How far a backup or a restore is. Its answer follows.
    Progress(Percent),
    /// Something failed that play can go on without.
    Problem(Problem),
    /// The result of [`StorageTask::Survey`].
    Survey(GameList),
    /// Where the coach has to be fetched, how that stands.
    CoachStatus(CoachStatus),
    /// From the coach.
    Coach(Ticket, CoachReply),
}

/// What a sound is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A move that merged nothing.
    Move,
    /// A move that merged, and the largest tile that it made.
    Merge(Tile),
    /// A large tile that the game has not had before.
    LargestTile(Tile),
    /// The best score is beaten.
    BestScore,
    /// The target is reached.
    Win,
    /// No move is left.
    GameOver,
}

/// What a frontend with no screen is told, in place of a scene.
#[derive(Debug)]
pub enum Announcement {
    /// What a screen would show for a moment.
    Notice(String),
    /// The player's move, or a redo.
    Moved(Moved),
    /// The coach has played one move or more.
    CoachMoved,
    /// A move that changes nothing.
    Blocked(Direction),
    /// This move has been taken back.
    Undone(Turn),
    /// A game has come on screen.
    Switched,
    /// A hint.
    Hint(Hint),
    /// How far a solve is.
    Progress(Percent),
    /// A finished review, in words.
    Review(String),
    /// What a sheet would say.
    Said(String),
    /// A board that is not the game's has come on screen.
    Board(Board),
    /// The saved games, newest first.
    Games(Vec<Summary>),
}
