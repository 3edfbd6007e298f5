//! The controls that a row can have.

use game2048_core::Tile;
use game2048_profile::settings::Switch;

use super::{Choice, TextField};
use crate::{Command, Field, words::Percent};

/// What a row does, and what stands at its right.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Control {
    /// The row only informs.
    #[default]
    None,
    /// The whole row is a button.
    Link(Command),
    Switch(Field, Switch),
    Choice(Choice),
    Slider(Slider),
    Text(TextField),
    Progress(Percent),
}

impl Control {
    /// The command that a click anywhere on the row sends.
    pub fn command(&self) -> Option<Command> {
        match *self {
            Control::Link(command) => Some(command),
            Control::Switch(field, state) => Some(Command::Set(field, state.flipped().position())),
            Control::Text(_) => Some(Command::Keypad),
            Control::None | Control::Choice(_) | Control::Slider(_) | Control::Progress(_) => None,
        }
    }
}

/// A knob on a track.
#[derive(Clone, Debug, PartialEq)]
pub struct Slider {
    /// Moving the knob sends [`Command::Set`] with this field and the new position.
    pub field: Field,
    pub position: usize,
    /// The position at the right end. The left end is 0.
    pub last: usize,
    /// The marks, from the most important. A label that would touch an earlier one is left out.
    pub marks: Vec<Mark>,
}

impl Slider {
    pub(crate) fn new(field: Field, position: usize, last: usize) -> Slider {
        Slider { field, position, last, marks: Vec::new() }
    }

    /// How far along the track a position is, from 0 to 1.
    pub fn fraction(&self, position: usize) -> f32 {
        position as f32 / self.last.max(1) as f32
    }
}

/// A position on a slider that is worth going to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub position: usize,
    pub what: MarkKind,
}

/// What a [`Mark`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// The move that first made a large tile.
    Tile(Tile),
    Mistake,
}
