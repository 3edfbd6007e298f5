//! The field where a path is typed, in a terminal, which has no file dialog.

use game2048_assets::say;

use super::Next;
use crate::{
    Command, Edit, Key, Keystroke,
    context::Context,
    scene::{Control, Part, Row, TextField},
};

pub struct PathField(TextField);

impl PathField {
    pub fn new(placeholder: String) -> PathField {
        PathField(TextField::new(placeholder))
    }

    /// `None` while nothing is typed.
    pub fn text(&self) -> Option<String> {
        Some(self.0.text()).filter(|text| !text.trim().is_empty())
    }

    pub fn part(&self) -> Part {
        Part::rows(vec![Row::new(say!("label-file")).control(Control::Text(self.0.clone()))])
    }

    /// Letters go to the path, wherever the focus is.
    pub fn command_for(stroke: Keystroke, context: &Context) -> Option<Command> {
        match stroke.key {
            _ if context.has_window() => None,
            Key::Char(letter) if !letter.is_control() => Some(Command::Edit(Edit::Insert(letter))),
            Key::Backspace => Some(Command::Edit(Edit::Backspace)),
            _ => None,
        }
    }

    /// Makes an edit, and returns what brings the focus to the field.
    pub fn apply(&mut self, edit: Edit) -> Next {
        self.0.apply(edit);
        Next::FocusOn(Command::Keypad)
    }
}
