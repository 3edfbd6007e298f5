//! The files on the shelves that a transaction has loaded.

use std::collections::{BTreeMap, BTreeSet};

use super::shelf::{Shelf, ShelfKey};
use crate::StorageError;

/// The names of the logs. The page's first release kept a log in one file.
pub const LOGS: [&str; 3] = ["records", "reviews", "learning"];

#[derive(Default)]
pub struct Shelves {
    pub(super) loaded: BTreeMap<ShelfKey, Shelf>,
    pub(super) changed: BTreeSet<ShelfKey>,
    pub(super) wanted: BTreeSet<ShelfKey>,
    /// The files to take out of the text store after the commit.
    pub(super) removed: Vec<String>,
    pub(super) takes_new_files: bool,
}

/// What the loaded shelves say of a file.
pub enum Shelved<'a> {
    Text(&'a str),
    /// The file is a game, on a shelf that is not loaded.
    NotLoaded,
    Missing,
}

pub fn is_game(name: &str) -> bool {
    name.starts_with("games/") && name.ends_with(".2048")
}

pub fn is_log_line(name: &str) -> bool {
    name.split_once(".d/").is_some_and(|(log, _)| LOGS.contains(&log))
}

impl Shelves {
    pub fn find(&self, name: &str) -> Shelved<'_> {
        let on = |key| self.loaded.get(&key).map(|shelf| shelf.get(name));
        match (on(ShelfKey::index_of(name)).flatten(), on(ShelfKey::games_of(name))) {
            (Some(text), _) if !is_game(name) => Shelved::Text(text),
            (Some(_), None) => Shelved::NotLoaded,
            (Some(_), Some(Some(text))) => Shelved::Text(text),
            _ => Shelved::Missing,
        }
    }

    /// Asks for the shelves that hold the file `name`, or would.
    pub fn want(&mut self, name: &str) {
        self.want_shelf(ShelfKey::index_of(name));
        if is_game(name) {
            self.want_shelf(ShelfKey::games_of(name));
        }
    }

    pub(super) fn want_shelf(&mut self, key: ShelfKey) {
        if !self.loaded.contains_key(&key) {
            self.wanted.insert(key);
        }
    }

    /// The spare copies of the games in play.
    pub fn spares(&self) -> impl Iterator<Item = (&str, &str)> {
        self.loaded.get(&ShelfKey::Spares).into_iter().flat_map(Shelf::files)
    }

    /// Asks for the shelf of a game that is not loaded, and returns the error to give until it is.
    pub fn miss(&mut self, name: &str) -> StorageError {
        self.want(name);
        StorageError::NotLoaded
    }

    /// The names that start with `prefix`, each with its text. A game's text is left empty.
    pub fn starting_with<'a>(&'a self, prefix: &str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let index = self.loaded.iter().filter(|(key, _)| key.is_index());
        index.flat_map(|(_, shelf)| shelf.files()).filter(move |(name, _)| name.starts_with(prefix))
    }

    /// Whether a file that is not in the text store should be written straight to its shelf.
    pub fn takes(&self, name: &str) -> bool {
        self.takes_new_files && (is_game(name) || is_log_line(name))
    }

    /// Puts a file on its shelves, which must be loaded.
    pub fn put(&mut self, name: &str, text: &str) {
        if is_game(name) {
            self.set_on(ShelfKey::games_of(name), name, Some(text));
        }
        // The index names each game, so that a list of them loads none.
        self.set_on(ShelfKey::index_of(name), name, Some(if is_game(name) { "" } else { text }));
    }

    /// Takes a file off its shelves. Any newer copy in the text store goes after the commit.
    pub fn remove(&mut self, name: &str) {
        self.set_on(ShelfKey::games_of(name), name, None);
        self.set_on(ShelfKey::index_of(name), name, None);
        self.set_on(ShelfKey::Spares, name, None);
        self.removed.push(name.into());
    }

    pub(super) fn set_on(&mut self, key: ShelfKey, name: &str, text: Option<&str>) {
        if let Some(shelf) = self.loaded.get_mut(&key).filter(|shelf| shelf.get(name) != text) {
            shelf.set(name, text);
            self.changed.insert(key);
        }
    }
}
