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

use game2048_app::{Platform, Scroll, Theme, scene::Scene};
use game2048_host::{
    Launch,
    flags::{self, TerminalFlags},
};

pub use palette::{Palette, color_of_256};

/// What to write to a terminal of `columns` by `rows` to show `scene`. The screenshots use this.
pub fn still(scene: &Scene, theme: &Theme, [columns, rows]: [u16; 2], palette: Palette) -> String {
    let mut canvas = canvas::Canvas::new(columns, rows, charset::Charset::Unicode);
    draw::scene(&mut canvas, scene, theme, palette, &mut Scroll::default());
    canvas.changes_from(None)
}

pub fn main() -> ExitCode {
    match flags::parse::<TerminalFlags>() {
        Ok(flags) => play(&flags).map_or_else(flags::fail, |()| ExitCode::SUCCESS),
        Err(error) => flags::refuse(&error),
    }
}

fn play(flags: &TerminalFlags) -> Result<(), Box<dyn std::error::Error>> {
    // The files are read before signals are caught, so that Ctrl-C ends a wait for a pipe.
    let launch = Launch::prepare(&flags.game, Platform::TERMINAL)?;
    let events = events::Events::new()?;
    let played;
    if terminal::is_present() && !flags.plain {
        let mut session = launch.start(events.waker());
        played = fullscreen::play(&mut session, &events);
        session.finish()?;
    } else {
        let (conversation, mut workers) = launch.start_conversation(events.waker());
        played = line_mode::play(conversation, &mut workers, &events);
        workers.finish()?;
    }
    match played {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
