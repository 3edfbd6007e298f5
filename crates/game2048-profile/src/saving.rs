//! What to save when.
//!
//! A game can be changed only through its one [`OpenGame`](open_game::OpenGame), which posts every
//! change to the [`Saver`](saver::Saver), and posts the game's close when it is dropped. The saver
//! keeps a game at least that long, so no move can reach a game that it has let go.

pub mod open_game;
pub mod open_games;
pub mod saver;
mod writer;
