//! Shapes, text and buttons.

use game2048_app::{Command, Point, Theme, color::Rgb, fit, scene::Button};

use super::{
    Painter, Quad, Rect,
    bake::{Sprite, Tone, Weight},
};

#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    size: f32,
    weight: Weight,
    color: Rgb,
}

impl Style {
    pub fn plain(size: f32, color: Rgb) -> Style {
        Style { size, weight: Weight::Medium, color }
    }

    pub fn bold(size: f32, color: Rgb) -> Style {
        Style { size, weight: Weight::Bold, color }
    }
}

/// Adds one frame's quads and click targets to a painter.
pub struct Brush<'a> {
    pub painter: &'a mut Painter,
    pub theme: &'a Theme,
    /// Pixels in one design unit.
    pub unit: f32,
    pub cursor: Option<Point>,
    pub opacity: f32,
}

impl Brush<'_> {
    /// Design units as whole pixels.
    pub fn px(&self, units: f32) -> f32 {
        (units * self.unit).round().max(1.0)
    }

    /// Draws with the opacity multiplied by `opacity`.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let before = self.opacity;
        self.opacity *= opacity;
        draw(self);
        self.opacity = before;
    }

    fn quad(&mut self, source: Rect, target: Rect, tint: Rgb) {
        if target.w > 0.0 && target.h > 0.0 {
            self.painter.quads.push(Quad { source, target, tint, opacity: self.opacity });
        }
    }

    pub fn sprite(&mut self, sprite: Sprite, target: Rect) {
        if let Some(source) = self.painter.atlas.place(sprite) {
            self.quad(source, target, Rgb::WHITE);
        }
    }

    /// A plain rectangle: the solid middle of a disc, stretched.
    pub fn fill(&mut self, area: Rect, color: Rgb) {
        if let Some(disc) = self.painter.atlas.place(Sprite::Disc { radius: 4 }) {
            self.quad(disc.inset(3.0, 3.0), area, color);
        }
    }

    /// A rectangle with a quarter of a disc in each corner, so that one sprite serves every size.
    pub fn rounded(&mut self, area: Rect, radius: f32, color: Rgb) {
        let radius = radius.min(area.w / 2.0).min(area.h / 2.0).floor().max(0.0);
        let Some(mut disc) = self.painter.atlas.place(Sprite::Disc { radius: radius as u32 })
        else {
            return;
        };
        let mut middle = area;
        let top = (disc.cut_top(radius), middle.cut_top(radius));
        let bottom = (disc, middle.cut_bottom(radius));
        for (mut half, mut band) in [top, bottom] {
            self.quad(half.cut_left(radius), band.cut_left(radius), color);
            self.quad(half, band.cut_right(radius), color);
            self.fill(band, color);
        }
        self.fill(middle, color);
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        self.painter.atlas.baker.width(text, style.size, style.weight)
    }

    /// One line, centred from top to bottom, and cut short if it is too wide.
    pub fn text(&mut self, text: &str, style: Style, area: Rect, align: Align) {
        let text = fit::elide(text, |text| self.width(text, style) <= area.w + 1.0);
        // Green carries most of the brightness.
        let tone = if style.color.0[1] < 150 { Tone::Dark } else { Tone::Light };
        let sprite = Sprite::Text { text, size: style.size as u32, weight: style.weight, tone };
        let Some(source) = self.painter.atlas.place(sprite) else { return };
        let centred = area.centred(source.w, source.h);
        // The sprite has a spare pixel at each end.
        let x = match align {
            Align::Left => area.x.round() - 1.0,
            Align::Centre => centred.x,
            Align::Right => (area.right() - source.w).round() + 1.0,
        };
        self.quad(source, Rect { x, ..centred }, style.color);
    }

    /// One centred line, made smaller if it is too wide.
    pub fn shrunk_text(&mut self, text: &str, style: Style, area: Rect) {
        let size = (style.size * (area.w / self.width(text, style)).min(1.0)).floor().max(1.0);
        self.text(text, Style { size, ..style }, area, Align::Centre);
    }

    /// Makes `area` give `command`, and returns whether the cursor is on it.
    pub fn clickable(&mut self, area: Rect, command: Option<Command>) -> bool {
        self.painter.targets.extend(command.map(|command| (area, command)));
        command.is_some() && self.cursor.is_some_and(|cursor| area.contains(cursor))
    }

    pub fn button(&mut self, button: &Button, area: Rect, fill: Rgb) {
        let colors = self.theme.on(fill);
        let hovered = self.clickable(area, button.command);
        self.rounded(area, self.px(6.0), fill.mix(colors.ink, if hovered { 0.1 } else { 0.0 }));
        let ink = if button.command.is_some() { colors.ink } else { self.theme.disabled().ink };
        let style = Style::bold(self.px(15.0), ink);
        self.shrunk_text(button.label, style, area.inset(self.px(4.0), 0.0));
    }
}
