#![doc = include_str!("../README.md")]
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
#![deny(missing_docs)]
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod advice;
mod chance;
mod coach;
mod endgame;
mod english;
mod evaluation;
mod exhaustive;
mod file_format;
mod flaw;
mod geometry;
mod habit;
mod heuristic;
mod level;
mod network;
mod parallel;
mod reason;
mod review;
mod search;
mod solution;
mod solver;
mod survival;
pub mod train;
mod weights;

pub use advice::{Advice, Basis, Grade, Verdict};
pub use coach::Coach;
pub use endgame::{Endgame, EndgameResult};
pub use file_format::{FileError, MAX_FIRST_LINE_LEN};
pub use flaw::Flaw;
pub use habit::Habit;
pub use level::Level;
pub use reason::{Reason, ReasonKind};
pub use review::{Cause, Damage, Ending, Judged, Mistake, Rating, Review};
pub use solution::Solution;
pub use solver::{SolveError, needs_solution, solve};
pub use weights::Weights;

/// A callback through which a long job reports its progress, and can be cancelled.
///
/// The argument is the share of the job that is done, from 0 to 1. Returning
/// [`Break`](std::ops::ControlFlow::Break) stops the job. Several threads may call it at once.
pub type ProgressFn<'a> = &'a (dyn Fn(f32) -> std::ops::ControlFlow<()> + Sync);
