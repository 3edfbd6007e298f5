//! Turns a scene into sprites and their places, for the window and the web page alike. Internal:
//! its API may change in any release.
//!
//! A frontend brings a [`Ruler`] for its fonts, writes each sprite's [`Lettering`], and draws the
//! [`Quad`]s.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod board;
mod brush;
mod edges;
mod game;
mod hand;
mod header;
mod measures;
mod page;
mod parts;
mod rect;
mod sprite;
mod text;

use game2048_app::{
    Point, Scroll, Target, Theme,
    color::Rgb,
    scene::{Body, Scene},
};

use brush::Brush;
pub use hand::{Cursor, Hand, Motion, Response};
pub use measures::{DESIGN_SIZE, SMALLEST_SIZE, Viewport};
pub use rect::Rect;
pub use sprite::{BORDER, Lettering, Sprite};
pub use text::{Ruler, Weight, Written};

/// A rectangle on screen.
#[derive(Clone, Debug)]
pub struct Quad {
    /// A sprite, and which of its pixels, counted from inside its border. `None` is solid white.
    pub source: Option<(Sprite, Rect)>,
    /// In screen pixels.
    pub target: Rect,
    /// Multiplies the source's colours. Either those are white, or this is.
    pub tint: Rgb,
    /// From 0 to 1.
    pub opacity: f32,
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

/// Holds how far the pages are scrolled, and the frame last painted.
pub struct Painter {
    ruler: Box<dyn Ruler>,
    scroll: Scroll,
    frame: Frame,
    viewport: Viewport,
}

impl Painter {
    /// A painter that measures text with `ruler`.
    pub fn new(ruler: impl Ruler + 'static) -> Painter {
        Painter {
            ruler: Box::new(ruler),
            scroll: Scroll::default(),
            frame: Frame::default(),
            viewport: Viewport::DEFAULT,
        }
    }

    /// Lays `scene` out.
    pub fn paint(&mut self, scene: &Scene, theme: &Theme, viewport: Viewport, hand: Hand) {
        self.frame = Frame::default();
        self.viewport = viewport;
        let mut brush = Brush::new(self, theme, viewport, hand);
        brush.faded(scene.arrival, |brush| match &scene.body {
            Body::Game(view) => brush.game(view, scene),
            Body::Page(page) => brush.page(page, scene),
        });
    }

    /// What was painted last.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Moves the page up by some pixels, from the next frame on.
    pub fn scroll(&mut self, pixels: f32) {
        self.scroll.by(pixels);
    }
}
