//! Rasterises shapes, from each pixel's distance to their edge. All have a clear border, and all
//! but tiles are white.

use std::f32::consts::PI;

use game2048_app::color::Rgb;
use image::{Rgba, RgbaImage};

use super::{BORDER, SPINS};

pub const GLOW_SIDE: u32 = 128;

fn alpha_of(coverage: f32) -> u8 {
    (coverage.clamp(0.0, 1.0) * 255.0).round() as u8
}

fn clear(width: u32, height: u32) -> RgbaImage {
    RgbaImage::from_pixel(width + 2 * BORDER, height + 2 * BORDER, Rgba([255, 255, 255, 0]))
}

/// A square image. `cover` gives each pixel's opacity, from the offset between its middle and the
/// square's.
fn square(side: u32, cover: impl Fn(f32, f32) -> f32) -> RgbaImage {
    let mut image = clear(side, side);
    let from_middle = |at: u32| at as f32 + 0.5 - BORDER as f32 - side as f32 / 2.0;
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        pixel[3] = alpha_of(cover(from_middle(x), from_middle(y)));
    }
    image
}

pub fn ring(radius: u32, width: u32) -> RgbaImage {
    square(2 * radius, |x, y| {
        let inwards = radius as f32 - x.hypot(y);
        (inwards + 0.5).min(width as f32 - inwards + 0.5)
    })
}

/// A blur that is solid in the middle, and fades to nothing over the outer `percents` of its width
/// and height.
pub fn glow(percents: [u8; 2]) -> RgbaImage {
    let reach = percents.map(|percent| f32::from(percent.max(1)) / 100.0 * GLOW_SIDE as f32);
    let half = GLOW_SIDE as f32 / 2.0;
    square(GLOW_SIDE, |x, y| {
        let out = |at: f32, reach: f32| ((at.abs() - half + reach) / reach).max(0.0);
        0.9 * (1.0 - out(x, reach[0]).hypot(out(y, reach[1]))).max(0.0).powi(2)
    })
}

/// A strip of confetti, turned by `spin` of [`SPINS`] steps.
pub fn scrap(side: u32, spin: u8) -> RgbaImage {
    let (sine, cosine) = (PI * f32::from(spin) / f32::from(SPINS)).sin_cos();
    square(side, |x, y| {
        let along = 0.38 * side as f32 - (x * cosine + y * sine).abs();
        let across = 0.2 * side as f32 - (y * cosine - x * sine).abs();
        along.min(across) + 0.5
    })
}

/// Lines through the points of each path, with round ends.
pub fn strokes(size: [u32; 2], paths: &[Vec<[f32; 2]>], width: f32) -> RgbaImage {
    let mut image = clear(size[0], size[1]);
    for path in paths {
        // A path of one point is a dot.
        let starts = path.first().into_iter().chain(path);
        for (&from, &to) in starts.zip(path) {
            stroke(&mut image, from, to, width);
        }
    }
    image
}

fn stroke(image: &mut RgbaImage, from: [f32; 2], to: [f32; 2], width: f32) {
    let span = |axis: usize, limit: u32| {
        let low = from[axis].min(to[axis]) - width;
        let high = from[axis].max(to[axis]) + width;
        low as u32..(high.ceil() as u32).min(limit - 2 * BORDER)
    };
    let way = [to[0] - from[0], to[1] - from[1]];
    let squared_length = (way[0] * way[0] + way[1] * way[1]).max(f32::EPSILON);
    for y in span(1, image.height()) {
        for x in span(0, image.width()) {
            let off = [x as f32 + 0.5 - from[0], y as f32 + 0.5 - from[1]];
            let along = ((off[0] * way[0] + off[1] * way[1]) / squared_length).clamp(0.0, 1.0);
            let distance = (off[0] - along * way[0]).hypot(off[1] - along * way[1]);
            let alpha = &mut image[(x + BORDER, y + BORDER)][3];
            *alpha = alpha_of(width / 2.0 + 0.5 - distance).max(*alpha);
        }
    }
}

/// Shades what lies under `line`, down to the row `floor`.
pub fn shade_under(image: &mut RgbaImage, line: &[[f32; 2]], floor: u32) {
    let shade = alpha_of(0.1);
    for pair in line.windows(2) {
        let [from, to] = [pair[0], pair[1]];
        for x in from[0] as u32..to[0] as u32 {
            let top = from[1] + (to[1] - from[1]) * (x as f32 - from[0]) / (to[0] - from[0]);
            for y in top as u32..floor {
                let alpha = &mut image[(x + BORDER, y + BORDER)][3];
                *alpha = shade.max(*alpha);
            }
        }
    }
}

pub fn rounded_square(side: u32, radius: f32, Rgb([red, green, blue]): Rgb) -> RgbaImage {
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
            let alpha = alpha_of(radius + 0.5 - beyond(near).hypot(beyond(along)));
            image[(near, along)][3] = alpha;
            image[(along, near)][3] = alpha;
        }
    }
    image
}
