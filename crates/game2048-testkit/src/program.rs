//! The real app and its saving, with the test in place of the threads.

use std::{collections::VecDeque, time::Duration};

use game2048_app::{
    App, BrowserWorker, Command, Dialog, Effect, ImportSource, Input, Platform, Reply, ScreenName,
    Start, StorageTask, events::BackupEvent, scene::Body,
};
use game2048_assets::Language;
use game2048_core::SeededRng;
use game2048_profile::{Problem, SavedGame, StartWith, Timestamp, Transaction};

use crate::{Memory, Worker};

/// Noon, UTC, on 29 February 2024.
pub const LEAP_DAY: Timestamp = Timestamp(1_709_208_000_000);

/// A day, in a [`Timestamp`]'s milliseconds.
pub const A_DAY: u64 = 24 * 60 * 60 * 1000;

/// One running program. Dropping it is a kill: nothing more is saved.
pub struct Program {
    pub app: App,
    /// The work of the program's storage thread.
    pub worker: Worker,
    /// The tasks that the worker has yet to do.
    pub tasks: VecDeque<StorageTask>,
    /// The worker's replies that the app has yet to get.
    pub replies: VecDeque<Reply>,
    /// The app's other effects so far.
    pub effects: Vec<Effect>,
    /// The date that the worker is given.
    pub date: Timestamp,
}

impl Program {
    /// Starts a window in UTC, on a system in the thread's language. Its later games take their
    /// seeds from `fresh`'s id.
    pub fn start(memory: &Memory, wanted: StartWith, fresh: SavedGame, date: Timestamp) -> Program {
        Program::start_as(Platform::WINDOW, memory, wanted, fresh, date)
    }

    /// Like [`start`](Program::start), on any platform.
    pub fn start_as(
        platform: Platform,
        memory: &Memory,
        wanted: StartWith,
        fresh: SavedGame,
        date: Timestamp,
    ) -> Program {
        Program::start_with(platform, memory, date, |start| {
            start.wanted = Some(wanted);
            start.random = SeededRng::new(fresh.id().0);
            start.fresh = fresh;
        })
    }

    /// Starts as the real programs do, with `prepare` in the place of their flags.
    pub fn start_with(
        platform: Platform,
        memory: &Memory,
        date: Timestamp,
        prepare: impl FnOnce(&mut Start),
    ) -> Program {
        let start = |home| {
            let mut start = Start::new(home, None, platform, SeededRng::new(1), || ());
            start.preferences.languages.follow_system(vec![Language::spoken().tag().clone()]);
            prepare(&mut start);
            start.run(date, |_| ())
        };
        let (app, worker) = match memory.new_tab() {
            None => {
                let (app, worker) = start(memory.home());
                (app, Worker::Desktop(Box::new(worker)))
            }
            Some(tab) => {
                let mut transaction = Transaction::for_start(&tab, None);
                for key in transaction.wanted() {
                    transaction.load(&key, &memory.shelf(&key)).unwrap();
                }
                let (app, worker) = transaction.run(|| start(tab.home()));
                (app, Worker::Browser(Box::new(BrowserWorker::new(worker, tab)), memory.clone()))
            }
        };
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
            for reply in self.replies.drain(..) {
                self.app.reply(reply);
            }
            while self.app.take_typed_ahead() {}
            self.collect_effects();
            let Some(task) = self.tasks.pop_front() else { return };
            self.replies.extend(self.worker.run(task, self.date));
        }
    }

    /// Lets the storage answer and save, until nothing is left to do.
    pub fn settle(&mut self) {
        self.answer();
        self.replies.extend(self.worker.save(self.date));
        self.answer();
        // An answer may have changed a game in its turn.
        self.replies.extend(self.worker.save(self.date));
        self.replies.extend(self.worker.transact(self.date));
        self.answer();
    }

    fn send(&mut self, input: Input) {
        self.app.input(input, Duration::ZERO);
        self.settle();
    }

    /// Backs up from the page, as a window does, and returns the file.
    pub fn back_up(&mut self) -> Vec<u8> {
        for command in
            [Command::Open(ScreenName::Backup), BackupEvent::BackUp.into(), Command::Back]
        {
            self.send(Input::Command(command));
        }
        let file = self.effects.drain(..).find_map(|effect| match effect {
            Effect::Dialog(Dialog::Save(file)) => Some(file),
            _ => None,
        });
        file.expect("a backup is offered for saving").bytes().into()
    }

    /// Restores `backup` from the page, and returns what the player is told.
    pub fn restore(&mut self, backup: &[u8]) -> String {
        self.send(Input::Command(Command::Open(ScreenName::Backup)));
        self.send(Input::Files(vec![ImportSource::Contents("backup".into(), backup.into())]));
        let notice = self.app.scene().notice.unwrap_or_default();
        if let Body::Page(_) = self.app.scene().body {
            self.send(Input::Command(Command::Back));
        }
        notice
    }

    /// Ends as the real programs do.
    pub fn quit(mut self) -> Result<(), Problem> {
        self.answer();
        drop(self.app);
        self.worker.finish(self.date)
    }
}
