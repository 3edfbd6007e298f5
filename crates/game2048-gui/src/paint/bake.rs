//! Draws sprites at the exact size that they have on screen.

mod icons;
mod shapes;

use std::cell::RefCell;

use ab_glyph::point;
use game2048_app::{TileStyle, color::Rgb, scene::Icon};
use game2048_core::Tile;
use image::{Rgba, RgbaImage};

use super::typesetter::{Typesetter, Weight};

/// Clear pixels round each sprite, so that its neighbours in the atlas do not bleed in.
pub const BORDER: u32 = 1;
/// The height of Inter's digits and capitals, in ems.
pub const CAP_HEIGHT: f32 = 0.727;
/// A tile's corner radius, as a share of its side.
pub const TILE_ROUNDING: f32 = 0.07;
/// The angles that confetti is baked at.
pub const SPINS: u8 = 12;
/// Below this size in pixels, a long number is written as a power of two.
const SMALLEST_NUMBER: f32 = 13.0;

/// The kind of colour that something thin will be drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tone {
    Dark,
    Light,
}

impl Tone {
    pub fn of(color: Rgb) -> Tone {
        // Green carries most of the brightness.
        if color.0[1] < 150 { Tone::Dark } else { Tone::Light }
    }

    /// The screen blends in linear light, which would leave dark strokes thin and light ones fat.
    fn alpha(self, coverage: f32) -> u8 {
        let gamma = if self == Tone::Dark { 0.75 } else { 1.4 };
        (coverage.powf(gamma) * 255.0) as u8
    }
}

/// All but tiles are white, and get their colour when drawn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// With no tile, an empty cell.
    Tile {
        tile: Option<Tile>,
        side: u32,
        style: TileStyle,
    },
    Text {
        text: String,
        size: u32,
        weight: Weight,
        tone: Tone,
    },
    Disc {
        radius: u32,
    },
    Ring {
        radius: u32,
        width: u32,
    },
    /// With how much of its width and height fades, on each side.
    Glow {
        percents: [u8; 2],
    },
    Scrap {
        side: u32,
        spin: u8,
    },
    Icon {
        icon: Icon,
        side: u32,
        stroke_tenths: u32,
        tone: Tone,
    },
    /// A chart's.
    Line {
        size: [u32; 2],
        points: Vec<[u16; 2]>,
        stroke: u32,
        shaded_down_to: Option<u32>,
        tone: Tone,
    },
}

/// Turns a sprite's description into pixels, and measures text.
#[derive(Default)]
pub struct SpriteBaker {
    typesetter: RefCell<Typesetter>,
}

impl SpriteBaker {
    pub fn width(&self, text: &str, size: f32, weight: Weight) -> f32 {
        size * self.typesetter.borrow_mut().line(text, weight).width
    }

    pub fn bake(&self, sprite: &Sprite) -> RgbaImage {
        match *sprite {
            Sprite::Disc { radius } => rounded_square(2 * radius, radius as f32, Rgb::WHITE),
            Sprite::Ring { radius, width } => shapes::ring(radius, width),
            Sprite::Glow { percents } => shapes::glow(percents),
            Sprite::Scrap { side, spin } => shapes::scrap(side, spin),
            Sprite::Icon { icon, side, stroke_tenths, tone } => {
                let mut paths = icons::paths(icon);
                let coordinates = paths.iter_mut().flatten().flatten();
                coordinates.for_each(|length| *length *= side as f32 / icons::GRID);
                shapes::strokes([side; 2], &paths, stroke_tenths as f32 / 10.0, tone)
            }
            Sprite::Line { size, ref points, stroke, shaded_down_to, tone } => {
                let path = [points.iter().map(|point| point.map(f32::from)).collect()];
                let mut image = shapes::strokes(size, &path, stroke as f32, tone);
                if let Some(floor) = shaded_down_to {
                    shapes::shade_under(&mut image, &path[0], floor, tone);
                }
                image
            }
            Sprite::Text { ref text, size, weight, tone } => {
                let size = size as f32;
                let width = self.width(text, size, weight).ceil() as u32 + 2 + 2 * BORDER;
                let height = (size * 1.4).ceil() as u32 + 2 * BORDER;
                let mut image = RgbaImage::from_pixel(width, height, Rgba([255, 255, 255, 0]));
                self.write(&mut image, text, size, weight, |pixel, coverage| {
                    pixel[3] = pixel[3].saturating_add(tone.alpha(coverage));
                });
                image
            }
            Sprite::Tile { tile, side, style } => {
                let mut image = rounded_square(side, side as f32 * TILE_ROUNDING, style.fill);
                if let Some(tile) = tile {
                    let (label, size) = self.label(tile, side as f32);
                    self.write(&mut image, &label, size, Weight::Bold, |pixel, coverage| {
                        let under = Rgb([pixel[0], pixel[1], pixel[2]]);
                        pixel.0[..3].copy_from_slice(&under.mix(style.ink, coverage).0);
                    });
                }
                image
            }
        }
    }

    /// A tile's text, and the size at which it fits.
    fn label(&self, tile: Tile, side: f32) -> (String, f32) {
        let fitted = |text: String| {
            let size = (0.8 * side / self.width(&text, 1.0, Weight::Bold)).min(0.46 * side);
            (text, size)
        };
        let (number, size) = fitted(tile.to_string());
        if number.len() <= 6 || size >= SMALLEST_NUMBER.max(side / 7.0) {
            return (number, size);
        }
        let raised =
            |digit: u8| ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'][usize::from(digit)];
        fitted(format!("2{}{}", raised(tile.exponent() / 10), raised(tile.exponent() % 10)))
    }

    /// Writes `text` in the middle of `image`. `ink` gets each pixel, and how much of it is covered.
    fn write(
        &self,
        image: &mut RgbaImage,
        text: &str,
        size: f32,
        weight: Weight,
        ink: impl Fn(&mut Rgba<u8>, f32),
    ) {
        let line = self.typesetter.borrow_mut().line(text, weight);
        let baseline = ((image.height() as f32 + size * CAP_HEIGHT) / 2.0).round();
        let left = (image.width() as f32 - size * line.width) / 2.0;
        for outline in line.outlines(size, point(left, baseline)) {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                // A pixel off the left or top wraps round, and so is out of bounds too.
                let x = x.wrapping_add_signed(corner.x as i32);
                let y = y.wrapping_add_signed(corner.y as i32);
                if let Some(pixel) = image.get_pixel_mut_checked(x, y).filter(|_| coverage > 0.004)
                {
                    ink(pixel, coverage.min(1.0));
                }
            });
        }
    }
}

fn rounded_square(side: u32, radius: f32, Rgb([red, green, blue]): Rgb) -> RgbaImage {
    let whole = side + 2 * BORDER;
    let mut image = RgbaImage::from_pixel(whole, whole, Rgba([red, green, blue, 255]));
    // How far a pixel's centre lies beyond the straight part of the sides.
    let beyond = |at: u32| {
        ((at as f32 + 0.5 - whole as f32 / 2.0).abs() - (side as f32 / 2.0 - radius)).max(0.0)
    };
    // Only these rows and columns can be less than opaque.
    let rim: Vec<u32> = (0..whole).filter(|&at| beyond(at) > 0.0).collect();
    for &near in &rim {
        for along in 0..whole {
            let coverage = (radius + 0.5 - beyond(near).hypot(beyond(along))).clamp(0.0, 1.0);
            let alpha = (coverage * 255.0).round() as u8;
            image[(near, along)][3] = alpha;
            image[(along, near)][3] = alpha;
        }
    }
    image
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_fits_its_tile() {
        let baker = SpriteBaker::default();
        let style = TileStyle { fill: Rgb::WHITE, ink: Rgb::BLACK };
        for side in [36, 106] {
            for tile in (1..).map_while(Tile::from_exponent) {
                let image = baker.bake(&Sprite::Tile { tile: Some(tile), side, style });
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
