//! What the app asks of the storage, and the answers.

use std::path::PathBuf;

use game2048_assets::say;
use game2048_core::Game;
use game2048_profile::{
    Challenge, Daily, DailyTry, Export, GameId, Opened, Problem, Restored, Reviewed, SavedGame,
    Summary, Timestamp, WindowSize, import::SeedCheck, ini::Name, settings::ThemeName,
};

use crate::{GameAction, Preferences, Rival, Theme};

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
    /// The reviews that are kept, oldest first.
    pub reviews: Vec<Reviewed>,
    /// When the list was made.
    pub now: Timestamp,
}
