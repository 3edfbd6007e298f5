//! The coach's answer about one board.

use game2048_core::{Board, Direction, Tile};

use crate::Reason;

/// How well the coach knows a board. They are listed from the most certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Basis {
    /// It is solved: values are the points still to be expected under best play, exactly.
    Solved,
    /// It was trained on such boards: values are estimates of the points still to come. With the
    /// built-in weights, it has chances too.
    Trained,
    /// It is 4×4, but its tiles or its chance of a 4 are beyond training: values only rank moves.
    Stretched,
    /// It has only a rule of thumb for this size, and plays far below its strength on 4×4. Values
    /// only rank moves, and a move is faulted only if it can end the game within four moves.
    Unfamiliar,
}

impl Basis {
    /// Whether [`Verdict::value`] is in points.
    pub fn has_points(self) -> bool {
        self <= Basis::Trained
    }
}

/// How a move compares with the coach's choice. They are listed from the best.
///
/// It goes by the share of the best move's [`chance`](Verdict::chance) that a move gives up, or
/// where there is none, as [`Basis`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Grade {
    /// The coach's choice.
    Best,
    /// It gives up less than a twentieth.
    Fine,
    /// It gives up less than a third.
    Risky,
    /// It gives up a third or more, or all that was left.
    Loses,
}

impl Grade {
    /// `best`, `fine`, `risky` or `loses`.
    pub fn name(self) -> &'static str {
        match self {
            Grade::Best => "best",
            Grade::Fine => "fine",
            Grade::Risky => "risky",
            Grade::Loses => "loses",
        }
    }

    /// Whether it is [`Risky`](Grade::Risky) or worse.
    pub fn is_mistake(self) -> bool {
        self >= Grade::Risky
    }
}

/// What the coach thinks of one legal move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Verdict {
    /// The move.
    pub direction: Direction,
    /// How it compares with the best.
    pub grade: Grade,
    /// From 0 to 1: the chance of making the [`goal`](Advice::goal) after this move, if the coach
    /// played on, at depth 3 for a move or two and then at depth 1.
    /// Only a [`Trained`](Basis::Trained) coach has one.
    pub chance: Option<f64>,
    /// Higher is better. [`Basis`] says whether it is in points, which include the move's own.
    pub value: f64,
    /// What it does wrong that the best move does not, if anything can be named.
    pub reason: Option<Reason>,
}

/// How the moves on one board compare.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Advice {
    /// The board that it is about.
    pub board: Board,
    /// How far it can be trusted.
    pub basis: Basis,
    /// One for each legal move, from the best to the worst. It is empty if the game is over.
    pub verdicts: Vec<Verdict>,
    pub(crate) goal: Option<Tile>,
}

impl Advice {
    /// The coach's choice; `None` if the game is over.
    pub fn best(&self) -> Option<&Verdict> {
        self.verdicts.first()
    }

    /// The verdict on one move; `None` if it is blocked.
    pub fn on(&self, direction: Direction) -> Option<&Verdict> {
        self.verdicts.iter().find(|verdict| verdict.direction == direction)
    }

    /// The next big tile, which chances are about: twice the largest on the board. `None` if
    /// that is past the [largest possible tile](game2048_core::Rules::largest_possible_tile).
    pub fn goal(&self) -> Option<Tile> {
        self.goal
    }
}
