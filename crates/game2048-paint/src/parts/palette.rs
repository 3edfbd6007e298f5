//! The tiles that can be put on a board.

use game2048_app::{Command, scene::Icon};
use game2048_core::Tile;

use crate::{
    Rect,
    brush::Brush,
    measures::{TIGHT, TOUCH},
};

const ACROSS: usize = 8;

impl Brush<'_> {
    pub(super) fn palette_height(&self, count: usize) -> f32 {
        count.div_ceil(ACROSS) as f32 * self.px(TOUCH)
    }

    pub(super) fn palette(&mut self, tiles: &[(Option<Tile>, Command)], mut area: Rect) {
        for line in tiles.chunks(ACROSS) {
            let slots = area.cut_top(self.px(TOUCH)).columns(ACROSS, 0.0);
            for (&(tile, command), slot) in line.iter().zip(slots) {
                let side = (area.w / ACROSS as f32).floor().min(slot.h) - self.px(TIGHT);
                let face = slot.centred(side, side);
                self.tile(tile, side, face);
                if tile.is_none() {
                    self.icon(Icon::Erase, face, self.theme.on(self.theme.cell).ink);
                }
                self.pickable(face, slot, command);
            }
        }
    }
}
