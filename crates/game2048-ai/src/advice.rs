//! The coach's answer about one board.

use game2048_core::{Board, Direction, Tile};

use crate::{Level, Reason, evaluation::is_graded_by_chance};

/// How well the coach knows a board, which decides what its values mean. The variants are ordered
/// from the most certain to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Basis {
    /// An [endgame](crate::Coach::advise_in) was searched to its end. A value is exactly the chance
    /// of its goal under best play.
    Endgame,
    /// The board is solved. A value is exactly the points still to be expected under best play.
    Solved,
    /// The coach was trained on such boards. A value estimates the points still to come. With the
    /// built-in weights, each move also has a [`chance`](Verdict::chance).
    Trained,
    /// The coach was trained on this size, but the tiles or the chance of a 4 are beyond what
    /// training saw. Values only rank the moves.
    Stretched,
    /// The coach has only a heuristic for this size, and plays far below its strength on 4×4.
    /// Values only rank the moves, and a move counts as a mistake only if it can end the game
    /// within four moves.
    Unfamiliar,
}

impl Basis {
    /// Whether [`Verdict::value`] is in points.
    pub fn has_points(self) -> bool {
        matches!(self, Basis::Solved | Basis::Trained)
    }
}

/// How a move compares with the coach's choice. The variants are ordered from the best to the
/// worst.
///
/// The grade depends on the share of the best move's [`chance`](Verdict::chance) that the move
/// gives up. Off 4×4, or where the coach has no chances, it compares [values](Verdict::value)
/// instead, or on an [unfamiliar](Basis::Unfamiliar) board the probability of surviving the next
/// four moves.
///
/// The shares below are those of [`Level::Coach`]. At the other levels, the grade depends on the
/// share of the best move's value: a move is risky from 23%, and loses from 50%.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Grade {
    /// The coach's choice.
    Best,
    /// The move gives up less than a twentieth of the best move's chance.
    Fine,
    /// The move gives up at least a twentieth of the best move's chance, but less than a third.
    Risky,
    /// The move gives up a third or more of the best move's chance, or all that was left.
    Loses,
}

impl Grade {
    /// The grade's stable name: `best`, `fine`, `risky` or `loses`.
    pub fn name(self) -> &'static str {
        match self {
            Grade::Best => "best",
            Grade::Fine => "fine",
            Grade::Risky => "risky",
            Grade::Loses => "loses",
        }
    }

    /// Whether the grade is [`Risky`](Grade::Risky) or worse.
    pub fn is_mistake(self) -> bool {
        self >= Grade::Risky
    }
}

/// What the coach thinks of one legal move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Verdict {
    /// The move that is judged.
    pub direction: Direction,
    /// How the move compares with the best one.
    pub grade: Grade,
    /// The chance, from 0 to 1, of making the [`goal`](Advice::goal) after this move. It assumes
    /// that the coach plays on, with care while it is in danger and then at depth 1, or else that a
    /// player of the advice's [`level`](Advice::level) does. This is `None` unless the basis is
    /// [`Trained`](Basis::Trained), or [`Endgame`](Basis::Endgame), which assumes best play.
    pub chance: Option<f64>,
    /// What the move is worth; higher is better. If [`Basis::has_points`], this is the points still
    /// to come, including the move's own. A [`Trained`](Basis::Trained) coach with no level
    /// estimates them for play at depth 1, so it scores more when it searches.
    pub value: f64,
    /// What this move does wrong that the best move does not, if the coach can name it.
    pub reason: Option<Reason>,
}

/// How the moves on one board compare.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Advice {
    /// The board whose moves are compared.
    pub board: Board,
    /// How far the advice can be trusted.
    pub basis: Basis,
    /// The level that the moves were judged at. It is [`Level::Coach`] wherever the levels do not
    /// apply, as on any size but 4×4.
    pub level: Level,
    /// A verdict for each legal move, from the best to the worst. There is none if the game is
    /// over.
    pub verdicts: Vec<Verdict>,
    pub(crate) goal: Option<Tile>,
}

impl Advice {
    /// The coach's choice; `None` if the game is over.
    pub fn best(&self) -> Option<&Verdict> {
        self.verdicts.first()
    }

    /// The verdict on the move in `direction`; `None` if that move is blocked.
    pub fn on(&self, direction: Direction) -> Option<&Verdict> {
        self.verdicts.iter().find(|verdict| verdict.direction == direction)
    }

    /// Whether the [grades](Grade) compare the moves' chances, and not their values.
    pub fn is_graded_by_chance(&self) -> bool {
        match self.basis {
            Basis::Endgame => true,
            Basis::Trained => {
                self.level == Level::Coach
                    && is_graded_by_chance(self.board)
                    && self.best().is_some_and(|best| best.chance.is_some())
            }
            _ => false,
        }
    }

    /// The tile that [chances](Verdict::chance) are about: twice the largest on the board. Returns
    /// `None` if that is past the [largest possible
    /// tile](game2048_core::Rules::largest_possible_tile).
    pub fn goal(&self) -> Option<Tile> {
        self.goal
    }
}
