//! A Windows console, set to send what a terminal would.

use std::io;

use crossterm_winapi::{Console, ConsoleMode, Handle, InputRecord};

use super::Read;
use crate::input::console::{self, KeyRecord};

const ENABLE_WINDOW_INPUT: u32 = 0x8;
/// Without this flag, the console would keep the mouse for selecting text.
const ENABLE_EXTENDED_FLAGS: u32 = 0x80;
const ENABLE_VIRTUAL_TERMINAL_INPUT: u32 = 0x200;

/// The input mode that the console had.
pub struct Modes(u32);

impl Modes {
    /// Makes keys arrive one by one, with no echo.
    pub fn set_raw() -> io::Result<Modes> {
        // Asking is what turns escape sequences on for output.
        if !crossterm::ansi_support::supports_ansi() {
            return Err(io::Error::other(game2048_assets::say!("terminal-too-old")));
        }
        let input = ConsoleMode::from(Handle::input_handle()?);
        let before = input.mode()?;
        input.set_mode(
            ENABLE_WINDOW_INPUT | ENABLE_EXTENDED_FLAGS | ENABLE_VIRTUAL_TERMINAL_INPUT,
        )?;
        Ok(Modes(before))
    }

    pub fn restore(self) -> io::Result<()> {
        ConsoleMode::from(Handle::input_handle()?).set_mode(self.0)
    }
}

/// Waits for input. Returns `None` once the console is gone.
pub fn read() -> Option<Vec<Read>> {
    let input = Console::from(Handle::input_handle().ok()?);
    // Only the first call waits. The second takes what else has come.
    let mut records = vec![input.read_single_input_event().ok()?];
    records.extend(input.read_console_input().ok()?);
    let keys = records.iter().filter_map(|record| match record {
        InputRecord::KeyEvent(key) if key.key_down => Some(KeyRecord::Down(key.u_char)),
        InputRecord::KeyEvent(_) => Some(KeyRecord::Up),
        _ => None,
    });
    let mut reads = vec![Read::Bytes(console::typed(keys))];
    if records.iter().any(|record| matches!(record, InputRecord::WindowBufferSizeEvent(_))) {
        reads.push(Read::Resize);
    }
    Some(reads)
}
