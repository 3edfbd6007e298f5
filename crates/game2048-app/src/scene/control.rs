//! What changes a value.

use game2048_core::{Direction, Tile};
use game2048_profile::settings::Switch;

use crate::{
    Command, Field,
    words::{Percent, arrow},
};

/// What a row does.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Control {
    /// It only informs.
    #[default]
    None,
    /// The whole row is a button.
    Link(Command),
    /// On or off.
    Switch(Field, Switch),
    /// One of a few.
    Choice(Choice),
    /// An amount.
    Slider(Slider),
    /// Something typed.
    Text(TextField),
    /// How far some work is.
    Progress(Percent),
}

impl Control {
    /// What a click anywhere on the row does.
    pub fn command(&self) -> Option<Command> {
        match *self {
            Control::Link(command) => Some(command),
            Control::Switch(field, state) => Some(Command::Set(field, state.flipped().position())),
            Control::Text(_) => Some(Command::Keypad),
            Control::None | Control::Choice(_) | Control::Slider(_) | Control::Progress(_) => None,
        }
    }
}

/// A segmented choice: every option side by side, and one of them chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// What it sets.
    pub field: Field,
    /// From the left.
    pub options: Vec<String>,
    /// Which of them.
    pub chosen: usize,
}

/// One button of a [`Choice`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment<'a> {
    /// Its text.
    pub label: &'a str,
    /// What a click does.
    pub command: Command,
    /// Whether it is the one chosen.
    pub is_chosen: bool,
}

impl Choice {
    pub(crate) fn new(
        field: Field,
        options: impl IntoIterator<Item: ToString>,
        chosen: usize,
    ) -> Choice {
        let options = options.into_iter().map(|option| option.to_string()).collect();
        Choice { field, options, chosen }
    }

    /// As many options as `fit`, round the chosen one. An arrow stands for those left out.
    pub fn segments(&self, fit: impl Fn(&[Segment]) -> bool) -> Vec<Segment<'_>> {
        /// No frontend has room for more, so a long list need not be tried.
        const MOST: usize = 12;
        let count = self.options.len();
        let segment = |label, option| Segment {
            label,
            command: Command::Set(self.field, option),
            is_chosen: option == self.chosen,
        };
        let showing = |length: usize| {
            let first = self.chosen.saturating_sub(length / 2).min(count - length);
            let end = first + length;
            let earlier =
                first.checked_sub(1).map(|option| segment(arrow(Direction::Left), option));
            let later = (end < count).then(|| segment(arrow(Direction::Right), end));
            let shown = (first..end).map(|option| segment(&self.options[option], option));
            earlier.into_iter().chain(shown).chain(later).collect::<Vec<_>>()
        };
        let mut longest_first = (2..=count.min(MOST)).rev().map(showing);
        longest_first.find(|segments| fit(segments)).unwrap_or_else(|| showing(count.min(1)))
    }
}

/// A knob on a track.
#[derive(Clone, Debug, PartialEq)]
pub struct Slider {
    /// What it sets.
    pub field: Field,
    /// From 0.
    pub position: usize,
    /// The position at the right end.
    pub last: usize,
    /// From the most important. A label that would touch an earlier one is left out.
    pub marks: Vec<Mark>,
}

impl Slider {
    pub(crate) fn new(field: Field, position: usize, last: usize) -> Slider {
        Slider { field, position, last, marks: Vec::new() }
    }

    /// How far along the track a position is, from 0 to 1.
    pub fn share(&self, position: usize) -> f32 {
        position as f32 / self.last.max(1) as f32
    }
}

/// A place on a slider that is worth going to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Where.
    pub position: usize,
    /// What is there.
    pub what: Marked,
}

/// What a [`Mark`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marked {
    /// A large tile was first made.
    Tile(Tile),
    /// A move that cost much.
    Mistake,
}

/// One line of text that can be edited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextField {
    /// What is left of the caret.
    pub before: String,
    /// What is right of it.
    pub after: String,
    /// What an empty field stands for.
    pub placeholder: String,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_that_does_not_fit_keeps_the_chosen_option_and_a_way_to_the_others() {
        for (chosen, room, shown) in [(0, 5, "abcde"), (0, 4, "abc→"), (2, 4, "←bc→"), (4, 0, "←e")]
        {
            let choice =
                Choice::new(Field::Rule(crate::events::RuleControl::Size), "abcde".chars(), chosen);
            let segments = choice.segments(|segments| segments.len() <= room);
            assert_eq!(segments.iter().map(|segment| segment.label).collect::<String>(), shown);
        }
    }
}
