//! The terminal frontend: events in, cells out. Internal: its API may change in any release.

mod canvas;
mod charset;
mod draw;
mod events;
mod fullscreen;
mod input;
mod line_mode;
mod palette;
mod terminal;

use std::{io, process::ExitCode};

use game2048_app::Frontend;
use game2048_host::{
    Launch,
    flags::{self, TerminalFlags},
};

/// The whole program.
pub fn main() -> ExitCode {
    match flags::parse::<TerminalFlags>() {
        Ok(flags) => play(&flags).map_or_else(flags::fail, |()| ExitCode::SUCCESS),
        Err(error) => flags::refuse(&error),
    }
}

fn play(flags: &TerminalFlags) -> Result<(), Box<dyn std::error::Error>> {
    let has_screen = !flags.plain && terminal::is_present();
    let frontend = if has_screen { Frontend::Terminal } else { Frontend::Lines };
    // Before signals are caught, so that Ctrl-C ends a wait for a pipe.
    let launch = Launch::prepare(&flags.game, frontend)?;
    let events = events::Events::new()?;
    let mut session = launch.start(events.waker());
    let played = match frontend {
        Frontend::Terminal => fullscreen::play(&mut session, &events),
        _ => line_mode::play(&mut session, &events),
    };
    session.finish()?;
    match played {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
