//! Gives the [`App`] a clock and threads, and carries out its effects.

mod disk;
mod launch;
mod thinker;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    time::{Duration, Instant},
};

use game2048_store::{Autosave, Problem, Settings};

use crate::Coaches;
use disk::Disk;
use game2048_app::{App, Command, Cue, Effect, Input, Reply, Volume};
pub use launch::{Launch, StartError};
use thinker::Thinker;

/// Carries a worker's answers back, and wakes the frontend to take them.
#[derive(Clone)]
struct Replies {
    sender: Sender<Reply>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Replies {
    fn send(&self, reply: Reply) {
        let _ = self.sender.send(reply);
        (self.wake)();
    }
}

/// A running app.
pub struct Runner {
    app: App,
    disk: Disk,
    thinker: Thinker,
    interrupt: Arc<AtomicBool>,
    replies: Receiver<Reply>,
    sounds: Vec<(Cue, Volume)>,
    has_quit: bool,
}

impl Runner {
    fn new(
        app: App,
        autosave: Autosave,
        settings: Settings,
        coaches: Coaches,
        wake: Arc<dyn Fn() + Send + Sync>,
    ) -> Runner {
        let (sender, replies) = mpsc::channel();
        let back = Replies { sender, wake };
        let (disk, thinker) =
            (Disk::spawn(autosave, settings, back.clone()), Thinker::new(coaches, back));
        Runner {
            app,
            disk,
            thinker,
            interrupt: Arc::default(),
            replies,
            sounds: Vec::new(),
            has_quit: false,
        }
    }

    /// The app, to draw it.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// Takes the notice, to say it once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.app.take_notice()
    }

    /// Whether the player asked to quit.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Passes on an event.
    pub fn input(&mut self, input: Input) {
        self.app.input(input, Instant::now());
        self.run_effects();
    }

    /// Brings the app up to the present, with the workers' answers.
    pub fn tick(&mut self) {
        self.app.tick(Instant::now());
        while let Ok(reply) = self.replies.try_recv() {
            self.app.reply(reply);
        }
        self.run_effects();
    }

    /// Runs `command`, and waits for all the answers that it needs.
    pub fn run_and_wait(&mut self, command: Command) {
        self.input(Input::Command(command));
        while self.app.is_waiting() && !self.interrupt.load(Ordering::Relaxed) {
            if let Ok(reply) = self.replies.recv_timeout(Duration::from_millis(50)) {
                self.app.reply(reply);
                self.run_effects();
            }
        }
    }

    /// A flag for a signal handler to set, which ends the line mode's wait for the coach.
    pub fn interrupt_flag(&self) -> Arc<AtomicBool> {
        self.interrupt.clone()
    }

    /// The sounds to make since the last call. Only a window has any.
    pub fn take_sounds(&mut self) -> Vec<(Cue, Volume)> {
        std::mem::take(&mut self.sounds)
    }

    /// Waits until all is saved.
    ///
    /// # Errors
    /// If something could not be.
    pub fn finish(mut self) -> Result<(), Problem> {
        self.disk.finish().map_err(|problem| problem.so("the last moves are not saved"))
    }

    fn run_effects(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Disk(request) => self.disk.send(request),
                Effect::Sound(cue, volume) => self.sounds.push((cue, volume)),
                Effect::Think(ticket, task) => self.thinker.send(ticket, task),
                Effect::Quit => self.has_quit = true,
            }
        }
    }
}
