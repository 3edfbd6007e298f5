//! A Windows console's events.
#![allow(unsafe_code, reason = "the crates that wrap this call cannot delay a console's close")]

use std::{io, sync::OnceLock};

use windows_sys::{
    Win32::{Foundation::TRUE, System::Console::SetConsoleCtrlHandler},
    core::BOOL,
};

use super::Signal;

static LISTENER: OnceLock<Box<dyn Fn(Signal) + Send + Sync>> = OnceLock::new();

/// Calls `hear` on another thread for each of the console's events. A console has only the signals
/// that end a program, and every listener wants those.
pub fn listen(_: &[Signal], hear: impl Fn(Signal) + Send + Sync + 'static) -> io::Result<()> {
    LISTENER.set(Box::new(hear)).map_err(|_| io::ErrorKind::AlreadyExists)?;
    // SAFETY: `handle` has the type that Windows calls, and lasts as long as the program.
    match unsafe { SetConsoleCtrlHandler(Some(handle), TRUE) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

extern "system" fn handle(event: u32) -> BOOL {
    super::answer_console(event, LISTENER.wait());
    TRUE
}
