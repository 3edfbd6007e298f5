//! Weeks of daily games.

use game2048_core::Tile;

use crate::Command;

/// Days in rows of seven, from the earliest.
#[derive(Clone, Debug, PartialEq)]
pub struct Calendar {
    pub title: String,
    pub days: Vec<Day>,
    /// The index of the day that the page is about. With `None`, the whole calendar is one link.
    pub chosen: Option<usize>,
}

impl Calendar {
    pub const WEEK: usize = 7;

    pub fn weeks(&self) -> usize {
        self.days.len().div_ceil(Calendar::WEEK)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Day {
    /// The day's number in its month.
    pub label: String,
    pub played: Played,
    pub command: Command,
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
