//! One transaction of the archive: which shelves it needs, and what it changes on them.

mod recovery;

use std::{collections::BTreeSet, mem};

use super::{
    keyed_storage::KeyedStorage,
    shelf::{Shelf, ShelfKey},
    shelves::{LOGS, Shelves, is_game, is_log_line},
};
use crate::{GameId, Problem, Report};

/// How much of the archive some work needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArchiveScope {
    /// The list of games, and the logs. A single game is loaded when it is read.
    Index,
    /// Every game too. New files go straight to their shelves, since they may be many.
    Everything,
}

/// One of IndexedDB's transactions, during which no other tab can change the archive.
pub struct Transaction {
    storage: KeyedStorage,
    shelves: Shelves,
    /// The files that have been put on shelves, each with its text.
    archived: Vec<(String, String)>,
}

impl Transaction {
    fn new(storage: &KeyedStorage) -> Transaction {
        Transaction { storage: storage.clone(), shelves: Shelves::default(), archived: Vec::new() }
    }

    /// A transaction for work that needs the part of the archive that `scope` names.
    pub fn for_scope(storage: &KeyedStorage, scope: ArchiveScope) -> Transaction {
        let mut transaction = Transaction::new(storage);
        let is_wanted = |key: &ShelfKey| key.is_index() || scope == ArchiveScope::Everything;
        transaction.shelves.wanted.extend(ShelfKey::all().filter(is_wanted));
        // A game that is deleted must take its spare copy with it.
        transaction.shelves.want_shelf(ShelfKey::Spares);
        transaction.shelves.takes_new_files = scope == ArchiveScope::Everything;
        transaction
    }

    /// A transaction for a start that may resume `own_last`. Mostly it wants no shelf, since the
    /// last game is kept in the text store.
    pub fn for_start(storage: &KeyedStorage, own_last: Option<GameId>) -> Transaction {
        let mut transaction = Transaction::new(storage);
        if !storage.has_archive() {
            return transaction;
        }
        let home = storage.home();
        let Some(state) = home.read_state(&mut Report::default()) else {
            // The state will be rebuilt from the records.
            transaction.shelves.wanted.extend(ShelfKey::all().filter(ShelfKey::is_index));
            return transaction;
        };
        for id in [own_last, state.last, state.previous].into_iter().flatten() {
            let name = KeyedStorage::name(&home.game_file(id));
            if storage.stored_text(&name).is_none() {
                transaction.shelves.want(&name);
            }
        }
        transaction
    }

    /// A transaction in which to [`recover`](Transaction::recover) and
    /// [`archive`](Transaction::archive).
    pub fn for_archiving(storage: &KeyedStorage) -> Transaction {
        let mut transaction = Transaction::new(storage);
        transaction.shelves.want_shelf(ShelfKey::Spares);
        transaction
    }

    /// The keys of the shelves that the host is to [`load`](Transaction::load) next.
    pub fn wanted(&self) -> Vec<String> {
        self.shelves.wanted.iter().map(ShelfKey::to_string).collect()
    }

    /// Takes the shelf that the archive has under `key`, with empty `bytes` if it has none. Fails
    /// if the shelf is damaged, or is a newer release's.
    pub fn load(&mut self, key: &str, bytes: &[u8]) -> Result<(), Problem> {
        if let Some(wanted) = ShelfKey::named(key) {
            self.shelves.loaded.insert(wanted, Shelf::read(bytes)?);
            self.shelves.wanted.remove(&wanted);
        }
        Ok(())
    }

    /// Does `work` while the storage shows the loaded shelves. If more shelves are
    /// [`wanted`](Transaction::wanted) afterwards, the work has missed some games, and its result
    /// must not be used.
    pub fn run<T>(&mut self, work: impl FnOnce() -> T) -> T {
        mem::swap(&mut *self.storage.shelves(), &mut self.shelves);
        let result = work();
        mem::swap(&mut *self.storage.shelves(), &mut self.shelves);
        result
    }

    /// Puts closed games and lines of the logs on their shelves, and renews the spare copies of the
    /// other games. Nothing is done while more shelves are wanted.
    pub fn archive(&mut self) {
        let due = self.storage.due_for_archive();
        let shelf_names = Vec::from_iter(due.iter().map(|(name, text)| name_on_shelf(name, text)));
        for name in &shelf_names {
            self.shelves.want(name);
        }
        if self.shelves.wanted.is_empty() {
            for (name, (_, text)) in shelf_names.iter().zip(&due) {
                self.shelves.put(name, text);
            }
            self.archived = due;
            self.renew_spares();
        }
    }

    /// The shelves that the host is to store before it commits, each with its key.
    pub fn changes(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        let Shelves { changed, loaded, .. } = &self.shelves;
        changed.iter().map(|key| (key.to_string(), loaded[key].to_bytes()))
    }

    /// Ends a committed transaction. The files that it has archived or removed leave the text
    /// store.
    pub fn committed(self) {
        for name in &self.shelves.removed {
            self.storage.remove_stored(name);
        }
        // A file that has been opened or changed meanwhile stays.
        let still_due = BTreeSet::from_iter(self.storage.due_for_archive());
        for file in self.archived.iter().filter(|&file| still_due.contains(file)) {
            self.storage.remove_stored(&file.0);
        }
        if self.shelves.starting_with("").next().is_some() {
            self.storage.note_archive();
        }
    }
}

/// The name under which a file is archived. A log that is one whole file goes into the log's
/// folder, under a name that sorts before any game's line, and that is the same if it is archived
/// twice.
fn name_on_shelf(name: &str, text: &str) -> String {
    if LOGS.contains(&name) {
        format!("{name}.d/-{:08x}", crc32fast::hash(text.as_bytes()))
    } else {
        name.into()
    }
}

impl KeyedStorage {
    /// The files of the text store that belong in the archive, each with its text. The games that
    /// are open, or that the next start opens, stay.
    fn due_for_archive(&self) -> Vec<(String, String)> {
        let home = self.home();
        let state = home.read_state(&mut Report::default()).unwrap_or_default();
        let ids = home.locked_ids().into_iter().chain(state.last).chain(state.previous);
        let staying = Vec::from_iter(ids.map(|id| KeyedStorage::name(&home.game_file(id))));
        let mut names = self.stored_names();
        names.retain(|name| is_game(name) || is_log_line(name) || LOGS.contains(&name.as_str()));
        names.retain(|name| !staying.contains(name));
        names
            .into_iter()
            .filter_map(|name| Some((name.clone(), self.stored_text(&name)?)))
            .collect()
    }
}
