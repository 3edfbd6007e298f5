//! The storage's work in a browser, where the history is in an archive that answers later.
//!
//! Moves are saved at once, as anywhere. A task that needs the history waits in a queue for its
//! turn, and then gets a [`Transaction`] of its own. The host drives that: it calls
//! [`advance`](BrowserWorker::advance), loads the shelves that are asked for, and stores the changed
//! ones when it is told to commit. The task's answer goes to the app only after the commit, so the
//! player is never told of a change that did not last. With no task left, one more transaction moves
//! closed games to the archive.

use std::collections::VecDeque;

use game2048_profile::{ArchiveScope, KeyedStorage, Problem, Report, Timestamp, Transaction};

use super::{query::StorageTask, worker::StorageWorker};
use crate::Reply;

/// A [`StorageWorker`] for one tab of a browser.
pub struct BrowserWorker {
    worker: StorageWorker,
    storage: KeyedStorage,
    queue: VecDeque<(StorageTask, ArchiveScope)>,
    /// Whether the text store may hold something that belongs in the archive.
    is_archiving_due: bool,
    /// Whether the archive has been searched for moves that a power cut took from the text store.
    has_recovered: bool,
    current: Option<Current>,
}

/// The transaction that is under way.
struct Current {
    transaction: Transaction,
    /// The task that the transaction is for; `None` if it is for archiving.
    task: Option<StorageTask>,
    has_run: bool,
    /// The task's replies, which wait for the commit.
    replies: Vec<Reply>,
}

/// What the host is to do next with the archive.
pub enum ArchiveStep {
    /// Load these shelves, which may be none, pass on these replies, and advance again.
    Load(Vec<String>, Vec<Reply>),
    /// Store these shelves under their keys, and commit.
    Commit(Vec<(String, Vec<u8>)>),
}

impl BrowserWorker {
    /// Wraps the `worker` of the home that `storage` holds.
    pub fn new(worker: StorageWorker, storage: KeyedStorage) -> BrowserWorker {
        BrowserWorker {
            worker,
            storage,
            queue: VecDeque::new(),
            is_archiving_due: true,
            has_recovered: false,
            current: None,
        }
    }

    /// The wrapped worker, for saving.
    pub fn worker(&mut self) -> &mut StorageWorker {
        &mut self.worker
    }

    /// Carries out `task` if it needs no archive, and otherwise queues it.
    pub fn run(&mut self, task: StorageTask, now: Timestamp) -> Vec<Reply> {
        let Some(scope) = task.scope else { return self.worker.run(task, now) };
        self.queue.push_back((task, scope));
        Vec::new()
    }

    /// Whether there is a transaction to [`begin`](BrowserWorker::begin).
    pub fn has_archive_work(&mut self) -> bool {
        self.is_archiving_due |= self.storage.take_archive_work();
        self.current.is_none() && (self.is_archiving_due || !self.queue.is_empty())
    }

    /// Begins the next transaction. Returns `false` if one is under way, or none is needed.
    pub fn begin(&mut self) -> bool {
        if !self.has_archive_work() {
            return false;
        }
        let (transaction, task) = match self.queue.pop_front() {
            Some((task, scope)) => (Transaction::for_scope(&self.storage, scope), Some(task)),
            None => {
                self.is_archiving_due = false;
                (Transaction::for_archiving(&self.storage), None)
            }
        };
        self.current = Some(Current { transaction, task, has_run: false, replies: Vec::new() });
        true
    }

    /// Takes a shelf that [`advance`](BrowserWorker::advance) has asked for. If the shelf cannot be
    /// read, the host must abort the transaction.
    pub fn load(&mut self, key: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.current.as_mut().map_or(Ok(()), |current| current.transaction.load(key, bytes))
    }

    /// Does what can be done with the shelves that are loaded.
    pub fn advance(&mut self, now: Timestamp) -> ArchiveStep {
        let Some(current) = &mut self.current else { return ArchiveStep::Commit(Vec::new()) };
        let transaction = &mut current.transaction;
        let mut replies = Vec::new();
        if transaction.wanted().is_empty() {
            match &mut current.task {
                Some(task) => replies = transaction.run(|| self.worker.step(task, now)),
                None if self.has_recovered => transaction.archive(),
                None => {
                    replies.extend(transaction.recover().pop().map(Reply::Recovered));
                    self.has_recovered = transaction.wanted().is_empty();
                    self.is_archiving_due = true;
                }
            }
            current.has_run = true;
        }
        let wanted = transaction.wanted();
        if wanted.is_empty() && current.task.as_ref().is_none_or(StorageTask::is_done) {
            current.replies = replies;
            return ArchiveStep::Commit(transaction.changes().collect());
        }
        // The task is unfinished, or will be run again, so any result that it has given is void.
        replies.retain(|reply| !matches!(reply, Reply::Answer(..)));
        ArchiveStep::Load(wanted, replies)
    }

    /// Ends a transaction that has been committed, and returns the replies for the app.
    pub fn committed(&mut self) -> Vec<Reply> {
        let Some(current) = self.current.take() else { return Vec::new() };
        current.transaction.committed();
        current.replies
    }

    /// Ends a transaction that has been aborted, and returns the replies for the app.
    pub fn aborted(&mut self, problem: Problem, now: Timestamp) -> Vec<Reply> {
        // What could not be archived stays in the text store, and is tried again after the next move.
        let Some(Current { task: Some(task), has_run, mut replies, .. }) = self.current.take()
        else {
            return Vec::new();
        };
        // A browser that has never allowed an archive has everything in the text store.
        if !has_run && !self.storage.has_archive() {
            return self.worker.run(task, now);
        }
        replies.retain(|reply| matches!(reply, Reply::Amended(_) | Reply::Today(_)));
        replies.push(Reply::Answer(task.ticket, Err(problem), Report::default()));
        replies
    }
}
