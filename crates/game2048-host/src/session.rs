//! Gives the [`App`] a clock and threads, and carries out its effects.

use std::{
    mem,
    time::{Duration, Instant},
};

use game2048_app::{App, Effect, Input, Reply, Wake};
use game2048_profile::Problem;

use crate::{Workers, clock};

/// A running app.
pub struct Session {
    // The app is dropped first, so that even in a panic the games close before the last save.
    app: App,
    workers: Workers,
    started: Instant,
    frontend_effects: Vec<Effect>,
    has_asked_to_leave: bool,
    has_quit: bool,
}

impl Session {
    pub(crate) fn new(app: App, workers: Workers) -> Session {
        Session {
            app,
            workers,
            started: Instant::now(),
            frontend_effects: Vec::new(),
            has_asked_to_leave: false,
            has_quit: false,
        }
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// The time since the start.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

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

    pub fn input(&mut self, input: Input) {
        let now = self.read_clocks();
        self.app.input(input, now);
        self.run_effects();
    }

    /// Brings the app up to the present, with the threads' replies.
    pub fn tick(&mut self) {
        let now = self.read_clocks();
        self.app.tick(now);
        while let Some(reply) = self.workers.take_reply() {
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

    /// The effects since the last call that only the frontend can carry out, such as a sound.
    pub fn take_frontend_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.frontend_effects)
    }

    /// Acts on any keys that were typed ahead, and waits until all is saved.
    pub fn finish(mut self) -> Result<(), Problem> {
        self.run_effects();
        while self.app.holds_input()
            && let Some(reply) = self.workers.wait_for_reply()
        {
            self.take(reply);
            self.run_effects();
        }
        drop(self.app);
        self.workers.finish()
    }

    /// Tells the app the date, and returns the time since the start.
    fn read_clocks(&mut self) -> Duration {
        let date = clock::now();
        let now = self.started.elapsed();
        self.app.set_date(date, now);
        now
    }

    fn take(&mut self, reply: Reply) {
        self.app.reply(reply);
        self.app.tick(self.started.elapsed());
    }

    fn run_effects(&mut self) {
        for effect in self.app.take_effects() {
            match self.workers.perform(effect) {
                Some(Effect::Quit) => self.has_quit = true,
                other => self.frontend_effects.extend(other),
            }
        }
    }
}
