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
mod glide;
mod hand;
mod header;
mod measures;
mod page;
mod parts;
mod rect;
mod sprite;
mod text;

use std::{mem, time::Duration};

use game2048_app::{
    Point, Scroll, Target, Theme,
    color::Rgb,
    outline::{Item, Role},
    scene::{Body, PageId, Scene},
};

use brush::Brush;
use glide::Glide;
pub use hand::{Cursor, PointerEvent, PointerState, Response};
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
    /// Where an item of the scene's outline can be clicked, if it is in view.
    pub fn area_of(&self, item: &Item) -> Option<Rect> {
        let is_items = |target: Target| match (target, &item.role) {
            (Target::Track(track), Role::Slider(slider, _)) => track.field() == slider.field,
            _ => item.command.map(Target::Button) == Some(target),
        };
        self.targets.iter().find(|&&(_, target)| is_items(target)).map(|&(area, _)| area)
    }

    /// What lies under `point`.
    pub fn target(&self, point: Point) -> Option<Target> {
        self.targets.iter().rfind(|(area, _)| area.contains(point)).map(|&(_, target)| target)
    }
}

/// Holds how far the pages are scrolled, and the frame last painted.
pub struct Painter {
    ruler: Box<dyn Ruler>,
    scroll: Scroll,
    glide: Glide,
    /// The one last painted, unless that was a game.
    page: Option<PageId>,
    frame: Frame,
    viewport: Viewport,
}

impl Painter {
    /// A painter that measures text with `ruler`.
    pub fn new(ruler: impl Ruler + 'static) -> Painter {
        Painter {
            ruler: Box::new(ruler),
            scroll: Scroll::default(),
            glide: Glide::default(),
            page: None,
            frame: Frame::default(),
            viewport: Viewport::DEFAULT,
        }
    }

    /// Lays `scene` out.
    pub fn paint(&mut self, scene: &Scene, theme: &Theme, viewport: Viewport, hand: PointerState) {
        self.frame = Frame::default();
        self.viewport = viewport;
        let page = if let Body::Page(page) = &scene.body { Some(page.id) } else { None };
        if mem::replace(&mut self.page, page) != page {
            self.glide.stop();
        }
        let mut brush = Brush::new(self, theme, &scene.body, hand);
        brush.faded(scene.arrival, |brush| match &scene.body {
            Body::Game(view) => brush.game(view, scene),
            Body::Page(page) => brush.page(page, scene),
        });
    }

    /// What was painted last.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Moves on a page that was flicked, before a frame. Returns whether it needs another.
    pub fn glide(&mut self, now: Duration) -> bool {
        self.glide.step(now).map(|pixels| self.scroll(pixels)).is_some()
    }

    /// Moves the page up by some pixels, from the next frame on.
    pub fn scroll(&mut self, pixels: f32) {
        self.scroll.by(pixels);
    }
}
