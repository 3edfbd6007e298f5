//! From flags and files to a running app: the desktop's part of the app's [`Start`].

use std::{
    path::Path,
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
};

use game2048_app::{Conversation, FirstGame, Platform, Start, StorageWorker};
use game2048_core::SeededRng;
use game2048_profile::{Problem, WindowSize, reported};

use crate::{
    CoachFiles, Disk, Session, Workers, clock,
    coach_thread::CoachThread,
    flags::{self, GameFlags},
    folders, input_file,
    storage_thread::{Job, StorageThread},
};

/// A generator that the system has seeded, for new games' seeds and ids.
pub fn random_source() -> Result<SeededRng, Problem> {
    Ok(SeededRng::new(getrandom::u64().map_err(reported)?))
}

/// A start that has been checked, but has written nothing yet.
pub struct Launch {
    start: Start,
    /// The storage thread's queue. The saver posts to it from the start, before the thread runs.
    jobs: (Sender<Job>, Receiver<Job>),
}

impl Launch {
    /// Reads the settings and any game file. Bad settings stop a terminal, and are shown in a window.
    pub fn prepare(flags: &GameFlags, platform: Platform) -> Result<Launch, Problem> {
        let jobs = mpsc::channel();
        let sender = jobs.0.clone();
        let ask_to_save = move || _ = sender.send(Job::Save);
        let config = flags.config.as_deref();
        let mut start =
            Start::new(folders::locate()?, config, platform, random_source()?, ask_to_save);
        start.time_zone = clock::TIME_ZONE;
        flags.language.apply(&mut start.preferences, platform)?;
        override_preferences(&mut start, flags)?;
        let choice = first_game(flags)
            .and_then(|first| start.choose_game(first, flags.rules.into(), flags.seed));
        if platform.has_window {
            flags::print(&start.report);
        } else {
            flags::require_no_errors(&mut start.report)?;
        }
        choice?;
        Ok(Launch { start, jobs })
    }

    /// Has the app show the player `error` first.
    #[must_use]
    pub fn showing(mut self, error: Problem) -> Launch {
        self.start.report.errors.push(error);
        self
    }

    /// The window's size when it was last closed.
    pub fn window_size(&self) -> Option<WindowSize> {
        self.start.saver.window_size()
    }

    /// Opens the game. A thread calls `wake` when the frontend should [`tick`](Session::tick).
    pub fn start(self, wake: impl Fn() + Send + Sync + 'static) -> Session {
        let (app, workers) = self.spawn(wake, |start| start.run(clock::now(), flags::print));
        Session::new(app, workers)
    }

    /// Opens the game for the line mode. A thread calls `wake` when it has a reply.
    pub fn start_conversation(
        self,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> (Conversation, Workers) {
        self.spawn(wake, |start| start.run_conversation(clock::now(), flags::print))
    }

    /// Runs the start, and gives its storage worker and the coach a thread each.
    fn spawn<T>(
        self,
        wake: impl Fn() + Send + Sync + 'static,
        run: impl FnOnce(Start) -> (T, StorageWorker),
    ) -> (T, Workers) {
        let home = self.start.saver.home().clone();
        let weights = self.start.preferences.settings.weights.path().map(Path::to_owned);
        let settings_file = self.start.settings_file().map(Path::to_owned);
        let (started, worker) = run(self.start);

        let (sender, replies) = mpsc::channel();
        let wake = Arc::new(wake);
        let send_reply = move |reply| {
            // Sending fails only if the receiver is gone, and then the program is ending.
            if sender.send(reply).is_ok() {
                wake();
            }
        };
        let coach = CoachThread::new(CoachFiles::new(home.clone(), weights), send_reply.clone());
        let clear_leftovers = move || {
            folders::clear_leftovers(&home);
            if let Some(file) = settings_file {
                Disk.clear_leftovers_of(&file);
            }
        };
        let storage = StorageThread::spawn(worker, clear_leftovers, self.jobs, send_reply);
        (started, Workers { replies, storage, coach })
    }
}

fn override_preferences(start: &mut Start, flags: &GameFlags) -> Result<(), Problem> {
    if let Some(name) = flags.theme.clone() {
        let home = start.saver.home();
        let chosen = start.preferences.choose_theme(name, Path::new("."), home, &mut start.report);
        chosen.map_err(|cause| Problem::from(cause).about("--theme"))?;
    }
    if let Some(path) = &flags.weights {
        CoachFiles::check_weights(path)?;
        start.preferences.settings.weights = path.clone().into();
    }
    Ok(())
}

fn first_game(flags: &GameFlags) -> Result<FirstGame, Problem> {
    match (&flags.file, &flags.board) {
        (Some(file), _) => input_file::read(file).map(|(name, bytes)| FirstGame::File(name, bytes)),
        (None, Some(pasted)) => Ok(FirstGame::Board(pasted.board)),
        (None, None) if flags.new => Ok(FirstGame::New),
        (None, None) => Ok(FirstGame::Resumed),
    }
}
