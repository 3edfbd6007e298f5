//! Saving games as they are played.
//!
//! How a move is saved:
//!
//! 1. The app calls [`OpenGames::play`](open_games::OpenGames::play). That plays the move in the
//!    [`OpenGame`](open_game::OpenGame), the one handle through which a game can be changed.
//! 2. The handle sends a `Change` down a channel, wakes the host, and returns. So the screen never
//!    waits for a disk.
//! 3. The host calls [`Saver::flush`](saver::Saver::flush): on a desktop from its storage thread,
//!    and in a browser before the key's event returns. The saver hands the change to that game's
//!    `GameWriter`, which has its own copy of the moves.
//! 4. The writer checks that the game's file is as it left it, appends one checksummed line, and
//!    syncs. A write that fails stays in memory, and the next flush tries it again.
//! 5. Dropping the handle closes the game. The saver then adds the game's summary to the `records`
//!    file, brings the `state` file up to date, and unlocks the game.
//!
//! A writer locks its game, but never relies on the lock: a synced folder ignores locks, and some
//! file systems have none. If something else has played in the file, the writer forks. It goes on
//! under a new id, so that both lines of play are kept, and an [`Amendment`](amendment::Amendment)
//! goes back to tell the handle.

pub mod amendment;
pub mod open_game;
pub mod open_games;
pub mod saver;
mod writer;
