//! What the app asks of the coach, and the replies.

use game2048_ai::{Advice, Review};
use game2048_core::{Board, Direction, Game, Rules};
use game2048_profile::Problem;
use serde::{Deserialize, Serialize};

use crate::{packed::with_generator, words::Percent};

/// Tells the replies to the coach's latest task from those to earlier ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub u64);

/// Work for the coach.
#[derive(Debug, Serialize, Deserialize)]
pub enum CoachTask {
    /// Compare the moves.
    Hint(Board, Rules),
    /// Choose the next moves, this many at most. The game is there only to deal the tiles.
    Play(#[serde(with = "with_generator")] Box<Game>, usize),
    /// Judge the moves played.
    Review(#[serde(with = "with_generator")] Box<Game>),
    /// Solve the board of these rules, and keep the solution.
    Solve(Rules),
}

/// What the coach answers.
#[derive(Debug, Serialize, Deserialize)]
pub enum CoachReply {
    /// How the moves compare.
    Hint(Hint),
    /// Autoplay's next moves.
    Moves(Vec<Direction>),
    /// How far a review or a solve is. Another reply follows.
    Progress(Percent),
    /// The finished review.
    Review(Review),
    /// Hints on this board are exact from now on.
    Solved,
    /// The coach cannot do it.
    #[serde(skip)]
    Failed(Problem),
}

/// The coach's view of a position.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hint {
    /// The moves' grades.
    pub advice: Advice,
    /// Whether [`CoachTask::Solve`] would make them exact.
    pub can_be_solved: bool,
}
