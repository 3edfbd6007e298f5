//! Gives the [`App`] a clock and threads, and carries out its effects.

use std::{
    mem,
    sync::mpsc::Receiver,
    time::{Duration, Instant},
};

use game2048_app::{Announcement, App, Cue, Dialog, Effect, Input, Reply, Volume, Wake};
use game2048_profile::Problem;

use crate::{coach_thread::CoachThread, storage_thread::StorageThread};

/// What only the frontend can carry out. A terminal is asked for nothing but a copy.
#[derive(Clone, Debug)]
pub enum FrontendEffect {
    /// Make this sound.
    Sound(Cue, Volume),
    /// Fill the screen, or stop doing so.
    ToggleFullScreen,
    /// Pass the clipboard's text on as [`Input::Paste`].
    Paste,
    /// Put this on the clipboard.
    Copy(String),
    /// Have a file picked, and answer with [`Input::Picked`].
    Dialog(Dialog),
}

/// A running app.
pub struct Session {
    // Dropped in this order, so that even in a panic the games close before the last save.
    app: App,
    replies: Receiver<Reply>,
    storage: StorageThread,
    coach: CoachThread,
    started: Instant,
    frontend_effects: Vec<FrontendEffect>,
    announcements: Vec<Announcement>,
    has_asked_to_leave: bool,
    has_quit: bool,
}

impl Session {
    pub(crate) fn new(
        app: App,
        replies: Receiver<Reply>,
        storage: StorageThread,
        coach: CoachThread,
    ) -> Session {
        Session {
            app,
            replies,
            storage,
            coach,
            started: Instant::now(),
            frontend_effects: Vec::new(),
            announcements: Vec::new(),
            has_asked_to_leave: false,
            has_quit: false,
        }
    }

    /// The app, to draw it.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// The time since the start.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Whether the player asked to quit.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Quits now, as a signal asks, even if input is waiting for the storage.
    pub fn quit(&mut self) {
        self.has_quit = true;
    }

    /// Quits, but asks first if moves would be lost. A second call does not wait for a slow disk.
    pub fn leave(&mut self) {
        if mem::replace(&mut self.has_asked_to_leave, true) && self.app.holds_input() {
            self.quit();
        } else {
            self.input(Input::Leaving);
        }
    }

    /// Passes on an event.
    pub fn input(&mut self, input: Input) {
        self.app.input(input, self.started.elapsed());
        self.run_effects();
    }

    /// Brings the app up to the present, with the threads' replies.
    pub fn tick(&mut self) {
        self.app.tick(self.started.elapsed());
        while let Ok(reply) = self.replies.try_recv() {
            self.take(reply);
        }
        self.run_effects();
    }

    /// When to [`tick`](Session::tick) next, if no event comes, given when the next frame is due.
    pub fn wake_at(&self, next_frame: Instant) -> Option<Instant> {
        match self.app.wake() {
            Wake::NextFrame => Some(next_frame),
            Wake::At(time) => Some(self.started + time),
            Wake::Never => None,
        }
    }

    /// What has been asked of the frontend since the last call.
    pub fn take_frontend_effects(&mut self) -> Vec<FrontendEffect> {
        mem::take(&mut self.frontend_effects)
    }

    /// What to say since the last call. Only the line mode has any.
    pub fn take_announcements(&mut self) -> Vec<Announcement> {
        mem::take(&mut self.announcements)
    }

    /// Acts on any keys that were typed ahead, and waits until all is saved.
    ///
    /// # Errors
    /// If something could not be.
    pub fn finish(mut self) -> Result<(), Problem> {
        const BETWEEN_CHECKS: Duration = Duration::from_millis(100);
        while self.app.holds_input() && self.storage.is_running() {
            if let Ok(reply) = self.replies.recv_timeout(BETWEEN_CHECKS) {
                self.take(reply);
                self.run_effects();
            }
        }
        drop(self.app);
        self.storage.finish()
    }

    fn take(&mut self, reply: Reply) {
        self.app.reply(reply);
        self.app.tick(self.started.elapsed());
    }

    fn run_effects(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Storage(task) => self.storage.send(task),
                Effect::Coach(ticket, task) => self.coach.send(ticket, task),
                Effect::Sound(cue, volume) => {
                    self.frontend_effects.push(FrontendEffect::Sound(cue, volume))
                }
                Effect::ToggleFullScreen => {
                    self.frontend_effects.push(FrontendEffect::ToggleFullScreen)
                }
                Effect::Paste => self.frontend_effects.push(FrontendEffect::Paste),
                Effect::Copy(text) => self.frontend_effects.push(FrontendEffect::Copy(text)),
                Effect::Dialog(dialog) => {
                    self.frontend_effects.push(FrontendEffect::Dialog(dialog))
                }
                Effect::Announce(announcement) => self.announcements.push(announcement),
                // These are a browser's.
                Effect::Speak(_) | Effect::FetchCoach => {}
                Effect::Quit => self.has_quit = true,
            }
        }
    }
}
