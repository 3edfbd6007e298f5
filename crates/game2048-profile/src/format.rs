//! Every format, as bytes to a value and back. See `docs/formats.md`.

pub mod backup;
pub mod checked_lines;
pub mod code;
pub mod game_file;
pub mod import;
pub mod ini;
mod mailed;
pub mod pasted;
pub mod text;
