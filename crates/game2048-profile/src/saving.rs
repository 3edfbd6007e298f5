//! What to save when.
//!
//! [`OpenGames`](open_games::OpenGames) lives with the app, and holds a handle for each game that
//! is open. A game can be changed only through that [`OpenGame`](open_game::OpenGame), which posts
//! every change to the [`Saver`](saver::Saver), and posts the game's close when it is dropped.
//!
//! The saver may run on another thread. It has a `Writer` for each handle, and keeps that until the
//! closed game is in its file and in the records, so no move can reach a game that it has let go.
//!
//! A writer locks its game, but never relies on the lock: a synced folder ignores it, and some
//! file systems have none. Before each write it checks that the file is as it left it. If the file
//! has gone another way, the writer goes on in a file of its own, so that both lines are kept, and
//! an [`Amendment`](open_game::Amendment) tells the handle its new id.

pub mod open_game;
pub mod open_games;
pub mod saver;
mod writer;
