//! The handle of a game that is open, and what it posts to the saver.

use std::{
    ops::Deref,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc::Sender,
    },
};

use crate::{
    GameFile, GameId, Origin, SavedGame,
    games::{
        counting::Count,
        saved_game::{Identity, Progress, Update},
    },
};

/// Pairs a handle with its file. The game's id cannot, since a [`Fork`] changes it.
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
    Begin(Slot, Box<GameFile>),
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
        self.post(Change::Begin(slot, Box::new(GameFile::of(&saved))));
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

    /// Takes the name and the standing that the game's file now has.
    pub(super) fn follow(&mut self, fork: Fork) {
        fork.rename(&mut self.saved.identity, &mut self.saved.progress);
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

/// Another program took a game while this one could not claim it, as on a full disk. The moves
/// made here are kept as a copy, which counts for nothing so that the game counts once.
#[derive(Clone, Copy, Debug)]
pub struct Fork {
    pub(super) slot: Slot,
    /// The game that the other program has.
    pub original: GameId,
    /// This program's.
    pub copy: GameId,
}

impl Fork {
    pub(super) fn rename(self, identity: &mut Identity, progress: &mut Progress) {
        identity.id = self.copy;
        identity.origin = Origin::Branch;
        progress.count = Count::unranked();
    }
}
