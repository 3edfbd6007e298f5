//! What is on screen, described without pixels or character cells.
//!
//! For every frame, the app asks its top screen for a [`Body`] and wraps that in a [`Scene`]. A
//! scene is plain data. Its texts are already in the player's language, its animations are
//! already at the current instant, and whatever can be clicked carries the
//! [`Command`](crate::Command) that the click sends. Nothing is kept from one frame to the next.
//!
//! A body is either a [`GameView`], which is a board with a header, a [`Sheet`] and a toolbar, or
//! a [`Page`], which is a scrolling column. Pages and sheets are lists of [`Part`]s: paragraphs,
//! groups of rows, charts, buttons and so on. A screen only chooses parts, so adding a screen
//! changes no frontend.
//!
//! A scene has three readers:
//!
//! - [`layout`](crate::layout) places the parts, and a frontend's renderer draws them.
//! - `focus` finds where the keyboard's focus can stop, and what each key does there.
//! - [`outline`] lists the same content for a screen reader.

pub(crate) mod animation;
mod board;
mod button;
mod calendar;
pub(crate) mod celebration;
mod chart;
mod choice;
mod coaching;
mod control;
pub(crate) mod focus;
mod game;
mod group;
mod icon;
mod list;
pub mod outline;
mod part;
mod race;
mod text_field;

pub use crate::{Focus, theme::Swatch};
pub use board::{BoardView, Confetto, TileChange, TileView};
pub use button::{Button, Pill, Tone};
pub use calendar::{Calendar, Day, Played};
pub use chart::{Alert, Bar, Chart, Link, Tick};
pub use choice::{Art, Card, Choice, ChoiceItem, Tab};
pub use coaching::{CaptionedBoard, Comparison, EdgePill, Odds, OddsForm};
pub use control::{Control, Mark, MarkKind, Slider};
pub use game::{Badge, Fact, Gain, GameView, Score, ScoreStyle, Sheet, Title};
pub use group::{Group, Leading, Row};
pub use icon::Icon;
pub use list::List;
pub use part::{Code, Figure, Paragraph, ParagraphForm, Part, TileButton};
pub use race::{Clock, SplitLine};
pub use text_field::TextField;

/// Everything that one frame shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub body: Body,
    /// The item of the page or the toolbar that keys act on. A frontend scrolls it into view.
    pub focus: Option<Focus>,
    /// Whether to draw a ring round the focus. A player with no keyboard has no use for one.
    pub marks_focus: bool,
    /// A message that does not block play.
    pub notice: Option<String>,
    /// Short reminders such as `u undo`, for a frontend with a line to spare. The last one is kept
    /// if only one fits.
    pub key_help: Vec<String>,
    /// How far the screen has faded in, from 0 to 1.
    pub arrival: f32,
}

/// The main content of a frame.
#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    Game(Box<GameView>),
    Page(Page),
}

impl Body {
    pub(crate) fn page(title: impl ToString, parts: Vec<Part>) -> Body {
        Body::Page(Page::new(title, parts))
    }
}

/// A scrolling column of parts, under a title and a back button. Buttons that end the page stay in
/// view while the rest scrolls.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub id: PageId,
    pub title: String,
    /// Short phrases that go with the title, shown with dots between them.
    pub remarks: Vec<String>,
    pub width: Width,
    pub parts: Vec<Part>,
}

impl Page {
    pub(crate) fn new(title: impl ToString, parts: Vec<Part>) -> Page {
        Page {
            id: PageId::default(),
            title: title.to_string(),
            remarks: Vec::new(),
            width: Width::Columns,
            parts,
        }
    }
}

/// How a [`Page`] uses a wide window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    /// The parts stand in one narrow column, or in two side by side.
    Columns,
    /// Each part takes the whole width.
    Whole,
}

/// Identifies a page for as long as it is open. A page that opens later has a greater id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PageId(pub(crate) u64);
