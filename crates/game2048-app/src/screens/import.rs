//! The ways to open a game from elsewhere.

use game2048_assets::say;

use super::path_field::PathField;
use crate::{
    Command, ImportSource, Keystroke,
    events::{ImportEvent, ScreenEvent},
    model::Model,
    scene::{Body, Button, Icon, Part},
    screens::screen::{Context, Screen},
};

#[derive(Default)]
pub struct ImportPage {
    /// Shown only in a terminal, which has no file dialog.
    path: PathField,
}

impl Screen for ImportPage {
    fn view(&self, model: &Model) -> Body {
        let title = say!("label-open-a-game");
        if model.platform.has_window {
            let paste =
                Button::new(say!("label-paste"), Command::Paste).icon(Icon::Clipboard).main();
            let browse = Button::new(say!("label-browse"), Command::Browse).icon(Icon::Folder);
            let how = if model.has_keyboard {
                say!("label-how-to-open-in-a-window")
            } else {
                say!("label-how-to-open-by-touch")
            };
            let parts = vec![Part::prompt(Icon::Folder, how), Part::Buttons(vec![paste, browse])];
            return Body::page(title, parts);
        }
        let open = Button::new(say!("label-open"), ImportEvent::Open).main();
        let parts = vec![
            Part::text(say!("label-how-to-open-in-a-terminal")),
            self.path.part(say!("label-path-or-code")),
            Part::Buttons(vec![open.enabled_if(self.path.text().is_some())]),
        ];
        Body::page(title, parts)
    }

    fn key(&self, stroke: Keystroke, _: Option<Command>, model: &Model) -> Option<Command> {
        PathField::command_for(stroke, model)
    }

    fn key_help(&self, _: &Model) -> Vec<String> {
        vec![say!("label-enter-opens"), say!("label-esc-goes-back")]
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Import(ImportEvent::Open) = event else { return };
        if let Some(text) = self.path.text() {
            cx.visit(vec![ImportSource::Text(text)]);
        }
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        self.path.command(command, cx);
    }
}
