//! Backing everything up into one file, and restoring it.

use game2048_assets::say;

use super::path_field::PathField;
use crate::{
    Command, Dialog, Effect, ImportSource, Keystroke,
    events::{BackupEvent, ScreenEvent},
    model::Model,
    scene::{Body, Button, Icon, Part},
    screens::screen::{Context, Screen},
};

#[derive(Default)]
pub struct BackupPage {
    /// Shown only in a terminal, which has no file dialog.
    path: PathField,
}

impl Screen for BackupPage {
    fn view(&self, model: &Model) -> Body {
        let mut parts = vec![Part::text(say!("label-what-a-backup-holds"))];
        if let Some(percent) = model.requests.storage_progress {
            parts.push(Part::progress(say!("label-working"), percent));
            return Body::page(say!("label-back-up-or-restore"), parts);
        }
        if !model.platform.has_window {
            parts.push(self.path.part(say!("label-path-of-backup")));
        }
        let has_source = model.platform.has_window || self.path.text().is_some();
        parts.push(Part::Buttons(vec![
            Button::new(say!("label-back-up"), BackupEvent::BackUp).icon(Icon::Export).main(),
            Button::new(say!("label-restore"), BackupEvent::Restore)
                .icon(Icon::Folder)
                .enabled_if(has_source),
        ]));
        parts.push(Part::text(say!("label-what-restoring-does")));
        if !model.platform.has_files {
            parts.push(Part::text(say!("label-games-stay-in-this-browser")));
        }
        Body::page(say!("label-back-up-or-restore"), parts)
    }

    fn key(&self, stroke: Keystroke, _: Option<Command>, model: &Model) -> Option<Command> {
        PathField::command_for(stroke, model)
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Backup(event) = event else { return };
        match (event, self.path.text()) {
            (BackupEvent::BackUp, path) => _ = cx.back_up(path),
            (BackupEvent::Restore, Some(path)) => _ = cx.restore(ImportSource::Text(path)),
            (BackupEvent::Restore, None) => cx.emit(Effect::Dialog(Dialog::Restore)),
        }
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        self.path.command(command, cx);
    }

    /// On this page, a file is a backup to restore, and no game to open.
    fn open_files(&mut self, sources: Vec<ImportSource>, cx: &mut Context) {
        for source in sources {
            cx.restore(source);
        }
    }
}
