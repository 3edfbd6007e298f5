//! A player's games, records and settings. Internal: its API may change in any release; its formats
//! may not.
//!
//! The crate has no file, thread or clock of its own: a host gives it a [`Storage`], and the date.
//! Each of these modules builds on those before it:
//!
//! - `games` has games as values, and the rules for what they count for.
//! - `format` turns values into bytes and back.
//! - `home` knows which file holds what.
//! - `saving` decides what to write when. Start there to see how a move is saved.
//!
//! `settings` reads and writes `data.ini`, and `browser` is the storage of the web page.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod browser;
mod format;
mod games;
mod home;
mod problem;
mod saving;
pub mod settings;
mod storage;
mod user_text;

pub use browser::{
    keyed_storage::{KeyedStorage, TextStore, TextStoreError},
    transaction::{ArchiveScope, Transaction},
};
pub use format::{
    backup::{Backup, SettingValue},
    code::GameCode,
    game_file::GameFile,
    import, ini,
    pasted::{CellNotation, NotABoard, PastedBoard},
};
pub use games::{
    clock::{PlayTime, milestone},
    counting::{Origin, Standing, Tally},
    daily::Daily,
    daily_record::{DailyRecord, DailyResult},
    facts::{Challenge, NewTiles},
    habits::{CostliestHabit, HabitInGame, Trend},
    id::GameId,
    learning::{Learning, LearningEntry, Puzzle, PuzzleSource},
    level::{FIRST_LEVEL, has_levels, level_name, level_of},
    race::{BestTimes, Race, RaceTime, Split},
    reviewed::{ReviewTotals, Reviewed},
    saved_game::SavedGame,
    statistics::{Best, Statistics, games_played},
    summary::Summary,
    timestamp::{Timestamp, Zone},
};
pub use home::{Home, export::Export, open_error::OpenError, state::WindowSize};
pub use problem::{Location, Problem, Report, Severity, ToMessage, reported};
pub use saving::{
    amendment::{Amendment, AmendmentKind},
    open_game::OpenGame,
    open_games::{Moved, OpenGames, Opened, Undone},
    saver::{BackupJob, DailyTry, RestoreJob, Restored, Saver, StartWith},
};
pub use storage::{Limit, Lock, Storage, StorageError};
pub use user_text::Printable;
