//! Takes the terminal over, and always gives it back.

use std::{io, panic};

use crossterm::{
    cursor::{Hide, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    style::ResetColor,
    terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
};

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
    // After SIGSTOP the shell has reset the terminal, but crossterm still counts it as raw.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap, EnableMouseCapture)?;
    // Without it a paste would be played as keys. An old Windows console refuses it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Errors are ignored: the terminal may be gone.
pub fn leave() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(
            io::stdout(),
            DisableBracketedPaste,
            DisableMouseCapture,
            ResetColor,
            EnableLineWrap,
            Show,
            LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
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
