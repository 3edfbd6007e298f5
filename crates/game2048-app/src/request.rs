//! What the app asks of its host, and what comes back.

use std::path::PathBuf;

use game2048_ai::{Advice, Review};
use game2048_core::{Board, Direction, Game, Rules, Tile, Turn};
use game2048_language::say;
use game2048_profile::{
    Amendment, Challenge, Daily, DailyTry, Export, GameId, Moved, Opened, Problem, Report,
    Restored, Reviewed, SavedGame, Summary, Timestamp, WindowSize,
    import::SeedCheck,
    ini::Name,
    settings::{ThemeName, Volume},
};
use serde::{Deserialize, Serialize};

use crate::{
    CoachIs, GameAction, Preferences, Rival, Theme,
    packed::with_generator,
    words::{Message, Percent},
};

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
    /// Get the coach, and report with [`Reply::CoachIs`]. No task comes until it is ready.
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
    CoachIs(CoachIs),
    /// From the coach.
    Coach(Ticket, CoachReply),
}

/// Work that touches files.
#[derive(Clone, Debug, PartialEq)]
pub enum StorageTask {
    /// Write a setting back.
    WriteSetting(Name, String),
    /// Keep the window's size.
    RememberWindowSize(WindowSize),
    /// Keep a review, as of now, for the statistics.
    KeepReview(Reviewed),
    /// List the games, for figures that can come late. Input does not wait.
    Survey,
    /// Something that the app waits for. Input waits with it.
    Ask(Question),
}

/// What the app waits for from the storage.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// List the games.
    Games,
    /// Open today's game.
    Daily,
    /// Act on a saved game.
    Game(GameId, GameAction),
    /// Delete the game that was on screen, or if that fails, open it again.
    DeleteOrReopen(GameId),
    /// Read a game from elsewhere.
    Import(Given, Intent),
    /// Gather a backup, and write it at this typed path if there is one.
    BackUp(Option<String>),
    /// Merge a backup in.
    Restore(Given),
    /// Save now, and say which games could not be.
    Unsaved,
    /// Write a file there, or else among the exports.
    Save(Export, Option<PathBuf>),
    /// Read the game that the current one sets out to beat.
    Rival(Challenge),
    /// Read those of these themes that have no mistake.
    Themes(Vec<ThemeName>),
}

/// What the player wants with a game from elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// To look at it. Their own game stays the last one.
    Visit,
    /// To play on in a copy of it, with this seed if it has none.
    Play(u64),
}

/// Where a game from elsewhere, or a backup, is.
#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    /// In a text, or in the file that it names.
    Text {
        /// What was pasted or typed.
        text: String,
        /// What a problem calls it. The storage's thread does not know the player's language.
        name: String,
    },
    /// In this file.
    File(PathBuf),
    /// In a file of this name and these contents.
    Contents(String, Vec<u8>),
    /// In what follows the `#` of a link.
    Link(String),
}

impl Given {
    /// For text that was pasted or typed.
    pub(crate) fn pasted(text: String) -> Given {
        Given::Text { text, name: say!("name-pasted-text") }
    }
}

/// The answer to a [`Question`].
pub enum Answer {
    /// Every game.
    Games(GameList),
    /// Today's game.
    Daily(DailyTry),
    /// A game to play.
    Resume(Opened),
    /// A game to watch.
    Replay(Box<SavedGame>),
    /// A game to review.
    Review(Box<SavedGame>),
    /// A game to beat, and today's daily game if that makes this the first try at it.
    Beat(Box<SavedGame>, Option<Daily>),
    /// A game to share.
    Share(Box<SavedGame>),
    /// A game from elsewhere.
    Imported(Arrival, SeedCheck),
    /// Why there is none.
    NotImported(Problem),
    /// `None` if it is no longer saved.
    Rival(Option<Rival>),
    /// A game's file or a backup, which needs a place.
    Export(Export),
    /// Where a game was exported to.
    Exported(PathBuf),
    /// Where a backup of so many games was written.
    BackedUp(PathBuf, usize),
    /// A backup has been merged in.
    Restored(Box<RestoredHere>),
    /// The games that have moves which could not be saved.
    Unsaved(Vec<SavedGame>),
    /// The game is gone.
    Deleted,
    /// The game could not be deleted, and is open again.
    Kept(Opened),
    /// Themes; `None` for the one that follows the system.
    Themes(Vec<(ThemeName, Option<Theme>)>),
    /// Why it could not be done.
    Failed(Problem),
}

/// A game from elsewhere.
pub enum Arrival {
    /// A game to play on in, which is still to be saved.
    Play(Box<Game>),
    /// A game to look at.
    Visit(Opened),
}

/// What a restore has brought.
pub struct RestoredHere {
    /// How many games.
    pub restored: Restored,
    /// The backup's last game, if that is new here.
    pub last: Option<Opened>,
    /// The preferences, as the files now give them.
    pub preferences: Preferences,
    /// The settings that were added to those files.
    pub added_settings: Vec<Name>,
}

/// The games as they stood at one moment.
#[derive(Clone, Debug)]
pub struct GameList {
    /// Newest first, with the deleted ones.
    pub games: Vec<Summary>,
    /// Those that have been reviewed, from the first.
    pub reviews: Vec<Reviewed>,
    /// That moment.
    pub now: Timestamp,
}

/// Tells the replies to the coach's latest task from those to earlier ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub u64);

/// Work for the coach.
#[derive(Debug, Serialize, Deserialize)]
pub enum CoachTask {
    /// Compare the moves.
    Hint(Board, Rules),
    /// Choose the next moves, this many at most. The game is there only to deal the tiles.
    Play(#[serde(with = "with_generator")] Box<Game>, usize),
    /// Judge the moves played.
    Review(#[serde(with = "with_generator")] Box<Game>),
    /// Solve the board of these rules, and keep the solution.
    Solve(Rules),
}

/// What the coach answers.
#[derive(Debug, Serialize, Deserialize)]
pub enum CoachReply {
    /// How the moves compare.
    Hint(Hint),
    /// Autoplay's next moves.
    Moves(Vec<Direction>),
    /// How far a review or a solve is. Another reply follows.
    Progress(Percent),
    /// The finished review.
    Review(Review),
    /// Hints on this board are exact from now on.
    Solved,
    /// The coach cannot do it.
    #[serde(skip)]
    Failed(Problem),
}

/// The coach's view of a position.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hint {
    /// The moves' grades.
    pub advice: Advice,
    /// Whether [`CoachTask::Solve`] would make them exact.
    pub can_be_solved: bool,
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
    Notice(Message),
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
