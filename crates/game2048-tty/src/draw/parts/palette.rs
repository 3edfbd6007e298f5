//! The tiles that can be put on a board.

use game2048_app::Command;
use game2048_core::Tile;

use crate::{
    canvas::{Area, Look},
    draw::Pen,
};

/// Four for the number, and a margin or a bracket on each side.
const TILE_WIDTH: i32 = 6;

/// How many tiles stand abreast, and in how many rows.
fn grid(count: usize, columns: i32) -> (usize, usize) {
    let rows = count.div_ceil((columns / TILE_WIDTH).max(1) as usize).max(1);
    (count.div_ceil(rows).max(1), rows)
}

pub fn height(tiles: &[(Option<Tile>, Command)], columns: i32) -> i32 {
    grid(tiles.len(), columns).1 as i32
}

impl Pen<'_> {
    pub(super) fn tile_palette(&mut self, tiles: &[(Option<Tile>, Command)], area: Area) {
        let (abreast, rows) = grid(tiles.len(), area.w);
        let mut rest = area.centred(abreast as i32 * TILE_WIDTH, rows as i32);
        for row in tiles.chunks(abreast) {
            let mut line = rest.cut_top(1);
            for &(tile, command) in row {
                let place = line.cut_left(TILE_WIDTH);
                self.palette_tile(tile, place);
                self.canvas.clickable(place, Some(command));
            }
        }
    }

    fn palette_tile(&mut self, tile: Option<Tile>, place: Area) {
        let empty = self.on(self.theme.cell, Look::PLAIN);
        let look = tile.map_or(empty, |tile| self.palette.tile(self.theme, tile));
        let label = tile.map_or("·".into(), |tile| game2048_app::words::tile(tile, 4));
        let text = match self.palette.has_color() {
            true => format!(" {label:^4} "),
            false => format!("[{label:^4}]"),
        };
        self.left(&text, place, look);
    }
}
