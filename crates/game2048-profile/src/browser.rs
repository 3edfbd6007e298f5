//! Saving in a browser, which has no files. `docs/formats.md` lists the keys.
//!
//! A browser has two stores, and neither is enough alone. `localStorage`, here the *text store*,
//! has kept a move by the time that its event returns, but holds only a few megabytes. IndexedDB,
//! here the *archive*, holds any history, but answers later.
//!
//! So [`KeyedStorage`](keyed_storage::KeyedStorage) writes every file to the text store, under its
//! name. Closed games and their records are moved to the archive afterwards. There they lie on
//! *shelves*: a shelf is one value that holds many files, chosen by a hash of their names, since a
//! browser is slow to fetch thousands of small values.
//!
//! Work that needs the archive gets a [`Transaction`](transaction::Transaction). The host loads
//! the shelves that the transaction asks for, and the work then runs on a storage that shows their
//! files too, as if they were ordinary ones. Reading a game whose shelf is not loaded fails with
//! `StorageError::NotLoaded`; the host then loads that shelf, and runs the work again.
//!
//! A file leaves the text store only after its shelf has been committed, and a file in the text
//! store hides one of the same name on a shelf. So a tab may die at any step, and lose nothing.
//!
//! A browser writes the text store to disk late. So after each move, a spare copy of the game also
//! goes to the archive: see `transaction/recovery.rs`.

pub mod keyed_storage;
mod shelf;
mod shelves;
pub mod transaction;
