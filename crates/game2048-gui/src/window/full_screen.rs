//! Full screen, which the window manager may also begin and end.

use game2048_profile::settings::Switch;
use ggez::winit::{
    dpi::PhysicalSize,
    window::{Fullscreen, Window},
};

use crate::platform::Platform;

/// Whether `window` fills the screen now.
pub fn state(window: &Window, platform: Platform) -> Switch {
    let is_full = match platform {
        // There, winit knows only what it was asked to do.
        Platform::X11 => screen_size(window) == Some(window.inner_size()),
        _ => window.fullscreen().is_some(),
    };
    if is_full { Switch::On } else { Switch::Off }
}

pub fn toggle(window: &Window, platform: Platform) {
    let mode = |state| (state == Switch::On).then_some(Fullscreen::Borderless(None));
    let now = state(window, platform);
    if platform == Platform::X11 {
        // winit ignores a request for what it believes to hold already.
        window.set_fullscreen(mode(now));
    }
    window.set_fullscreen(mode(now.flipped()));
}

fn screen_size(window: &Window) -> Option<PhysicalSize<u32>> {
    window.current_monitor().map(|monitor| monitor.size())
}
