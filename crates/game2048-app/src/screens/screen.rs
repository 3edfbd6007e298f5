//! What a screen is, and what it can ask of the app.
//!
//! Screens lie on a stack, over the game's own. A screen owns its state. It shows itself by building
//! a [`Body`] from that state and the [`Model`], and it acts through a [`Context`]: on the model
//! directly, and on the stack by [`Step`]s, which the app takes once the screen's method has returned.

use std::{
    any::Any,
    ops::{Deref, DerefMut},
    sync::Arc,
    task::Poll,
    time::Duration,
};

use game2048_assets::say;

use crate::{
    Command, ImportSource, Keystroke,
    events::ScreenEvent,
    model::{GameList, Model, Pending},
    scene::Body,
};

/// One screen of the app. Only [`view`](Screen::view) is required.
pub trait Screen: Any {
    fn view(&self, model: &Model) -> Body;

    /// Handles one of the screen's own events. An event of another screen can still arrive, from a
    /// click that was aimed before this screen opened.
    fn update(&mut self, _event: ScreenEvent, _cx: &mut Context) {}

    /// Sees any other command, before the app does what that command does on every screen.
    fn command(&mut self, _command: Command, _cx: &mut Context) {}

    /// The screen has come to the top: it has been opened, or the one over it has closed.
    fn shown(&mut self, _cx: &mut Context) {}

    /// Another screen is opening over this one, and the coach's task has been cancelled.
    fn covered(&mut self) {}

    /// Time has passed, and the screen is on top.
    fn tick(&mut self, _cx: &mut Context) {}

    /// When the screen next needs a [`tick`](Screen::tick).
    fn wake(&self, _model: &Model) -> Wake {
        Wake::Never
    }

    /// Receives the result of a [`Model::survey`], whoever asked for it.
    fn surveyed(&mut self, _games: &Arc<GameList>, _model: &Model) {}

    /// What a key means here, given the command that it is `bound` to. With `None`, the key moves
    /// the focus or works the part that has it.
    fn key(&self, _key: Keystroke, _bound: Option<Command>, _model: &Model) -> Option<Command> {
        None
    }

    /// Short reminders of the keys. The last one is kept longest where room is scarce.
    fn key_help(&self, _model: &Model) -> Vec<String> {
        vec![say!("label-arrows-select"), say!("label-enter-chooses"), say!("label-esc-goes-back")]
    }

    fn paste(&mut self, text: String, cx: &mut Context) {
        self.open_files(vec![ImportSource::Text(text)], cx);
    }

    /// The player has dropped, picked or named some files.
    fn open_files(&mut self, sources: Vec<ImportSource>, cx: &mut Context) {
        cx.visit(sources);
    }

    /// What the screen asked to be copied has not reached the clipboard. A screen that sends
    /// [`Effect::Copy`](crate::Effect::Copy) must say so here.
    fn copy_failed(&mut self, _cx: &mut Context) {}

    /// Has `then` called with the result of `pending`, if this screen is still open by then. The
    /// result is `None` if the request has failed.
    fn on_answer<T: 'static>(
        cx: &mut Context,
        pending: Pending<T>,
        then: impl Fn(&mut Self, Option<T>, &mut Context) + 'static,
    ) where
        Self: Sized,
    {
        cx.listen(pending, move |screen, result, cx| {
            let screen: &mut dyn Any = screen;
            let screen = screen.downcast_mut().expect("an answer goes to the screen that asked");
            then(screen, result, cx);
        });
    }
}

/// When the app next needs a [`tick`](crate::App::tick) and a redraw, if no input comes. A sooner
/// time compares as less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wake {
    /// Something is moving.
    NextFrame,
    /// At this time since the start.
    At(Duration),
    Never,
}

impl From<Option<Duration>> for Wake {
    fn from(time: Option<Duration>) -> Wake {
        time.map_or(Wake::Never, Wake::At)
    }
}

/// What a screen acts through. It dereferences to the [`Model`], with all its operations.
pub struct Context<'a> {
    model: &'a mut Model,
    steps: Vec<Step>,
}

/// Something that only the app can do for a screen.
pub enum Step {
    Push(Box<dyn Screen>),
    Close,
    CloseAll,
    Run(Command),
    FocusOn(Command),
    SpendKey,
    Quit,
    Listen(Listener),
}

/// Waits for a [`Pending`] result on a screen's behalf. Each call delivers the result if it has
/// come, and returns whether it is still awaited.
pub type Listener = Box<dyn Fn(&mut dyn Screen, &mut Context) -> bool>;

impl Context<'_> {
    pub fn new(model: &mut Model) -> Context<'_> {
        Context { model, steps: Vec::new() }
    }

    pub fn into_steps(self) -> Vec<Step> {
        self.steps
    }

    /// Opens `screen` over the one on top.
    pub fn push(&mut self, screen: impl Screen) {
        self.steps.push(Step::Push(Box::new(screen)));
    }

    /// Closes the screen on top.
    pub fn close(&mut self) {
        self.steps.push(Step::Close);
    }

    /// Closes every screen over the game.
    pub fn close_all(&mut self) {
        self.steps.push(Step::CloseAll);
    }

    /// Runs `command` as if the player had given it, on whichever screen is on top by then.
    pub fn run(&mut self, command: impl Into<Command>) {
        self.steps.push(Step::Run(command.into()));
    }

    /// Moves the focus to the part that gives `command`. Otherwise the focus starts at the top.
    pub fn focus_on(&mut self, command: impl Into<Command>) {
        self.steps.push(Step::FocusOn(command.into()));
    }

    /// Ignores the key that is down until it has been let go.
    pub fn spend_key(&mut self) {
        self.steps.push(Step::SpendKey);
    }

    /// Ends the program, with no further question.
    pub fn quit(&mut self) {
        self.steps.push(Step::Quit);
    }

    /// Has `then` called once with the result of `pending`, and with the screen that is acting now.
    pub fn listen<T: 'static>(
        &mut self,
        pending: Pending<T>,
        then: impl Fn(&mut dyn Screen, Option<T>, &mut Context) + 'static,
    ) {
        self.steps.push(Step::Listen(Box::new(move |screen, cx| {
            if let Poll::Ready(result) = pending.poll() {
                then(screen, result, cx);
            }
            pending.is_awaited()
        })));
    }
}

impl Deref for Context<'_> {
    type Target = Model;

    fn deref(&self) -> &Model {
        self.model
    }
}

impl DerefMut for Context<'_> {
    fn deref_mut(&mut self) -> &mut Model {
        self.model
    }
}
