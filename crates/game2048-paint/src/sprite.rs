//! Sprites, each drawn at the exact size that it has on screen.

mod icons;
mod shapes;

use game2048_app::{TileStyle, color::Rgb, scene::Icon};
use game2048_core::Tile;
use image::RgbaImage;

use crate::{Rect, Ruler, Weight};

/// Clear pixels round each sprite, so that its edge stays clean when it is stretched.
pub const BORDER: u32 = 1;
/// The height of Inter's digits and capitals, in ems.
pub const CAP_HEIGHT: f32 = 0.727;
/// A tile's corner radius, as a share of its side.
pub const TILE_ROUNDING: f32 = 0.07;
/// The angles that confetti is baked at.
pub const SPINS: u8 = 12;
/// Below this size in pixels, a long number is written as a power of two.
const SMALLEST_NUMBER: f32 = 13.0;

/// A picture, as its [`shape`](Sprite::shape) under its [`lettering`](Sprite::lettering). All but
/// tiles are white, and get their colour when drawn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// With no tile, an empty cell.
    Tile { tile: Option<Tile>, side: u32, style: TileStyle },
    /// One line.
    Text { text: String, width: u32, size: u32, weight: Weight },
    /// Its quarters are the corners of a block.
    Disc { radius: u32 },
    /// Its quarters are the corners of an outline.
    Ring { radius: u32, width: u32 },
    /// With how much of its width and height fades, on each side.
    Glow { percents: [u8; 2] },
    /// Of confetti.
    Scrap { side: u32, spin: u8 },
    /// One of our own.
    Icon { icon: Icon, side: u32, stroke_tenths: u32 },
    /// A chart's.
    Line { size: [u32; 2], points: Vec<[u16; 2]>, stroke: u32, shaded_down_to: Option<u32> },
}

/// A line of text in a sprite. Its lengths are in pixels, from the outside of the border.
pub struct Lettering {
    /// The letters.
    pub text: String,
    /// To the em.
    pub size: f32,
    /// Their font.
    pub weight: Weight,
    /// Their colour.
    pub ink: Rgb,
    /// Where they start.
    pub left: f32,
    /// What they stand on.
    pub baseline: f32,
}

impl Sprite {
    /// Its width and height, with its border.
    pub fn size(&self) -> [u32; 2] {
        let inside = match *self {
            Sprite::Tile { side, .. } | Sprite::Scrap { side, .. } | Sprite::Icon { side, .. } => {
                [side; 2]
            }
            // With room for the letters that lean out.
            Sprite::Text { width, size, .. } => [width + 2, (size as f32 * 1.4).ceil() as u32],
            Sprite::Disc { radius } | Sprite::Ring { radius, .. } => [2 * radius; 2],
            Sprite::Glow { .. } => [shapes::GLOW_SIDE; 2],
            Sprite::Line { size, .. } => size,
        };
        inside.map(|length| length + 2 * BORDER)
    }

    /// All that is inside its border.
    pub fn area(&self) -> Rect {
        let [width, height] = self.size().map(|length| (length - 2 * BORDER) as f32);
        Rect::new(0.0, 0.0, width, height)
    }

    /// Its pixels without its letters; `None` if it has only letters.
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
                let coordinates = paths.iter_mut().flatten().flatten();
                coordinates.for_each(|length| *length *= side as f32 / icons::GRID);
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

    /// The text in its middle, if it has any.
    pub fn lettering(&self, ruler: &dyn Ruler) -> Option<Lettering> {
        let (text, size, weight, ink) = match *self {
            Sprite::Text { ref text, size, weight, .. } => {
                (text.clone(), size as f32, weight, Rgb::WHITE)
            }
            Sprite::Tile { tile: Some(tile), side, style } => {
                let (label, size) = label(tile, side as f32, ruler);
                (label, size, Weight::Bold, style.ink)
            }
            _ => return None,
        };
        let [width, height] = self.size().map(|length| length as f32);
        let left = (width - size * ruler.width(&text, weight)) / 2.0;
        let baseline = ((height + size * CAP_HEIGHT) / 2.0).round();
        Some(Lettering { text, size, weight, ink, left, baseline })
    }
}

/// A tile's text, and the size at which it fits.
fn label(tile: Tile, side: f32, ruler: &dyn Ruler) -> (String, f32) {
    let fitted = |text: String| {
        let size = (0.8 * side / ruler.width(&text, Weight::Bold)).min(0.46 * side);
        (text, size)
    };
    let (number, size) = fitted(tile.to_string());
    if number.len() <= 6 || size >= SMALLEST_NUMBER.max(side / 7.0) {
        return (number, size);
    }
    let raised = |digit: u8| ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'][usize::from(digit)];
    fitted(format!("2{}{}", raised(tile.exponent() / 10), raised(tile.exponent() % 10)))
}
