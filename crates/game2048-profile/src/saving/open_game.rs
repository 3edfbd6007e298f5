//! The handle of a game that is open, and what it posts to the saver.

use std::{
    ops::Deref,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc::Sender,
    },
};

use super::writer::Writer;
use crate::{
    GameId, Origin, SavedGame, Standing,
    games::{
        facts::{Identity, Progress},
        saved_game::Update,
    },
};

/// Pairs a handle with its file. The game's id cannot, since an [`Amendment`] can change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slot(u64);

/// The game on screen, and the one that one key brings back.
#[derive(Clone, Copy, Debug)]
pub(super) struct OnScreen {
    pub current: Slot,
    pub previous: Option<Slot>,
}

pub(super) enum Change {
    /// A game that has no file yet.
    Begin(Box<Writer>),
    Update(Slot, Box<Update>),
    /// The handle is gone.
    Close(Slot),
    /// The player has asked for another game.
    Switch(OnScreen),
}

/// Carries changes to the saver, in order.
#[derive(Clone)]
pub(super) struct Outbox {
    sender: Sender<Change>,
    wake: Arc<dyn Fn() + Send + Sync>,
    slots: Arc<AtomicU64>,
}

impl Outbox {
    pub fn new(sender: Sender<Change>, wake: Arc<dyn Fn() + Send + Sync>) -> Outbox {
        Outbox { sender, wake, slots: Arc::default() }
    }

    pub fn post(&self, change: Change) {
        // With the saver gone, the program is ending.
        if self.sender.send(change).is_ok() {
            (self.wake)();
        }
    }

    pub fn new_slot(&self) -> Slot {
        Slot(self.slots.fetch_add(1, Ordering::Relaxed))
    }

    /// Opens a game that has no file yet.
    pub fn begin(&self, saved: SavedGame) -> OpenGame {
        let slot = self.new_slot();
        self.post(Change::Begin(Box::new(Writer::new(slot, &saved))));
        self.handle(slot, saved)
    }

    /// The handle for `slot`, which must have no other.
    pub fn handle(&self, slot: Slot, saved: SavedGame) -> OpenGame {
        OpenGame { slot, saved: Box::new(saved), outbox: self.clone() }
    }
}

/// A game that this program has open. Every change to it is saved, and dropping it closes it.
pub struct OpenGame {
    pub(super) slot: Slot,
    saved: Box<SavedGame>,
    outbox: Outbox,
}

impl OpenGame {
    /// Runs `edit`, and sends what it changed to be saved.
    pub(super) fn edit<T>(&mut self, edit: impl FnOnce(&mut SavedGame) -> T) -> T {
        let result = edit(&mut self.saved);
        if let Some(update) = self.saved.take_update() {
            self.outbox.post(Change::Update(self.slot, Box::new(update)));
        }
        result
    }

    /// Takes in what the saver has had to change about this game.
    pub(super) fn amend(&mut self, reason: &Reason) {
        match reason {
            Reason::WentOn(game) => self.saved.clone_from(game),
            _ => reason.apply(&mut self.saved.identity, &mut self.saved.progress),
        }
    }
}

impl Deref for OpenGame {
    type Target = SavedGame;

    fn deref(&self) -> &SavedGame {
        &self.saved
    }
}

impl Drop for OpenGame {
    fn drop(&mut self) {
        self.outbox.post(Change::Close(self.slot));
    }
}

/// A change that the saver has made to an open game, and that the game's handle has yet to follow.
#[derive(Clone, Debug)]
pub struct Amendment {
    pub(super) slot: Slot,
    /// What has changed, and why.
    pub reason: Reason,
}

/// Why the saver has changed an open game.
#[derive(Clone, Debug)]
pub enum Reason {
    /// Another program has the game, or has changed its file. This line of it goes on under a new
    /// id, and the two count as one game.
    Forked {
        /// The id that stays with the file.
        original: GameId,
        /// This line's id.
        copy: GameId,
        /// Whether the other line is known to be saved, and has not been deleted.
        is_original_saved: bool,
    },
    /// A daily game has had its first move on another day than its own, so it is no first try.
    DailyIsLate,
    /// A backup or a synced folder has a later state of the game, which takes its place.
    WentOn(Box<SavedGame>),
}

impl Reason {
    pub(super) fn apply(&self, identity: &mut Identity, progress: &mut Progress) {
        match *self {
            Reason::Forked { copy, .. } => *identity = identity.forked(copy),
            Reason::DailyIsLate => {
                identity.origin = Origin::ChosenSeed;
                progress.standing = Standing::Assisted;
                progress.tally.unassisted_score = 0;
            }
            Reason::WentOn(_) => {}
        }
    }
}
