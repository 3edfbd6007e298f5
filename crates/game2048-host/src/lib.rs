//! A desktop for the app: threads, the clock and flags. Internal: its API may change in any release.

mod coaches;
pub mod flags;
mod runner;

pub use coaches::Coaches;
pub use runner::{Launch, Runner, StartError};
