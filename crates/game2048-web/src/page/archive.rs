//! The page's side of a transaction of the archive. `archive.js` makes these calls, in this order.

use game2048_app::ArchiveStep;
use game2048_assets::message;
use wasm_bindgen::prelude::*;

use super::Page;
use crate::browser;

#[wasm_bindgen]
impl Page {
    /// Returns whether a transaction is needed now.
    #[wasm_bindgen(js_name = beginTransaction)]
    pub fn begin_transaction(&mut self) -> bool {
        self.worker.begin()
    }

    /// Returns the keys of the shelves to load before the next call, or `None` when it is time to commit.
    #[wasm_bindgen(js_name = advanceTransaction)]
    pub fn advance_transaction(&mut self) -> Option<Vec<String>> {
        match self.worker.advance(browser::now()) {
            ArchiveStep::Load(keys, replies) => {
                self.take_replies(replies);
                Some(keys)
            }
            ArchiveStep::Commit(shelves) => {
                self.changed_shelves = shelves.into_iter().collect();
                None
            }
        }
    }

    /// Returns whether the shelf could be read.
    #[wasm_bindgen(js_name = loadShelf)]
    pub fn load_shelf(&mut self, key: &str, bytes: &[u8]) -> bool {
        self.worker.load(key, bytes).is_ok()
    }

    /// The keys of the shelves to store before the commit.
    #[wasm_bindgen(js_name = changedShelves)]
    pub fn changed_shelves(&self) -> Vec<String> {
        self.changed_shelves.keys().cloned().collect()
    }

    /// The new contents of one changed shelf.
    #[wasm_bindgen(js_name = takeShelf)]
    pub fn take_shelf(&mut self, key: &str) -> Vec<u8> {
        self.changed_shelves.remove(key).unwrap_throw()
    }

    /// Ends a transaction whose changes have been stored.
    #[wasm_bindgen(js_name = transactionCommitted)]
    pub fn transaction_committed(&mut self) {
        let replies = self.worker.committed();
        self.take_replies(replies);
    }

    /// Ends a transaction that has failed with the exception of this name.
    #[wasm_bindgen(js_name = transactionAborted)]
    pub fn transaction_aborted(&mut self, exception: &str) {
        let cause = if exception == browser::FULL {
            message!("cause-browser-is-full")
        } else {
            message!("cause-archived")
        };
        let replies = self.worker.aborted(cause.into(), browser::now());
        self.take_replies(replies);
    }
}
