//! The colours of the parts. No theme file names them: they follow from the colours that it does.

use game2048_ai::Grade;
use game2048_core::Tile;

use super::Theme;
use crate::{
    color::Rgb,
    scene::{Swatch, Tone},
};

/// The contrast that WCAG asks of text, and of a shape that carries meaning.
const TEXT_CONTRAST: f32 = 4.5;
const SHAPE_CONTRAST: f32 = 3.0;
/// Each for a light page, and for a dark one.
const RED: [Rgb; 2] = [Rgb::hex(0xb3261e), Rgb::hex(0xff8072)];
const AMBER: [Rgb; 2] = [Rgb::hex(0xa85a00), Rgb::hex(0xf2b450)];
const GREEN: [Rgb; 2] = [Rgb::hex(0x1e7a4c), Rgb::hex(0x62cf96)];

/// A fill, and three inks that are all easy to read on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surface {
    /// Behind the text.
    pub fill: Rgb,
    /// For titles and labels.
    pub strong: Rgb,
    /// For sentences.
    pub text: Rgb,
    /// For what matters least.
    pub muted: Rgb,
}

impl Theme {
    /// `fill`, with its inks.
    pub fn surface(&self, fill: Rgb) -> Surface {
        let strong = self.on(fill).ink;
        if self.text.contrast(fill) < SHAPE_CONTRAST {
            return Surface { fill, strong, text: strong, muted: strong };
        }
        let text = self.text.set_off_from(fill, TEXT_CONTRAST);
        let muted = text.mix(fill, 0.25).set_off_from(fill, TEXT_CONTRAST);
        let strong = if strong.contrast(fill) > text.contrast(fill) { strong } else { text };
        Surface { fill, strong, text, muted }
    }

    /// `surface` with its fill moved a `share` towards its ink, or away from it if that would
    /// make the ink hard to read. It marks what is under the pointer.
    pub fn shaded(&self, surface: Surface, share: f32) -> Surface {
        // A light card is nearly white, and would turn grey. The page has the theme's tint.
        let is_pale_card = surface.fill == self.card() && !self.page.is_dark();
        let tinted = if is_pale_card { self.page } else { surface.fill };
        let towards = tinted.mix(surface.strong, share);
        if towards.contrast(surface.strong) >= TEXT_CONTRAST {
            return self.surface(towards);
        }
        let opposite = Rgb(surface.strong.0.map(|channel| u8::MAX - channel));
        self.surface(surface.fill.mix(opposite, 1.5 * share))
    }

    /// A card, which lies a little above the page.
    pub fn card(&self) -> Rgb {
        self.page.mix(Rgb::WHITE, if self.page.is_dark() { 0.05 } else { 0.6 })
    }

    /// A card's border, and the lines between its rows. Stark text gets stark lines.
    pub fn line(&self) -> Rgb {
        let text = self.surface(self.page).text;
        let is_stark = text.contrast(self.page) > 18.0;
        self.page.mix(text, if is_stark { 0.5 } else { 0.16 })
    }

    /// The accent, for a line or a knob that must be seen on a card.
    pub fn accent_line(&self) -> Rgb {
        self.accent.set_off_from(self.card(), SHAPE_CONTRAST)
    }

    /// The row that has the focus.
    pub fn highlight(&self) -> Rgb {
        self.card().mix(self.panel, 0.55).mix(self.accent_line(), 0.06)
    }

    /// A record: the colour of the 2048 tile.
    pub fn gold(&self) -> Rgb {
        self.fill_of(11)
    }

    /// A mistake, or a fault. It always comes with a shape or a word.
    pub fn alert(&self) -> Rgb {
        self.signal(RED)
    }

    /// A grade's colour. It always comes with a word or a figure.
    pub fn grade(&self, grade: Grade) -> Rgb {
        match grade {
            Grade::Best => self.signal(GREEN),
            Grade::Fine => self.surface(self.card()).muted,
            Grade::Risky => self.signal(AMBER),
            Grade::Loses => self.alert(),
        }
    }

    /// What fills a pill; `None` if it has only an outline.
    pub fn pill(&self, tone: Tone) -> Option<Rgb> {
        match tone {
            Tone::Quiet => None,
            Tone::Accent => Some(self.accent),
            Tone::Alert => Some(self.alert()),
            Tone::Graded(grade) => Some(self.grade(grade)),
        }
    }

    fn signal(&self, [on_light, on_dark]: [Rgb; 2]) -> Rgb {
        let color = if self.page.is_dark() { on_dark } else { on_light };
        color.set_off_from(self.card(), TEXT_CONTRAST)
    }

    pub(crate) fn swatch(&self) -> Swatch {
        Swatch { page: self.page, tiles: [2, 4, 6, 11].map(|exponent| self.fill_of(exponent)) }
    }

    fn fill_of(&self, exponent: u8) -> Rgb {
        Tile::from_exponent(exponent).map_or(self.accent, |tile| self.tile(tile).fill)
    }
}
