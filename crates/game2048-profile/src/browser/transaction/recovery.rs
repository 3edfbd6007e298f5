//! Keeping the last moves through a power cut.
//!
//! A browser may take a minute to write `localStorage` to disk, but commits IndexedDB at once. So
//! each game in the text store has a spare copy in the archive, which follows it move by move. If a
//! start finds that the archive knows more of a game than the text store does, it puts that back.

use std::{collections::BTreeSet, path::Path};

use super::Transaction;
use crate::{
    GameFile, GameId, Storage,
    browser::{
        shelf::ShelfKey,
        shelves::{Shelved, is_game},
    },
};

impl Transaction {
    /// The names of the games that are in the text store, or have a spare copy.
    fn games_in_play(&self) -> BTreeSet<String> {
        let stored = self.storage.stored_names().into_iter().filter(|name| is_game(name));
        stored.chain(self.shelves.spares().map(|(name, _)| name.into())).collect()
    }

    pub(super) fn renew_spares(&mut self) {
        let archived = BTreeSet::from_iter(self.archived.iter().map(|(name, _)| name));
        for name in self.games_in_play() {
            let text = self.storage.stored_text(&name).filter(|_| !archived.contains(&name));
            self.shelves.set_on(ShelfKey::Spares, &name, text.as_deref());
        }
    }

    /// Puts back the moves that the text store has lost, and returns the games that had them, the
    /// latest last. Nothing is done while more shelves are wanted.
    pub fn recover(&mut self) -> Vec<GameId> {
        let names = self.games_in_play();
        for name in &names {
            self.shelves.want(name);
        }
        if !self.shelves.wanted.is_empty() {
            return Vec::new();
        }
        let mut recovered = Vec::from_iter(names.iter().filter_map(|name| self.recover_game(name)));
        recovered.sort_by_key(|game| game.progress.time);
        recovered.iter().map(|game| game.identity.id).collect()
    }

    fn recover_game(&self, name: &str) -> Option<GameFile> {
        let path = Path::new(name);
        let stored = self.storage.stored_text(name);
        let spare = self.shelves.spares().find(|&(spare, _)| spare == name).map(|(_, text)| text);
        let kept = match (spare, self.shelves.find(name)) {
            (Some(text), _) => text,
            (None, Shelved::Text(text)) => text,
            (None, _) => return None,
        };
        let parse = |text: &str| Some(GameFile::parse(path, text.as_bytes()).ok()?.game);
        let mut later = parse(kept).filter(|later| !later.record.moves.is_empty())?;
        let home = self.storage.home();
        if self.storage.is_locked_by_another(&home.lock_file(later.identity.id)) {
            return None;
        }
        if let Some(stored) = stored {
            let stored = parse(&stored).filter(|stored| !stored.continues(&later))?;
            if !later.continues(&stored) {
                if later.progress.time <= stored.progress.time {
                    return None;
                }
                // The lost moves began with an undo, and the older game may be open by now.
                later.identity =
                    later.identity.forked(later.identity.id.derived(later.fingerprint()));
            }
        }
        // A lock file that is left behind makes the next start record the game as it now is.
        self.storage.replace(&home.lock_file(later.identity.id), b"").ok()?;
        self.storage.replace(&home.game_file(later.identity.id), &later.to_bytes()).ok()?;
        Some(later)
    }
}
