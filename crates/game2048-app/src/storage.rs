//! The app's work on files, which a host runs away from the screen.
//!
//! The [`StorageWorker`] owns the profile's `Saver`, and has two duties. It saves what the open
//! games have changed, whenever the host calls [`save`](StorageWorker::save). And it carries out
//! [`StorageTask`]s: listing the games, opening one, writing a setting.
//!
//! A task is a closure that the app has sent, so the worker knows nothing of what it does. The app
//! makes one from a [`Query`], whose type parameter is the type of the answer. `model/requests.rs`
//! says how that answer finds its way back.

pub mod backup;
mod browser;
pub mod import;
mod query;
mod worker;

pub use browser::{ArchiveStep, BrowserWorker};
pub use query::{Query, StorageContext, StorageTask};
pub use worker::StorageWorker;
