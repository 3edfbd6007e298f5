//! What is on screen, with no pixels or character cells. A frontend draws it and nothing else.

mod page;

use game2048_core::{Board, Cell, Direction, Size, Tile};

use crate::{Command, ReplayControl, words::Label};
pub use page::{Bar, Page, Row};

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
    Game(Box<GameView>),
    /// A list of rows.
    Page(Page),
}

impl Body {
    pub(crate) fn page(title: Label, rows: Vec<Row>) -> Body {
        Body::Page(Page { title: title.to_string(), rows, focus: 0 })
    }
}

/// A board and what surrounds it.
#[derive(Clone, Debug, PartialEq)]
pub struct GameView {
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

impl Panel {
    pub(crate) fn new(label: Label, value: impl ToString) -> Panel {
        Panel { label: label.text(), value: value.to_string() }
    }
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
        BoardView::scaled(board, |_| 1.0)
    }

    /// `board` with each tile on its cell, at the size that `scale` gives it.
    pub(crate) fn scaled(board: Board, scale: impl Fn(Cell) -> f32) -> BoardView {
        let view = |(cell, tile)| TileView { tile, at: place(cell), scale: scale(cell) };
        BoardView { size: board.size(), tiles: board.tiles().map(view).collect(), nudge: [0.0; 2] }
    }
}

pub(crate) fn place(cell: Cell) -> [f32; 2] {
    [cell.column as f32, cell.row as f32]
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
    pub(crate) fn new(label: Label, command: Command) -> Button {
        Button { label: label.text(), command: Some(command) }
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
