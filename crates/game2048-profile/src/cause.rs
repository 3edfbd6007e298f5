//! Everything that can be wrong with a file or a value, and its words: each variant's doc comment
//! is what the player reads.
#![allow(rustdoc::broken_intra_doc_links, reason = "square brackets are INI sections here")]

use std::io;

use game2048_core::{BoardError, Direction, GameError, Size, Tile, ValueError};

use crate::Printable;

/// Why something cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, displaydoc::Display)]
pub enum Cause {
    /// {0}
    Reported(Printable),
    /// {0}
    Value(ValueError),
    /// {0}
    Board(BoardError),
    /// {0}
    Game(GameError),

    // Files of any kind.
    /// no home folder was found; set GAME2048_HOME
    NoHome,
    /// there is no such file
    Missing,
    /// this is a directory, not a regular file
    Directory,
    /// this is a device or a pipe, not a regular file
    Device,
    /// the file is too large: the limit is {0} MiB
    TooLarge(u64),
    /// the file is read-only
    ReadOnly,
    /// the file exists; use --force to overwrite it
    Exists,
    /// another game2048 program is holding this lock
    Locked,
    /// this is not UTF-8 text, and may be UTF-16 with no byte-order mark; save it as UTF-8
    NotText,

    // Our own files.
    /// a newer version of game2048 wrote this file (format {0}), so it is left untouched
    NewerFormat(u32),
    /// the first line is damaged
    DamagedTitle,
    /// the file is damaged or cut short here
    DamagedLine,
    /// the file is damaged; its other lines and the saved games are used
    DamagedRecords,
    /// the file is damaged; it is rebuilt from the saved games, and set aside at the next save
    DamagedState,
    /// that game is open in another window or terminal ({0})
    OpenIn(Printable),
    /// that game is open in another window or terminal
    OpenElsewhere,
    /// that game is being played here
    OpenHere,
    /// that game is no longer saved
    GameIsGone,

    // Imports.
    /// column {0}: {1}
    Json(usize, Printable),
    /// this JSON is not a game of the original 2048, andstatus 2048 or game2048
    UnknownJson,
    /// this is not a game file, and is too long to be a board
    TooLongForABoard,
    /// the grid's size is {0}, but its cells are not {0}x{0}
    GridMismatch(usize),
    /// '{0}' is not a score, which ends a GNOME 2048 file
    NotAScore(Printable),
    /// this says {0} rows of {1}, but {2} rows of {3} follow
    RowsMismatch(usize, usize, usize, usize),
    /// the record's type is '{0}', not {1}
    UnknownRecordType(Printable, &'static str),
    /// move {0} loads a stored position, which cannot be imported
    LoadsPosition(usize),
    /// move {0} is not legal: its new tile is not a 2 or a 4
    BadSpawn(usize),
    /// move {0} is not legal: no new tile follows it
    NoSpawn(usize),
    /// move {0} is not legal: its tiles do not move as a slide {1} would move them
    BadSlide(usize, Direction),
    /// move {0} is not legal: it is not a slide
    NotASlide(usize),
    /// an opening tile cannot be placed
    BadOpening,
    /// the record ends after move {0}, on a board other than its finalBoard; it may be cut short
    WrongFinalBoard(usize),

    // Settings and themes.
    /// unknown section [{0}] is skipped; did you mean [{1}]?
    UnknownSection(Printable, &'static str),
    /// unknown key '{0}' is skipped; did you mean {1} in [{2}]?
    UnknownKey(Printable, &'static str, &'static str),
    /// '{0}' is not Key=Value, a [section] or a ; comment
    MalformedLine(Printable),
    /// a different value is given on line {0}; keep one of the two
    Contradicted(usize),
    /// this is not in UTF-8; save the file as UTF-8
    LegacyEncoding,
    /// '{0}' cannot be written here so that it reads back
    Unwritable(Printable),
    /// the target {0} cannot be made on {1}, where the largest tile is {2}
    UnreachableTarget(Tile, Size, Tile),
    /// '{0}' is not a speed: use off, slow, normal or fast
    NotASpeed(Printable),
    /// '{0}' is not a volume: use a whole percentage from 0 to 100
    NotAVolume(Printable),
    /// '{0}' is not a switch: use on or off
    NotASwitch(Printable),
    /// there is no file {0}
    NoFileAt(Printable),
    /// name a theme, such as classic or dark
    NoThemeName,
    /// '{0}' is not a built-in theme: use {1}
    NotABuiltInTheme(Printable, String),
    /// '{0}' is not a built-in theme: use {1}, or the path of a theme file
    NotATheme(Printable, String),
    /// '{0}' is not a colour: use #RRGGBB, such as #edc22e
    NotAColor(Printable),
    /// this is not a PNG or JPEG picture
    NotAPicture,
    /// {0}: {1}
    InFile(Printable, Box<Cause>),
    /// '{0}' is not a key: use one character, or a name such as Left, Space, F2 or Ctrl+Z
    NotAKey(Printable),
    /// name some keys, such as u, Ctrl+Z, or write none
    NoKeys,
    /// {0} is reserved
    KeyIsReserved(String),
    /// {0} is already given to {1}
    KeyIsTaken(String, &'static str),
    /// {0} conflicts with the default for {1}, which loses it
    KeyMovesOver(String, &'static str),
}

/// What comes of a [`Cause`].
#[derive(Clone, Debug, PartialEq, Eq, displaydoc::Display)]
pub enum Consequence {
    /// it is kept as {0}
    KeptAs(Printable),
    /// the game is recovered up to move {0}
    RecoveredTo(usize),
    /// what comes before it is used
    BeginningIsUsed,
    /// `game2048 import --recover` takes what comes before
    CanBeRecovered,
    /// here is a new one
    NewGameIsDealt,
    /// the game is not deleted
    GameIsKept,
    /// every move is saved, but the next start may open another game
    OnlyMovesAreSaved,
    /// the last moves are not saved
    MovesAreNotSaved,
    /// the change lasts until you quit
    SettingIsNotSaved,
    /// that theme is passed over
    ThemeIsSkipped,
    /// hints are not exact until it is solved again
    HintsAreNotExact,
    /// the solution is not saved
    SolutionIsNotSaved,
}

impl Cause {
    /// An error of the system or of a library, in its own words.
    pub fn reported(error: impl std::error::Error) -> Cause {
        Cause::Reported(Printable::whole(&error.to_string()))
    }
}

impl std::error::Error for Cause {}

impl From<io::Error> for Cause {
    /// The system's words, without its error number.
    fn from(error: io::Error) -> Cause {
        let words = error.to_string();
        Cause::Reported(Printable::whole(words.split(" (os error").next().unwrap_or_default()))
    }
}

impl From<ValueError> for Cause {
    fn from(error: ValueError) -> Cause {
        Cause::Value(error)
    }
}

impl From<GameError> for Cause {
    fn from(error: GameError) -> Cause {
        Cause::Game(error)
    }
}
