//! The formats and the saving, on files in memory.

mod damage;
mod fixtures;
mod imports;
mod settings;
