//! Weeks of daily games.

use game2048_core::Tile;

use crate::Command;

/// Days in rows of a week.
#[derive(Clone, Debug, PartialEq)]
pub struct Calendar {
    /// Over it.
    pub title: String,
    /// From the earliest.
    pub days: Vec<Day>,
    /// Which of them the page is about. With `None`, the calendar is one link.
    pub chosen: Option<usize>,
}

impl Calendar {
    /// The days in a row.
    pub const WEEK: usize = 7;

    /// How many rows it has.
    pub fn weeks(&self) -> usize {
        self.days.len().div_ceil(Calendar::WEEK)
    }
}

/// One day of a [`Calendar`].
#[derive(Clone, Debug, PartialEq)]
pub struct Day {
    /// Its number in the month.
    pub label: String,
    /// How its game went.
    pub played: Played,
    /// What a click does.
    pub command: Command,
}

/// Whether a day's game was played, and its largest tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    /// Never.
    Not,
    /// On its day.
    OnTime(Tile),
    /// On another.
    Late(Tile),
}
