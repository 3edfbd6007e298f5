//! Rows on one card, as in a menu or a list of settings.

use game2048_core::{Board, Tile};

use super::{Control, Icon};
use crate::Command;

#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    /// The title, which may be empty.
    pub title: String,
    pub rows: Vec<Row>,
}

/// One line of a [`Group`]. Any of its texts but the label may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub leading: Leading,
    pub label: String,
    /// Phrases under the label, shown with dots between them on as many lines as they need.
    pub details: Vec<String>,
    /// Text at the right: the row's value, or a preview of what it leads to.
    pub value: String,
    /// The names of keys, shown at the right.
    pub keys: Vec<String>,
    pub control: Control,
}

impl Row {
    pub(crate) fn new(label: impl ToString) -> Row {
        Row { label: label.to_string(), ..Row::default() }
    }

    pub(crate) fn link(icon: Icon, label: impl ToString, command: impl Into<Command>) -> Row {
        Row::new(label).leading(Leading::Icon(icon)).control(Control::Link(command.into()))
    }

    pub(crate) fn leading(self, leading: Leading) -> Row {
        Row { leading, ..self }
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

/// What stands before a [`Row`]'s label.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Leading {
    #[default]
    None,
    Icon(Icon),
    /// A place in a ranking, from 1.
    Rank(usize),
    /// A patch of a tile's colour.
    Tile(Tile),
    /// A thumbnail of a board.
    Board(Board),
}
