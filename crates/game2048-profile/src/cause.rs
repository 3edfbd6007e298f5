//! Everything that can be wrong with a file or a value.

mod library;

use std::io;

use game2048_assets::{Grouped, Message, arguments_as_printed, say};
use game2048_core::{Direction, Size, Tile};

pub use self::library::LibraryError;
pub(crate) use self::library::board_error;
use crate::{Printable, Problem};

/// Why something cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Other(Message),
    Reported(Printable),
    Library(LibraryError),
    ForeignFile(&'static str),
    NewerFile,
    DamagedFile,
    TooLargeToSolve(Size),
    SolveInterrupted,

    // Files of any kind.
    NoHome,
    Missing,
    Directory,
    Device,
    Denied,
    DiskIsFull,
    TooLarge(u64),
    EndlessInput(u64),
    ReadOnly,
    Exists,
    Locked,
    NotText,

    // Our own files.
    NewerFormat(u32),
    DamagedTitle,
    DamagedLine,
    DamagedRecords,
    DamagedState,
    OpenIn(Printable),
    OpenElsewhere,
    OpenHere,
    GameIsGone,

    // Backups.
    NotABackup,
    DamagedBackup,
    IsABackup,
    NameIsTaken,

    // In a browser.
    Archived,
    BrowserIsFull,
    BrowserForbidsSaving,
    OpenInATab,
    NotDownloaded,
    NoGameInLink,
    LinkIsTooLong,
    NotASeed(Printable),

    // Imports.
    Json(usize, Printable),
    UnknownFile,
    EmptyFile,
    NoSeed,
    GridMismatch(usize),
    NotAScore(Printable),
    RowsMismatch(usize, usize, usize, usize),
    UnknownRecordType(Printable),
    LoadsPosition(usize),
    BadSpawn(usize),
    NoSpawn(usize),
    BadSlide(usize, Direction),
    NotASlide(usize),
    BadOpening,
    WrongFinalBoard(usize),
    NoRoomForSpawn(usize, usize, usize),
    NoOpening,
    CutInMove(usize),
    NotADigit(usize, Printable),
    NotADigitInOpening(Printable),

    // Game codes.
    DamagedCode,
    NewerCode,
    SecondCode,
    TooLongForACode(Grouped),
    NoGameInText,

    // Settings and themes.
    UnknownSection(Printable, &'static str),
    UnknownKey(Printable, &'static str, &'static str),
    ForeignKey(Printable),
    MalformedLine(Printable),
    Contradicted(usize),
    LegacyEncoding,
    Unwritable(Printable),
    UnreachableTarget(Tile, Size, Tile),
    NotASpeed(Printable),
    NotAVolume(Printable),
    NotASwitch(Printable),
    NoFileAt(Printable),
    NoThemeName,
    NotABuiltInTheme(Printable, String),
    NotATheme(Printable, String),
    NotALanguage(Printable, String),
    NotATag(Printable),
    NotAColor(Printable),
    NotAPicture,
    InFile(Printable, Box<Cause>),
    NotAKey(Printable),
    NoKeys,
    KeyIsReserved(String),
    KeyIsTaken(String, &'static str),
    KeyMovesOver(String, &'static str),

    // Translations.
    UnreadableTranslation(Problem),
    NotFluent,
    NestedTooDeep,
    UnknownMessage(Printable),
    RepeatedMessage(Printable),
    UnusableMessage(Printable),
}

impl std::fmt::Display for Cause {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&match self {
            Cause::Other(message) => message.to_string(),
            Cause::Reported(words) => say!("cause-reported", words = words),
            Cause::Library(words) => say!("cause-library", words = words),
            Cause::ForeignFile(kind) => say!("cause-foreign-file", kind = kind),
            Cause::NewerFile => say!("cause-newer-file"),
            Cause::DamagedFile => say!("cause-damaged-file"),
            Cause::TooLargeToSolve(size) => say!("cause-too-large-to-solve", size = size),
            Cause::SolveInterrupted => say!("cause-solve-interrupted"),
            Cause::NoHome => say!("cause-no-home"),
            Cause::Missing => say!("cause-missing"),
            Cause::Directory => say!("cause-directory"),
            Cause::Device => say!("cause-device"),
            Cause::Denied => say!("cause-denied"),
            Cause::DiskIsFull => say!("cause-disk-is-full"),
            Cause::TooLarge(limit) => say!("cause-too-large", limit = limit),
            Cause::EndlessInput(limit) => say!("cause-endless-input", limit = limit),
            Cause::ReadOnly => say!("cause-read-only"),
            Cause::Exists => say!("cause-exists"),
            Cause::Locked => say!("cause-locked"),
            Cause::NotText => say!("cause-not-text"),
            Cause::NewerFormat(version) => say!("cause-newer-format", version = version),
            Cause::DamagedTitle => say!("cause-damaged-title"),
            Cause::DamagedLine => say!("cause-damaged-line"),
            Cause::DamagedRecords => say!("cause-damaged-records"),
            Cause::DamagedState => say!("cause-damaged-state"),
            Cause::OpenIn(program) => say!("cause-open-in", program = program),
            Cause::OpenElsewhere => say!("cause-open-elsewhere"),
            Cause::OpenHere => say!("cause-open-here"),
            Cause::GameIsGone => say!("cause-game-is-gone"),
            Cause::NotABackup => say!("cause-not-a-backup"),
            Cause::DamagedBackup => say!("cause-damaged-backup"),
            Cause::IsABackup => say!("cause-is-a-backup"),
            Cause::NameIsTaken => say!("cause-name-is-taken"),
            Cause::Archived => say!("cause-archived"),
            Cause::BrowserIsFull => say!("cause-browser-is-full"),
            Cause::BrowserForbidsSaving => say!("cause-browser-forbids-saving"),
            Cause::OpenInATab => say!("cause-open-in-a-tab"),
            Cause::NotDownloaded => say!("cause-not-downloaded"),
            Cause::NoGameInLink => say!("cause-no-game-in-link"),
            Cause::LinkIsTooLong => say!("cause-link-is-too-long"),
            Cause::NotASeed(text) => say!("cause-not-a-seed", text = text),
            Cause::Json(column, words) => say!("cause-json", column = column, words = words),
            Cause::UnknownFile => say!("cause-unknown-file"),
            Cause::EmptyFile => say!("cause-empty-file"),
            Cause::NoSeed => say!("cause-no-seed"),
            Cause::GridMismatch(size) => say!("cause-grid-mismatch", size = size),
            Cause::NotAScore(text) => say!("cause-not-a-score", text = text),
            Cause::RowsMismatch(rows, columns, found_rows, found_columns) => say!(
                "cause-rows-mismatch",
                rows = rows,
                columns = columns,
                found_rows = found_rows,
                found_columns = found_columns
            ),
            Cause::UnknownRecordType(type_name) => {
                say!("cause-unknown-record-type", type_name = type_name)
            }
            Cause::LoadsPosition(number) => say!("cause-loads-position", number = number),
            Cause::BadSpawn(number) => say!("cause-bad-spawn", number = number),
            Cause::NoSpawn(number) => say!("cause-no-spawn", number = number),
            Cause::BadSlide(number, direction) => {
                say!("cause-bad-slide", number = number, direction = direction)
            }
            Cause::NotASlide(number) => say!("cause-not-a-slide", number = number),
            Cause::BadOpening => say!("cause-bad-opening"),
            Cause::WrongFinalBoard(number) => say!("cause-wrong-final-board", number = number),
            Cause::NoRoomForSpawn(number, row, column) => {
                say!("cause-no-room-for-spawn", number = number, row = row, column = column)
            }
            Cause::NoOpening => say!("cause-no-opening"),
            Cause::CutInMove(number) => say!("cause-cut-in-move", number = number),
            Cause::NotADigit(number, text) => {
                say!("cause-not-a-digit", number = number, text = text)
            }
            Cause::NotADigitInOpening(text) => say!("cause-not-a-digit-in-opening", text = text),
            Cause::DamagedCode => say!("cause-damaged-code"),
            Cause::NewerCode => say!("cause-newer-code"),
            Cause::SecondCode => say!("cause-second-code"),
            Cause::TooLongForACode(most) => say!("cause-too-long-for-a-code", most = most),
            Cause::NoGameInText => say!("cause-no-game-in-text"),
            Cause::UnknownSection(section, nearest) => {
                say!("cause-unknown-section", section = section, nearest = nearest)
            }
            Cause::UnknownKey(key, nearest, section) => {
                say!("cause-unknown-key", key = key, nearest = nearest, section = section)
            }
            Cause::ForeignKey(key) => say!("cause-foreign-key", key = key),
            Cause::MalformedLine(text) => say!("cause-malformed-line", text = text),
            Cause::Contradicted(line) => say!("cause-contradicted", line = line),
            Cause::LegacyEncoding => say!("cause-legacy-encoding"),
            Cause::Unwritable(text) => say!("cause-unwritable", text = text),
            Cause::UnreachableTarget(target, size, largest) => {
                say!("cause-unreachable-target", target = target, size = size, largest = largest)
            }
            Cause::NotASpeed(text) => say!("cause-not-a-speed", text = text),
            Cause::NotAVolume(text) => say!("cause-not-a-volume", text = text),
            Cause::NotASwitch(text) => say!("cause-not-a-switch", text = text),
            Cause::NoFileAt(file) => say!("cause-no-file-at", file = file),
            Cause::NoThemeName => say!("cause-no-theme-name"),
            Cause::NotABuiltInTheme(text, themes) => {
                say!("cause-not-a-built-in-theme", text = text, themes = themes)
            }
            Cause::NotATheme(text, themes) => {
                say!("cause-not-a-theme", text = text, themes = themes)
            }
            Cause::NotALanguage(text, languages) => {
                say!("cause-not-a-language", text = text, languages = languages)
            }
            Cause::NotATag(text) => say!("cause-not-a-tag", text = text),
            Cause::NotAColor(text) => say!("cause-not-a-color", text = text),
            Cause::NotAPicture => say!("cause-not-a-picture"),
            Cause::InFile(file, cause) => say!("cause-in-file", file = file, cause = **cause),
            Cause::NotAKey(text) => say!("cause-not-a-key", text = text),
            Cause::NoKeys => say!("cause-no-keys"),
            Cause::KeyIsReserved(key) => say!("cause-key-is-reserved", key = key),
            Cause::KeyIsTaken(key, action) => {
                say!("cause-key-is-taken", key = key, action = action)
            }
            Cause::KeyMovesOver(key, action) => {
                say!("cause-key-moves-over", key = key, action = action)
            }
            Cause::UnreadableTranslation(problem) => {
                say!("cause-unreadable-translation", problem = problem)
            }
            Cause::NotFluent => say!("cause-not-fluent"),
            Cause::NestedTooDeep => say!("cause-nested-too-deep"),
            Cause::UnknownMessage(id) => say!("cause-unknown-message", id = id),
            Cause::RepeatedMessage(id) => say!("cause-repeated-message", id = id),
            Cause::UnusableMessage(id) => say!("cause-unusable-message", id = id),
        })
    }
}

arguments_as_printed!(Cause);

impl From<Message> for Cause {
    fn from(message: Message) -> Cause {
        Cause::Other(message)
    }
}

impl Cause {
    /// Whether another program has the game that was asked for.
    pub fn is_open_elsewhere(&self) -> bool {
        matches!(self, Cause::OpenIn(_) | Cause::OpenElsewhere | Cause::OpenInATab)
    }

    /// An error of the system or of a library, in its own words.
    pub fn reported(error: impl std::error::Error) -> Cause {
        Cause::Reported(Printable::whole(&error.to_string()))
    }
}

impl std::error::Error for Cause {}

impl From<io::Error> for Cause {
    /// Our words for what is common, and otherwise the system's, without its error number.
    fn from(error: io::Error) -> Cause {
        match error.kind() {
            io::ErrorKind::NotFound => Cause::Missing,
            io::ErrorKind::PermissionDenied => Cause::Denied,
            io::ErrorKind::StorageFull => Cause::DiskIsFull,
            io::ErrorKind::IsADirectory => Cause::Directory,
            _ => {
                let words = error.to_string();
                let words = words.split(" (os error").next().unwrap_or_default();
                Cause::Reported(Printable::whole(words))
            }
        }
    }
}
