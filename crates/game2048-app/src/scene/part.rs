//! The parts that every screen is made of.

use std::sync::Arc;

use game2048_ai::{Grade, Verdict};
use game2048_core::{Board, Direction, Size, Tile};

use super::{Calendar, Chart, Choice, Comparison, Control, Icon, Odds, Slider, Tabs};
use crate::{Command, Field, color::Rgb, words};

/// One block of a page or a sheet, as wide as that.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// A paragraph.
    Text(String),
    /// An icon over a sentence, for a page that has nothing else to show.
    Prompt(Icon, String),
    /// Rows on one card.
    Group(Group),
    /// One of several things that are best told by their picture.
    Cards(Cards),
    /// One of a few.
    Choice(Choice),
    /// A place in something long.
    Slider(Slider),
    /// Key figures, side by side.
    Figures(Vec<Figure>),
    /// The moves' grades, one under another, with a bar for each chance.
    Odds(Odds),
    /// The same side by side, for where room is scarce.
    OddsLine(Odds),
    /// One of a few moments.
    Tabs(Tabs),
    /// A mistake, board by board.
    Comparison(Box<Comparison>),
    /// Tiles to click, or for `None`, an empty cell.
    Palette(Vec<(Option<Tile>, Command)>),
    /// Figures as a picture.
    Chart(Chart),
    /// Weeks of daily games.
    Calendar(Calendar),
    /// A game's code.
    Code(Code),
    /// A picture of two 2s sliding into a 4, with these words beside it.
    Merge(String),
    /// Buttons, side by side.
    Buttons(Vec<Button>),
}

impl Part {
    /// The part if it `fits`, or else a group with as many of its rows as do.
    pub fn shortened(&self, fits: impl Fn(&Part) -> bool) -> Option<Part> {
        let Part::Group(Group { title, rows }) = self else {
            return Some(self.clone()).filter(fits);
        };
        (1..=rows.len()).rev().map(|count| Part::group(title, rows[..count].to_vec())).find(fits)
    }

    pub(crate) fn text(paragraph: impl ToString) -> Part {
        Part::Text(paragraph.to_string())
    }

    pub(crate) fn prompt(icon: Icon, sentence: impl ToString) -> Part {
        Part::Prompt(icon, sentence.to_string())
    }

    pub(crate) fn rows(rows: Vec<Row>) -> Part {
        Part::group("", rows)
    }

    pub(crate) fn group(title: impl ToString, rows: Vec<Row>) -> Part {
        Part::Group(Group { title: title.to_string(), rows })
    }
}

/// One long word of ASCII. Where it can be selected, all of it is shown, with nothing beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(pub Arc<str>);

impl Code {
    /// So many characters fit the smallest terminal.
    const STRETCH: usize = 240;

    /// Into how many items it falls, so that keys can scroll through it.
    pub fn stretches(&self) -> usize {
        self.0.len().div_ceil(Code::STRETCH)
    }
}

/// Rows that belong together.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    /// May be empty.
    pub title: String,
    /// From the top.
    pub rows: Vec<Row>,
}

/// One line of a [`Group`]. Any of its texts but the label may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    /// Before the label.
    pub lead: Lead,
    /// What it is.
    pub label: String,
    /// Phrases under the label, to be set with dots between them on as many lines as they need.
    pub details: Vec<String>,
    /// On the right: its value, or a glimpse of what it leads to.
    pub value: String,
    /// On the right: the names of keys.
    pub keys: Vec<String>,
    /// What it does.
    pub control: Control,
}

impl Row {
    pub(crate) fn new(label: impl ToString) -> Row {
        Row { label: label.to_string(), ..Row::default() }
    }

    pub(crate) fn link(icon: Icon, label: impl ToString, command: impl Into<Command>) -> Row {
        Row::new(label).lead(Lead::Icon(icon)).control(Control::Link(command.into()))
    }

    pub(crate) fn lead(self, lead: Lead) -> Row {
        Row { lead, ..self }
    }

    pub(crate) fn detail(self, detail: impl ToString) -> Row {
        Row { details: vec![detail.to_string()], ..self }
    }

    pub(crate) fn value(self, value: impl ToString) -> Row {
        Row { value: value.to_string(), ..self }
    }

    pub(crate) fn control(self, control: Control) -> Row {
        Row { control, ..self }
    }
}

/// What a [`Row`] starts with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Lead {
    /// Nothing.
    #[default]
    None,
    /// An icon.
    Icon(Icon),
    /// Its place in a ranking, from 1.
    Rank(usize),
    /// A tile's colour.
    Tile(Tile),
    /// A small board.
    Board(Board),
}

/// A choice whose options are cards.
#[derive(Clone, Debug, PartialEq)]
pub struct Cards {
    /// What it sets.
    pub field: Field,
    /// In reading order.
    pub cards: Vec<Card>,
    /// Which of them.
    pub chosen: usize,
}

/// A picture with a name.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// The picture.
    pub art: Art,
    /// The name.
    pub title: String,
    /// A few words under it; may be empty.
    pub note: String,
}

/// The picture on a [`Card`].
#[derive(Clone, Debug, PartialEq)]
pub enum Art {
    /// An empty board.
    Grid(Size),
    /// An icon.
    Icon(Icon),
    /// A theme's colours; for one that follows the system, both sets.
    Swatches(Vec<Swatch>),
}

/// A taste of a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swatch {
    /// Its page.
    pub page: Rgb,
    /// Some of its tiles.
    pub tiles: [Rgb; 4],
}

/// A large number, with a word on what it counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// The number.
    pub value: String,
    /// The words.
    pub label: String,
}

impl Figure {
    pub(crate) fn new(value: impl ToString, label: impl ToString) -> Figure {
        Figure { value: value.to_string(), label: label.to_string() }
    }
}

/// A word or two in a capsule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pill {
    /// Before the text.
    pub icon: Option<Icon>,
    /// The words.
    pub text: String,
    /// How much it stands out.
    pub tone: Tone,
}

impl Pill {
    pub(crate) fn quiet(text: impl ToString) -> Pill {
        Pill { icon: None, text: text.to_string(), tone: Tone::Quiet }
    }

    pub(crate) fn graded(verdict: &Verdict) -> Pill {
        Pill {
            icon: Some(Icon::Arrow(verdict.direction)),
            text: words::coach::grade(verdict.grade).to_string(),
            tone: Tone::Graded(verdict.grade),
        }
    }

    /// A move with no grade yet.
    pub(crate) fn arrow(direction: Direction) -> Pill {
        Pill { icon: Some(Icon::Arrow(direction)), text: String::new(), tone: Tone::Accent }
    }

    pub(crate) fn alert(text: impl ToString) -> Pill {
        Pill { icon: Some(Icon::Alert), text: text.to_string(), tone: Tone::Alert }
    }
}

/// How much a [`Pill`] stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// An outline.
    Quiet,
    /// In the accent colour.
    Accent,
    /// Something is wrong.
    Alert,
    /// In the colour of a grade.
    Graded(Grade),
}

/// Something to click.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    /// Beside or over the label.
    pub icon: Option<Icon>,
    /// Its text.
    pub label: String,
    /// The name of a key that does the same.
    pub key: Option<String>,
    /// What it does; `None` while it is disabled.
    pub command: Option<Command>,
    /// How much it stands out.
    pub role: Role,
}

/// What a [`Button`] is to its screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The one that Enter takes, until the focus is moved to another.
    Main,
    /// Any other.
    Other,
}

impl Button {
    pub(crate) fn new(label: impl ToString, command: impl Into<Command>) -> Button {
        let label = label.to_string();
        Button { icon: None, label, key: None, command: Some(command.into()), role: Role::Other }
    }

    pub(crate) fn main(self) -> Button {
        Button { role: Role::Main, ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Button {
        Button { icon: Some(icon), ..self }
    }

    pub(crate) fn enabled_if(self, enabled: bool) -> Button {
        Button { command: self.command.filter(|_| enabled), ..self }
    }
}
