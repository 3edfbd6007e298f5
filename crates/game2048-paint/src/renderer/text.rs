//! Text, in three sizes. Colour does not change a text's size, so code that only measures passes
//! black.

use game2048_app::{color::Rgb, fit, layout::Renderer};

use super::PixelRenderer;
use crate::{
    PlacedText, Rect, Weight,
    sprite::{CAP_HEIGHT, Sprite},
};

/// How far letters reach under the baseline, in ems.
const DESCENT: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// The font size, in pixels.
    pub size: f32,
    pub weight: Weight,
    pub color: Rgb,
}

impl TextStyle {
    pub fn bold(self) -> TextStyle {
        TextStyle { weight: Weight::Bold, ..self }
    }

    pub fn line_height(self) -> f32 {
        (1.4 * self.size).round()
    }

    pub fn height_of(self, lines: &[String]) -> f32 {
        lines.len() as f32 * self.line_height()
    }
}

impl PixelRenderer<'_> {
    pub fn small(&self, color: Rgb) -> TextStyle {
        TextStyle { size: self.px(13.0), weight: Weight::Medium, color }
    }

    pub fn normal(&self, color: Rgb) -> TextStyle {
        TextStyle { size: self.px(16.0), weight: Weight::Medium, color }
    }

    pub fn large(&self, color: Rgb) -> TextStyle {
        TextStyle { size: self.px(23.0), weight: Weight::Bold, color }
    }

    pub fn text_width(&self, text: &str, style: TextStyle) -> f32 {
        (style.size * self.painter.fonts.width(text, style.weight)).ceil()
    }

    pub fn wrap_phrases(&self, phrases: &[String], style: TextStyle, width: f32) -> Vec<String> {
        fit::wrap_phrases(phrases, |line| self.text_width(line, style) <= width)
    }

    pub fn wrap(&self, text: &str, style: TextStyle, width: f32) -> Vec<String> {
        fit::wrap(text, |line| self.text_width(line, style) <= width)
    }

    /// Draws one line, centred vertically in `area`, and cut short if it is too wide.
    pub fn text(&mut self, text: &str, style: TextStyle, area: Rect, align: Align) {
        if text.is_empty() || !self.is_visible(area) {
            return;
        }
        let shown = fit::elide(text, |text| self.text_width(text, style) <= area.w);
        let width = self.text_width(&shown, style);
        let x = match align {
            Align::Left => area.x,
            Align::Centre => area.x + (area.w - width) / 2.0,
            Align::Right => area.right() - width,
        };
        let capitals = Rect { x, w: width, ..area }.centred(width, CAP_HEIGHT * style.size);
        let inked = Rect { h: capitals.h + DESCENT * style.size, ..capitals };
        if let Some(visible) = inked.overlap(self.clip) {
            self.painter.frame.texts.push(PlacedText {
                text: text.into(),
                area: visible,
                color: style.color,
                size: style.size,
                overflows: shown != text || style.size > area.h,
            });
        }

        let TextStyle { size, weight, color } = style;
        let sprite = Sprite::Text { text: shown, width: width as u32, size: size as u32, weight };
        let whole = sprite.area();
        self.sprite(sprite, Rect { x, w: width, ..area }.centred(whole.w, whole.h), color);
    }

    /// Draws `lines`, and takes their room off the top of `area`.
    pub fn lines(&mut self, lines: &[String], style: TextStyle, area: &mut Rect, align: Align) {
        for line in lines {
            self.text(line, style, area.cut_top(style.line_height()), align);
        }
    }

    /// `style`, made smaller if `text` would not fit `width`. Use this for text that must not lose
    /// its end, such as a number.
    pub fn fitted(&self, text: &str, mut style: TextStyle, width: f32) -> TextStyle {
        style.size =
            (style.size * (width / self.text_width(text, style)).min(1.0)).floor().max(1.0);
        while style.size > 1.0 && self.text_width(text, style) > width {
            style.size -= 1.0;
        }
        style
    }

    /// Draws one centred line, in a smaller size if it is too wide.
    pub fn fitted_text(&mut self, text: &str, style: TextStyle, area: Rect) {
        self.text(text, self.fitted(text, style, area.w), area, Align::Centre);
    }
}
