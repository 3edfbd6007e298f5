//! A program's storage worker, with the test in place of its thread or of a browser's database.

use game2048_app::{ArchiveStep, BrowserWorker, Reply, StorageTask, StorageWorker};
use game2048_profile::{Problem, Timestamp};

use crate::Memory;

/// The worker of a desktop program or of a tab.
pub enum Worker {
    Desktop(Box<StorageWorker>),
    /// The worker of a tab, whose archive is in this memory.
    Browser(Box<BrowserWorker>, Memory),
}

impl Worker {
    pub fn inner(&mut self) -> &mut StorageWorker {
        match self {
            Worker::Desktop(worker) => worker,
            Worker::Browser(worker, _) => worker.worker(),
        }
    }

    /// Carries out `task` to its end.
    pub fn run(&mut self, task: StorageTask, date: Timestamp) -> Vec<Reply> {
        let mut replies = match self {
            Worker::Desktop(worker) => return worker.run(task, date),
            Worker::Browser(worker, _) => worker.run(task, date),
        };
        replies.extend(self.transact(date));
        replies
    }

    pub fn save(&mut self, date: Timestamp) -> Vec<Reply> {
        self.inner().save(date)
    }

    /// Carries out a tab's transactions, archiving too, as the page's script does.
    pub fn transact(&mut self, date: Timestamp) -> Vec<Reply> {
        let Worker::Browser(worker, memory) = self else { return Vec::new() };
        let mut replies = Vec::new();
        while worker.begin() {
            let changes = loop {
                match worker.advance(date) {
                    ArchiveStep::Commit(changes) => break changes,
                    ArchiveStep::Load(keys, progress) => {
                        replies.extend(progress);
                        for key in keys {
                            worker.load(&key, &memory.shelf(&key)).unwrap();
                        }
                    }
                }
            };
            replies.extend(match memory.commit(changes) {
                Ok(()) => worker.committed(),
                Err(problem) => worker.aborted(problem, date),
            });
        }
        replies
    }

    /// Ends as the real programs do: a desktop's saves once more, and a tab writes nothing.
    pub fn finish(self, date: Timestamp) -> Result<(), Problem> {
        match self {
            Worker::Desktop(worker) => worker.finish(date),
            Worker::Browser(..) => Ok(()),
        }
    }
}
