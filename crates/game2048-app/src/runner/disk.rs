//! The thread that does all writing, so that no key waits for the disk.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use game2048_store::{Autosave, Problem, Timestamp};

use super::Replies;
use crate::{DiskRequest, Reply};

/// Moves that come closer together than this share one sync.
const BETWEEN_SYNCS: Duration = Duration::from_millis(50);
const BETWEEN_RETRIES: Duration = Duration::from_secs(1);

type Saved = Result<(), Problem>;

pub struct Disk {
    running: Option<(Sender<DiskRequest>, JoinHandle<Saved>)>,
}

impl Disk {
    pub fn spawn(autosave: Autosave, replies: Replies) -> Disk {
        let (sender, requests) = mpsc::channel();
        let worker = Worker { autosave, replies, is_failing: false };
        Disk { running: Some((sender, thread::spawn(move || worker.run(&requests)))) }
    }

    pub fn send(&self, request: DiskRequest) {
        if let Some((sender, _)) = &self.running {
            let _ = sender.send(request);
        }
    }

    pub fn finish(&mut self) -> Result<(), Problem> {
        let Some((sender, thread)) = self.running.take() else { return Ok(()) };
        drop(sender);
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// Even a panic loses no move.
impl Drop for Disk {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

struct Worker {
    autosave: Autosave,
    replies: Replies,
    is_failing: bool,
}

impl Worker {
    fn run(mut self, requests: &Receiver<DiskRequest>) -> Result<(), Problem> {
        let mut next_flush = Instant::now();
        let mut is_dirty = true;
        loop {
            if is_dirty && next_flush <= Instant::now() {
                self.flush();
                is_dirty = self.is_failing;
                next_flush =
                    Instant::now() + if self.is_failing { BETWEEN_RETRIES } else { BETWEEN_SYNCS };
            }
            let request = match is_dirty {
                true => requests.recv_timeout(next_flush.saturating_duration_since(Instant::now())),
                false => requests.recv().map_err(RecvTimeoutError::from),
            };
            match request {
                Ok(request) => {
                    self.serve(request);
                    is_dirty = true;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return self.autosave.finish(),
            }
        }
    }

    fn serve(&mut self, request: DiskRequest) {
        match request {
            DiskRequest::Save(change) => self.autosave.apply(change, Timestamp::now()),
        }
    }

    fn flush(&mut self) {
        let result = self.autosave.flush();
        if std::mem::replace(&mut self.is_failing, result.is_err()) != result.is_err() {
            self.replies.send(Reply::Saving(result));
        }
    }
}
