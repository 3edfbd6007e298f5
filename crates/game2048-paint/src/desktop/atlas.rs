//! One texture that holds every sprite, so that a frame is one batch.

use std::collections::HashMap;

use image::RgbaImage;

use super::{
    Fonts,
    bake::{InkKind, bake},
};
use crate::{BORDER, Frame, Quad, Rect, Sprite};

/// The source of plain rectangles: the solid middle of a disc, which is stretched.
const SOLID: (Sprite, Rect) = (Sprite::Disc { radius: 4 }, Rect { x: 3.0, y: 3.0, w: 2.0, h: 2.0 });
const FIRST_SIDE: u32 = 1024;
/// The largest texture that ggez asks the adapter for.
const LARGEST_SIDE: u32 = 8192;

/// A new sprite with its clear border, and the place of its top left corner in the atlas.
pub struct Upload {
    pub x: u32,
    pub y: u32,
    pub image: RgbaImage,
}

/// A strip of the atlas, filled from the left.
struct Shelf {
    y: u32,
    height: u32,
    used: u32,
}

/// Bakes each sprite when it is first drawn, and finds it a place.
pub struct Atlas {
    fonts: Fonts,
    side: u32,
    shelves: Vec<Shelf>,
    /// The top left of each sprite.
    places: HashMap<(Sprite, Option<InkKind>), (u32, u32)>,
    uploads: Vec<Upload>,
}

impl Atlas {
    pub fn new(fonts: Fonts) -> Atlas {
        Atlas {
            fonts,
            side: FIRST_SIDE,
            shelves: Vec::new(),
            places: HashMap::new(),
            uploads: Vec::new(),
        }
    }

    /// The atlas's width and height, in pixels.
    pub fn side(&self) -> u32 {
        self.side
    }

    /// The sprites baked since the last call.
    pub fn take_uploads(&mut self) -> Vec<Upload> {
        std::mem::take(&mut self.uploads)
    }

    /// Each quad of `frame`, with the pixels of the atlas that it shows. A full atlas drops the old
    /// sprites, and grows if that alone is not enough.
    pub fn place<'a>(&mut self, frame: &'a Frame) -> Vec<(Rect, &'a Quad)> {
        let mut has_old_sprites = !self.places.is_empty();
        loop {
            let placed = frame.quads.iter().map_while(|quad| Some((self.source(quad)?, quad)));
            let placed = Vec::from_iter(placed);
            if placed.len() == frame.quads.len() || (!has_old_sprites && self.side == LARGEST_SIDE)
            {
                return placed;
            }
            if !std::mem::take(&mut has_old_sprites) {
                self.side *= 2;
            }
            self.shelves.clear();
            self.places.clear();
            self.uploads.clear();
        }
    }

    /// The pixels of the atlas that `quad` shows; `None` if the atlas has no room for its sprite.
    fn source(&mut self, quad: &Quad) -> Option<Rect> {
        let (sprite, part) = quad.source.clone().unwrap_or(SOLID);
        let ink_kind = InkKind::of(&sprite, quad.tint);
        let key = (sprite, ink_kind);
        let (x, y) = self.places.get(&key).copied().or_else(|| self.add(key))?;
        Some(Rect { x: part.x + (x + BORDER) as f32, y: part.y + (y + BORDER) as f32, ..part })
    }

    fn add(&mut self, (sprite, ink_kind): (Sprite, Option<InkKind>)) -> Option<(u32, u32)> {
        let [width, height] = sprite.size();
        let (x, y) = self.allocate(width, height)?;
        self.uploads.push(Upload { x, y, image: bake(&sprite, ink_kind, &self.fonts) });
        self.places.insert((sprite, ink_kind), (x, y));
        Some((x, y))
    }

    /// Takes room on a shelf of about the right height, or on a new one. Returns its top left.
    fn allocate(&mut self, width: u32, height: u32) -> Option<(u32, u32)> {
        let suits = |shelf: &Shelf| {
            (height..=height + height / 2).contains(&shelf.height)
                && shelf.used + width <= self.side
        };
        let index = self.shelves.iter().position(suits).or_else(|| {
            let y = self.shelves.last().map_or(0, |shelf| shelf.y + shelf.height);
            (y + height <= self.side && width <= self.side).then(|| {
                self.shelves.push(Shelf { y, height, used: 0 });
                self.shelves.len() - 1
            })
        })?;
        let shelf = &mut self.shelves[index];
        shelf.used += width;
        Some((shelf.used - width, shelf.y))
    }
}
