//! One texture that holds every sprite, so that a frame is one batch.

use std::collections::HashMap;

use image::RgbaImage;

use super::{
    Rect,
    bake::{BORDER, Sprite, SpriteBaker},
};

const FIRST_SIDE: u32 = 1024;
/// The largest texture that ggez asks the adapter for.
const LARGEST_SIDE: u32 = 8192;

/// A new sprite, and its place in the atlas.
pub struct Upload {
    /// The left edge, in atlas pixels.
    pub x: u32,
    /// The top edge.
    pub y: u32,
    /// The sprite, with its clear border.
    pub image: RgbaImage,
}

/// A strip of the atlas, filled from the left.
struct Shelf {
    y: u32,
    height: u32,
    used: u32,
}

pub(super) struct Atlas {
    pub baker: SpriteBaker,
    side: u32,
    shelves: Vec<Shelf>,
    places: HashMap<Sprite, Rect>,
    uploads: Vec<Upload>,
    /// Whether a sprite of this frame found no room.
    overflowed: bool,
    /// Whether every sprite is this frame's own, so that emptying again would not help.
    emptied_this_frame: bool,
}

impl Default for Atlas {
    fn default() -> Atlas {
        Atlas {
            baker: SpriteBaker::default(),
            side: FIRST_SIDE,
            shelves: Vec::new(),
            places: HashMap::new(),
            uploads: Vec::new(),
            overflowed: false,
            emptied_this_frame: false,
        }
    }
}

impl Atlas {
    pub fn side(&self) -> u32 {
        self.side
    }

    pub fn take_uploads(&mut self) -> Vec<Upload> {
        std::mem::take(&mut self.uploads)
    }

    pub fn begin_frame(&mut self) {
        self.emptied_this_frame = self.places.is_empty();
    }

    /// Where `sprite` is, baking it on first use. `None` if the atlas is full.
    pub fn place(&mut self, sprite: Sprite) -> Option<Rect> {
        if let Some(&place) = self.places.get(&sprite) {
            return Some(place);
        }
        if self.overflowed {
            return None;
        }
        let image = self.baker.bake(&sprite);
        let (width, height) = image.dimensions();
        let spot = self.allocate(width, height);
        self.overflowed = spot.is_none();
        let (x, y) = spot?;
        let place = Rect::new(x as f32, y as f32, width as f32, height as f32);
        let place = place.inset(BORDER as f32, BORDER as f32);
        self.uploads.push(Upload { x, y, image });
        self.places.insert(sprite, place);
        Some(place)
    }

    /// After an overflow, drops the old sprites, and grows if that alone will not last.
    /// Returns whether the frame must be painted again.
    pub fn make_room(&mut self) -> bool {
        if !std::mem::take(&mut self.overflowed) {
            return false;
        }
        if std::mem::replace(&mut self.emptied_this_frame, true) {
            if self.side == LARGEST_SIDE {
                return false;
            }
            self.side *= 2;
        }
        self.shelves.clear();
        self.places.clear();
        self.uploads.clear();
        true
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
