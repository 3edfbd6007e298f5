//! The colours of cards, lines and grades. They are derived from the few colours that a theme file
//! names, so that an old file also suits a new part.

use game2048_ai::Grade;
use game2048_core::Tile;

use super::{Theme, TileStyle};
use crate::color::Rgb;

/// The contrast that WCAG asks of text.
const TEXT_CONTRAST: f32 = 4.5;
/// The contrast that WCAG asks of a shape that carries meaning.
const SHAPE_CONTRAST: f32 = 3.0;
/// Red for a light page, and for a dark page. Amber and green are paired in the same way.
const RED: [Rgb; 2] = [Rgb::hex(0xb3261e), Rgb::hex(0xff8072)];
const AMBER: [Rgb; 2] = [Rgb::hex(0xa85a00), Rgb::hex(0xf2b450)];
const GREEN: [Rgb; 2] = [Rgb::hex(0x1e7a4c), Rgb::hex(0x62cf96)];

/// A background, and three text colours that are all easy to read on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surface {
    pub fill: Rgb,
    /// The colour of titles and labels.
    pub strong: Rgb,
    /// The colour of sentences.
    pub text: Rgb,
    /// The colour of the least important text.
    pub muted: Rgb,
}

/// A sample of a theme: the colours of its page and of four tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swatch {
    pub page: Rgb,
    pub tiles: [Rgb; 4],
}

impl Theme {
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

    /// `surface` as it looks under the pointer. Its fill moves by `amount` towards the text colour,
    /// or away from it if the text would become hard to read.
    pub fn shaded(&self, surface: Surface, amount: f32) -> Surface {
        // A light card is nearly white, and would turn grey. The page has the theme's tint.
        let is_pale_card = surface.fill == self.card() && !self.page.is_dark();
        let tinted = if is_pale_card { self.page } else { surface.fill };
        let towards = tinted.mix(surface.strong, amount);
        if towards.contrast(surface.strong) >= TEXT_CONTRAST {
            return self.surface(towards);
        }
        let opposite = Rgb(surface.strong.0.map(|channel| u8::MAX - channel));
        self.surface(surface.fill.mix(opposite, 1.5 * amount))
    }

    /// The colours that `fill` has on a board whose game is over: faded, but still easy to read.
    pub fn dimmed(&self, fill: Rgb) -> TileStyle {
        let fill = fill.mix(self.page, 0.6);
        TileStyle { fill, ink: self.surface(fill).muted }
    }

    /// The colour of the slab under the tiles that a drill keeps still.
    pub fn slab(&self) -> Rgb {
        self.text.mix(self.board, 0.4)
    }

    /// The colour of a card, which is a little lighter than the page.
    pub fn card(&self) -> Rgb {
        self.page.mix(Rgb::WHITE, if self.page.is_dark() { 0.05 } else { 0.6 })
    }

    /// The colour of a card's border and of the lines between its rows. A high-contrast theme gets
    /// stronger lines.
    pub fn line(&self) -> Rgb {
        let text = self.surface(self.page).text;
        let is_stark = text.contrast(self.page) > 18.0;
        self.page.mix(text, if is_stark { 0.5 } else { 0.16 })
    }

    /// The accent colour, adjusted so that a thin line or a knob shows on a card.
    pub fn accent_line(&self) -> Rgb {
        self.accent.set_off_from(self.card(), SHAPE_CONTRAST)
    }

    /// The background of the row that has the focus.
    pub fn highlight(&self) -> Rgb {
        self.card().mix(self.panel, 0.55).mix(self.accent_line(), 0.06)
    }

    /// The colour of a record, which is that of the 2048 tile.
    pub fn gold(&self) -> Rgb {
        self.fill_of(11)
    }

    /// The colour of a mistake or a problem. Always pair it with a shape or a word.
    pub fn alert(&self) -> Rgb {
        self.signal(RED)
    }

    /// The colour of a grade. Always pair it with a word or a figure.
    pub fn grade(&self, grade: Grade) -> Rgb {
        match grade {
            Grade::Best => self.signal(GREEN),
            Grade::Fine => self.surface(self.card()).muted,
            Grade::Risky => self.signal(AMBER),
            Grade::Loses => self.alert(),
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
