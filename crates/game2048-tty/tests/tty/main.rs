//! Runs the real terminal game, through pipes and in terminals.

mod imports;
mod plain;
mod real_terminals;
mod saving;
mod sharing;
mod terminal;
