//! How large the window opens. All lengths are in logical pixels.
//!
//! winit cannot measure a screen's work area, so we leave room for what usually lies outside it.

use game2048_paint::{DESIGN_SIZE, SMALLEST_SIZE};
use game2048_profile::WindowSize;
use ggez::winit::dpi::LogicalSize;

/// The room left by a size that the player chose: a title bar and a thin panel.
const TITLE_AND_PANEL: f32 = 80.0;
/// The room left by a size that we choose, which also clears a menu bar and a dock.
const TITLE_AND_DOCK: f32 = 140.0;
/// A screen that reports less room than this is taken to be wrong.
const LEAST_ROOM: f32 = 200.0;

pub type Extent = LogicalSize<f32>;

pub fn first_size(remembered: Option<WindowSize>, screen: Extent) -> Extent {
    let room =
        Extent::new(screen.width.max(LEAST_ROOM), (screen.height - TITLE_AND_DOCK).max(LEAST_ROOM));
    let Some(WindowSize(width, height)) = remembered else {
        let design = Extent::from(DESIGN_SIZE);
        let factor = (room.width / design.width).min(room.height / design.height).min(1.0);
        return Extent::new((design.width * factor).round(), (design.height * factor).round());
    };
    let smallest = Extent::from(SMALLEST_SIZE);
    let width = smallest.width.max(width.into()).min(room.width);
    let height = smallest.height.max(height.into());
    let fits = height + TITLE_AND_PANEL <= screen.height;
    Extent::new(width, if fits { height } else { room.height })
}

/// How far a window that opens at `first` may be shrunk. On a low screen, that is below the usual
/// limit.
pub fn smallest_size(first: Extent) -> Extent {
    let usual = Extent::from(SMALLEST_SIZE);
    Extent::new(usual.width.min(first.width), usual.height.min(first.height))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_fits_the_work_area_of_common_screens() {
        // The height that each system's bars and the window's title take by default.
        const WINDOWS_11: f32 = 48.0 + 31.0;
        const MACOS: f32 = 37.0 + 70.0 + 28.0;
        const GNOME: f32 = 32.0 + 37.0;
        for (width, height, scale, taken) in [
            (1366.0, 768.0, 1.0, WINDOWS_11),
            (1366.0, 768.0, 1.25, WINDOWS_11),
            (1920.0, 1080.0, 1.5, WINDOWS_11),
            (2560.0, 1600.0, 2.0, MACOS),
            (1024.0, 600.0, 1.0, GNOME),
        ] {
            let screen = Extent::new(width / scale, height / scale);
            let size = first_size(None, screen);
            assert!(size.height + taken <= screen.height, "{size:?} on {screen:?}");
            assert!(smallest_size(size).height <= size.height);
            assert!((size.width / size.height - DESIGN_SIZE[0] / DESIGN_SIZE[1]).abs() < 0.01);
        }
    }

    #[test]
    fn a_size_that_fits_is_kept_and_one_from_a_larger_screen_is_not() {
        let screen = Extent::new(1920.0, 1080.0);
        assert_eq!(first_size(None, screen), DESIGN_SIZE.into());
        assert_eq!(first_size(Some(WindowSize(800, 1000)), screen), Extent::new(800.0, 1000.0));
        assert_eq!(first_size(Some(WindowSize(1000, 2000)), screen), Extent::new(1000.0, 940.0));
        assert_eq!(first_size(Some(WindowSize(8192, 700)), screen), Extent::new(1920.0, 700.0));
        assert_eq!(first_size(Some(WindowSize(0, 0)), screen), SMALLEST_SIZE.into());
    }
}
