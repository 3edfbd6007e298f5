//! The window frontend: events in, sprites out. Internal: its API may change in any release.

#[cfg(windows)]
mod console;
mod context;
mod dialogs;
mod event_loop;
mod first_size;
mod gpu;
mod inbox;
mod keys;
mod launch;
#[cfg(target_os = "linux")]
mod portal;
mod sound;
mod window;
mod window_system;

use std::process::ExitCode;

use game2048_app::Platform;
use game2048_host::{
    Launch,
    flags::{self, WindowFlags},
};

type Failure = Box<dyn std::error::Error>;

/// The whole program.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    console::attach();
    match flags::parse::<WindowFlags>() {
        Ok(flags) => play(flags).unwrap_or_else(fail),
        Err(error) => {
            #[cfg(windows)]
            console::alert_if_no_console(&error.to_string());
            flags::refuse(&error)
        }
    }
}

fn play(mut flags: WindowFlags) -> Result<ExitCode, Failure> {
    let inbox = inbox::Inbox::default();
    // The portal is asked before the window opens, so that the first frame has the right theme.
    #[cfg(target_os = "linux")]
    portal::watch_appearance(inbox.clone());
    let launch = match Launch::prepare(&flags.game, Platform::WINDOW) {
        Err(error) if flags.show_errors => {
            flags.game.file = None;
            Launch::prepare(&flags.game, Platform::WINDOW)?.showing(error)
        }
        launch => launch?,
    };
    let (context, event_loop) = launch::open_window(launch.window_size())?;
    event_loop::run(event_loop, context, launch, inbox)
}

fn fail(failure: Failure) -> ExitCode {
    #[cfg(windows)]
    console::alert_if_no_console(&failure.to_string());
    flags::fail(failure)
}
