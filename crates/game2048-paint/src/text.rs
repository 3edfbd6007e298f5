//! Text, in three sizes.

use game2048_app::{color::Rgb, fit};

use super::{
    Rect,
    brush::Brush,
    sprite::{CAP_HEIGHT, Sprite},
};

/// Of a font's size, what lies under the baseline.
const DESCENT: f32 = 0.2;

/// One of Inter's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    /// 500.
    Medium,
    /// 700.
    Bold,
}

/// Measures text in a frontend's fonts. A frame asks about the same texts as the one before.
pub trait Ruler {
    /// The width of one line, in ems.
    fn width(&self, text: &str, weight: Weight) -> f32;
}

#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// In pixels.
    pub size: f32,
    pub weight: Weight,
    pub color: Rgb,
}

impl Style {
    pub fn bold(self) -> Style {
        Style { weight: Weight::Bold, ..self }
    }

    /// From one line to the next.
    pub fn line(self) -> f32 {
        (1.4 * self.size).round()
    }
}

/// One line of text in a frame.
#[derive(Clone, Debug)]
pub struct Written {
    /// As it was meant.
    pub text: String,
    /// From the top of its capitals to the bottom of its tails, as far as that is in view.
    pub area: Rect,
    /// Its ink.
    pub color: Rgb,
    /// In pixels.
    pub size: f32,
    /// Whether it lost its end for lack of room, or stands taller than the room it was given.
    pub overflows: bool,
}

impl Brush<'_> {
    pub fn small(&self, color: Rgb) -> Style {
        Style { size: self.px(13.0), weight: Weight::Medium, color }
    }

    pub fn normal(&self, color: Rgb) -> Style {
        Style { size: self.px(16.0), weight: Weight::Medium, color }
    }

    pub fn large(&self, color: Rgb) -> Style {
        Style { size: self.px(23.0), weight: Weight::Bold, color }
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        (style.size * self.painter.ruler.width(text, style.weight)).ceil()
    }

    pub fn wrap(&self, text: &str, style: Style, width: f32) -> Vec<String> {
        fit::wrap(text, |line| self.width(line, style) <= width)
    }

    /// One line, centred from top to bottom, and cut short if it is too wide.
    pub fn text(&mut self, text: &str, style: Style, area: Rect, align: Align) {
        if text.is_empty() || !self.is_in_view(area) {
            return;
        }
        let shown = fit::elide(text, |text| self.width(text, style) <= area.w);
        let width = self.width(&shown, style);
        let x = match align {
            Align::Left => area.x,
            Align::Centre => area.x + (area.w - width) / 2.0,
            Align::Right => area.right() - width,
        };
        let capitals = Rect { x, w: width, ..area }.centred(width, CAP_HEIGHT * style.size);
        let inked = Rect { h: capitals.h + DESCENT * style.size, ..capitals };
        let written = inked.overlap(self.clip).map(|visible| Written {
            text: text.into(),
            area: visible,
            color: style.color,
            size: style.size,
            overflows: shown != text || style.size > area.h,
        });
        self.painter.frame.texts.extend(written);

        let Style { size, weight, color } = style;
        let sprite = Sprite::Text { text: shown, width: width as u32, size: size as u32, weight };
        let whole = sprite.area();
        self.sprite(sprite, Rect { x, w: width, ..area }.centred(whole.w, whole.h), color);
    }

    /// Takes a line off the top of `area` for each of `lines`.
    pub fn lines(&mut self, lines: &[String], style: Style, area: &mut Rect, align: Align) {
        for line in lines {
            self.text(line, style, area.cut_top(style.line()), align);
        }
    }

    /// `style`, or a smaller one in which `text` fits `width`. A number must not lose its end.
    pub fn fitted(&self, text: &str, mut style: Style, width: f32) -> Style {
        style.size = (style.size * (width / self.width(text, style)).min(1.0)).floor().max(1.0);
        while style.size > 1.0 && self.width(text, style) > width {
            style.size -= 1.0;
        }
        style
    }

    /// One centred line, made smaller if it is too wide.
    pub fn figure(&mut self, text: &str, style: Style, area: Rect) {
        self.text(text, self.fitted(text, style, area.w), area, Align::Centre);
    }
}
