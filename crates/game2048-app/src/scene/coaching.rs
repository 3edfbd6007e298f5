//! The parts that show the coach's findings.

use game2048_core::{Board, Cell, Direction};

use super::Pill;
use crate::{Command, words::Chance};

/// A pill on the rim of the board, at the side that a move sends the tiles to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EdgePill {
    pub direction: Direction,
    /// A frontend may show only the pill's icon, since the sheet repeats its text.
    pub pill: Pill,
    pub command: Option<Command>,
}

/// The legal moves with their grades, from the best.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// What the chances are of, or how sure the grades are.
    pub title: String,
    /// Each move's grade, with its chance if the coach has one.
    pub moves: Vec<(Pill, Option<Chance>)>,
    pub form: OddsForm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OddsForm {
    /// The moves stand under the title, with a bar for each chance.
    Bars,
    /// The title and the moves share a line, for where room is scarce.
    Line,
}

impl Odds {
    /// Whether the coach gave chances, and not only grades.
    pub fn has_chances(&self) -> bool {
        self.moves.iter().any(|(_, chance)| chance.is_some())
    }

    /// The moves' pills, each showing its chance, if it has one, in place of its grade.
    pub fn brief(&self) -> Vec<Pill> {
        let brief = |(pill, chance): &(Pill, Option<Chance>)| match chance {
            Some(chance) => Pill { text: chance.to_string(), ..*pill },
            None => pill.clone(),
        };
        self.moves.iter().map(brief).collect()
    }
}

/// What a move did, beside what a better one would have done.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// What went wrong.
    pub headline: String,
    /// Which move was better, and by how much.
    pub text: String,
    /// The board before the move, after it, and after the better move. Where no one move is to
    /// blame, there is only the board that has the flaw.
    pub boards: Vec<CaptionedBoard>,
}

/// A small board under a caption.
#[derive(Clone, Debug, PartialEq)]
pub struct CaptionedBoard {
    /// The move that led to the board.
    pub pill: Option<Pill>,
    pub caption: String,
    pub board: Board,
    /// The cell where the trouble is.
    pub marked: Option<Cell>,
}
