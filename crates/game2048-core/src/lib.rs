#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![deny(missing_docs)]
#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod any_board;
mod batch;
mod board;
mod board4x4;
mod chance;
mod direction;
mod directions;
mod error;
mod exponents;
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
mod swar;
mod symmetry;
mod tile;
mod turn;
mod value_error;
mod verify;
#[cfg(feature = "serde")]
mod wire;

pub use any_board::AnyBoard;
pub use batch::{Batch, Finished, Lookahead};
pub use board::Board;
pub use board4x4::Board4x4;
pub use chance::FourChance;
pub use direction::Direction;
pub use directions::{Directions, DirectionsIter};
pub use error::{BatchError, BoardError, GameError};
pub use exponents::Exponents;
pub use game::Game;
pub use kernel::Kernel;
pub use movement::Movement;
pub use playout::Playout;
pub use record::Record;
#[cfg(feature = "rand")]
pub use rng::{AsRand, FromRand};
pub use rng::{FromFn, RandomSource, SeededRng};
pub use rules::Rules;
pub use size::{Cell, Size};
pub use slide::{Slide, Slides};
pub use spawn::{Spawn, Spawned};
pub use symmetry::Symmetry;
pub use tile::Tile;
pub use turn::Turn;
pub use value_error::ValueError;
pub use verify::VerifyError;
#[cfg(feature = "serde")]
pub use wire::AsRows;
