//! What is on screen, with no pixels or character cells. A frontend draws it and nothing else.
//!
//! Every screen is made of the same few [`Part`]s, so a frontend knows parts, and no screen.

pub(crate) mod animation;
mod board;
mod calendar;
pub(crate) mod celebration;
mod chart;
mod coaching;
mod control;
mod game;
mod icon;
pub mod outline;
mod part;

use crate::Command;
pub use crate::Focus;
pub(crate) use board::place;
pub use board::{BoardView, Confetto, News, TileView};
pub use calendar::{Calendar, Day, Played};
pub use chart::{Alert, Bar, Chart, Link, Tick};
pub use coaching::{Comparison, Edge, Exhibit, Odds, Tab, Tabs};
pub use control::{Choice, Control, Mark, Marked, Segment, Slider, TextField};
pub use game::{Fact, Gain, GameView, Score, Sheet, Standout, Title};
pub use icon::Icon;
pub use part::{
    Art, Button, Card, Cards, Code, Figure, Group, Lead, Part, Pill, Role, Row, Swatch, Tone,
};

/// One frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The board or a page.
    pub body: Body,
    /// What keys act on, among the parts of the page or the sheet. It must be in view.
    pub focus: Option<Focus>,
    /// A message that does not block play.
    pub notice: Option<String>,
    /// Short reminders such as `u undo`, for a frontend with a line to spare. The last matters most.
    pub key_help: Vec<String>,
    /// From 0 to 1, as the screen comes into view.
    pub arrival: f32,
}

/// The main part of a frame.
#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    /// A game.
    Game(Box<GameView>),
    /// A column of parts.
    Page(Page),
}

impl Body {
    pub(crate) fn page(title: impl ToString, parts: Vec<Part>) -> Body {
        Body::Page(Page::new(title, parts))
    }

    /// The parts that the focus moves through: a page's, or those of a sheet that has taken the
    /// toolbar's place.
    pub fn focusable_parts(&self) -> &[Part] {
        match self {
            Body::Page(page) => &page.parts,
            Body::Game(view) => match &view.sheet {
                Some(sheet) if view.toolbar.is_empty() => &sheet.parts,
                _ => &[],
            },
        }
    }
}

/// A titled column of parts, with a way back.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// The same for as long as the page is open.
    pub id: PageId,
    /// The headline.
    pub title: String,
    /// Short phrases that go with it, to be set with dots between them.
    pub remarks: Vec<String>,
    /// How its parts use a wide window.
    pub width: Width,
    /// From the top.
    pub parts: Vec<Part>,
    /// What Enter does, unless the focus is on a link or a button.
    pub main: Option<Command>,
}

impl Page {
    pub(crate) fn new(title: impl ToString, parts: Vec<Part>) -> Page {
        Page {
            id: PageId::default(),
            title: title.to_string(),
            remarks: Vec::new(),
            width: Width::Columns,
            parts,
            main: None,
        }
    }
}

/// How a [`Page`] uses a wide window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    /// In a narrow column, or two side by side.
    Columns,
    /// Each part takes all of it.
    Whole,
}

/// Tells open pages apart. One that opens later has a greater id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PageId(pub(crate) u64);
