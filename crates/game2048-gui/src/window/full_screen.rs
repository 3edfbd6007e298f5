//! Full screen, which the window manager may also begin and end.

use game2048_profile::settings::Switch;
use ggez::winit::window::{Fullscreen, Window};

use crate::window_system::WindowSystem;

/// Whether `window` fills the screen now.
pub fn state(window: &Window, system: WindowSystem) -> Switch {
    let is_full = match system {
        // On X11, winit knows only what it was asked to do.
        WindowSystem::X11 => {
            window.current_monitor().is_some_and(|screen| screen.size() == window.inner_size())
        }
        _ => window.fullscreen().is_some(),
    };
    is_full.into()
}

pub fn toggle(window: &Window, system: WindowSystem) {
    let mode = |state| (state == Switch::On).then_some(Fullscreen::Borderless(None));
    let now = state(window, system);
    if system == WindowSystem::X11 {
        // winit ignores a request for the state that it believes the window to be in.
        window.set_fullscreen(mode(now));
    }
    window.set_fullscreen(mode(now.flipped()));
}
