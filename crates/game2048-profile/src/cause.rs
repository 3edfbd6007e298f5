//! Everything that can be wrong with a file or a value.

mod library;

use std::io;

use game2048_core::{Direction, Size, Tile};
use game2048_language::{Grouped, messages};

pub use self::library::LibraryError;
use crate::{Printable, Problem};

messages! {
    /// Why something cannot be used.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Cause {
        Reported(words: Printable) => "cause-reported",
        Library(words: LibraryError) => "cause-library",
        ForeignFile(kind: &'static str) => "cause-foreign-file",
        NewerFile => "cause-newer-file",
        DamagedFile => "cause-damaged-file",
        TooLargeToSolve(size: Size) => "cause-too-large-to-solve",
        SolveInterrupted => "cause-solve-interrupted",

        // Files of any kind.
        NoHome => "cause-no-home",
        Missing => "cause-missing",
        Directory => "cause-directory",
        Device => "cause-device",
        Denied => "cause-denied",
        DiskIsFull => "cause-disk-is-full",
        TooLarge(limit: u64) => "cause-too-large",
        EndlessInput(limit: u64) => "cause-endless-input",
        ReadOnly => "cause-read-only",
        Exists => "cause-exists",
        Locked => "cause-locked",
        NotText => "cause-not-text",

        // Our own files.
        NewerFormat(version: u32) => "cause-newer-format",
        DamagedTitle => "cause-damaged-title",
        DamagedLine => "cause-damaged-line",
        DamagedRecords => "cause-damaged-records",
        DamagedState => "cause-damaged-state",
        OpenIn(program: Printable) => "cause-open-in",
        OpenElsewhere => "cause-open-elsewhere",
        OpenHere => "cause-open-here",
        GameIsGone => "cause-game-is-gone",

        // Backups.
        NotABackup => "cause-not-a-backup",
        DamagedBackup => "cause-damaged-backup",
        IsABackup => "cause-is-a-backup",
        NameIsTaken => "cause-name-is-taken",

        // In a browser.
        Archived => "cause-archived",
        BrowserIsFull => "cause-browser-is-full",
        BrowserForbidsSaving => "cause-browser-forbids-saving",
        OpenInATab => "cause-open-in-a-tab",
        NotDownloaded => "cause-not-downloaded",
        NoGameInLink => "cause-no-game-in-link",
        LinkIsTooLong => "cause-link-is-too-long",
        NotASeed(text: Printable) => "cause-not-a-seed",

        // Imports.
        Json(column: usize, words: Printable) => "cause-json",
        UnknownFile => "cause-unknown-file",
        EmptyFile => "cause-empty-file",
        NoSeed => "cause-no-seed",
        GridMismatch(size: usize) => "cause-grid-mismatch",
        NotAScore(text: Printable) => "cause-not-a-score",
        RowsMismatch(rows: usize, columns: usize, found_rows: usize, found_columns: usize) => "cause-rows-mismatch",
        UnknownRecordType(type_name: Printable) => "cause-unknown-record-type",
        LoadsPosition(number: usize) => "cause-loads-position",
        BadSpawn(number: usize) => "cause-bad-spawn",
        NoSpawn(number: usize) => "cause-no-spawn",
        BadSlide(number: usize, direction: Direction) => "cause-bad-slide",
        NotASlide(number: usize) => "cause-not-a-slide",
        BadOpening => "cause-bad-opening",
        WrongFinalBoard(number: usize) => "cause-wrong-final-board",
        NoRoomForSpawn(number: usize, row: usize, column: usize) => "cause-no-room-for-spawn",
        NoOpening => "cause-no-opening",
        CutInMove(number: usize) => "cause-cut-in-move",
        NotADigit(number: usize, text: Printable) => "cause-not-a-digit",
        NotADigitInOpening(text: Printable) => "cause-not-a-digit-in-opening",

        // Game codes.
        DamagedCode => "cause-damaged-code",
        NewerCode => "cause-newer-code",
        SecondCode => "cause-second-code",
        TooLongForACode(most: Grouped) => "cause-too-long-for-a-code",
        NoGameInText => "cause-no-game-in-text",

        // Pasted boards.
        FlatList(cells: usize) => "cause-flat-list",
        SecondBoard => "cause-second-board",
        TwoLinesInARow => "cause-two-lines-in-a-row",
        RowOrDivider => "cause-row-or-divider",
        UnclearColumns => "cause-unclear-columns",
        BlankRow => "cause-blank-row",
        BlankColumn(number: usize) => "cause-blank-column",
        SideBySide => "cause-side-by-side",
        UnalignedColumns => "cause-unaligned-columns",

        // Settings and themes.
        UnknownSection(section: Printable, nearest: &'static str) => "cause-unknown-section",
        UnknownKey(key: Printable, nearest: &'static str, section: &'static str) => "cause-unknown-key",
        ForeignKey(key: Printable) => "cause-foreign-key",
        MalformedLine(text: Printable) => "cause-malformed-line",
        Contradicted(line: usize) => "cause-contradicted",
        LegacyEncoding => "cause-legacy-encoding",
        Unwritable(text: Printable) => "cause-unwritable",
        UnreachableTarget(target: Tile, size: Size, largest: Tile) => "cause-unreachable-target",
        NotASpeed(text: Printable) => "cause-not-a-speed",
        NotAVolume(text: Printable) => "cause-not-a-volume",
        NotASwitch(text: Printable) => "cause-not-a-switch",
        NoFileAt(file: Printable) => "cause-no-file-at",
        NoThemeName => "cause-no-theme-name",
        NotABuiltInTheme(text: Printable, themes: String) => "cause-not-a-built-in-theme",
        NotATheme(text: Printable, themes: String) => "cause-not-a-theme",
        NotALanguage(text: Printable, languages: String) => "cause-not-a-language",
        NotATag(text: Printable) => "cause-not-a-tag",
        NotAColor(text: Printable) => "cause-not-a-color",
        NotAPicture => "cause-not-a-picture",
        InFile(file: Printable, cause: Box<Cause>) => "cause-in-file",
        NotAKey(text: Printable) => "cause-not-a-key",
        NoKeys => "cause-no-keys",
        KeyIsReserved(key: String) => "cause-key-is-reserved",
        KeyIsTaken(key: String, action: &'static str) => "cause-key-is-taken",
        KeyMovesOver(key: String, action: &'static str) => "cause-key-moves-over",

        // Translations.
        UnreadableTranslation(problem: Problem) => "cause-unreadable-translation",
        NotFluent => "cause-not-fluent",
        NestedTooDeep => "cause-nested-too-deep",
        UnknownMessage(id: Printable) => "cause-unknown-message",
        RepeatedMessage(id: Printable) => "cause-repeated-message",
        UnusableMessage(id: Printable) => "cause-unusable-message",
    }
}

messages! {
    /// What comes of a [`Cause`].
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Consequence {
        KeptAs(file: Printable) => "consequence-kept-as",
        RecoveredTo(number: usize) => "consequence-recovered-to",
        BeginningIsUsed => "consequence-beginning-is-used",
        CanBeRecovered => "consequence-can-be-recovered",
        MayNeedSavingAsText => "consequence-may-need-saving-as-text",
        MayBeOneBoard => "consequence-may-be-one-board",
        MayBeABoard => "consequence-may-be-a-board",
        NewGameIsDealt => "consequence-new-game-is-dealt",
        GameIsKept => "consequence-game-is-kept",
        OnlyMovesAreSaved => "consequence-only-moves-are-saved",
        MovesAreNotSaved => "consequence-moves-are-not-saved",
        GameIsNotBackedUp => "consequence-game-is-not-backed-up",
        SettingsAreNotRestored => "consequence-settings-are-not-restored",
        CodeKeepsThem(code: String) => "consequence-code-keeps-them",
        SettingIsNotSaved => "consequence-setting-is-not-saved",
        ReviewIsLeftOut => "consequence-review-is-left-out",
        ThemeIsSkipped => "consequence-theme-is-skipped",
        FileIsSkipped => "consequence-file-is-skipped",
        HintsAreNotExact => "consequence-hints-are-not-exact",
        SolutionIsNotSaved => "consequence-solution-is-not-saved",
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
