//! A desktop for the app: folders, files and locks; threads, the clock and flags. Internal: its
//! API may change in any release.

pub mod clock;
mod coach_files;
mod coach_thread;
mod disk;
pub mod flags;
pub mod folders;
pub mod input_file;
mod launch;
mod locale;
mod session;
pub mod signals;
mod storage_thread;
mod typed_path;
mod workers;

pub use coach_files::{CoachFiles, SolveFailure};
pub use disk::Disk;
pub use flags::LanguageFlag;
pub use launch::{Launch, random_source};
pub use locale::Locale;
pub use session::Session;
pub use workers::Workers;
