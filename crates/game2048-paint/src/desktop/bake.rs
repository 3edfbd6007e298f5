//! Bakes a sprite: turns its description into pixels, for an adapter that blends in linear light.

use ab_glyph::point;
use game2048_app::color::Rgb;
use image::{Rgba, RgbaImage};

use super::Fonts;
use crate::{Sprite, TextRun};

/// Whether a sprite of thin strokes will be drawn in a dark colour or a light one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum InkKind {
    Dark,
    Light,
}

impl InkKind {
    /// The kind of `tint`; `None` if `sprite` has no thin strokes.
    pub fn of(sprite: &Sprite, tint: Rgb) -> Option<InkKind> {
        let is_thin =
            matches!(sprite, Sprite::Text { .. } | Sprite::Icon { .. } | Sprite::Line { .. });
        // Green carries most of the brightness.
        is_thin.then_some(if tint.0[1] < 150 { InkKind::Dark } else { InkKind::Light })
    }

    /// Corrects the strokes' opacity. Blending in linear light would leave dark strokes thin and
    /// light ones fat.
    fn correct(self, image: &mut RgbaImage) {
        let gamma = if self == InkKind::Dark { 0.75 } else { 1.4 };
        for pixel in image.pixels_mut().filter(|pixel| pixel[3] > 0) {
            pixel[3] = ((f32::from(pixel[3]) / 255.0).powf(gamma) * 255.0) as u8;
        }
    }
}

pub fn bake(sprite: &Sprite, ink_kind: Option<InkKind>, fonts: &Fonts) -> RgbaImage {
    let [width, height] = sprite.size();
    let clear = || RgbaImage::from_pixel(width, height, Rgba([255, 255, 255, 0]));
    let mut image = sprite.shape().unwrap_or_else(clear);
    if let Some(run) = sprite.text_run(fonts) {
        write(&mut image, &run, fonts);
    }
    if let Some(ink_kind) = ink_kind {
        ink_kind.correct(&mut image);
    }
    image
}

fn write(image: &mut RgbaImage, run: &TextRun, fonts: &Fonts) {
    let line = fonts.line(&run.text, run.weight);
    for outline in line.outlines(run.size, point(run.left, run.baseline)) {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, coverage| {
            // A pixel off the left or top wraps round, and so is out of bounds too.
            let x = x.wrapping_add_signed(corner.x as i32);
            let y = y.wrapping_add_signed(corner.y as i32);
            if let Some(pixel) = image.get_pixel_mut_checked(x, y).filter(|_| coverage > 0.004) {
                let under = Rgb([pixel[0], pixel[1], pixel[2]]);
                pixel.0[..3].copy_from_slice(&under.mix(run.ink, coverage.min(1.0)).0);
                pixel[3] = pixel[3].saturating_add((coverage * 255.0).round() as u8);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use game2048_app::TileStyle;
    use game2048_core::Tile;

    use super::*;

    #[test]
    fn every_number_fits_its_tile() {
        let fonts = Fonts::default();
        let style = TileStyle { fill: Rgb::WHITE, ink: Rgb::BLACK };
        for side in [36, 106] {
            for tile in (1..).map_while(Tile::from_exponent) {
                let image = bake(&Sprite::Tile { tile: Some(tile), side, style }, None, &fonts);
                let inked: Vec<_> =
                    image.enumerate_pixels().filter(|(.., pixel)| pixel[0] < 200).collect();
                let inside = side / 12..=side + 2 - side / 12;
                assert!(inked.len() > 20, "{tile} is not drawn");
                assert!(
                    inked.iter().all(|(x, y, _)| inside.contains(x) && inside.contains(y)),
                    "{tile}"
                );
            }
        }
    }
}
