//! The ways to open a game from elsewhere.

use super::{Event, Next, Screen, reminders};
use crate::{
    Command, Edit, Key, Keystroke,
    context::Context,
    scene::{Body, Button, Control, Icon, Page, Part, Row, TextField},
    words::Label,
};

pub struct OpenGame {
    /// A terminal has no dialog, so a path is typed.
    path: TextField,
}

impl OpenGame {
    pub fn new() -> OpenGame {
        OpenGame { path: TextField::new(Label::PathOrCode) }
    }
}

impl Screen for OpenGame {
    fn body(&self, context: &Context) -> Body {
        if context.has_window() {
            let paste = Button::new(Label::Paste, Command::Paste).icon(Icon::Clipboard).main();
            let browse = Button::new(Label::Browse, Command::Browse).icon(Icon::Folder);
            let how = if context.has_keyboard() {
                Label::HowToOpenInAWindow
            } else {
                Label::HowToOpenByTouch
            };
            let parts = vec![Part::prompt(Icon::Folder, how), Part::Buttons(vec![paste, browse])];
            return Body::page(Label::OpenAGame, parts);
        }
        let open = Button::new(Label::Open, Command::Confirm).main();
        let parts = vec![
            Part::text(Label::HowToOpenInATerminal),
            Part::rows(vec![Row::new(Label::File).control(Control::Text(self.path.clone()))]),
            Part::Buttons(vec![open.enabled_if(!self.path.text().is_empty())]),
        ];
        Body::Page(Page { main: Some(Command::Confirm), ..Page::new(Label::OpenAGame, parts) })
    }

    /// Letters go to the path, wherever the focus is.
    fn key(&self, stroke: Keystroke, _: Option<Command>, context: &Context) -> Option<Command> {
        match stroke.key {
            _ if context.has_window() => None,
            Key::Char(letter) if !letter.is_control() => Some(Command::Edit(Edit::Insert(letter))),
            Key::Backspace => Some(Command::Edit(Edit::Backspace)),
            _ => None,
        }
    }

    fn key_help(&self, _: &Context) -> Vec<String> {
        reminders(&[Label::EnterOpens, Label::EscGoesBack])
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        match event {
            Event::Command(Command::Edit(edit)) => {
                self.path.apply(edit);
                vec![Next::FocusOn(Command::Keypad)]
            }
            Event::Command(Command::Confirm) if !self.path.text().is_empty() => {
                vec![Next::Import(self.path.text())]
            }
            _ => Vec::new(),
        }
    }
}
