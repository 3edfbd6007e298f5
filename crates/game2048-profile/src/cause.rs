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
    /// the input is too large: the limit is {0} MiB, from a device or a pipe as from a file
    EndlessInput(u64),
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
    /// this is not a game that game2048 reads: its own export or JSON, a 2048verse replay, a game of andstatus 2048, GNOME 2048 or the original 2048, or a board as text of up to 64 KiB
    UnknownFile,
    /// it is empty, so it holds no game
    EmptyFile,
    /// the game has no seed to check it against: only game2048's own export and JSON have one
    NoSeed,
    /// with no file, the game last played is checked; to check standard input, give - as the file
    StandardInputIsUnread,
    /// the grid's size is {0}, but its cells are not {0}x{0}
    GridMismatch(usize),
    /// '{0}' is not a score, which ends a GNOME 2048 file
    NotAScore(Printable),
    /// this says {0} rows of {1}, but {2} rows of {3} follow
    RowsMismatch(usize, usize, usize, usize),
    /// the record's type is '{0}', not GameRecord:1 or GameRecord:2
    UnknownRecordType(Printable),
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
    /// move {0} is not legal: there is no empty cell for its new tile at row {1}, column {2}
    NoRoomForSpawn(usize, usize, usize),
    /// the replay ends before its two opening tiles
    NoOpening,
    /// the replay is cut short in move {0}
    CutInMove(usize),
    /// move {0} has '{1}', which is not a digit of a 2048verse replay
    NotADigit(usize, Printable),
    /// an opening tile has '{0}', which is not a digit of a 2048verse replay
    NotADigitInOpening(Printable),

    // Pasted boards.
    /// the shape is ambiguous: a flat list of {0} cells is not a square, and does not say how many rows and columns it has; put each row on its own line
    FlatList(usize),
    /// this is ambiguous: the text may hold more than one board; give one, with nothing between its rows and no other cells around it
    SecondBoard,
    /// this is ambiguous: two lines of tiles lie between the same dividers, so they may be one row, two rows or two boards; draw a divider between all rows or none
    TwoLinesInARow,
    /// this is ambiguous: the line may be a divider or a row of empty cells; write 0 in empty cells, or draw dividers with ---
    RowOrDivider,
    /// the columns are ambiguous: draw one board, with one wall on each side of every cell, and 0 in empty cells
    UnclearColumns,
    /// read as a {0} board (columns x rows), whose {1} is empty
    ReadWithEmptyEdge(Size, Edge),
    /// read as a {0} board (columns x rows), with no cell after each row's last separator; write 0 there if there is one
    ReadWithoutBlankEnd(Size),
    /// read as one {0} board (columns x rows), though a gap parts its rows
    ReadAsOne(Size),
    /// read as a full {0} board (columns x rows), though its columns do not line up; write 0 in empty cells
    ReadAsFull(Size),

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

/// A side of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, displaydoc::Display)]
pub enum Edge {
    /// top row
    Top,
    /// bottom row
    Bottom,
    /// first column
    Left,
    /// last column
    Right,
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
    /// if it is text, save it as UTF-8
    MayNeedSavingAsText,
    /// to read all of standard input as one board, give - as BOARD
    MayBeOneBoard,
    /// to start from a board, put --board before it
    MayBeABoard,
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
    /// the review is left out of the statistics
    ReviewIsLeftOut,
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

impl From<BoardError> for Cause {
    fn from(error: BoardError) -> Cause {
        Cause::Board(error)
    }
}

impl From<GameError> for Cause {
    fn from(error: GameError) -> Cause {
        Cause::Game(error)
    }
}
