//! Turns a scene into rectangles of pixels, for the window and the web page alike. Internal: its
//! API may change in any release.
//!
//! [`Painter::paint`] lays a scene out and records it as a [`Frame`]: a list of [`Quad`]s to draw,
//! and the areas that can be clicked. A quad is a solid rectangle or a piece of a [`Sprite`]. A
//! sprite is only a description, such as "a disc of radius 8", so a frontend can turn it into
//! pixels once and keep them for as long as it recurs.
//!
//! A frontend therefore has three jobs: to measure text ([`FontMetrics`]), to write each sprite's
//! [`TextRun`] in its fonts, and to draw the quads. It passes mouse and touch events to a
//! [`PointerState`], which looks them up in the last frame. Outside a browser, `desktop` does the
//! first two jobs.
//!
//! Inside, `renderer` has the shapes and the text that all else is drawn with, `game` and `page`
//! draw the two kinds of screen, and `parts` has a widget for each type of part.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod board;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod game;
mod header;
mod item_areas;
mod measures;
mod momentum;
mod page;
mod parts;
mod pointer;
mod renderer;
mod sprite;

use std::{mem, time::Duration};

use game2048_app::{
    Command, Point, Scroll, Target, Theme,
    color::Rgb,
    layout,
    scene::{Body, PageId, Scene},
};
use game2048_core::Board;

pub use measures::{DESIGN_SIZE, SMALLEST_SIZE, Viewport};
use momentum::Momentum;
pub use pointer::{PointerEvent, PointerState, Response};
use renderer::PixelRenderer;
pub use sprite::{BORDER, FontMetrics, Sprite, TextRun, Weight};

/// A rectangle in pixels.
pub type Rect = layout::Rect<f32>;

/// A rectangle to draw.
#[derive(Clone, Debug)]
pub struct Quad {
    /// A sprite and the part of it to show, measured from inside its border. `None` is solid white.
    pub source: Option<(Sprite, Rect)>,
    /// Where the quad goes on screen.
    pub target: Rect,
    /// The colour that the source is multiplied by. One of the two is always white.
    pub tint: Rgb,
    pub opacity: f32,
}

/// A record of one line of text in a frame.
#[derive(Clone, Debug)]
pub struct PlacedText {
    /// The whole text, even if it was cut short.
    pub text: String,
    /// The visible area of the letters, from the top of the capitals to the bottom of the
    /// descenders.
    pub area: Rect,
    pub color: Rgb,
    /// The font size, in pixels.
    pub size: f32,
    /// Whether the text was cut short, or is taller than the room that it was given.
    pub overflows: bool,
}

/// A record of one row of a board in a frame.
#[derive(Clone, Debug)]
pub struct PlacedRow {
    pub board: Board,
    /// The row's index, from 0.
    pub row: usize,
    /// The visible part of the row.
    pub area: Rect,
}

/// Everything that was painted for one scene.
#[derive(Default)]
pub struct Frame {
    /// The quads, from back to front.
    pub quads: Vec<Quad>,
    /// The areas that can be clicked, from back to front.
    pub targets: Vec<(Rect, Target)>,
    /// Every line of text, except the numbers on tiles.
    pub texts: Vec<PlacedText>,
    /// Where the game's board is.
    pub board: Option<Rect>,
    /// The rows of every board that has numbers on its tiles.
    pub board_rows: Vec<PlacedRow>,
}

impl Frame {
    /// The commands of all that can be clicked.
    pub fn commands(&self) -> Vec<Command> {
        let command =
            |&(_, target)| if let Target::Button(command) = target { Some(command) } else { None };
        self.targets.iter().filter_map(command).collect()
    }

    /// What lies under `point`.
    pub fn target(&self, point: Point) -> Option<Target> {
        let (_, target) = self.targets.iter().rfind(|(area, _)| area.contains(point.x, point.y))?;
        Some(*target)
    }
}

/// Paints frames, and keeps what lasts between them: how far the pages are scrolled, and the last
/// frame.
pub struct Painter {
    fonts: Box<dyn FontMetrics>,
    scroll: Scroll,
    momentum: Momentum,
    /// The page that was painted last; `None` after a game.
    page: Option<PageId>,
    frame: Frame,
    viewport: Viewport,
}

impl Painter {
    pub fn new(fonts: impl FontMetrics + 'static) -> Painter {
        Painter {
            fonts: Box::new(fonts),
            scroll: Scroll::default(),
            momentum: Momentum::default(),
            page: None,
            frame: Frame::default(),
            viewport: Viewport::DEFAULT,
        }
    }

    /// Replaces the frame with one that shows `scene`.
    pub fn paint(
        &mut self,
        scene: &Scene,
        theme: &Theme,
        viewport: Viewport,
        pointer: PointerState,
    ) {
        self.frame = Frame::default();
        self.viewport = viewport;
        let page = if let Body::Page(page) = &scene.body { Some(page.id) } else { None };
        if mem::replace(&mut self.page, page) != page {
            self.momentum.stop();
        }
        let mut ui = PixelRenderer::new(self, theme, scene, pointer);
        ui.faded(scene.arrival, |ui| match &scene.body {
            Body::Game(view) => game::draw(ui, view, scene),
            Body::Page(page) => page::draw(ui, page, scene),
        });
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Scrolls a page that was flicked on to where it is at `now`. Returns whether it moved, and so
    /// needs another frame.
    pub fn coast(&mut self, now: Duration) -> bool {
        let Some(pixels) = self.momentum.step(now) else { return false };
        self.scroll(pixels);
        true
    }

    /// Scrolls the page by `pixels`, from the next frame on.
    pub fn scroll(&mut self, pixels: f32) {
        self.scroll.by(pixels);
    }
}
