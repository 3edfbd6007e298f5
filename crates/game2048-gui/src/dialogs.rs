//! The system's file dialogs. Each waits on a thread of its own, so that the window goes on drawing.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, TryRecvError},
    },
    thread,
};

use game2048_app::{Dialog, Input};
use game2048_assets::say;
use ggez::winit::window::Window;
use rfd::FileDialog;

pub struct Dialogs {
    /// For the answer of the one that is open. A cancelled one gives none.
    answer: Option<Receiver<Input>>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Dialogs {
    /// `wake` is called when there is something to [`take`](Dialogs::take).
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Dialogs {
        Dialogs { answer: None, wake: Arc::new(wake) }
    }

    /// Does nothing while another is open.
    pub fn show(&mut self, dialog: Dialog, parent: &Window) {
        if self.answer.is_some() {
            return;
        }
        let title = match &dialog {
            Dialog::Open => say!("label-open-a-game"),
            Dialog::Restore => say!("label-restore"),
            Dialog::Save(file) if file.games_backed_up().is_some() => say!("label-back-up"),
            Dialog::Save(_) => say!("label-export"),
        };
        let picker = FileDialog::new().set_parent(parent).set_title(title.to_string());
        let (sender, answer) = mpsc::channel();
        self.answer = Some(answer);
        let wake = self.wake.clone();
        thread::spawn(move || {
            ask(dialog, picker).into_iter().for_each(|input| _ = sender.send(input));
            drop(sender);
            wake();
        });
    }

    pub fn take(&mut self) -> Option<Input> {
        let answer = self.answer.as_ref()?.try_recv();
        if !matches!(answer, Err(TryRecvError::Empty)) {
            self.answer = None;
        }
        answer.ok()
    }
}

/// `None` if the player cancels.
fn ask(dialog: Dialog, picker: FileDialog) -> Option<Input> {
    let path = match &dialog {
        _ if !system_has_dialogs() => None,
        Dialog::Open | Dialog::Restore => Some(picker.pick_file()?),
        Dialog::Save(file) => Some(picker.set_file_name(file.name()).save_file()?),
    };
    Some(Input::Picked(dialog, path))
}

/// rfd asks the portal and then zenity, and reports the lack of both as it does a cancel.
#[cfg(target_os = "linux")]
fn system_has_dialogs() -> bool {
    let mut zenity = std::process::Command::new("zenity");
    crate::portal::has_file_chooser() || zenity.arg("--version").output().is_ok()
}

#[cfg(not(target_os = "linux"))]
fn system_has_dialogs() -> bool {
    true
}
