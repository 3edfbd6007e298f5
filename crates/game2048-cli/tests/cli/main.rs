//! Runs the real `game2048` command.

mod backup;
mod coach;
mod files;
mod imports;
mod languages;
mod launcher;
mod messages;
mod share;
mod simulate;
mod slide;
mod verify;

const GAME2048: &str = env!("CARGO_BIN_EXE_game2048");
