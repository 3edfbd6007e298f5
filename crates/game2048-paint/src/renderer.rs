//! The renderer for pixels, with the shapes and the click targets that everything is made of.

mod layout;
mod text;

use game2048_app::{
    Command, Surface, Target, Theme,
    color::Rgb,
    scene::{Icon, Scene},
};
pub use text::{Align, TextStyle};

use crate::{
    Painter, PointerState, Quad, Rect,
    measures::{APART, ICON, MARGIN, RADIUS},
    sprite::Sprite,
};

/// What the pointer is doing to a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interaction {
    Idle,
    Hovered,
    Pressed,
}

impl Interaction {
    /// The value that goes with this state.
    pub fn pick<T>(self, idle: T, hovered: T, pressed: T) -> T {
        match self {
            Interaction::Idle => idle,
            Interaction::Hovered => hovered,
            Interaction::Pressed => pressed,
        }
    }
}

/// The theme's surfaces, worked out once a frame.
#[derive(Clone, Copy)]
pub struct Colors {
    pub page: Surface,
    pub card: Surface,
    pub panel: Surface,
    pub accent: Surface,
    pub line: Rgb,
    pub accent_line: Rgb,
}

/// Adds one scene to a painter's frame.
pub struct PixelRenderer<'a> {
    pub painter: &'a mut Painter,
    pub theme: &'a Theme,
    pub colors: Colors,
    pub window: Rect,
    /// Nothing outside this rectangle is drawn or can be clicked.
    pub clip: Rect,
    /// The number of pixels in one unit of the layout.
    unit: f32,
    pointer: PointerState,
    marks_focus: bool,
    opacity: f32,
}

impl<'a> PixelRenderer<'a> {
    pub fn new(
        painter: &'a mut Painter,
        theme: &'a Theme,
        scene: &Scene,
        pointer: PointerState,
    ) -> Self {
        let colors = Colors {
            page: theme.surface(theme.page),
            card: theme.surface(theme.card()),
            panel: theme.surface(theme.panel),
            accent: theme.surface(theme.accent),
            line: theme.line(),
            accent_line: theme.accent_line(),
        };
        let viewport = painter.viewport;
        let window = Rect::new(0.0, 0.0, viewport.size[0], viewport.size[1]);
        let unit = viewport.unit(&scene.body);
        PixelRenderer {
            painter,
            theme,
            colors,
            window,
            clip: window,
            unit,
            pointer,
            marks_focus: scene.marks_focus,
            opacity: 1.0,
        }
    }

    /// The margin left and right of a column.
    pub fn side_margin(&self) -> f32 {
        self.px(if self.window.w < self.px(400.0) { APART } else { MARGIN })
    }

    /// Converts units to whole pixels.
    pub fn px(&self, units: f32) -> f32 {
        (units * self.unit).round().max(1.0)
    }

    /// Converts units to an even number of pixels, which a shape with round ends needs.
    pub fn even_px(&self, units: f32) -> f32 {
        2.0 * self.px(units / 2.0)
    }

    /// Draws with the opacity multiplied by `opacity`.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let before = self.opacity;
        self.opacity *= opacity;
        draw(self);
        self.opacity = before;
    }

    /// Draws only what falls in `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let before = self.clip;
        if let Some(clip) = area.overlap(before) {
            self.clip = clip;
            draw(self);
        }
        self.clip = before;
    }

    /// Draws the `part` of `sprite` over `whole`.
    fn quad(&mut self, sprite: Sprite, part: Rect, whole: Rect, tint: Rgb) {
        let Some(target) = whole.overlap(self.clip) else { return };
        let across = part.w / whole.w;
        let down = part.h / whole.h;
        let part = Rect::new(
            part.x + (target.x - whole.x) * across,
            part.y + (target.y - whole.y) * down,
            target.w * across,
            target.h * down,
        );
        let source = Some((sprite, part));
        self.painter.frame.quads.push(Quad { source, target, tint, opacity: self.opacity });
    }

    pub fn sprite(&mut self, sprite: Sprite, target: Rect, tint: Rgb) {
        let whole = sprite.area();
        self.quad(sprite, whole, target, tint);
    }

    /// Draws a plain rectangle.
    pub fn fill(&mut self, area: Rect, tint: Rgb) {
        let Some(target) = area.overlap(self.clip) else { return };
        self.painter.frame.quads.push(Quad { source: None, target, tint, opacity: self.opacity });
    }

    /// Draws a quarter of a round `sprite` in each corner of `area`, so that one sprite serves
    /// rectangles of every size.
    fn corners(&mut self, sprite: Sprite, mut area: Rect, radius: f32, color: Rgb) {
        let mut round = sprite.area();
        let top = (round.cut_top(radius), area.cut_top(radius));
        let bottom = (round, area.cut_bottom(radius));
        for (mut half, mut band) in [top, bottom] {
            self.quad(sprite.clone(), half.cut_left(radius), band.cut_left(radius), color);
            self.quad(sprite.clone(), half, band.cut_right(radius), color);
        }
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, color: Rgb) {
        let radius = fitting_radius(area, radius);
        self.corners(Sprite::Disc { radius: radius as u32 }, area, radius, color);
        let mut between = area.inset(radius, 0.0);
        self.fill(between.cut_top(radius), color);
        self.fill(between.cut_bottom(radius), color);
        self.fill(area.inset(0.0, radius), color);
    }

    /// Draws the rim of a rounded rectangle, `width` pixels inwards.
    pub fn outline(&mut self, area: Rect, radius: f32, width: f32, color: Rgb) {
        let radius = fitting_radius(area, radius.max(width));
        let ring = Sprite::Ring { radius: radius as u32, width: width as u32 };
        self.corners(ring, area, radius, color);
        let mut across = area.inset(radius, 0.0);
        let mut down = area.inset(0.0, radius);
        self.fill(across.cut_top(width), color);
        self.fill(across.cut_bottom(width), color);
        self.fill(down.cut_left(width), color);
        self.fill(down.cut_right(width), color);
    }

    /// Draws a rectangle with the standard corner radius.
    pub fn block(&mut self, area: Rect, color: Rgb) {
        self.rounded(area, self.px(RADIUS), color);
    }

    /// Draws a rectangle with round ends, or a disc if `area` is square.
    pub fn capsule(&mut self, area: Rect, color: Rgb) {
        self.rounded(area, f32::MAX, color);
    }

    /// Draws a block with a thin border.
    pub fn card(&mut self, area: Rect, fill: Rgb) {
        self.block(area, fill);
        self.outline(area, self.px(RADIUS), self.px(1.0), self.colors.line);
    }

    /// Draws a `track`, and fills a `fraction` of it with `color`.
    pub fn bar(&mut self, track: Rect, fraction: f32, color: Rgb) {
        self.capsule(track, self.colors.line);
        self.capsule(Rect { w: (track.w * fraction).round(), ..track }, color);
    }

    /// Draws a ring a little outside `area`, if that has the focus.
    pub fn focus_ring(&mut self, area: Rect, has_focus: bool) {
        if !(has_focus && self.marks_focus) {
            return;
        }
        let width = self.px(2.0);
        let ring = area.inset(-2.0 * width, -2.0 * width);
        self.outline(ring, self.px(RADIUS) + 2.0 * width, width, self.colors.accent_line);
    }

    /// Draws soft light round `area`, reaching out by `reach` pixels.
    pub fn glow(&mut self, area: Rect, reach: f32, color: Rgb) {
        let target = area.inset(-reach, -reach);
        // A blur can be stretched from one small sprite without harm.
        let percent = |length: f32| (100.0 * reach / length).round() as u8;
        let sprite = Sprite::Glow { percents: [percent(target.w), percent(target.h)] };
        // A glow looks much stronger on a dark page.
        let strength = if self.theme.page.is_dark() { 0.45 } else { 1.0 };
        self.faded(strength, |ui| ui.sprite(sprite, target, color));
    }

    /// Veils the theme's picture behind `area`, if there is one, so that text stays readable.
    pub fn backdrop(&mut self, area: Rect) {
        if self.theme.picture.is_some() {
            self.faded(0.85, |ui| ui.block(area, ui.theme.page));
        }
    }

    /// Draws `icon` in the middle of `area`.
    pub fn icon(&mut self, icon: Icon, area: Rect, color: Rgb) {
        self.sized_icon(icon, self.px(ICON), area, color);
    }

    /// Draws `icon` with a given `side`. Its strokes have the same width at any size.
    pub fn sized_icon(&mut self, icon: Icon, side: f32, area: Rect, color: Rgb) {
        let stroke_tenths = (17.5 * self.unit).round() as u32;
        let sprite = Sprite::Icon { icon, side: side as u32, stroke_tenths };
        self.sprite(sprite, area.centred(side, side), color);
    }

    /// Makes `area` react to the pointer, and returns what the pointer is doing to it.
    pub fn target(&mut self, area: Rect, target: Target) -> Interaction {
        let Some(area) = area.overlap(self.clip) else { return Interaction::Idle };
        self.painter.frame.targets.push((area, target));
        let is_over = self.pointer.at.is_some_and(|at| area.contains(at.x, at.y));
        let is_held = self.is_held(target);
        match target {
            Target::Track(_) if is_held => Interaction::Pressed,
            _ if is_over && is_held => Interaction::Pressed,
            _ if is_over => Interaction::Hovered,
            _ => Interaction::Idle,
        }
    }

    pub fn is_held(&self, target: Target) -> bool {
        self.pointer.gesture.held() == Some(target)
    }

    /// Makes a click on `area` send `command`, if there is one.
    pub fn clickable(&mut self, area: Rect, command: Option<Command>) -> Interaction {
        command.map_or(Interaction::Idle, |command| self.target(area, Target::Button(command)))
    }

    /// Makes a click on `area` send `command`, and returns `surface` as it looks under the pointer.
    pub fn button(&mut self, area: Rect, command: Option<Command>, surface: Surface) -> Surface {
        match self.clickable(area, command) {
            Interaction::Idle => surface,
            Interaction::Hovered => self.theme.shaded(surface, 0.08),
            Interaction::Pressed => self.theme.shaded(surface, 0.2),
        }
    }
}

/// `radius` in whole pixels, or the largest radius that the corners of `area` have room for.
fn fitting_radius(area: Rect, radius: f32) -> f32 {
    radius.min(area.w / 2.0).min(area.h / 2.0).floor().max(0.0)
}
