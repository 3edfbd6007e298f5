//! Whether the window can be drawn on. Where it cannot, ggez would hang or panic.

use ggez::winit::{dpi::PhysicalSize, event::WindowEvent};

use crate::window_system::WindowSystem;

/// The largest texture that ggez asks the adapter for.
pub const LARGEST: PhysicalSize<u32> = PhysicalSize::new(8192, 8192);

/// What the events have said of the window's visibility.
pub struct Visibility {
    is_occluded: bool,
}

impl Visibility {
    pub fn new(system: WindowSystem) -> Visibility {
        // A Mac's window starts occluded, and reports when it is not. Other systems may never report.
        Visibility { is_occluded: system == WindowSystem::MacOs }
    }

    pub fn follow(&mut self, event: &WindowEvent) {
        if let WindowEvent::Occluded(is_occluded) = event {
            self.is_occluded = *is_occluded;
        }
    }

    /// Whether a frame of `size` may be drawn. For a hidden window, ggez would wait for a frame for
    /// ever, and never see the event that shows the window.
    pub fn allows_frame(&self, size: PhysicalSize<u32>) -> bool {
        !self.is_occluded && can_hold_frame(size)
    }
}

/// Whether `size` is neither too large nor empty. Windows gives a minimised window an empty size.
pub fn can_hold_frame(size: PhysicalSize<u32>) -> bool {
    size.width > 0 && size.height > 0 && shrunk(size).is_none()
}

/// The size to ask for instead of one that is too large.
pub fn shrunk(size: PhysicalSize<u32>) -> Option<PhysicalSize<u32>> {
    let allowed = PhysicalSize::new(size.width.min(LARGEST.width), size.height.min(LARGEST.height));
    (allowed != size).then_some(allowed)
}

#[cfg(test)]
mod tests {
    use WindowEvent::{Focused, Occluded, RedrawRequested, Resized};

    use super::*;

    const USUAL: PhysicalSize<u32> = PhysicalSize::new(520, 690);

    /// For each redraw among `events`, whether it draws.
    fn frames(system: WindowSystem, events: &[WindowEvent]) -> Vec<bool> {
        let mut visibility = Visibility::new(system);
        let mut size = USUAL;
        let mut frames = Vec::new();
        for event in events {
            visibility.follow(event);
            match event {
                Resized(new) => size = *new,
                RedrawRequested => frames.push(visibility.allows_frame(size)),
                _ => {}
            }
        }
        frames
    }

    #[test]
    fn a_mac_gets_no_frame_until_its_window_is_visible_nor_while_it_is_covered() {
        let launch =
            [Focused(false), Resized(USUAL), RedrawRequested, Focused(true), RedrawRequested];
        let shown = [Occluded(false), RedrawRequested];
        let covered = [Occluded(true), RedrawRequested];
        let events = [&launch[..], &shown, &covered, &shown].concat();
        assert_eq!(frames(WindowSystem::MacOs, &events), [false, false, true, false, true]);
    }

    #[test]
    fn the_others_draw_without_being_told() {
        for system in [WindowSystem::X11, WindowSystem::Wayland, WindowSystem::Windows] {
            assert_eq!(frames(system, &[RedrawRequested]), [true]);
        }
    }

    #[test]
    fn a_window_that_windows_has_minimised_gets_no_frame() {
        let events = [Resized((0, 0).into()), RedrawRequested, Resized(USUAL), RedrawRequested];
        assert_eq!(frames(WindowSystem::Windows, &events), [false, true]);
    }
}
