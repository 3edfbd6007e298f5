//! A page: a title, and a list of rows.

use std::ops::Range;

use game2048_core::{Board, Tile};

use super::Button;
use crate::{Command, Field, Step, words::Label};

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

    pub(crate) fn text(paragraph: impl ToString) -> Row {
        Row::Text(paragraph.to_string())
    }

    pub(crate) fn link(label: impl ToString, value: impl ToString, command: Command) -> Row {
        Row::Item { label: label.to_string(), value: value.to_string(), command: Some(command) }
    }

    pub(crate) fn pair(label: impl ToString, value: impl ToString) -> Row {
        Row::Item { label: label.to_string(), value: value.to_string(), command: None }
    }

    pub(crate) fn action(label: impl ToString, command: Command) -> Row {
        Row::link(label, "", command)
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
    /// The button that leaves the page.
    pub fn back_button(&self) -> Button {
        Button::new(Label::Back, Command::Back)
    }

    /// The buttons that scroll up and down by about half of the `visible` rows.
    pub fn scroll_buttons(&self, visible: &Range<usize>) -> [Button; 2] {
        let above = visible.start.saturating_sub(visible.len().div_ceil(2));
        let below = visible.end + visible.len() / 2;
        [
            Button::new(Label::Up, Command::Focus(above)).enabled_if(visible.start > 0),
            Button::new(Label::Down, Command::Focus(below))
                .enabled_if(visible.end < self.rows.len()),
        ]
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
