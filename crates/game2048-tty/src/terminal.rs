//! Takes the terminal over, and always gives it back.

#[cfg_attr(unix, path = "terminal/unix.rs")]
#[cfg_attr(windows, path = "terminal/windows.rs")]
mod system;

use std::{
    io, panic,
    sync::{Mutex, PoisonError},
};

use crossterm::{
    cursor::{Hide, Show},
    execute,
    style::{Print, ResetColor},
    terminal::{DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
    tty::IsTty,
};

use system::Modes;
pub use system::read;

/// Asks the terminal to report clicks, drags and other mouse motion (in the form that has room for
/// any column), changes of focus, and the start and end of a paste, which would otherwise be played
/// as keys.
const START_REPORTS: &str = "\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1006h\x1b[?1004h\x1b[?2004h";
const STOP_REPORTS: &str = "\x1b[?2004l\x1b[?1004l\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l";

/// The modes to restore; `None` while we have not taken the terminal over.
static FORMER_MODES: Mutex<Option<Modes>> = Mutex::new(None);

/// Something that the terminal has sent.
pub enum Read {
    Bytes(Vec<u8>),
    #[cfg_attr(unix, expect(dead_code, reason = "a signal tells of it"))]
    Resize,
}

/// Whether there is a screen to draw on, and keys to read.
pub fn is_present() -> bool {
    // The standard library would also count the pipes of Git Bash, where no key can be read singly.
    io::stdin().is_tty()
        && io::stdout().is_tty()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// The terminal's columns and rows. A serial line or a container's terminal may not know them.
pub fn size() -> (u16, u16) {
    match crossterm::terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => (columns, rows),
        _ => (80, 24),
    }
}

/// Restores the terminal when dropped, and before a panic's message is printed.
pub struct Guard;

impl Guard {
    pub fn new() -> io::Result<Guard> {
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            leave();
            print_panic(info);
        }));
        let guard = Guard;
        enter().map(|()| guard)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        leave();
    }
}

pub fn enter() -> io::Result<()> {
    swap_modes(Some(Modes::set_raw()?));
    execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap, Print(START_REPORTS))
}

/// Restores the terminal. Errors are ignored, since it may be gone.
pub fn leave() {
    if let Some(modes) = swap_modes(None) {
        let _ = execute!(
            io::stdout(),
            Print(STOP_REPORTS),
            ResetColor,
            EnableLineWrap,
            Show,
            LeaveAlternateScreen
        );
        let _ = modes.restore();
    }
}

fn swap_modes(modes: Option<Modes>) -> Option<Modes> {
    std::mem::replace(&mut FORMER_MODES.lock().unwrap_or_else(PoisonError::into_inner), modes)
}

#[cfg(all(test, unix))]
mod tests {
    use game2048_testkit::{Home, Terminal};

    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        if std::env::var_os("PANIC_IN_TERMINAL").is_some() {
            let _guard = super::Guard::new().unwrap();
            panic!("planted");
        }
        let home = Home::new();
        let mut command = home.command(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_restores"]);
        command.env("PANIC_IN_TERMINAL", "1").env("RUST_BACKTRACE", "0");
        let mut terminal = Terminal::start(&command, 100, 40);
        assert_ne!(terminal.wait_for_exit(), 0);
        terminal.wait_for("planted");
        terminal.assert_restored();
    }
}
