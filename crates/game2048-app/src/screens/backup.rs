//! Backing everything up into one file, and restoring it.

use game2048_assets::say;

use super::{Event, Next, Screen, path_field::PathField};
use crate::{
    Command, Frontend, Given, Keystroke, Question,
    context::Context,
    scene::{Body, Button, Control, Icon, Part, Row},
};

pub struct BackupPage {
    /// A terminal has no dialog, so a path is typed.
    path: PathField,
}

impl BackupPage {
    pub fn new() -> BackupPage {
        BackupPage { path: PathField::new(say!("label-path-of-backup")) }
    }
}

impl Screen for BackupPage {
    fn body(&self, context: &Context) -> Body {
        let mut parts = vec![Part::text(say!("label-what-a-backup-holds"))];
        if let Some(percent) = context.transfer {
            parts.push(Part::rows(vec![
                Row::new(say!("label-working")).control(Control::Progress(percent)),
            ]));
            return Body::page(say!("label-back-up-or-restore"), parts);
        }
        if !context.has_window() {
            parts.push(self.path.part());
        }
        let has_source = context.has_window() || self.path.text().is_some();
        parts.push(Part::Buttons(vec![
            Button::new(say!("label-back-up"), Command::BackUp).icon(Icon::Export).main(),
            Button::new(say!("label-restore"), Command::Restore)
                .icon(Icon::Folder)
                .enabled_if(has_source),
        ]));
        parts.push(Part::text(say!("label-what-restoring-does")));
        if context.platform.frontend == Frontend::Browser {
            parts.push(Part::text(say!("label-games-stay-in-this-browser")));
        }
        Body::page(say!("label-back-up-or-restore"), parts)
    }

    fn key(&self, stroke: Keystroke, _: Option<Command>, context: &Context) -> Option<Command> {
        PathField::command_for(stroke, context)
    }

    fn takes_backups(&self) -> bool {
        true
    }

    fn update(&mut self, event: Event, context: &Context) -> Vec<Next> {
        let next = match (event, self.path.text()) {
            (Event::Command(Command::Edit(edit)), _) => self.path.apply(edit),
            (Event::Command(Command::BackUp), path) => Next::Ask(Question::BackUp(path)),
            (Event::Command(Command::Restore), _) if context.has_window() => {
                Next::Run(Command::Browse)
            }
            (Event::Command(Command::Restore), Some(text)) => {
                Next::Ask(Question::Restore(Given::pasted(text)))
            }
            _ => return Vec::new(),
        };
        vec![next]
    }
}
