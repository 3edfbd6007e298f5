//! Turns a line of text into glyphs, from our own fonts or else the system's.

use std::{cell::RefCell, collections::HashMap, rc::Rc, sync::Arc};

use ab_glyph::{Font as _, FontRef, GlyphId, OutlinedGlyph, Point, point};
use cosmic_text::{
    Attrs, AttrsList, Family, FeatureTag, Font, FontFeatures, FontSystem, Hinting, LayoutGlyph,
    ShapeLine, Shaping, Wrap,
    fontdb::{self, Database, Source},
};
use game2048_assets::{CHINESE_FONTS, LATIN_FONTS};

use crate::{FontMetrics, Weight};

/// The cache of shaped lines is emptied when it holds this many.
const MOST_LINES_KEPT: usize = 4096;
/// The locale for fallback fonts. Where Chinese and Japanese draw a character differently, it picks
/// the form that matches our own font.
const LOCALE: &str = "zh-CN";

/// The window's fonts. Clones share one cache of shaped lines.
#[derive(Clone, Default)]
pub struct Fonts(Rc<RefCell<Typesetter>>);

impl Fonts {
    pub(super) fn line(&self, text: &str, weight: Weight) -> Rc<Line> {
        self.0.borrow_mut().line(text, weight)
    }
}

impl FontMetrics for Fonts {
    fn width(&self, text: &str, weight: Weight) -> f32 {
        self.line(text, weight).width
    }
}

/// A shaped line of text. Its lengths are in ems.
pub struct Line {
    width: f32,
    glyphs: Vec<Glyph>,
}

struct Glyph {
    font: Arc<Font>,
    /// The index of the face in the font's file.
    face: u32,
    id: GlyphId,
    /// The glyph's position, from the left end of the baseline.
    offset: Point,
}

struct Typesetter {
    own: FontSystem,
    /// Our fonts together with the system's. Finding those is slow, so it is done only once a
    /// letter is missing.
    all: Option<FontSystem>,
    /// The cache of shaped lines. A frame measures much the same texts as the one before.
    lines: HashMap<(String, Weight), Rc<Line>>,
}

impl Default for Typesetter {
    fn default() -> Typesetter {
        Typesetter { own: with_own_fonts(Database::new()), all: None, lines: HashMap::new() }
    }
}

impl Typesetter {
    fn line(&mut self, text: &str, weight: Weight) -> Rc<Line> {
        let key = (text.to_owned(), weight);
        if let Some(line) = self.lines.get(&key) {
            return line.clone();
        }
        let mut line = Line::set(&mut self.own, text, weight);
        if line.lacks_a_letter() {
            line = Line::set(self.all.get_or_insert_with(with_system_fonts), text, weight);
        }
        if self.lines.len() == MOST_LINES_KEPT {
            self.lines.clear();
        }
        self.lines.entry(key).or_insert(Rc::new(line)).clone()
    }
}

fn with_own_fonts(mut fonts: Database) -> FontSystem {
    for bytes in LATIN_FONTS.into_iter().chain(CHINESE_FONTS) {
        fonts.load_font_source(Source::Binary(Arc::new(bytes)));
    }
    FontSystem::new_with_locale_and_db(LOCALE.into(), fonts)
}

fn with_system_fonts() -> FontSystem {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    with_own_fonts(fonts)
}

impl Line {
    fn set(fonts: &mut FontSystem, text: &str, weight: Weight) -> Line {
        // The shaper takes one paragraph, and a control character or U+2029 would begin another.
        let text = text.replace(|letter: char| letter.is_control() || letter == '\u{2029}', " ");
        let shaped = ShapeLine::new(fonts, &text, &attributes(weight), Shaping::Advanced, 1);
        let laid = shaped.layout(1.0, None, Wrap::None, None, None, Hinting::Disabled);
        let placed = || laid.iter().flat_map(|line| &line.glyphs);
        Line {
            width: placed().map(|glyph| glyph.w).sum(),
            glyphs: placed().filter_map(|glyph| Glyph::of(glyph, fonts)).collect(),
        }
    }

    fn lacks_a_letter(&self) -> bool {
        self.glyphs.iter().any(|glyph| glyph.id == GlyphId(0))
    }

    /// The glyphs' shapes at `size` pixels to the em, with the left end of the baseline at `start`.
    pub fn outlines(&self, size: f32, start: Point) -> impl Iterator<Item = OutlinedGlyph> {
        self.glyphs.iter().filter_map(move |glyph| {
            let font = FontRef::try_from_slice_and_index(glyph.font.data(), glyph.face).ok()?;
            // ab_glyph scales by the height of a line.
            let scale = size * font.height_unscaled() / font.units_per_em()?;
            let position = start + point(size * glyph.offset.x, size * glyph.offset.y);
            font.outline_glyph(glyph.id.with_scale_and_position(scale, position))
        })
    }
}

impl Glyph {
    fn of(placed: &LayoutGlyph, fonts: &mut FontSystem) -> Option<Glyph> {
        Some(Glyph {
            font: fonts.get_font(placed.font_id, placed.font_weight)?,
            face: fonts.db().face(placed.font_id)?.index,
            id: GlyphId(placed.glyph_id),
            offset: point(placed.x + placed.x_offset, placed.y - placed.y_offset),
        })
    }
}

fn attributes(weight: Weight) -> AttrsList {
    let weight = match weight {
        Weight::Medium => fontdb::Weight::MEDIUM,
        Weight::Bold => fontdb::Weight::BOLD,
    };
    // Inter would draw `4x4` with a multiplication sign, and `->` as an arrow.
    let mut features = FontFeatures::new();
    features.disable(FeatureTag::CONTEXTUAL_ALTERNATES);
    let inter = Attrs::new().family(Family::Name("Inter"));
    AttrsList::new(&inter.weight(weight).font_features(features))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_own_fonts_cover_every_language_in_both_weights() {
        let mut typesetter = Typesetter::default();
        for (tag, file) in game2048_assets::LANGUAGES {
            for text in file.lines().filter(|line| !line.starts_with('#')) {
                for weight in [Weight::Medium, Weight::Bold] {
                    typesetter.line(text, weight);
                    assert!(typesetter.all.is_none(), "{tag}: run `cargo xtask font` for {text}");
                }
            }
        }
    }

    #[test]
    fn each_weight_has_a_font_of_its_own() {
        let mut typesetter = Typesetter::default();
        for (index, weight) in [Weight::Medium, Weight::Bold].into_iter().enumerate() {
            let line = typesetter.line("A分", weight);
            let fonts = Vec::from_iter(line.glyphs.iter().map(|glyph| glyph.font.data()));
            assert!(fonts == [LATIN_FONTS[index], CHINESE_FONTS[index]], "{weight:?}");
        }
    }

    #[test]
    #[ignore = "needs a Chinese font on the system"]
    fn a_letter_that_we_lack_is_drawn_from_the_systems_fonts() {
        let mut typesetter = Typesetter::default();
        let line = typesetter.line("我的熊猫", Weight::Bold);
        assert!(typesetter.all.is_some() && !line.lacks_a_letter());
        assert_eq!(line.outlines(16.0, point(0.0, 0.0)).count(), 4);
    }

    #[test]
    fn text_of_any_script_and_direction_can_be_set() {
        let mut typesetter = Typesetter::default();
        for text in ["a\nשלום", "שלום\u{2029}a\u{85}b", "\u{202e}x\u{301}\u{10ffff}", "👩‍👧 مرحبا"]
        {
            assert!(typesetter.line(text, Weight::Medium).width > 0.0, "{text:?}");
        }
    }
}
