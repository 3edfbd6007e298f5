//! A player's games, records and settings. Internal: its API may change in any release; its
//! formats may not.
//!
//! It has no file, thread or clock of its own: a host gives it a [`Storage`], and the date.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod format;
mod games;
mod home;
mod problem;
mod saving;
pub mod settings;
mod storage;
mod user_text;

pub use format::{
    backup::{Backup, SettingValue},
    code::GameCode,
    game_file::GameFile,
    import, ini,
    pasted::{NotABoard, PastedBoard},
};
pub use games::{
    clock::{PlayTime, milestone},
    counting::{Origin, Standing, Tally},
    daily::{Daily, DailyRecord, DailyResult},
    facts::{Challenge, NewTiles},
    id::GameId,
    reviewed::{ReviewTotals, Reviewed},
    saved_game::SavedGame,
    statistics::{Best, Statistics, games_played},
    summary::Summary,
    timestamp::{Timestamp, Zone},
};
pub use home::{Home, export::Export, open_error::OpenError, state::WindowSize};
pub use problem::{Location, Problem, Report, Severity, ToMessage, reported};
pub use saving::{
    open_game::{Amendment, OpenGame, Reason},
    open_games::{Moved, OpenGames, Opened, Undone},
    saver::{DailyTry, Packing, Restored, Restoring, Saver, Wanted},
};
pub use storage::{
    Held, Limit, Lock, Storage, StorageError,
    archive::{Reach, Transaction},
    keyed::{KeyedStorage, Refusal, TextStore},
};
pub use user_text::Printable;
