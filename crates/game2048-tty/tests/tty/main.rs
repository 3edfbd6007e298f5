//! Runs the real terminal game, through pipes and in terminals.

mod imports;
mod plain;
mod play;
mod real_terminals;
mod saving;
mod sharing;
mod terminal;

const TTY: &str = env!("CARGO_BIN_EXE_game2048-tty");
