//! What the app asks of the world, and what comes back.

use game2048_store::{Change, Problem};

/// Something for the [`Runner`](crate::Runner) to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Work for the disk thread, done in order.
    Disk(DiskRequest),
    /// End the program.
    Quit,
}

/// Work that touches files.
#[derive(Clone, Debug, PartialEq)]
pub enum DiskRequest {
    /// Save a change.
    Save(Change),
}

/// A worker's answer.
#[derive(Debug)]
pub enum Reply {
    /// Saving has begun to fail, or works again.
    Saving(Result<(), Problem>),
}
