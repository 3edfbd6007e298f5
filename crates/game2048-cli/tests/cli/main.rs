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
