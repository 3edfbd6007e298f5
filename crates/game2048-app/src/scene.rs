//! What is on screen, with no pixels or character cells. A frontend draws it and nothing else.

use std::ops::Range;

use game2048_core::{Board, Direction, Size, Tile};

use crate::{Command, Field, ReplayControl, Step};

/// One frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The board or a page.
    pub body: Body,
    /// A message that does not block play.
    pub notice: Option<String>,
    /// Short reminders such as `u undo`; the last matters most.
    pub key_help: Vec<String>,
}

/// The main part of a frame.
#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    /// A game.
    Table(Box<Table>),
    /// A list of rows.
    Page(Page),
}

/// A board and what surrounds it.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// The score first, then the other figures.
    pub panels: Vec<Panel>,
    /// Points floating up from the score.
    pub gain: Option<Gain>,
    /// The tiles.
    pub board: BoardView,
    /// Buttons for the mouse.
    pub toolbar: Vec<Button>,
    /// The rules and the seed; the last part matters most.
    pub status: Vec<String>,
    /// The move that the coach points to.
    pub arrow: Option<Direction>,
    /// Where a replay stands.
    pub slider: Option<Slider>,
    /// A question over the board.
    pub dialog: Option<Dialog>,
}

/// A replay's place in its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slider {
    /// The moves shown so far.
    pub position: usize,
    /// All the moves.
    pub length: usize,
}

impl Slider {
    /// From 0 to 1.
    pub fn share(self) -> f32 {
        self.position as f32 / self.length.max(1) as f32
    }

    /// What a click does on `part`, counted from 0, of `parts` equal ones.
    pub fn seek(self, part: usize, parts: usize) -> Command {
        let last = parts.max(2) - 1;
        Command::Replay(ReplayControl::Seek((self.length * part + last / 2) / last))
    }
}

/// A labelled figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    /// What it counts.
    pub label: &'static str,
    /// The figure.
    pub value: String,
}

/// The last move's points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gain {
    /// How many.
    pub points: u64,
    /// From 0, just scored, to 1, gone.
    pub progress: f32,
}

/// A board at one instant. Lengths are in cells.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    /// The columns and rows.
    pub size: Size,
    /// From back to front.
    pub tiles: Vec<TileView>,
    /// How far a blocked move pushes the tiles, across and down.
    pub nudge: [f32; 2],
}

impl BoardView {
    /// `board`, with nothing moving.
    pub fn at_rest(board: Board) -> BoardView {
        BoardView {
            size: board.size(),
            tiles: crate::timeline::resting(board, |_| 1.0),
            nudge: [0.0; 2],
        }
    }
}

/// A tile at one instant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileView {
    /// Its value.
    pub tile: Tile,
    /// Column and row, between cells while it slides.
    pub at: [f32; 2],
    /// 1 at rest.
    pub scale: f32,
}

/// Something to click.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    /// Its text.
    pub label: &'static str,
    /// What it does; `None` while it is disabled.
    pub command: Option<Command>,
}

impl Button {
    pub(crate) fn new(label: &'static str, command: Command) -> Button {
        Button { label, command: Some(command) }
    }

    pub(crate) fn enabled_if(self, enabled: bool) -> Button {
        Button { command: self.command.filter(|_| enabled), ..self }
    }
}

/// A question with buttons.
#[derive(Clone, Debug, PartialEq)]
pub struct Dialog {
    /// The headline.
    pub title: String,
    /// One line under it.
    pub text: String,
    /// The answers.
    pub buttons: Vec<Button>,
    /// The button that Enter presses.
    pub focus: usize,
    /// From 0 to 1 as it fades in.
    pub opacity: f32,
}

/// A titled list with a way back.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// The headline.
    pub title: String,
    /// From the top.
    pub rows: Vec<Row>,
    /// The row that keys act on, which must be in view.
    pub focus: usize,
}

/// One row of a page.
#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    /// A paragraph.
    Text(String),
    /// A label on the left and a value on the right.
    Item {
        /// What it is.
        label: String,
        /// May be empty.
        value: String,
        /// What a click or Enter does.
        command: Option<Command>,
    },
    /// A value with arrows that step it.
    Choice {
        /// What it is.
        label: &'static str,
        /// What it is now.
        value: String,
        /// What the arrows change.
        field: Field,
    },
    /// Buttons for the mouse, doing what typing would.
    Keypad(Vec<Button>),
    /// A small board and two lines about it.
    Game {
        /// The position.
        board: Board,
        /// The first line.
        title: String,
        /// The second.
        detail: String,
        /// What a click or Enter does.
        command: Option<Command>,
    },
    /// A bar chart.
    Chart {
        /// What it shows.
        title: String,
        /// What the tallest bar stands for.
        scale: String,
        /// From the left.
        bars: Vec<Bar>,
    },
}

/// One bar of a chart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    /// From 0 to 1.
    pub height: f32,
    /// Gives the bar its colour and its label.
    pub tile: Option<Tile>,
    /// Whether it stands out, as a mistake does.
    pub is_marked: bool,
}

impl Row {
    pub(crate) fn choice(label: &'static str, value: impl ToString, field: Field) -> Row {
        Row::Choice { label, value: value.to_string(), field }
    }

    pub(crate) fn pair(label: impl Into<String>, value: impl Into<String>) -> Row {
        Row::Item { label: label.into(), value: value.into(), command: None }
    }

    pub(crate) fn action(label: impl Into<String>, command: Command) -> Row {
        Row::Item { label: label.into(), value: String::new(), command: Some(command) }
    }

    /// What a click or Enter does.
    pub fn command(&self) -> Option<Command> {
        match self {
            Row::Item { command, .. } | Row::Game { command, .. } => *command,
            Row::Choice { field, .. } => Some(Command::Adjust(*field, Step::Next)),
            Row::Text(_) | Row::Keypad(_) | Row::Chart { .. } => None,
        }
    }

    /// Whether the row does something, or only informs.
    pub fn is_control(&self) -> bool {
        self.command().is_some()
    }

    pub(crate) fn takes_focus(&self) -> bool {
        !matches!(self, Row::Text(_) | Row::Keypad(_))
    }
}

impl Page {
    /// The row to focus to scroll up by about half of `visible`, if any is hidden there.
    pub fn row_before(&self, visible: &Range<usize>) -> Option<usize> {
        (visible.start > 0).then(|| visible.start.saturating_sub(visible.len().div_ceil(2)))
    }

    /// The same, downwards.
    pub fn row_after(&self, visible: &Range<usize>) -> Option<usize> {
        (visible.end < self.rows.len()).then(|| visible.end + visible.len() / 2)
    }

    /// The rows to show in `room`, scrolling as little as possible from `first`.
    pub fn visible_rows(&self, heights: &[f32], room: f32, first: usize) -> Range<usize> {
        let fits = |rows: Range<usize>| heights[rows].iter().sum::<f32>() <= room;
        let count = self.rows.len();
        if count == 0 {
            return 0..0;
        }
        let focus = self.focus.min(count - 1);
        // Text cannot take the focus, so it comes into view with its neighbour.
        let top = self.rows[..focus].iter().rposition(Row::takes_focus).map_or(0, |row| row + 1);
        let is_last = !self.rows[focus + 1..].iter().any(Row::takes_focus);
        let bottom = if is_last { count } else { focus + 1 };
        let mut first = first.min(top);
        while first < focus && !fits(first..bottom) {
            first += 1;
        }
        while first > 0 && fits(first - 1..count) {
            first -= 1;
        }
        first..(first + 2..=count).take_while(|&end| fits(first..end)).last().unwrap_or(first + 1)
    }
}
