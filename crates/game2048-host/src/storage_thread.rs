//! The thread that does all writing, so that no move waits for the disk.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use game2048_app::{Reply, StorageTask, StorageWorker};
use game2048_profile::Problem;

use crate::clock;

/// Moves that come closer together than this share one sync.
const BETWEEN_SYNCS: Duration = Duration::from_millis(50);
const BETWEEN_RETRIES: Duration = Duration::from_secs(1);

pub enum Job {
    /// An open game has changed.
    Save,
    Task(StorageTask),
    Finish,
}

pub struct StorageThread {
    jobs: Sender<Job>,
    thread: Option<JoinHandle<Result<(), Problem>>>,
}

impl StorageThread {
    pub fn spawn(
        worker: StorageWorker,
        clear_leftovers: impl FnOnce() + Send + 'static,
        (jobs, queue): (Sender<Job>, Receiver<Job>),
        send_reply: impl Fn(Reply) + Send + 'static,
    ) -> StorageThread {
        let thread = thread::spawn(move || {
            // Leftover files go first, since they may be what fills the disk.
            clear_leftovers();
            work(worker, &queue, send_reply)
        });
        StorageThread { jobs, thread: Some(thread) }
    }

    pub fn send(&self, task: StorageTask) {
        let _ = self.jobs.send(Job::Task(task));
    }

    pub fn is_running(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    /// Waits for the last save.
    pub fn finish(&mut self) -> Result<(), Problem> {
        let Some(thread) = self.thread.take() else { return Ok(()) };
        let _ = self.jobs.send(Job::Finish);
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// Dropping the thread waits for the last save, so that even a panic loses no move.
impl Drop for StorageThread {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

/// Saves whenever a game has changed, and carries out the tasks in between.
fn work(
    mut worker: StorageWorker,
    queue: &Receiver<Job>,
    send_reply: impl Fn(Reply),
) -> Result<(), Problem> {
    let send_all = |replies: Vec<Reply>| {
        for reply in replies {
            send_reply(reply);
        }
    };
    let mut next_save = Instant::now();
    let mut has_unsaved = true;
    loop {
        if has_unsaved && next_save <= Instant::now() {
            send_all(worker.save(clock::now()));
            has_unsaved = worker.is_failing();
            next_save = Instant::now() + if has_unsaved { BETWEEN_RETRIES } else { BETWEEN_SYNCS };
        }
        let job = if has_unsaved {
            queue.recv_timeout(next_save.saturating_duration_since(Instant::now()))
        } else {
            queue.recv().map_err(RecvTimeoutError::from)
        };
        match job {
            Ok(Job::Save) | Err(RecvTimeoutError::Timeout) => {}
            Ok(Job::Task(mut task)) => {
                while !task.is_done() {
                    send_all(worker.step(&mut task, clock::now()));
                }
            }
            Ok(Job::Finish) | Err(RecvTimeoutError::Disconnected) => {
                return worker.finish(clock::now());
            }
        }
        has_unsaved = true;
    }
}
