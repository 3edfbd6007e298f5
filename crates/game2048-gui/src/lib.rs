//! The window frontend: events in, sprites out. Internal: its API may change in any release.

mod gpu;
mod keys;
mod launch;
pub mod paint;
mod signals;
mod sound;
mod window;

use std::process::ExitCode;

use game2048_app::Frontend;
use game2048_host::{
    Launch,
    flags::{self, WindowFlags},
};

/// The whole program.
pub fn main() -> ExitCode {
    match flags::parse::<WindowFlags>() {
        Ok(flags) => play(&flags).map_or_else(flags::fail, |()| ExitCode::SUCCESS),
        Err(code) => code,
    }
}

fn play(flags: &WindowFlags) -> Result<(), Box<dyn std::error::Error>> {
    let launch = Launch::prepare(&flags.game, Frontend::Window)?;
    let (context, event_loop) = launch::open_window(launch.window_size())?;
    let proxy = event_loop.create_proxy();
    let wake = move || _ = proxy.send_event(());
    let stop = signals::Stop::listen(wake.clone())?;
    let mut window = window::Window::new(context, launch.start(wake), stop)?;
    let ran = event_loop.run_app(&mut window);
    window.finish()?;
    Ok(ran?)
}
