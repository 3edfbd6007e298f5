//! Sprites, each drawn at the exact size that it has on screen.

mod icons;
mod shapes;

use game2048_app::{TileStyle, color::Rgb, scene::Icon};
use game2048_core::Tile;
use image::RgbaImage;

use crate::Rect;

/// Clear pixels round each sprite, so that its edge stays clean when it is stretched.
pub const BORDER: u32 = 1;
/// The height of Inter's digits and capitals, in ems.
pub const CAP_HEIGHT: f32 = 0.727;
/// A tile's corner radius, as a fraction of its side.
pub const TILE_ROUNDING: f32 = 0.07;
/// The number of angles that confetti is drawn at.
pub const SPINS: u8 = 12;
/// Below this size in pixels, a long number is written as a power of two.
const SMALLEST_NUMBER: f32 = 13.0;

/// A weight of the font Inter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Medium,
    Bold,
}

/// Measures text in a frontend's fonts. Every frame asks about much the same texts, so an
/// implementation should cache its answers.
pub trait FontMetrics {
    /// The width of one line, in ems.
    fn width(&self, text: &str, weight: Weight) -> f32;
}

/// The description of a picture: a [`shape`](Sprite::shape) under a [`text_run`](Sprite::text_run).
/// All sprites but tiles are white, and get their colour when drawn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// A tile, or for `None`, an empty cell.
    Tile { tile: Option<Tile>, side: u32, style: TileStyle },
    /// One line of text, with its width and its font size.
    Text { text: String, width: u32, size: u32, weight: Weight },
    /// A disc, whose quarters are the corners of rounded rectangles.
    Disc { radius: u32 },
    /// A ring, whose quarters are the corners of outlines.
    Ring { radius: u32, width: u32 },
    /// A blur that fades over these percentages of its width and height, on each side.
    Glow { percents: [u8; 2] },
    /// A scrap of confetti.
    Scrap { side: u32, spin: u8 },
    /// An icon, whose strokes are measured in tenths of a pixel.
    Icon { icon: Icon, side: u32, stroke_tenths: u32 },
    /// The line of a chart, which may be shaded underneath.
    Line { size: [u32; 2], points: Vec<[u16; 2]>, stroke: u32, shaded_down_to: Option<u32> },
}

/// The text in a sprite. Its lengths are in pixels, from the outside of the sprite's border.
pub struct TextRun {
    pub text: String,
    /// The font size.
    pub size: f32,
    pub weight: Weight,
    pub ink: Rgb,
    pub left: f32,
    /// The width that the layout has allowed for.
    pub width: f32,
    pub baseline: f32,
}

impl Sprite {
    /// The sprite's width and height, including its border.
    pub fn size(&self) -> [u32; 2] {
        let inside = match *self {
            Sprite::Tile { side, .. } | Sprite::Scrap { side, .. } | Sprite::Icon { side, .. } => {
                [side; 2]
            }
            // The extra width is for letters that lean out.
            Sprite::Text { width, size, .. } => [width + 2, (size as f32 * 1.4).ceil() as u32],
            Sprite::Disc { radius } | Sprite::Ring { radius, .. } => [2 * radius; 2],
            Sprite::Glow { .. } => [shapes::GLOW_SIDE; 2],
            Sprite::Line { size, .. } => size,
        };
        inside.map(|length| length + 2 * BORDER)
    }

    /// The area inside the sprite's border.
    pub fn area(&self) -> Rect {
        let [width, height] = self.size().map(|length| (length - 2 * BORDER) as f32);
        Rect::new(0.0, 0.0, width, height)
    }

    /// The sprite's pixels without its text; `None` if it is only text.
    pub fn shape(&self) -> Option<RgbaImage> {
        Some(match *self {
            Sprite::Text { .. } => return None,
            Sprite::Tile { side, style, .. } => {
                shapes::rounded_square(side, side as f32 * TILE_ROUNDING, style.fill)
            }
            Sprite::Disc { radius } => {
                shapes::rounded_square(2 * radius, radius as f32, Rgb::WHITE)
            }
            Sprite::Ring { radius, width } => shapes::ring(radius, width),
            Sprite::Glow { percents } => shapes::glow(percents),
            Sprite::Scrap { side, spin } => shapes::scrap(side, spin),
            Sprite::Icon { icon, side, stroke_tenths } => {
                let mut paths = icons::paths(icon);
                for coordinate in paths.iter_mut().flatten().flatten() {
                    *coordinate *= side as f32 / icons::GRID;
                }
                shapes::strokes([side; 2], &paths, stroke_tenths as f32 / 10.0)
            }
            Sprite::Line { size, ref points, stroke, shaded_down_to } => {
                let path = [points.iter().map(|point| point.map(f32::from)).collect()];
                let mut image = shapes::strokes(size, &path, stroke as f32);
                if let Some(floor) = shaded_down_to {
                    shapes::shade_under(&mut image, &path[0], floor);
                }
                image
            }
        })
    }

    /// The text in the middle of the sprite, if it has any.
    pub fn text_run(&self, fonts: &dyn FontMetrics) -> Option<TextRun> {
        let (text, size, weight, ink) = match *self {
            Sprite::Text { ref text, size, weight, .. } => {
                (text.clone(), size as f32, weight, Rgb::WHITE)
            }
            Sprite::Tile { tile: Some(tile), side, style } => {
                let (label, size) = label(tile, side as f32, fonts);
                (label, size, Weight::Bold, style.ink)
            }
            _ => return None,
        };
        let [whole_width, height] = self.size().map(|length| length as f32);
        let width = size * fonts.width(&text, weight);
        let left = (whole_width - width) / 2.0;
        let baseline = ((height + size * CAP_HEIGHT) / 2.0).round();
        Some(TextRun { text, size, weight, ink, left, width, baseline })
    }
}

/// A tile's text, and the font size at which it fits.
fn label(tile: Tile, side: f32, fonts: &dyn FontMetrics) -> (String, f32) {
    let fitted = |text: String| {
        let size = (0.8 * side / fonts.width(&text, Weight::Bold)).min(0.46 * side);
        (text, size)
    };
    let (number, size) = fitted(tile.to_string());
    if number.len() <= 6 || size >= SMALLEST_NUMBER.max(side / 7.0) {
        return (number, size);
    }
    let raised = |digit: u8| ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'][usize::from(digit)];
    fitted(format!("2{}{}", raised(tile.exponent() / 10), raised(tile.exponent() % 10)))
}
