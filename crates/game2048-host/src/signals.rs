//! What the system asks of a running program.

#[cfg_attr(unix, path = "signals/unix.rs")]
#[cfg_attr(windows, path = "signals/windows.rs")]
mod system;

pub use system::listen;

/// A Unix signal, or a Windows console's event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// Ctrl-C, where it is not read as a key.
    Interrupt,
    /// The program is to save and end.
    Quit,
    /// Ctrl-Z. The program is to tidy up, and then call [`suspend`].
    Suspend,
    /// The program has been continued after a suspend.
    Resume,
    /// The terminal has another size.
    Resize,
}

impl Signal {
    /// The signals for a program that runs in a terminal.
    pub const ALL: &[Signal] =
        &[Signal::Interrupt, Signal::Quit, Signal::Suspend, Signal::Resume, Signal::Resize];
    /// The signals for a program with no terminal.
    pub const ENDINGS: &[Signal] = &[Signal::Interrupt, Signal::Quit];
}

/// Does what the terminal would on Ctrl-Z, were it not in raw mode.
pub fn request_suspend() {
    #[cfg(unix)]
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
}

/// Stops the process until the shell continues it.
pub fn suspend() {
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP);
}

/// Answers a Windows console's event, on a thread that Windows makes for it.
#[cfg(any(windows, test))]
fn answer_console(event: u32, hear: &dyn Fn(Signal)) {
    const CTRL_C_EVENT: u32 = 0;
    if event == CTRL_C_EVENT {
        return hear(Signal::Interrupt);
    }
    hear(Signal::Quit);
    // When a console closes, Windows ends the process as soon as this returns. So it never does:
    // the main thread ends the process after the last save, or Windows after five seconds.
    loop {
        std::thread::park();
    }
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc, thread, time::Duration};

    use super::*;

    #[test]
    fn a_closing_console_is_kept_waiting_for_the_last_save_but_ctrl_c_is_not() {
        const CTRL_C_EVENT: u32 = 0;
        const CTRL_CLOSE_EVENT: u32 = 2;
        let (sender, heard) = mpsc::channel();
        let (returned, returns) = mpsc::channel();
        thread::spawn(move || {
            for event in [CTRL_C_EVENT, CTRL_CLOSE_EVENT] {
                answer_console(event, &|signal| sender.send(signal).unwrap());
                returned.send(event).unwrap();
            }
        });
        assert_eq!(heard.recv(), Ok(Signal::Interrupt));
        assert_eq!(returns.recv(), Ok(CTRL_C_EVENT));
        assert_eq!(heard.recv(), Ok(Signal::Quit));
        assert!(returns.recv_timeout(Duration::from_millis(100)).is_err());
    }
}
