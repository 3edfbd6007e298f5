//! Opening the window, and saying why it cannot open.

use std::{env, panic};

use game2048_assets::say;
use game2048_profile::WindowSize;
use ggez::{
    GameError, GameResult,
    conf::{Backend, Conf, WindowMode, WindowSetup},
    winit::{
        dpi::PhysicalPosition,
        event_loop::EventLoop,
        monitor::MonitorHandle,
        window::{Icon, Window},
    },
};

use crate::{
    context::Context,
    first_size::{Extent, first_size, smallest_size},
    window::surface,
    window_system::WindowSystem,
};

/// The screen's size, until the window exists and its real screen is known. A window that fits this
/// can be drawn even at a scale of 4.
const ASSUMED_SCREEN: Extent = Extent::new(2048.0, 2048.0);

/// Opens the window, at its `remembered` size if it has one. An error is a message for the player.
pub fn open_window(remembered: Option<WindowSize>) -> Result<(Context, EventLoop<()>), String> {
    let event_loop = attempt(|| Ok(EventLoop::new()?))?;
    let system = WindowSystem::of(&event_loop);
    let create_with = |backend| {
        let window_mode = WindowMode {
            logical_size: Some(first_size(remembered, ASSUMED_SCREEN)),
            resizable: true,
            visible: false,
            ..WindowMode::default()
        };
        let window_setup = WindowSetup::default().title("2048");
        attempt(|| Context::new(&event_loop, Conf { window_mode, window_setup, backend }))
    };
    let context = match system {
        // Offered both at once, wgpu picks one, and gives up if that one's driver is broken.
        WindowSystem::Windows => {
            create_with(Backend::Vulkan).or_else(|_| create_with(Backend::Dx12))
        }
        _ => create_with(Backend::OnlyPrimary),
    }?;
    show(context.gfx.window(), remembered, system);
    Ok((context, event_loop))
}

/// Runs one step of opening the window, and turns its failure into a message for the player.
fn attempt<T>(step: impl FnOnce() -> GameResult<T>) -> Result<T, String> {
    // winit panics when a library that it loads at run time is missing, and wgpu when a driver fails.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(panic::AssertUnwindSafe(step));
    panic::set_hook(hook);

    let cause = match outcome {
        Ok(Ok(value)) => return Ok(value),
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
            no_adapter(env::consts::OS)
        }
        GameError::EventLoopError(cause) if cfg!(target_os = "linux") => {
            missing_library(&cause.to_string()).unwrap_or_else(|| say!("window-no-display"))
        }
        other => other.to_string(),
    }
}

/// What to do about a missing graphics adapter, on the operating system `os`.
fn no_adapter(os: &str) -> String {
    match os {
        "windows" => say!("window-no-adapter-windows"),
        "macos" => say!("window-no-adapter-macos"),
        _ => say!("window-no-adapter"),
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
    fn each_system_gets_its_own_advice_on_a_missing_adapter() {
        let advice = ["linux", "windows", "macos"].map(super::no_adapter);
        assert_eq!(advice.each_ref().map(|text| text.contains("Debian")), [true, false, false]);
        assert!(advice[1].contains("driver") && advice[2].contains("Metal"));
    }

    #[test]
    fn a_missing_library_names_its_package() {
        let message = super::missing_library("Library libxkbcommon-x11.so could not be loaded.");
        assert!(message.unwrap().contains("install libxkbcommon-x11-0"));
    }
}
