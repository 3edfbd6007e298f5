//! Opening the window, and saying why it cannot open.

use std::panic;

use game2048_profile::WindowSize;
use ggez::{
    Context, ContextBuilder, GameError,
    conf::{Backend, WindowMode, WindowSetup},
    winit::{dpi::LogicalSize, event_loop::EventLoop, window::Icon},
};

use crate::paint::{DESIGN_SIZE, SMALLEST_SCALE};

/// In logical pixels. At twice the density, this still fits the largest texture.
const LARGEST_START: f32 = 4000.0;

/// Opens the window, at its `remembered` size if it has one.
///
/// # Errors
/// With a message for the player.
pub fn open_window(remembered: Option<WindowSize>) -> Result<(Context, EventLoop<()>), String> {
    let smallest = DESIGN_SIZE.map(|length| length * SMALLEST_SCALE);
    let clamp = |length: u16, least| f32::from(length).clamp(least, LARGEST_START);
    let clamped =
        |WindowSize(width, height)| [clamp(width, smallest[0]), clamp(height, smallest[1])];
    let [width, height] = remembered.map_or(DESIGN_SIZE, clamped);
    let builder = ContextBuilder::new("game2048", "")
        .with_conf_file(false)
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title("2048"))
        .window_mode(WindowMode {
            logical_size: Some(LogicalSize::new(width, height)),
            resizable: true,
            resize_on_scale_factor_change: true,
            ..WindowMode::default()
        });

    // winit panics when a library that it loads at run time is missing.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(panic::AssertUnwindSafe(|| builder.build()));
    panic::set_hook(hook);

    let cause = match built {
        Ok(Ok((context, event_loop))) => {
            context.gfx.window().set_min_inner_size(Some(LogicalSize::<f32>::from(smallest)));
            context.gfx.window().set_window_icon(icon());
            return Ok((context, event_loop));
        }
        Ok(Err(error)) => explain(&error),
        Err(payload) => {
            let text = payload.downcast_ref::<String>().map(String::as_str);
            let text = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
            missing_library(text).unwrap_or_else(|| format!("the window system failed ({text})"))
        }
    };
    Err(format!("cannot open a window: {cause}. To play in this terminal, run game2048-tty."))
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
            "no usable graphics adapter was found (on Debian or Ubuntu, install \
             mesa-vulkan-drivers and libvulkan1)"
                .into()
        }
        GameError::EventLoopError(cause) => missing_library(&cause.to_string())
            .unwrap_or_else(|| "no display was found (check DISPLAY or WAYLAND_DISPLAY)".into()),
        other => other.to_string(),
    }
}

/// What to install, if `message` names a library that we know.
fn missing_library(message: &str) -> Option<String> {
    const PACKAGES: [(&str, &str); 3] = [
        ("libxkbcommon-x11", "libxkbcommon-x11-0"),
        ("libxkbcommon", "libxkbcommon0"),
        // winit does not say which.
        ("xlib's shared libraries", "libx11-6, libx11-xcb1, libxcursor1, libxi6 and libxrandr2"),
    ];
    let (_, package) = PACKAGES.iter().find(|(library, _)| message.contains(library))?;
    Some(format!("a system library is missing (on Debian or Ubuntu, install {package})"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_missing_library_names_its_package() {
        let message = super::missing_library("Library libxkbcommon-x11.so could not be loaded.");
        assert!(message.unwrap().contains("install libxkbcommon-x11-0"));
    }
}
