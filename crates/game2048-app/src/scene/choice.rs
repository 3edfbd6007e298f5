//! A choice of one option among several: words, tabs or cards.

use game2048_ai::Grade;
use game2048_core::{Direction, Size};

use super::Icon;
use crate::{Command, Field, theme::Swatch, words::arrow};

/// Options side by side, one of which is chosen. Plain words are drawn as a segmented control.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice<T = String> {
    /// Choosing an option sends [`Command::Set`] with this field and the option's index.
    pub field: Field,
    pub options: Vec<T>,
    pub chosen: usize,
}

/// One option of a [`Choice`], with what is needed to draw it and to click it.
pub struct ChoiceItem<'a, T: ?Sized> {
    pub option: &'a T,
    pub command: Command,
    pub is_chosen: bool,
}

impl<T> Choice<T> {
    pub fn items(&self) -> impl Iterator<Item = ChoiceItem<'_, T>> {
        self.options.iter().enumerate().map(|(index, option)| self.item(index, option))
    }

    fn item<'a, U: ?Sized>(&self, index: usize, option: &'a U) -> ChoiceItem<'a, U> {
        let command = Command::Set(self.field, index);
        ChoiceItem { option, command, is_chosen: index == self.chosen }
    }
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

    /// As many options as `fit`, round the chosen one. An arrow leads to those that are left out.
    pub fn segments(&self, fit: impl Fn(&[ChoiceItem<str>]) -> bool) -> Vec<ChoiceItem<'_, str>> {
        /// No frontend has room for more options, so longer runs need not be tried.
        const MOST: usize = 12;
        let count = self.options.len();
        let showing = |length: usize| {
            let first = self.chosen.saturating_sub(length / 2).min(count - length);
            let end = first + length;
            let mut segments = Vec::new();
            if first > 0 {
                segments.push(self.item(first - 1, arrow(Direction::Left)));
            }
            segments.extend((first..end).map(|index| self.item(index, &*self.options[index])));
            if end < count {
                segments.push(self.item(end, arrow(Direction::Right)));
            }
            segments
        };
        let mut longest_first = (2..=count.min(MOST)).rev().map(showing);
        longest_first.find(|segments| fit(segments)).unwrap_or_else(|| showing(count.min(1)))
    }
}

/// An option that stands for one finding of a review.
#[derive(Clone, Debug, PartialEq)]
pub struct Tab {
    pub title: String,
    /// A few words under the title.
    pub note: String,
    pub grade: Grade,
}

/// An option that is best recognised by its picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub art: Art,
    pub title: String,
    /// A few words under the title; may be empty.
    pub note: String,
}

/// The picture on a [`Card`].
#[derive(Clone, Debug, PartialEq)]
pub enum Art {
    /// An empty board.
    Grid(Size),
    Icon(Icon),
    /// A theme's colours. A theme that follows the system has a light swatch and a dark one.
    Swatches(Vec<Swatch>),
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
            assert_eq!(segments.iter().map(|segment| segment.option).collect::<String>(), shown);
        }
    }
}
