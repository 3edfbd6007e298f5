//! The parts that pages and sheets are made of.

use std::sync::Arc;

use game2048_core::Tile;

use super::{
    Button, Calendar, Card, Chart, Choice, Comparison, Control, Group, Icon, List, Odds, Row,
    Slider, SplitLine, Tab,
};
use crate::{Command, words::Percent};

/// One block of a page or a sheet, which takes its whole width.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Text(Paragraph),
    Code(Code),
    Group(Group),
    List(List),
    Choice(Choice),
    Tabs(Choice<Tab>),
    Cards(Choice<Card>),
    /// A slider with labelled marks, for a position in a replay.
    Slider(Slider),
    Figures(Vec<Figure>),
    Splits(Vec<SplitLine>),
    Odds(Odds),
    Comparison(Box<Comparison>),
    /// The tiles that can be put on a board.
    TilePicker(Vec<TileButton>),
    Chart(Chart),
    Calendar(Calendar),
    Buttons(Vec<Button>),
}

impl Part {
    pub(crate) fn text(text: impl ToString) -> Part {
        Part::Text(Paragraph { text: text.to_string(), form: ParagraphForm::Plain })
    }

    pub(crate) fn prompt(icon: Icon, text: impl ToString) -> Part {
        Part::Text(Paragraph { text: text.to_string(), form: ParagraphForm::Prompt(icon) })
    }

    pub(crate) fn merge_example(text: impl ToString) -> Part {
        Part::Text(Paragraph { text: text.to_string(), form: ParagraphForm::MergeExample })
    }

    pub(crate) fn progress(label: String, percent: Percent) -> Part {
        Part::rows(vec![Row::new(label).control(Control::Progress(percent))])
    }

    pub(crate) fn rows(rows: Vec<Row>) -> Part {
        Part::group("", rows)
    }

    pub(crate) fn group(title: impl ToString, rows: Vec<Row>) -> Part {
        Part::Group(Group { title: title.to_string(), rows })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paragraph {
    pub text: String,
    pub form: ParagraphForm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParagraphForm {
    Plain,
    /// The text is centred under an icon, for a page that has nothing else to show.
    Prompt(Icon),
    /// The text stands beside a picture of two 2s that merge into a 4.
    MergeExample,
}

/// A game's code, or a link that holds it: one long word of ASCII, which the player can select. A
/// terminal shows all of it with nothing beside it, and a web page lays a real text box over it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    pub text: Arc<str>,
    /// The command that a click sends, where the code stands in a box and is cut short.
    pub on_click: Option<Command>,
}

impl Code {
    /// The number of characters that fit the smallest terminal.
    const CHUNK: usize = 240;

    /// How many stops the focus makes in the code, so that keys can scroll through it.
    pub fn chunks(&self) -> usize {
        self.text.len().div_ceil(Code::CHUNK)
    }
}

/// A large number, with a label that says what it counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub value: String,
    pub label: String,
}

impl Figure {
    pub(crate) fn new(value: impl ToString, label: impl ToString) -> Figure {
        Figure { value: value.to_string(), label: label.to_string() }
    }
}

/// A tile, or `None` for an empty cell, with the command that a click on it sends.
pub type TileButton = (Option<Tile>, Command);
