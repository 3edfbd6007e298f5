#![doc = include_str!("../README.md")]
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
#![deny(missing_docs)]
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod advice;
mod appraisal;
mod chance;
mod coach;
mod exhaustive;
mod file_format;
mod geometry;
mod heuristic;
mod network;
mod parallel;
mod reason;
mod review;
mod search;
mod solution;
mod solver;
mod survival;
mod train;
mod weights;

pub use advice::{Advice, Basis, Grade, Verdict};
pub use coach::Coach;
pub use file_format::FileError;
pub use reason::{Reason, ReasonKind};
pub use review::{Ending, Judged, Mistake, Review};
pub use solver::SolveError;
pub use weights::Weights;

/// For the game2048 programs alone: it may change in any release. Its file formats may not.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        coach::coach_with,
        file_format::LONGEST_FIRST_LINE,
        network::{Network, Shape},
        reason::find as find_reason,
        solution::Solution,
        solver::{needs_solution, solve},
        train::{Played, Trainer},
    };

    /// Told how much of a long job is done, from 0 to 1. It answers whether to go on.
    pub type Progress<'a> = &'a (dyn Fn(f32) -> std::ops::ControlFlow<()> + Sync);
}
