//! Frames as pictures, with no graphics adapter: for the screenshots, and for tests.

use game2048_app::{Theme, color::Rgb};
use image::{RgbImage, RgbaImage, imageops};

use super::{Atlas, Fonts};
use crate::{Painter, Quad, Rect, Viewport};

/// The number of steps of linear light, which is enough to give each dark shade its own.
const LIGHT_STEPS: usize = 4096;

/// Draws frames as a graphics adapter would, except that it leaves out a theme's picture.
pub struct Raster {
    atlas: Atlas,
    texture: RgbaImage,
    /// The linear light of each sRGB shade. Adapters blend in linear light.
    light_of: [f32; 256],
    /// The sRGB shade of each step of linear light.
    shade_of: Vec<u8>,
}

impl Default for Raster {
    fn default() -> Raster {
        let light_of: [f32; 256] = std::array::from_fn(|shade| Rgb([shade as u8; 3]).linear()[0]);
        let nearest = |step: usize| {
            let light = step as f32 / LIGHT_STEPS as f32;
            let above = light_of.partition_point(|&other| other < light).clamp(1, 255);
            let is_below = light - light_of[above - 1] < light_of[above] - light;
            (above - usize::from(is_below)) as u8
        };
        let shade_of = (0..=LIGHT_STEPS).map(nearest).collect();
        let atlas = Atlas::new(Fonts::default());
        Raster { atlas, texture: RgbaImage::new(0, 0), light_of, shade_of }
    }
}

impl Raster {
    /// Draws the painter's last frame.
    pub fn draw(&mut self, painter: &Painter, theme: &Theme, viewport: Viewport) -> RgbImage {
        let placed = self.atlas.place(painter.frame());
        if self.texture.width() != self.atlas.side() {
            self.texture = RgbaImage::new(self.atlas.side(), self.atlas.side());
        }
        for upload in self.atlas.take_uploads() {
            imageops::replace(&mut self.texture, &upload.image, upload.x.into(), upload.y.into());
        }
        let [width, height] = viewport.size.map(|length| length as u32);
        let mut image = RgbImage::from_pixel(width, height, theme.page.0.into());
        for (source, quad) in placed {
            self.blend(source, quad, &mut image);
        }
        image
    }

    fn blend(
        &self,
        source: Rect,
        &Quad { target, tint, opacity, .. }: &Quad,
        image: &mut RgbImage,
    ) {
        for y in target.y.round() as u32..(target.bottom().round() as u32).min(image.height()) {
            let down = source.y + (y as f32 + 0.5 - target.y) * source.h / target.h;
            for x in target.x.round() as u32..(target.right().round() as u32).min(image.width()) {
                let across = source.x + (x as f32 + 0.5 - target.x) * source.w / target.w;
                let [red, green, blue, alpha] = self.texture[(across as u32, down as u32)].0;
                // Either the sprite is white or its tint is.
                let color = if tint == Rgb::WHITE { [red, green, blue] } else { tint.0 };
                let cover = f32::from(alpha) / 255.0 * opacity;
                let pixel = &mut image[(x, y)].0;
                if cover == 1.0 {
                    *pixel = color;
                } else if cover > 0.0 {
                    *pixel =
                        [0, 1, 2].map(|channel| self.mix(pixel[channel], color[channel], cover));
                }
            }
        }
    }

    fn mix(&self, under: u8, over: u8, cover: f32) -> u8 {
        let [under, over] = [under, over].map(|shade| self.light_of[usize::from(shade)]);
        let light = under + (over - under) * cover;
        self.shade_of[(light * LIGHT_STEPS as f32).round() as usize]
    }
}
