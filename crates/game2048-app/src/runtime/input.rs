//! The events that a frontend reports, and what the app does with each.

use std::{path::PathBuf, time::Duration};

use game2048_assets::say;
use game2048_profile::{Problem, WindowSize, settings::Switch};

use super::App;
use crate::{
    Appearance, Click, Command, Dialog, ImportSource, Key, Keystroke,
    input::repeat::Repeat,
    scene::{Body, TextField},
    words::{key_name, spoken},
};

/// For this long after a move, the letter that quits is taken for a slip: Q lies beside W and A.
const SLIP_TIME: Duration = Duration::from_secs(1);

/// An event from a frontend.
#[derive(Clone, Debug)]
pub enum Input {
    /// A key from a terminal, which may be a press or a repeat.
    Key(Keystroke),
    /// A key has gone down, in a window or a browser.
    KeyDown(Keystroke),
    /// The system repeats a key that is still down.
    KeyRepeat(Keystroke),
    /// A click on a button.
    Click(Click),
    /// A swipe, the drag of a slider, or a screen reader's choice.
    Command(Command),
    /// Text from the clipboard, which is never played as keys.
    Paste(String),
    /// A text field of the system's own now holds this.
    Typed(TextField),
    /// Files that were dropped on the window together, or that a browser has read.
    Files(Vec<ImportSource>),
    /// What follows the `#` of a link that was followed.
    Link(String),
    /// What the player picked in a dialog; `None` if the system has no such dialog.
    Picked(Dialog, Option<PathBuf>),

    /// The player has turned to another program.
    Away,
    /// The player has come back, and may have played in another program meanwhile.
    Returned,
    /// The player is closing the window or the tab.
    Leaving,

    /// The clipboard could not be written to.
    NotCopied,
    /// The clipboard could not be read.
    NotPasted,
    /// The frontend has found something wrong.
    Problem(Problem),

    Appearance(Appearance),
    /// Whether the system allows animation. A player's own setting comes first.
    SystemAnimation(Switch),
    /// Whether there are keys to press. Without a keyboard, no key is named on screen.
    Keyboard(Switch),
    /// Whether the window fills the screen, which the window manager may change too.
    FullScreen(Switch),
    /// The window's size, to open it that way next time.
    WindowSize(WindowSize),
}

impl App {
    pub(super) fn handle_input(&mut self, input: Input, typed_at: Duration) {
        match input {
            Input::Key(stroke) => {
                if self.repeat.tap(stroke, typed_at) {
                    self.press(stroke);
                }
            }
            Input::KeyDown(stroke) => {
                self.repeat.press(stroke, self.model.now);
                self.press(stroke);
            }
            Input::KeyRepeat(stroke) => {
                if self.repeat.admit(stroke, self.model.now) {
                    self.press(stroke);
                }
            }
            Input::Click(click) => {
                if self.clicks.admit(click, typed_at) {
                    self.choose(click.command);
                }
            }
            Input::Command(command) => self.choose(command),
            Input::Paste(text) => self.with_top(|screen, cx| screen.paste(text, cx)),
            Input::Typed(field) => {
                for edit in field.edits() {
                    self.choose(Command::Edit(edit));
                }
            }
            Input::Files(sources) => self.with_top(|screen, cx| screen.open_files(sources, cx)),
            Input::Link(text) => self.model.visit(vec![ImportSource::Link(text)]),
            Input::Picked(dialog, path) => self.take_picked(dialog, path),

            Input::Away => {
                self.repeat = Repeat::Off;
                self.model.pause_play_time();
            }
            Input::Returned => self.model.survey(),
            Input::Leaving => self.leave(),

            Input::NotCopied => self.with_top(|screen, cx| screen.copy_failed(cx)),
            Input::NotPasted => self.model.notify(say!("message-not-pasted")),
            Input::Problem(problem) => self.model.notify_of(&problem),

            Input::Appearance(appearance) => self.model.system_theme = appearance.theme(),
            Input::SystemAnimation(state) => self.model.preferences.follow_systems_motion(state),
            Input::Keyboard(state) => self.model.has_keyboard = state == Switch::On,
            Input::FullScreen(state) => self.model.full_screen = state,
            Input::WindowSize(size) => self.model.remember_window_size(size),
        }
    }

    /// Runs the command that a key means on the screen on top, if it means any.
    fn press(&mut self, stroke: Keystroke) {
        // A terminal pastes by itself, and a binding of the player's own comes first.
        let is_paste = stroke.key.folded() == Key::Ctrl('v') && self.model.platform.has_window;
        let command = self.stack.key_command(stroke, &self.model);
        let command = command.or(is_paste.then_some(Command::Paste));
        if matches!(self.repeat, Repeat::Pressed(..)) && !command.is_some_and(Command::repeats) {
            self.repeat = Repeat::Off;
        }
        match command {
            Some(Command::Quit) if self.may_be_a_slip(stroke.key) => {
                self.last_move_key = None;
                self.model.notify(say!("message-press-again-to-quit", key = key_name(stroke.key)));
            }
            Some(command @ Command::Move(_)) => {
                self.last_move_key = Some(self.model.now);
                self.run(command);
            }
            Some(command) => self.run(command),
            None if stroke.key.folded() == spoken::BOARD_KEY => self.read_board(),
            None => {}
        }
    }

    /// Has a screen reader read the board on screen, if there is one.
    fn read_board(&mut self) {
        if let Body::Game(view) = self.scene().body {
            self.model.announce(spoken::board(view.board.settled));
        }
    }

    fn may_be_a_slip(&self, key: Key) -> bool {
        let has_just_moved =
            self.last_move_key.is_some_and(|time| self.model.now < time + SLIP_TIME);
        has_just_moved && matches!(key, Key::Char(_))
    }

    /// Runs a command that the player has pointed at, and brings the focus there.
    fn choose(&mut self, command: Command) {
        self.repeat = Repeat::Off;
        self.stack.focus_on(command, &self.model);
        self.run(command);
    }

    fn take_picked(&mut self, dialog: Dialog, path: Option<PathBuf>) {
        match (dialog, path) {
            (Dialog::Open, Some(path)) => self.model.visit(vec![ImportSource::Path(path)]),
            (Dialog::Restore, Some(path)) => _ = self.model.restore(ImportSource::Path(path)),
            (Dialog::Open | Dialog::Restore, None) => self.model.notify(say!("message-no-dialog")),
            (Dialog::Save(file), path) => self.model.write_file(file, path),
        }
    }
}
