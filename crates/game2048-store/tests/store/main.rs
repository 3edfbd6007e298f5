//! The store, on real files in temporary folders.

mod damage;
mod fixtures;
mod imports;
mod settings;
