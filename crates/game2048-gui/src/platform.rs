//! The window systems, as a value, so that a test on one can stand in for the others.

use ggez::winit::event_loop::EventLoop;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(windows, target_os = "macos"), allow(dead_code, reason = "Linux's is never made"))]
pub enum Platform {
    X11,
    Wayland,
    Windows,
    MacOs,
}

impl Platform {
    #[cfg(any(windows, target_os = "macos"))]
    pub fn of(_: &EventLoop<()>) -> Platform {
        if cfg!(windows) { Platform::Windows } else { Platform::MacOs }
    }

    #[cfg(not(any(windows, target_os = "macos")))]
    pub fn of(event_loop: &EventLoop<()>) -> Platform {
        use ggez::winit::platform::x11::EventLoopExtX11;
        if event_loop.is_x11() { Platform::X11 } else { Platform::Wayland }
    }
}
