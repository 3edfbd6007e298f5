//! The terminal frontend: events in, cells out. Internal: its API may change in any release.

mod canvas;
mod draw;
mod events;
mod fullscreen;
mod keys;
mod lines;
mod palette;
mod plain;
mod terminal;

use std::{
    io::{self, IsTerminal},
    process::ExitCode,
};

use game2048_app::Medium;
use game2048_host::{
    Launch,
    flags::{self, TerminalFlags},
};

/// The whole program.
pub fn main() -> ExitCode {
    match flags::parse::<TerminalFlags>() {
        Ok(flags) => play(&flags).map_or_else(flags::fail, |()| ExitCode::SUCCESS),
        Err(code) => code,
    }
}

fn play(flags: &TerminalFlags) -> Result<(), Box<dyn std::error::Error>> {
    let has_screen = io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    let medium = if has_screen && !flags.plain { Medium::Terminal } else { Medium::Lines };
    let events = events::Events::new()?;
    let mut runner = Launch::prepare(&flags.game, medium)?.start(events.waker());
    let played = match medium {
        Medium::Terminal => fullscreen::play(&mut runner, &events),
        _ => plain::play(&mut runner, &events),
    };
    runner.finish()?;
    match played {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
