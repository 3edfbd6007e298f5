//! The handle of an open game, and the changes that it sends to the saver.

use std::{
    ops::Deref,
    sync::{Arc, mpsc::Sender},
};

use super::{
    amendment::{AmendmentKind, HandleId},
    writer::GameWriter,
};
use crate::{SavedGame, games::saved_game::Update};

/// The game on screen, and the one that one key brings back.
#[derive(Clone, Copy, Debug)]
pub(super) struct OnScreen {
    pub current: HandleId,
    pub previous: Option<HandleId>,
}

/// A message from the open games to the saver.
pub(super) enum Change {
    /// A game has begun, and has no file yet.
    Begin(Box<GameWriter>),
    /// A game has had a move, an undo, a hint or some other change.
    Update(HandleId, Box<Update>),
    /// A game's handle has been dropped.
    Close(HandleId),
    /// Another game is on screen, and is the one that the next start resumes.
    Switch(OnScreen),
}

/// The sending end of the channel to the saver.
#[derive(Clone)]
pub(super) struct ChangeSender {
    pub channel: Sender<Change>,
    /// Tells the host that there is something to flush.
    pub wake: Arc<dyn Fn() + Send + Sync>,
}

impl ChangeSender {
    pub fn send(&self, change: Change) {
        // Sending fails only if the saver is gone, and then the program is ending.
        if self.channel.send(change).is_ok() {
            (self.wake)();
        }
    }

    /// Opens a game that has no file yet, and gives the saver a writer for it.
    pub fn begin(&self, saved: SavedGame) -> OpenGame {
        let handle = HandleId::new();
        self.send(Change::Begin(Box::new(GameWriter::new(handle, &saved))));
        self.open(handle, saved)
    }

    /// Opens a game that the saver has a writer for. No other open game may have this `handle`.
    pub fn open(&self, handle: HandleId, saved: SavedGame) -> OpenGame {
        OpenGame { handle, saved: Box::new(saved), sender: self.clone() }
    }
}

/// The handle of a game that this program has open. Every change through it is saved, and dropping
/// it closes the game.
pub struct OpenGame {
    pub(super) handle: HandleId,
    saved: Box<SavedGame>,
    sender: ChangeSender,
}

impl OpenGame {
    /// Runs `edit`, and sends what it changed to the saver.
    pub(super) fn edit<T>(&mut self, edit: impl FnOnce(&mut SavedGame) -> T) -> T {
        let result = edit(&mut self.saved);
        if let Some(update) = self.saved.take_update() {
            self.sender.send(Change::Update(self.handle, Box::new(update)));
        }
        result
    }

    /// Follows a change that the saver has made to this game.
    pub(super) fn amend(&mut self, kind: &AmendmentKind) {
        match kind {
            AmendmentKind::Replaced(game) => self.saved.clone_from(game),
            _ => kind.apply(&mut self.saved.identity, &mut self.saved.progress),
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
        self.sender.send(Change::Close(self.handle));
    }
}
