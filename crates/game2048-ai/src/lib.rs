//! The coach. Internal: its API may change in any release; its file formats may not.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod advice;
mod coach;
mod exhaustive;
mod file_format;
mod geometry;
mod heuristic;
mod network;
mod parallel;
mod review;
mod search;
mod solution;
mod solver;
mod train;

pub use advice::{Advice, Scale};
pub use coach::{Coach, Knowledge};
pub use exhaustive::is_tiny;
pub use file_format::{FileError, LONGEST_FIRST_LINE};
pub use network::{Network, Shape};
pub use review::{Mistake, Review};
pub use search::{Budget, TooDeep};
pub use solution::Solution;
pub use solver::{SolveError, is_solvable, needs_solution, solve};
pub use train::{Played, Trainer};

/// Told how much of a long job is done, from 0 to 1. It answers whether to go on.
pub type Progress<'a> = &'a (dyn Fn(f32) -> std::ops::ControlFlow<()> + Sync);
