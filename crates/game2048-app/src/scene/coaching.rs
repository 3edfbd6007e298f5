//! How the coach's findings are shown.

use game2048_ai::Grade;
use game2048_core::{Board, Cell, Direction};

use super::{Choice, Pill};
use crate::{Command, Field, words::Chance};

/// A pill on the rim of the board, at the side that a move sends the tiles to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The move.
    pub direction: Direction,
    /// Where its text has no room, the icon alone will do: the sheet says the same.
    pub pill: Pill,
    /// What a click does.
    pub command: Option<Command>,
}

/// The legal moves with their grades, from the best.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// What the chances are of, or how sure the grades are.
    pub title: String,
    /// Each with its chance, if the coach has one to give.
    pub moves: Vec<(Pill, Option<Chance>)>,
}

impl Odds {
    /// Whether the coach has chances to give, and not only grades.
    pub fn has_chances(&self) -> bool {
        self.moves.iter().any(|(_, chance)| chance.is_some())
    }

    /// The pills, each with its chance in the place of its word if it has one.
    pub fn brief(&self) -> Vec<Pill> {
        let brief = |(pill, chance): &(Pill, Option<Chance>)| match chance {
            Some(chance) => Pill { text: chance.to_string(), ..*pill },
            None => pill.clone(),
        };
        self.moves.iter().map(brief).collect()
    }
}

/// The moments of a game side by side, one of which is shown below.
#[derive(Clone, Debug, PartialEq)]
pub struct Tabs {
    /// What it sets.
    pub field: Field,
    /// From the left.
    pub tabs: Vec<Tab>,
    /// Which of them.
    pub chosen: usize,
}

/// One of the [`Tabs`].
#[derive(Clone, Debug, PartialEq)]
pub struct Tab {
    /// A title and a note under it.
    pub long: [String; 2],
    /// The same, where those have no room.
    pub short: [String; 2],
    /// That of its move.
    pub grade: Grade,
}

impl Tabs {
    /// The same on one line.
    pub fn as_choice(&self) -> Choice {
        Choice::new(self.field, self.tabs.iter().map(|tab| tab.short.join(" ")), self.chosen)
    }
}

/// What a move did, beside what it could have.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// What went wrong.
    pub headline: String,
    /// What was better, and by how much.
    pub text: String,
    /// Before the move, after it, and after the better one.
    pub boards: [Exhibit; 3],
}

/// A small board under a caption.
#[derive(Clone, Debug, PartialEq)]
pub struct Exhibit {
    /// The move that led to it.
    pub pill: Option<Pill>,
    /// After the pill.
    pub caption: String,
    /// The tiles.
    pub board: Board,
    /// Where the trouble is.
    pub marked: Option<Cell>,
}
