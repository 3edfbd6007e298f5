//! Opening the window, and saying why it cannot open.

use std::panic;

use game2048_assets::say;
use game2048_profile::WindowSize;
use ggez::{
    Context, ContextBuilder, GameError,
    conf::{Backend, WindowMode, WindowSetup},
    winit::{
        dpi::PhysicalPosition,
        event_loop::EventLoop,
        monitor::MonitorHandle,
        window::{Icon, Window},
    },
};

use crate::{
    first_size::{Extent, first_size, smallest_size},
    window::surface,
    window_system::WindowSystem,
};

/// The screen's size, until the window exists and its real screen is known. A window that fits this
/// can be drawn even at a scale of 4.
const ASSUMED_SCREEN: Extent = Extent::new(2048.0, 2048.0);

/// Opens the window, at its `remembered` size if it has one. An error is a message for the player.
pub fn open_window(remembered: Option<WindowSize>) -> Result<(Context, EventLoop<()>), String> {
    let builder = ContextBuilder::new("game2048", "")
        .with_conf_file(false)
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title("2048"))
        .window_mode(WindowMode {
            logical_size: Some(first_size(remembered, ASSUMED_SCREEN)),
            resizable: true,
            visible: false,
            ..WindowMode::default()
        });

    // winit panics when a library that it loads at run time is missing.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(panic::AssertUnwindSafe(|| builder.build()));
    panic::set_hook(hook);

    let cause = match built {
        Ok(Ok((context, event_loop))) => {
            show(context.gfx.window(), remembered, WindowSystem::of(&event_loop));
            return Ok((context, event_loop));
        }
        Ok(Err(error)) => explain(&error),
        Err(payload) => {
            let text = payload.downcast_ref::<String>().map(String::as_str);
            let text = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
            missing_library(text).unwrap_or_else(|| say!("window-system-failed", words = text))
        }
    };
    Err(say!("window-cannot-open", cause = cause))
}

/// Fits the window to its screen, and shows it. Wayland names no screen, but may give bounds, which
/// winit keeps to.
fn show(window: &Window, remembered: Option<WindowSize>, system: WindowSystem) {
    let monitor = window.current_monitor().or_else(|| window.primary_monitor());
    let screen = monitor.as_ref().map(|monitor| monitor.size().to_logical(window.scale_factor()));
    let size = first_size(remembered, screen.unwrap_or(ASSUMED_SCREEN));
    window.set_min_inner_size(Some(smallest_size(size)));
    window.set_max_inner_size(Some(surface::LARGEST));
    if let Some(monitor) = &monitor {
        let _ = window.request_inner_size(size);
        // Other systems find a place where the window fits. Windows only cascades it.
        if system == WindowSystem::Windows {
            centre(window, monitor);
        }
    }
    window.set_window_icon(icon());
    window.set_visible(true);
}

fn centre(window: &Window, monitor: &MonitorHandle) {
    const TASKBAR: f64 = 48.0;
    let screen = monitor.size().cast::<f64>();
    let outer = window.outer_size().cast::<f64>();
    let corner = monitor.position().cast::<f64>();
    let spare_height = screen.height - TASKBAR * window.scale_factor() - outer.height;
    let x = corner.x + (screen.width - outer.width) / 2.0;
    let y = corner.y + spare_height.max(0.0) / 2.0;
    window.set_outer_position(PhysicalPosition::new(x, y));
}

fn icon() -> Option<Icon> {
    let image =
        image::load_from_memory(game2048_assets::ICON).ok()?.thumbnail(128, 128).into_rgba8();
    let (width, height) = image.dimensions();
    Icon::from_rgba(image.into_raw(), width, height).ok()
}

fn explain(error: &GameError) -> String {
    match error {
        GameError::GraphicsInitializationError | GameError::RequestDeviceError(_) => {
            say!("window-no-adapter")
        }
        GameError::EventLoopError(cause) => {
            missing_library(&cause.to_string()).unwrap_or_else(|| say!("window-no-display"))
        }
        other => other.to_string(),
    }
}

/// What to install, if `message` names a library that we know.
fn missing_library(message: &str) -> Option<String> {
    const PACKAGES: [(&str, &str); 3] = [
        ("libxkbcommon-x11", "libxkbcommon-x11-0"),
        ("libxkbcommon", "libxkbcommon0"),
        // winit does not say which of these is missing.
        ("xlib's shared libraries", "libx11-6, libx11-xcb1, libxcursor1, libxi6, libxrandr2"),
    ];
    let (_, package) = PACKAGES.iter().find(|(library, _)| message.contains(library))?;
    Some(say!("window-no-library", packages = package))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_missing_library_names_its_package() {
        let message = super::missing_library("Library libxkbcommon-x11.so could not be loaded.");
        assert!(message.unwrap().contains("install libxkbcommon-x11-0"));
    }
}
