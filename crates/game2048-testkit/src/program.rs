//! The real app and its saving, with the test in place of the threads.

use std::collections::VecDeque;

use game2048_app::{App, Effect, Frontend, Reply, Start, StorageTask, StorageWorker, Surroundings};
use game2048_core::SeededRng;
use game2048_language::Language;
use game2048_profile::{Home, Problem, Report, SavedGame, Timestamp, Wanted, Zone};

/// Noon, UTC, on 29 February 2024.
pub const LEAP_DAY: Timestamp = Timestamp(1_709_208_000_000);

/// In a [`Timestamp`]'s milliseconds.
pub const A_DAY: u64 = 24 * 60 * 60 * 1000;

/// One running program. Dropping it is a kill: nothing more is saved.
pub struct Program {
    /// The app.
    pub app: App,
    /// Its storage thread's work.
    pub worker: StorageWorker,
    /// What that has yet to do.
    pub tasks: VecDeque<StorageTask>,
    /// What the app has yet to hear from it.
    pub replies: VecDeque<Reply>,
    /// The app's other effects so far.
    pub effects: Vec<Effect>,
    /// The date that the worker is given.
    pub date: Timestamp,
}

impl Program {
    /// Starts a window in UTC, on a system in the thread's language. Its later games take their
    /// seeds from `fresh`'s id.
    pub fn start(home: &Home, wanted: Wanted, fresh: SavedGame, date: Timestamp) -> Program {
        Program::start_as(Frontend::Window, home, wanted, fresh, date)
    }

    /// The same, for any frontend.
    pub fn start_as(
        frontend: Frontend,
        home: &Home,
        wanted: Wanted,
        fresh: SavedGame,
        date: Timestamp,
    ) -> Program {
        let start = Start {
            home: home.clone(),
            surroundings: Surroundings::new(frontend, Zone::UTC),
            languages: vec![Language::spoken().tag().clone()],
            random: SeededRng::new(fresh.id().0),
            wanted,
            own_last: None,
            fresh,
            report: Report::default(),
        };
        let (app, worker) = start.run(date);
        Program {
            app,
            worker,
            tasks: VecDeque::new(),
            replies: VecDeque::new(),
            effects: Vec::new(),
            date,
        }
    }

    /// Sorts the app's new effects into `tasks` and `effects`.
    pub fn collect_effects(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Storage(task) => self.tasks.push_back(task),
                other => self.effects.push(other),
            }
        }
    }

    /// Lets the storage answer the app's questions, until it has no more.
    fn answer(&mut self) {
        loop {
            self.replies.drain(..).for_each(|reply| self.app.reply(reply));
            while self.app.take_typed_ahead() {}
            self.collect_effects();
            let Some(task) = self.tasks.pop_front() else { return };
            self.replies.extend(self.worker.run(task, self.date));
        }
    }

    /// The same, and then saves.
    pub fn settle(&mut self) {
        self.answer();
        self.replies.extend(self.worker.save(self.date));
        self.answer();
    }

    /// Ends as the real programs do.
    ///
    /// # Errors
    /// If something could not be saved.
    pub fn quit(mut self) -> Result<(), Problem> {
        self.answer();
        drop(self.app);
        self.worker.finish(self.date)
    }
}
