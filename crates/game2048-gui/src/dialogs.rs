//! The system's file dialogs. Each waits on a thread of its own, so that the window goes on drawing.

use std::{
    path::PathBuf,
    thread::{self, JoinHandle},
};

use game2048_app::{Dialog, Input};
use game2048_assets::say;
use game2048_profile::Export;
use ggez::winit::window::Window;
use rfd::FileDialog;

use crate::inbox::Inbox;

#[derive(Default)]
pub struct Dialogs {
    /// The thread of the dialog that was opened last.
    thread: Option<JoinHandle<()>>,
}

impl Dialogs {
    /// Opens `dialog`, unless another is open. Its answer is posted to `inbox`.
    pub fn show(&mut self, dialog: Dialog, parent: &Window, inbox: Inbox) {
        if self.thread.as_ref().is_some_and(|thread| !thread.is_finished()) {
            return;
        }
        let title = match &dialog {
            Dialog::Open => say!("label-open-a-game"),
            Dialog::Restore => say!("label-restore"),
            Dialog::Save(file) if file.games_backed_up().is_some() => say!("label-back-up"),
            Dialog::Save(_) => say!("label-export"),
        };
        let picker = FileDialog::new().set_parent(parent).set_title(title);
        self.thread = Some(thread::spawn(move || {
            if let Some(answer) = ask(dialog, picker) {
                inbox.post(answer);
            }
        }));
    }
}

/// Shows `dialog` and waits for its answer; `None` if the player cancels.
fn ask(dialog: Dialog, picker: FileDialog) -> Option<Input> {
    let path = match &dialog {
        _ if !system_has_dialogs() => None,
        Dialog::Open | Dialog::Restore => Some(picker.pick_file()?),
        Dialog::Save(file) => Some(ask_where_to_save(file, picker)?),
    };
    Some(Input::Picked(dialog, path))
}

/// Asks for a path for `file`. The path gets the file's extension if the player has left that out,
/// since a double click needs it.
fn ask_where_to_save(file: &Export, picker: FileDialog) -> Option<PathBuf> {
    let kind = match file.games_backed_up() {
        Some(_) => say!("label-backup-files"),
        None => say!("label-game-files"),
    };
    let mut picker = picker.add_filter(kind, &[file.extension()]).set_file_name(file.name());
    loop {
        let picked = picker.clone().save_file()?;
        if picked.extension().is_some_and(|typed| typed.eq_ignore_ascii_case(file.extension())) {
            return Some(picked);
        }
        let completed = picked.with_added_extension(file.extension());
        if !completed.exists() {
            return Some(completed);
        }
        // The dialog has not asked whether to replace this file. Given the whole name, it will.
        let name = completed.file_name()?.to_string_lossy();
        picker = picker.set_directory(completed.parent()?).set_file_name(name);
    }
}

/// Whether rfd can show a dialog. It tries the portal and then zenity, but reports the lack of both
/// as if the player had cancelled.
#[cfg(target_os = "linux")]
fn system_has_dialogs() -> bool {
    let mut zenity = std::process::Command::new("zenity");
    crate::portal::has_file_chooser() || zenity.arg("--version").output().is_ok()
}

#[cfg(not(target_os = "linux"))]
fn system_has_dialogs() -> bool {
    true
}
