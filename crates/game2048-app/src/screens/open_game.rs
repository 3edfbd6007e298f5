//! The ways to open a game from elsewhere.

use game2048_assets::say;

use super::{Event, Next, Screen, path_field::PathField, reminders};
use crate::{
    Command, Keystroke,
    context::Context,
    scene::{Body, Button, Icon, Page, Part},
};

pub struct OpenGame {
    /// A terminal has no dialog, so a path is typed.
    path: PathField,
}

impl OpenGame {
    pub fn new() -> OpenGame {
        OpenGame { path: PathField::new(say!("label-path-or-code")) }
    }
}

impl Screen for OpenGame {
    fn body(&self, context: &Context) -> Body {
        if context.has_window() {
            let paste =
                Button::new(say!("label-paste"), Command::Paste).icon(Icon::Clipboard).main();
            let browse = Button::new(say!("label-browse"), Command::Browse).icon(Icon::Folder);
            let how = if context.has_keyboard() {
                say!("label-how-to-open-in-a-window")
            } else {
                say!("label-how-to-open-by-touch")
            };
            let parts = vec![Part::prompt(Icon::Folder, how), Part::Buttons(vec![paste, browse])];
            return Body::page(say!("label-open-a-game"), parts);
        }
        let open = Button::new(say!("label-open"), Command::Confirm).main();
        let parts = vec![
            Part::text(say!("label-how-to-open-in-a-terminal")),
            self.path.part(),
            Part::Buttons(vec![open.enabled_if(self.path.text().is_some())]),
        ];
        Body::Page(Page {
            main: Some(Command::Confirm),
            ..Page::new(say!("label-open-a-game"), parts)
        })
    }

    fn key(&self, stroke: Keystroke, _: Option<Command>, context: &Context) -> Option<Command> {
        PathField::command_for(stroke, context)
    }

    fn key_help(&self, _: &Context) -> Vec<String> {
        reminders(&[say!("label-enter-opens"), say!("label-esc-goes-back")])
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        match event {
            Event::Command(Command::Edit(edit)) => vec![self.path.apply(edit)],
            Event::Command(Command::Confirm) => Vec::from_iter(self.path.text().map(Next::Import)),
            _ => Vec::new(),
        }
    }
}
