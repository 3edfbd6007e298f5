//! The changes that go from the saver back to an open game.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::{
    BestTimes, GameId, Origin, SavedGame, Standing,
    games::facts::{Identity, Progress},
};

/// Pairs an open game's handle with its writer. The game's id cannot, since a fork changes that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct HandleId(u64);

impl HandleId {
    pub fn new() -> HandleId {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        HandleId(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A change that the saver has made to an open game. The app passes it to
/// [`OpenGames::amend`](crate::OpenGames::amend), so that the game on screen changes too.
#[derive(Clone, Debug)]
pub struct Amendment {
    pub(super) handle: HandleId,
    pub kind: AmendmentKind,
}

#[derive(Clone, Debug)]
pub enum AmendmentKind {
    /// Another program has the game, or has changed its file. This program's line of play goes on
    /// under a new id, and the two lines count as one game.
    Forked {
        /// The id that stays with the file.
        original: GameId,
        /// The new id.
        copy: GameId,
        /// Whether the other line has a file. It may not be written yet, or may have been deleted.
        is_original_saved: bool,
    },
    /// A daily game has had its first move on another day than its own, so it is no first try.
    DailyIsLate,
    /// A backup or a synced folder has brought this later state of the game.
    Replaced(Box<SavedGame>),
}

impl AmendmentKind {
    /// Makes the change, in the writer's copy of the game or in the handle's.
    pub(super) fn apply(&self, identity: &mut Identity, progress: &mut Progress) {
        match *self {
            AmendmentKind::Forked { copy, .. } => *identity = identity.forked(copy),
            AmendmentKind::DailyIsLate => {
                identity.origin = Origin::ChosenSeed;
                progress.standing = Standing::Assisted;
                progress.tally.unassisted_score = 0;
                progress.tally.times = BestTimes::default();
            }
            AmendmentKind::Replaced(_) => {}
        }
    }
}
