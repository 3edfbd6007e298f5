//! A Unix terminal.

use std::io::{self, BufRead};

use crossterm::terminal;

use super::Read;

/// Stands for the modes that the terminal had, which crossterm keeps.
pub struct Modes;

impl Modes {
    /// Makes keys arrive one by one, with no echo.
    pub fn set_raw() -> io::Result<Modes> {
        // After SIGSTOP the shell has reset the terminal, but crossterm still counts it as raw.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        Ok(Modes)
    }

    pub fn restore(self) -> io::Result<()> {
        terminal::disable_raw_mode()
    }
}

/// Waits for input. Returns `None` once the terminal has hung up. A resize comes as a signal
/// instead.
pub fn read() -> Option<Vec<Read>> {
    let mut stdin = io::stdin().lock();
    let bytes = stdin.fill_buf().ok()?.to_vec();
    stdin.consume(bytes.len());
    (!bytes.is_empty()).then(|| vec![Read::Bytes(bytes)])
}
