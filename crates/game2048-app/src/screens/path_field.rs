//! The field where a path is typed, in a terminal, which has no file dialog.

use game2048_assets::say;

use crate::{
    Command, Edit, Key, Keystroke,
    model::Model,
    scene::{Control, Part, Row, TextField},
    screens::screen::Context,
};

#[derive(Default)]
pub struct PathField(TextField);

impl PathField {
    /// The typed path; `None` while there is none.
    pub fn text(&self) -> Option<String> {
        Some(self.0.text()).filter(|text| !text.trim().is_empty())
    }

    pub fn part(&self, placeholder: String) -> Part {
        let field = TextField { placeholder, ..self.0.clone() };
        Part::rows(vec![Row::new(say!("label-file")).control(Control::Text(field))])
    }

    /// The edit that a key makes. Letters go to the path wherever the focus is.
    pub fn command_for(stroke: Keystroke, model: &Model) -> Option<Command> {
        match stroke.key {
            _ if model.platform.has_window => None,
            Key::Char(letter) if !letter.is_control() => Some(Command::Edit(Edit::Insert(letter))),
            Key::Backspace => Some(Command::Edit(Edit::Backspace)),
            _ => None,
        }
    }

    /// Makes the edit that `command` asks for, if any, and brings the focus to the field.
    pub fn command(&mut self, command: Command, cx: &mut Context) {
        if let Command::Edit(edit) = command {
            self.0.apply(edit);
            cx.focus_on(Command::Keypad);
        }
    }
}
