//! What comes back to the app from its host.

use std::any::Any;

use game2048_profile::{Amendment, Daily, GameId, Problem, Report};

use crate::{CoachReply, CoachStatus, words::Percent};

/// Pairs a reply with the request that it answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub u64);

/// The output of a storage task. Only the request that made the task knows its type.
pub type Answer = Box<dyn Any + Send>;

/// A message from the storage or the coach.
pub enum Reply {
    /// The result of a storage task, and what was found wrong on the way.
    Answer(Ticket, Result<Answer, Problem>, Report),
    /// How far a backup or a restore is. Its answer follows.
    Progress(Percent),
    Coach(Ticket, CoachReply),
    CoachStatus(CoachStatus),

    // The replies below come unasked.
    /// Saving has begun to fail, or works again.
    Saving(Result<(), Problem>),
    /// The saver has had to change an open game.
    Amended(Amendment),
    /// Moves that a power cut had taken from this game are back in its file.
    Recovered(GameId),
    /// Another program has played, so the bests may have changed.
    OthersHavePlayed,
    /// A new day has come, with this daily game.
    Today(Daily),
    /// Something has failed that play can go on without.
    Problem(Problem),
}
