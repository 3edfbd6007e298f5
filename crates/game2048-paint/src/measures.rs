//! The few lengths that everything is laid out with. They are in units, which
//! [`PixelRenderer::px`](crate::PixelRenderer::px) turns into whole pixels.

use game2048_app::scene::Body;

/// The window that the layout is designed for. There, a unit is a logical pixel.
pub const DESIGN_SIZE: [f32; 2] = [480.0, 728.0];
/// How far the window may shrink, in logical pixels, before text is too small to read.
pub const SMALLEST_SIZE: [f32; 2] = [340.0, 480.0];
/// The least room, in units, that every screen fits in.
const LEAST_ROOM: [f32; 2] = [360.0, 520.0];
/// The least room on a phone on its side, where a game's side panel shows the shorter sheet.
const LEAST_LOW_ROOM: [f32; 2] = [740.0, 380.0];
/// The smallest unit on a page, in logical pixels. A page scrolls, so it need not shrink further
/// under a phone's keyboard.
const LEAST_UNIT_OF_A_PAGE: f32 = 0.8;

// The spacing scale.
pub const TIGHT: f32 = 4.0;
pub const CLOSE: f32 = 8.0;
pub const APART: f32 = 12.0;
pub const PADDING: f32 = 16.0;
pub const MARGIN: f32 = 20.0;
pub const WIDE: f32 = 32.0;

pub const RADIUS: f32 = 8.0;
/// The least height and width of anything that can be touched.
pub const TOUCH: f32 = 44.0;
/// The height of a pill.
pub const PILL: f32 = 24.0;
pub const ICON: f32 = 20.0;

/// The area that is painted on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The width and the height, in pixels.
    pub size: [f32; 2],
    /// The number of pixels in a logical pixel.
    pub scale: f32,
}

impl Viewport {
    /// A window that has not been resized, on a screen that is not scaled.
    pub const DEFAULT: Viewport = Viewport { size: DESIGN_SIZE, scale: 1.0 };

    /// The number of pixels in a unit. Everything grows with a large window. In a small one the
    /// board shrinks first, and the rest only when it must.
    pub(super) fn unit(self, body: &Body) -> f32 {
        let to_fit = |[width, height]: [f32; 2]| (self.size[0] / width).min(self.size[1] / height);
        let most = to_fit(LEAST_ROOM).max(to_fit(LEAST_LOW_ROOM));
        let least = match body {
            Body::Page(_) => (LEAST_UNIT_OF_A_PAGE * self.scale).min(self.size[0] / LEAST_ROOM[0]),
            Body::Game(_) => 0.0,
        };
        to_fit(DESIGN_SIZE).max(self.scale).min(most).max(least).max(0.1)
    }
}
