//! Turns a scene into textured rectangles, on the CPU alone.

mod atlas;
mod bake;
mod board;
mod brush;
mod edges;
mod game;
mod header;
mod measures;
mod page;
mod parts;
mod raster;
mod rect;
mod text;
mod typesetter;

use game2048_app::{
    Point, Pointer, Scroll, Target, Theme,
    color::Rgb,
    scene::{Body, Scene},
};

use atlas::Atlas;
pub use atlas::Upload;
use brush::Brush;
pub use measures::{DESIGN_SIZE, SMALLEST_SIZE, Viewport};
pub use raster::Raster;
pub use rect::Rect;
pub use text::Written;

/// A part of the atlas, drawn somewhere on screen.
#[derive(Clone, Copy, Debug)]
pub struct Quad {
    /// In atlas pixels.
    pub source: Rect,
    /// In screen pixels.
    pub target: Rect,
    /// Multiplies the sprite's colours.
    pub tint: Rgb,
    /// From 0 to 1.
    pub opacity: f32,
}

/// What the mouse, or a finger, is doing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    /// Where it is, if that is over the window.
    pub at: Option<Point>,
    /// What it holds.
    pub pointer: Pointer,
}

/// One frame.
#[derive(Default)]
pub struct Frame {
    /// From back to front.
    pub quads: Vec<Quad>,
    /// What can be clicked, from back to front.
    pub targets: Vec<(Rect, Target)>,
    /// Every line of text that is not a tile's.
    pub texts: Vec<Written>,
    /// Where the game's board is.
    pub board: Option<Rect>,
}

impl Frame {
    /// What lies under `point`.
    pub fn target(&self, point: Point) -> Option<Target> {
        self.targets.iter().rfind(|(area, _)| area.contains(point)).map(|&(_, target)| target)
    }
}

/// Holds the sprites, how far the pages are scrolled, and the frame last painted.
#[derive(Default)]
pub struct Painter {
    atlas: Atlas,
    scroll: Scroll,
    frame: Frame,
}

impl Painter {
    /// Lays `scene` out.
    pub fn paint(&mut self, scene: &Scene, theme: &Theme, viewport: Viewport, hand: Hand) {
        self.atlas.begin_frame();
        // If the atlas fills up on the way, it is emptied or grown, and the frame starts again.
        loop {
            self.frame = Frame::default();
            let mut brush = Brush::new(self, theme, viewport, hand);
            brush.faded(scene.arrival, |brush| match &scene.body {
                Body::Game(view) => brush.game(view, scene),
                Body::Page(page) => brush.page(page, scene),
            });
            if !self.atlas.make_room() {
                break;
            }
        }
    }

    /// What was painted last.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Moves the page up by some pixels, from the next frame on.
    pub fn scroll(&mut self, pixels: f32) {
        self.scroll.by(pixels);
    }

    /// The atlas's width and height in pixels.
    pub fn atlas_side(&self) -> u32 {
        self.atlas.side()
    }

    /// The sprites baked since the last call.
    pub fn take_uploads(&mut self) -> Vec<Upload> {
        self.atlas.take_uploads()
    }
}
