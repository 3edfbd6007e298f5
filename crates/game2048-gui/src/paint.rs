//! Turns a scene into textured rectangles, on the CPU alone.

mod atlas;
mod bake;
mod brush;
mod game;
mod page;
mod rect;

use game2048_app::{
    Command, Point, Theme,
    color::Rgb,
    fit,
    scene::{Body, Scene},
};

use atlas::Atlas;
pub use atlas::Upload;
use brush::{Align, Brush, Style};
pub use rect::Rect;

/// The window size that the layout's units are designed for.
pub const DESIGN_SIZE: [f32; 2] = [520.0, 690.0];
/// How far the window may shrink before text is too small to read.
pub const SMALLEST_SCALE: f32 = 0.7;
/// In design units, as is every length that goes through `Brush::px`.
const MARGIN: f32 = 16.0;
const LINE_HEIGHT: f32 = 22.0;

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

/// Holds the sprites, and the frame last painted.
pub struct Painter {
    atlas: Atlas,
    quads: Vec<Quad>,
    /// What can be clicked, from back to front.
    targets: Vec<(Rect, Command)>,
    /// A page's scroll position, kept between frames.
    first_row: usize,
}

impl Painter {
    /// A painter with an empty atlas.
    ///
    /// # Errors
    /// If an embedded font is damaged.
    pub fn new() -> Result<Painter, ab_glyph::InvalidFont> {
        Ok(Painter { atlas: Atlas::new()?, quads: Vec::new(), targets: Vec::new(), first_row: 0 })
    }

    /// Lays `scene` out in a window of `size` pixels.
    pub fn paint(&mut self, scene: &Scene, theme: &Theme, size: [f32; 2], cursor: Option<Point>) {
        let unit = (size[0] / DESIGN_SIZE[0]).min(size[1] / DESIGN_SIZE[1]).max(0.1);
        let window = Rect::new(0.0, 0.0, size[0], size[1]);
        self.atlas.begin_frame();
        // If the atlas fills up on the way, it is emptied or grown, and the frame starts again.
        loop {
            self.quads.clear();
            self.targets.clear();
            Brush { painter: self, theme, unit, cursor, opacity: 1.0 }.scene(scene, window);
            if !self.atlas.make_room() {
                break;
            }
        }
    }

    /// The frame, from back to front.
    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    /// What a click at `point` does.
    pub fn target(&self, point: Point) -> Option<Command> {
        self.targets
            .iter()
            .rev()
            .find(|(area, _)| area.contains(point))
            .map(|&(_, command)| command)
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

impl Brush<'_> {
    fn scene(&mut self, scene: &Scene, window: Rect) {
        let mut area = window.inset(self.px(MARGIN), self.px(MARGIN - 4.0));
        let footer = area.cut_bottom(self.px(LINE_HEIGHT));
        let footer = footer.centred(footer.w.min(self.px(700.0)), footer.h);
        match &scene.body {
            Body::Game(view) => self.game(view, area, scene.notice.is_none()),
            Body::Page(page) => self.page(page, area),
        }
        match &scene.notice {
            Some(notice) => self.notice(notice, footer),
            None => self.small_print(&scene.key_help, footer),
        }
    }

    /// Keeps text on the page readable over a picture.
    fn backdrop(&mut self, area: Rect) {
        if self.theme.picture.is_some() {
            self.faded(0.85, |brush| brush.rounded(area, brush.px(6.0), brush.theme.page));
        }
    }

    /// One line, of as many of `parts` as fit.
    fn small_print(&mut self, parts: &[String], area: Rect) {
        let style = Style::plain(self.px(14.0), self.theme.text);
        let line = fit::join_fitting(parts, " · ", |line| self.width(line, style) <= area.w);
        self.backdrop(area.centred(self.width(&line, style).ceil() + self.px(16.0), area.h));
        self.text(&line, style, area, Align::Centre);
    }

    /// A banner that covers the footer, and grows upwards.
    fn notice(&mut self, notice: &str, footer: Rect) {
        let colors = self.theme.on(self.theme.accent);
        let style = Style::plain(self.px(14.0), colors.ink);
        let width = footer.w.min(self.px(DESIGN_SIZE[0] - 2.0 * MARGIN));
        let lines = fit::wrap(notice, |line| self.width(line, style) <= width - self.px(24.0));
        let line_height = self.px(18.0);
        let padding = self.px(if lines.len() == 1 { 13.0 } else { 5.0 });
        let height = line_height * lines.len() as f32 + 2.0 * padding;
        let banner =
            Rect { y: footer.bottom() - height, h: height, ..footer }.centred(width, height);
        self.rounded(banner, self.px(6.0), colors.fill);
        self.clickable(banner, Some(Command::Dismiss));
        let mut rest = banner.inset(0.0, padding);
        for line in &lines {
            self.text(line, style, rest.cut_top(line_height), Align::Centre);
        }
    }
}
