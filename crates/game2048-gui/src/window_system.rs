//! The window system as a value, so that a test on one system can check the decisions for the
//! others.

use ggez::winit::event_loop::EventLoop;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(windows, target_os = "macos"), allow(dead_code, reason = "Linux's is never made"))]
pub enum WindowSystem {
    X11,
    Wayland,
    Windows,
    MacOs,
}

impl WindowSystem {
    #[cfg(any(windows, target_os = "macos"))]
    pub fn of(_: &EventLoop<()>) -> WindowSystem {
        if cfg!(windows) { WindowSystem::Windows } else { WindowSystem::MacOs }
    }

    #[cfg(not(any(windows, target_os = "macos")))]
    pub fn of(event_loop: &EventLoop<()>) -> WindowSystem {
        use ggez::winit::platform::x11::EventLoopExtX11;
        if event_loop.is_x11() { WindowSystem::X11 } else { WindowSystem::Wayland }
    }
}
