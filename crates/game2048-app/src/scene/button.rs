//! Buttons, and the pills that label things.

use game2048_ai::{Grade, Verdict};
use game2048_core::Direction;

use super::Icon;
use crate::{Command, Theme, color::Rgb, words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub icon: Option<Icon>,
    pub label: String,
    /// The name of a key that does what the button does.
    pub key: Option<String>,
    /// The command that a click sends; `None` while the button is disabled.
    pub command: Option<Command>,
    /// Whether Enter presses this button, until the focus is moved to another.
    pub is_main: bool,
}

impl Button {
    pub(crate) fn new(label: impl ToString, command: impl Into<Command>) -> Button {
        let label = label.to_string();
        Button { icon: None, label, key: None, command: Some(command.into()), is_main: false }
    }

    /// Makes the button stand out. Enter presses it, unless the focus is on a link or a button.
    pub(crate) fn main(self) -> Button {
        Button { is_main: true, ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Button {
        Button { icon: Some(icon), ..self }
    }

    pub(crate) fn enabled_if(self, enabled: bool) -> Button {
        Button { command: self.command.filter(|_| enabled), ..self }
    }
}

/// A word or two in a capsule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pill {
    pub icon: Option<Icon>,
    pub text: String,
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

    /// A pill for a move that has no grade yet.
    pub(crate) fn arrow(direction: Direction) -> Pill {
        Pill { icon: Some(Icon::Arrow(direction)), text: String::new(), tone: Tone::Accent }
    }

    pub(crate) fn alert(text: impl ToString) -> Pill {
        Pill { icon: Some(Icon::Alert), text: text.to_string(), tone: Tone::Alert }
    }
}

/// The colouring of a [`Pill`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Quiet,
    Accent,
    Alert,
    Graded(Grade),
}

impl Tone {
    /// The colour that fills a pill of this tone; `None` if the pill has only an outline.
    pub fn fill(self, theme: &Theme) -> Option<Rgb> {
        match self {
            Tone::Quiet => None,
            Tone::Accent => Some(theme.accent),
            Tone::Alert => Some(theme.alert()),
            Tone::Graded(grade) => Some(theme.grade(grade)),
        }
    }
}
