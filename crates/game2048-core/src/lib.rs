#![doc = include_str!("../README.md")]
#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod batch;
mod board;
mod board4x4;
mod chance;
mod direction;
mod error;
mod game;
mod kernel;
mod live_board;
mod movement;
mod notation;
mod playout;
mod record;
mod rng;
mod rules;
mod size;
mod slide;
mod spawn;
mod tile;
mod turn;
mod value_error;
#[cfg(feature = "serde")]
mod wire;

pub use batch::{Batch, Finished, Lookahead};
pub use board::Board;
pub use board4x4::{Board4x4, Slides};
pub use chance::FourChance;
pub use direction::{Direction, Directions};
pub use error::{BatchError, BoardError, GameError};
pub use game::Game;
pub use kernel::Kernel;
pub use movement::Movement;
pub use playout::Playout;
pub use record::Record;
#[cfg(feature = "rand")]
pub use rng::FromRand;
pub use rng::{FromFn, RandomSource, SeededRng};
pub use rules::Rules;
pub use size::{Cell, Size};
pub use slide::Slide;
pub use spawn::Spawn;
pub use tile::Tile;
pub use turn::Turn;
pub use value_error::ValueError;
