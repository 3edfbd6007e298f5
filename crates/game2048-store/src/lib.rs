//! All that touches the disk. Internal: its API may change in any release; its formats may not.

mod autosave;
pub mod disk;
mod encoding;
mod game_file;
mod home;
pub mod import;
pub mod ini;
mod ledger;
mod library;
mod problem;
mod records;
mod saved_game;
mod sealed;
mod settings;
mod start;
mod state;

pub use autosave::{Autosave, Change};
pub use game_file::GameFile;
pub use home::Home;
pub use problem::{Problem, Report, printable};
pub use records::{Best, Bests, Statistics, Summary};
pub use saved_game::{GameId, Origin, SavedGame, Standing, Tally, Timestamp, Update};
pub use settings::{GAME_SETTINGS, RuleChoice, Settings, Source};
pub use start::{Started, Wanted};
pub use state::State;
