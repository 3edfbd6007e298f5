//! A board and what surrounds it. Nothing covers the board but the pills on its rim.

use super::{BoardView, Button, EdgePill, Part, Pill};
use crate::words::Grouped;

/// A game in play, or a replay.
#[derive(Clone, Debug, PartialEq)]
pub struct GameView {
    pub title: Title,
    /// The score panels, starting with the game's own score.
    pub scores: Vec<Score>,
    /// Points floating up beside the score.
    pub gain: Option<Gain>,
    /// Where the game stands, such as its next goal.
    pub progress: Fact,
    /// What the game counts for.
    pub badge: Pill,
    pub board: BoardView,
    /// The moves that the coach has graded, or that are on offer.
    pub edges: Vec<EdgePill>,
    /// What the game has to say, under the board or beside it.
    pub sheet: Option<Sheet>,
    /// A fuller sheet, which replaces `sheet` in a side panel.
    pub side_sheet: Option<Sheet>,
    /// The toolbar, which is empty while the sheet's buttons take its place.
    pub toolbar: Vec<Button>,
    /// Extra parts for a side panel, shown as far as they fit. Their content must also be reachable
    /// elsewhere.
    pub side_parts: Vec<Part>,
}

impl GameView {
    /// A view with no scores, sheet or toolbar.
    pub(crate) fn new(title: Title, progress: Fact, badge: Pill, board: BoardView) -> GameView {
        GameView {
            title,
            scores: Vec::new(),
            gain: None,
            progress,
            badge,
            board,
            edges: Vec::new(),
            sheet: None,
            side_sheet: None,
            toolbar: Vec::new(),
            side_parts: Vec::new(),
        }
    }

    /// The sheet that a side panel shows.
    pub fn sheet_beside(&self) -> Option<&Sheet> {
        self.side_sheet.as_ref().or(self.sheet.as_ref())
    }
}

/// What stands at the top left of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Title {
    Logo,
    /// A title with a back button, as on a page.
    Back(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub label: String,
    pub value: String,
    pub style: ScoreStyle,
}

impl Score {
    pub(crate) fn new(label: String, points: u64, style: ScoreStyle) -> Score {
        Score { label, value: Grouped(points).to_string(), style }
    }
}

/// How much a [`Score`] stands out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScoreStyle {
    Quiet,
    Accent,
    /// The score is a new record.
    Gold {
        /// How brightly the panel glows, from 0 to 1.
        glow: f32,
    },
}

/// The last move's points, such as `+148`.
#[derive(Clone, Debug, PartialEq)]
pub struct Gain {
    pub text: String,
    /// How far the text has floated, from 0 when it appears to 1 when it is gone.
    pub progress: f32,
}

/// A label and the value that follows it, such as `Next goal:` and `2048`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub label: String,
    pub value: String,
}

impl Fact {
    pub(crate) fn new(label: String, value: impl ToString) -> Fact {
        Fact { label, value: value.to_string() }
    }
}

/// A message or some controls next to the board, such as a hint or the end of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// The title, which may be empty.
    pub title: String,
    /// Short phrases, shown with dots between them.
    pub notes: Vec<String>,
    pub parts: Vec<Part>,
    /// How far the sheet has faded in, from 0 to 1.
    pub arrival: f32,
}

impl Sheet {
    pub(crate) fn saying(note: impl ToString) -> Sheet {
        Sheet { notes: vec![note.to_string()], ..Sheet::of(Vec::new()) }
    }

    pub(crate) fn of(parts: Vec<Part>) -> Sheet {
        Sheet { title: String::new(), notes: Vec::new(), parts, arrival: 1.0 }
    }
}
