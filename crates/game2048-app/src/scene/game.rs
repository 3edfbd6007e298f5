//! A board, and what surrounds it. Nothing lies over the board but pills on its rim.

use super::{BoardView, Button, Edge, Part, Pill};
use crate::words::Grouped;

/// A game in play, or a replay.
#[derive(Clone, Debug, PartialEq)]
pub struct GameView {
    /// At the top left.
    pub title: Title,
    /// The score first.
    pub scores: Vec<Score>,
    /// Points floating up beside the score.
    pub gain: Option<Gain>,
    /// Where the game stands, such as its next goal.
    pub progress: Fact,
    /// What the game counts for.
    pub badge: Pill,
    /// The tiles.
    pub board: BoardView,
    /// The moves that the coach has graded, or that are on offer.
    pub edges: Vec<Edge>,
    /// Under the board, or beside it.
    pub sheet: Option<Sheet>,
    /// What stands in its place in a side panel, which has more room.
    pub side_sheet: Option<Sheet>,
    /// Empty while the sheet's buttons take its place.
    pub toolbar: Vec<Button>,
    /// More for a side panel, shown as far as there is room. All of it can be had elsewhere too.
    pub aside: Vec<Part>,
}

impl GameView {
    /// With nothing else round the board.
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
            aside: Vec::new(),
        }
    }

    /// The sheet that a side panel shows.
    pub fn sheet_beside(&self) -> Option<&Sheet> {
        self.side_sheet.as_ref().or(self.sheet.as_ref())
    }
}

/// What heads a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Title {
    /// The game's own name.
    Logo,
    /// As on a page, with a way back.
    Back(String),
}

/// A score in a panel.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    /// Which score.
    pub label: String,
    /// The figure.
    pub value: String,
    /// How much it stands out.
    pub standout: Standout,
}

impl Score {
    pub(crate) fn new(label: String, points: u64, standout: Standout) -> Score {
        Score { label: label.to_string(), value: Grouped(points).to_string(), standout }
    }
}

/// How much a [`Score`] stands out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standout {
    /// Hardly.
    Quiet,
    /// In the accent colour.
    Accent,
    /// As a record.
    Gold {
        /// From 0 to 1 and back, as it lights up.
        glow: f32,
    },
}

/// The last move's points.
#[derive(Clone, Debug, PartialEq)]
pub struct Gain {
    /// Such as `+148`.
    pub text: String,
    /// From 0, just scored, to 1, gone.
    pub progress: f32,
}

/// A few words, and a value that stands out after them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    /// Such as `Next goal:`.
    pub label: String,
    /// Such as `2048`.
    pub value: String,
}

impl Fact {
    pub(crate) fn new(label: String, value: impl ToString) -> Fact {
        Fact { label: label.to_string(), value: value.to_string() }
    }
}

/// What the game has to say, without hiding the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// May be empty.
    pub title: String,
    /// Short phrases, to be set with dots between them.
    pub notes: Vec<String>,
    /// From the top.
    pub parts: Vec<Part>,
    /// From 0 to 1, as it comes into view.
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
