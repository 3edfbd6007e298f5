//! INI files as people write them: settings and themes.
//!
//! A file is read as bytes, and only its names and values are decoded. So a comment may be in any
//! encoding, and a write keeps it byte for byte.

mod document;
mod entries;
mod line;
mod name;

pub use document::Document;
pub use entries::Entries;
pub use name::Name;
