//! A board and what surrounds it. Nothing covers the board but the pills on its rim.

use game2048_assets::say;

use super::{BoardView, Button, Clock, EdgePill, Figure, Part, Pill};
use crate::{Command, words::Grouped};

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
    pub clock: Option<Clock>,
    /// What is special about the game, if anything is.
    pub badge: Option<Badge>,
    pub board: BoardView,
    /// Whether the player moves this board's tiles by swipes and keys, with no button on screen.
    pub takes_swipes: bool,
    /// The moves that the coach has graded, or that are on offer.
    pub edges: Vec<EdgePill>,
    /// What the game has to say, under the board or beside it.
    pub sheet: Option<Sheet>,
    /// A fuller sheet, which replaces `sheet` in a side panel.
    pub side_sheet: Option<Sheet>,
    pub toolbar: Vec<Button>,
    /// Whether the toolbar's buttons answer the sheet, and so take the keyboard's focus.
    pub is_asking: bool,
    /// Extra parts for a side panel, shown as far as they fit. Their content must also be reachable
    /// elsewhere.
    pub side_parts: Vec<Part>,
}

impl GameView {
    /// A view with no scores, badge, sheet or toolbar.
    pub(crate) fn new(title: Title, progress: Fact, board: BoardView) -> GameView {
        GameView {
            title,
            scores: Vec::new(),
            gain: None,
            progress,
            clock: None,
            badge: None,
            board,
            takes_swipes: false,
            edges: Vec::new(),
            sheet: None,
            side_sheet: None,
            toolbar: Vec::new(),
            is_asking: false,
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

/// The pill at the top right of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Badge {
    pub pill: Pill,
    /// The command that a click sends, to have the pill explained.
    pub command: Option<Command>,
}

impl From<Pill> for Badge {
    fn from(pill: Pill) -> Badge {
        Badge { pill, command: None }
    }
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
    /// Numbers to show large. Where room is scarce, each is read as a phrase, as in `933 moves`.
    pub figures: Vec<Figure>,
    pub parts: Vec<Part>,
    /// How far the sheet has faded in, from 0 to 1.
    pub arrival: f32,
}

impl Sheet {
    /// The figures and the notes, all as phrases.
    pub fn phrases(&self) -> Vec<String> {
        let figures = self
            .figures
            .iter()
            .map(|figure| say!("join-figure", value = figure.value, label = figure.label));
        figures.chain(self.notes.iter().cloned()).collect()
    }

    pub(crate) fn saying(note: impl ToString) -> Sheet {
        Sheet { notes: vec![note.to_string()], ..Sheet::of(Vec::new()) }
    }

    pub(crate) fn of(parts: Vec<Part>) -> Sheet {
        Sheet { title: String::new(), notes: Vec::new(), figures: Vec::new(), parts, arrival: 1.0 }
    }
}
