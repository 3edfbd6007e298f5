//! A month of daily games.

use game2048_core::Tile;

use crate::Command;

/// A month's days, in rows of seven from Monday.
#[derive(Clone, Debug, PartialEq)]
pub struct Calendar {
    pub title: String,
    /// The names over the columns.
    pub weekdays: [String; Calendar::WEEK],
    /// The column of the month's first day, from 0.
    pub first_column: usize,
    pub days: Vec<Day>,
    /// The index of the day that the page is about.
    pub chosen: usize,
}

impl Calendar {
    pub const WEEK: usize = 7;
    /// Every month gets room for this many weeks, so that nothing under the calendar moves.
    pub const WEEKS: usize = 6;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Day {
    /// The day's number in its month.
    pub label: String,
    pub played: Played,
    /// The command that chooses the day; `None` for one that is still to come.
    pub command: Option<Command>,
}

/// Whether a day's game was played, and its largest tile if so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    Not,
    /// The game was played on its own day.
    OnTime(Tile),
    /// The game was played on a later day.
    Late(Tile),
}
