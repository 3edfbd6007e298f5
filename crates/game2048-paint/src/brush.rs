//! Shapes, sprites and targets.

use game2048_app::{
    Command, Surface, Target, Theme,
    color::Rgb,
    scene::{Body, Icon},
};

use super::{
    Painter, PointerState, Quad, Rect,
    measures::{ICON, RADIUS},
    sprite::Sprite,
};

/// What the pointer is doing to a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    None,
    Hover,
    Press,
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

/// Adds to a painter's frame.
pub struct Brush<'a> {
    pub painter: &'a mut Painter,
    pub theme: &'a Theme,
    pub colors: Colors,
    pub window: Rect,
    /// Nothing is drawn or clicked outside it.
    pub clip: Rect,
    /// Pixels in one unit.
    unit: f32,
    hand: PointerState,
    opacity: f32,
}

impl<'a> Brush<'a> {
    pub fn new(
        painter: &'a mut Painter,
        theme: &'a Theme,
        body: &Body,
        hand: PointerState,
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
        let unit = viewport.unit(body);
        Brush { painter, theme, colors, window, clip: window, unit, hand, opacity: 1.0 }
    }

    /// Units as whole pixels.
    pub fn px(&self, units: f32) -> f32 {
        (units * self.unit).round().max(1.0)
    }

    /// The same as an even number, for a shape with round ends.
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

    pub fn is_in_view(&self, area: Rect) -> bool {
        area.overlap(self.clip).is_some()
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

    /// A plain rectangle.
    pub fn fill(&mut self, area: Rect, tint: Rgb) {
        let quad = |target| Quad { source: None, target, tint, opacity: self.opacity };
        self.painter.frame.quads.extend(area.overlap(self.clip).map(quad));
    }

    /// Puts a quarter of a round `sprite` in each corner, so that one sprite serves every size.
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
        let radius = area.fitting_radius(radius);
        self.corners(Sprite::Disc { radius: radius as u32 }, area, radius, color);
        let mut between = area.inset(radius, 0.0);
        self.fill(between.cut_top(radius), color);
        self.fill(between.cut_bottom(radius), color);
        self.fill(area.inset(0.0, radius), color);
    }

    /// The rim of a rounded rectangle, `width` pixels inwards.
    pub fn outline(&mut self, area: Rect, radius: f32, width: f32, color: Rgb) {
        let radius = area.fitting_radius(radius.max(width));
        let ring = Sprite::Ring { radius: radius as u32, width: width as u32 };
        self.corners(ring, area, radius, color);
        let mut across = area.inset(radius, 0.0);
        let mut down = area.inset(0.0, radius);
        self.fill(across.cut_top(width), color);
        self.fill(across.cut_bottom(width), color);
        self.fill(down.cut_left(width), color);
        self.fill(down.cut_right(width), color);
    }

    /// A rectangle with the one corner radius.
    pub fn block(&mut self, area: Rect, color: Rgb) {
        self.rounded(area, self.px(RADIUS), color);
    }

    /// A rectangle with round ends, or a disc.
    pub fn capsule(&mut self, area: Rect, color: Rgb) {
        self.rounded(area, f32::MAX, color);
    }

    pub fn card(&mut self, area: Rect, fill: Rgb) {
        self.block(area, fill);
        self.outline(area, self.px(RADIUS), self.px(1.0), self.colors.line);
    }

    /// Marks what has the focus, with a ring a little outside it.
    pub fn focus_ring(&mut self, area: Rect) {
        let width = self.px(2.0);
        let ring = area.inset(-2.0 * width, -2.0 * width);
        self.outline(ring, self.px(RADIUS) + 2.0 * width, width, self.colors.accent_line);
    }

    /// Soft light round `area`, reaching out by `reach` pixels.
    pub fn glow(&mut self, area: Rect, reach: f32, color: Rgb) {
        let target = area.inset(-reach, -reach);
        // Being a blur, it can be stretched from one small sprite.
        let share = |length: f32| (100.0 * reach / length).round() as u8;
        let sprite = Sprite::Glow { percents: [share(target.w), share(target.h)] };
        // Light goes much further in the dark.
        let strength = if self.theme.page.is_dark() { 0.45 } else { 1.0 };
        self.faded(strength, |brush| brush.sprite(sprite, target, color));
    }

    /// Keeps what stands on the page readable over a picture.
    pub fn backdrop(&mut self, area: Rect) {
        if self.theme.picture.is_some() {
            self.faded(0.85, |brush| brush.block(area, brush.theme.page));
        }
    }

    /// In the middle of `area`.
    pub fn icon(&mut self, icon: Icon, area: Rect, color: Rgb) {
        self.sized_icon(icon, self.px(ICON), area, color);
    }

    /// The stroke keeps its one width, at any `side`.
    pub fn sized_icon(&mut self, icon: Icon, side: f32, area: Rect, color: Rgb) {
        let stroke_tenths = (17.5 * self.unit).round() as u32;
        let sprite = Sprite::Icon { icon, side: side as u32, stroke_tenths };
        self.sprite(sprite, area.centred(side, side), color);
    }

    pub fn target(&mut self, area: Rect, target: Target) -> Contact {
        let Some(area) = area.overlap(self.clip) else { return Contact::None };
        self.painter.frame.targets.push((area, target));
        let is_over = self.hand.at.is_some_and(|at| area.contains(at));
        let is_held = self.is_held(target);
        match target {
            Target::Track(_) if is_held => Contact::Press,
            _ if is_over && is_held => Contact::Press,
            _ if is_over => Contact::Hover,
            _ => Contact::None,
        }
    }

    pub fn is_held(&self, target: Target) -> bool {
        self.hand.pointer.held() == Some(target)
    }

    pub fn clickable(&mut self, area: Rect, command: Option<Command>) -> Contact {
        command.map_or(Contact::None, |command| self.target(area, Target::Button(command)))
    }

    /// `surface`, as it looks under the pointer.
    pub fn touched(&self, surface: Surface, contact: Contact) -> Surface {
        match contact {
            Contact::None => surface,
            Contact::Hover => self.theme.shaded(surface, 0.08),
            Contact::Press => self.theme.shaded(surface, 0.2),
        }
    }
}
