//! INI files as people write them: settings and themes.

mod document;
mod entries;
mod line;
mod name;

pub use document::Document;
pub use entries::Entries;
pub use name::Name;
