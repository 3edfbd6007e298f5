//! Backing everything up into one file, and restoring it.

use super::{Event, Next, Screen, path_field::PathField};
use crate::{
    Command, Frontend, Given, Keystroke, Question,
    context::Context,
    scene::{Body, Button, Control, Icon, Part, Row},
    words::Label,
};

pub struct BackupPage {
    /// A terminal has no dialog, so a path is typed.
    path: PathField,
}

impl BackupPage {
    pub fn new() -> BackupPage {
        BackupPage { path: PathField::new(Label::PathOfBackup) }
    }
}

impl Screen for BackupPage {
    fn body(&self, context: &Context) -> Body {
        let mut parts = vec![Part::text(Label::WhatABackupHolds)];
        if let Some(percent) = context.transfer {
            parts.push(Part::rows(vec![
                Row::new(Label::Working).control(Control::Progress(percent)),
            ]));
            return Body::page(Label::BackUpOrRestore, parts);
        }
        if !context.has_window() {
            parts.push(self.path.part());
        }
        let has_source = context.has_window() || self.path.text().is_some();
        parts.push(Part::Buttons(vec![
            Button::new(Label::BackUp, Command::BackUp).icon(Icon::Export).main(),
            Button::new(Label::Restore, Command::Restore).icon(Icon::Folder).enabled_if(has_source),
        ]));
        parts.push(Part::text(Label::WhatRestoringDoes));
        if context.surroundings.frontend == Frontend::Browser {
            parts.push(Part::text(Label::GamesStayInThisBrowser));
        }
        Body::page(Label::BackUpOrRestore, parts)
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
