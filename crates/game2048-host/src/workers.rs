//! The two threads that work for the app, and their replies.

use std::{sync::mpsc::Receiver, time::Duration};

use game2048_app::{Effect, Reply};
use game2048_profile::Problem;

use crate::{coach_thread::CoachThread, storage_thread::StorageThread};

pub struct Workers {
    // The replies are dropped before the last save, since one of them may hold an open game.
    pub(crate) replies: Receiver<Reply>,
    pub(crate) storage: StorageThread,
    pub(crate) coach: CoachThread,
}

impl Workers {
    /// Hands `effect` to the storage or the coach. An effect that is for neither is given back.
    pub fn perform(&mut self, effect: Effect) -> Option<Effect> {
        match effect {
            Effect::Storage(task) => self.storage.send(task),
            Effect::Coach(ticket, task) => self.coach.send(ticket, task),
            other => return Some(other),
        }
        None
    }

    /// The oldest reply that has come, if any.
    pub fn take_reply(&self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }

    /// Waits for the next reply. Gives `None` if the storage's thread has died.
    pub(crate) fn wait_for_reply(&self) -> Option<Reply> {
        const BETWEEN_CHECKS: Duration = Duration::from_millis(100);
        while self.storage.is_running() {
            if let Ok(reply) = self.replies.recv_timeout(BETWEEN_CHECKS) {
                return Some(reply);
            }
        }
        None
    }

    /// Waits for the last save. Drop the app first, which closes its games.
    pub fn finish(mut self) -> Result<(), Problem> {
        self.storage.finish()
    }
}
