//! The tiles, as large as the terminal allows.

use game2048_app::{scene::BoardView, words};
use game2048_core::{Board, Size};

use super::Pen;
use crate::{
    canvas::{Area, Color, Look},
    palette::Palette,
};

const NARROWEST_TILE: i32 = 4;

/// The distance from one tile to the next, in character cells.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    across: i32,
    down: i32,
    size: Size,
}

impl Grid {
    /// The compact grid: one row a tile, with no gap between rows.
    pub fn smallest(size: Size) -> Grid {
        Grid { across: NARROWEST_TILE + 1, down: 1, size }
    }

    /// The largest grid for `room`. A character is about twice as tall as wide, and tiles are square.
    pub fn fitting(size: Size, room: Area) -> Grid {
        let widest = (room.w - 1) / size.columns() as i32;
        let down = ((room.h - 1) / size.rows() as i32).min(widest / 2).clamp(1, 10);
        Grid { across: (2 * down + 1).max(7).min(widest).max(NARROWEST_TILE + 1), down, size }
    }

    pub fn width(self) -> i32 {
        self.across * self.size.columns() as i32 + 1
    }

    pub fn height(self) -> i32 {
        self.down * self.size.rows() as i32 + i32::from(self.down > 1)
    }
}

impl Pen<'_> {
    pub fn board(&mut self, view: &BoardView, grid: Grid, area: Area) {
        let is_solid = self.palette.is_rich();
        let has_half_rows = is_solid && self.canvas.charset.has_half_blocks();
        // The gap above a tile and under the board, in half rows.
        let gap = match grid.down {
            1 => 0,
            _ if has_half_rows => 1,
            _ => 2,
        };
        // A tile's area, with `y` and `h` in half rows.
        let place = |[column, row]: [f32; 2]| {
            let x = area.x + 1 + (column * grid.across as f32).round() as i32;
            let top = 2 * (area.y + (row * grid.down as f32).round() as i32);
            Area { x, y: top + gap, w: grid.across - 1, h: 2 * grid.down - gap }
        };
        let text_row = |tile: Area| Area { y: (tile.y + tile.h / 2) / 2, h: 1, ..tile };

        let [board_look, cell_look] = [self.theme.board, self.theme.cell]
            .map(|fill| self.palette.look(self.theme.on(fill), Look::PLAIN));
        if is_solid {
            let height = 2 * grid.down * grid.size.rows() as i32 + gap;
            let halves = Area { y: 2 * area.y, h: height, ..area };
            self.canvas.fill_halves(halves, board_look.fill);
        } else {
            self.grid_lines(grid, area);
        }
        for cell in view.size.cells() {
            let tile = place([cell.column as f32, cell.row as f32]);
            self.canvas.fill_halves(tile, cell_look.fill);
            if grid.down == 1 {
                self.centre("·", text_row(tile), cell_look.faint());
            } else if is_solid {
                // Unseen, but a copy of the screen needs it to tell where the empty cells are.
                self.centre("·", text_row(tile), Look { ink: cell_look.fill, ..cell_look });
            }
        }
        // Cells are too coarse for growth and pops. A nudge is one cell, so that it shows at all.
        let nudge = view.nudge.map(|push| if push.abs() > 0.02 { push.signum() as i32 } else { 0 });
        for view in view.tiles.iter().filter(|tile| tile.scale > 0.0) {
            let look = self.palette.tile(self.theme, view.tile);
            let mut tile = place(view.at);
            tile.x += nudge[0];
            let mut label = text_row(tile);
            // Up or down, the tile moves if it has half rows, or else its label, sideways if need be.
            if has_half_rows && grid.down > 1 {
                tile.y += nudge[1];
            } else if grid.down > 2 {
                label.y += nudge[1];
            } else {
                label.x += nudge[1];
            }
            self.canvas.fill_halves(tile, look.fill);
            self.centre(&words::tile(view.tile, tile.w as usize), label, look);
        }
    }

    /// A board too small for numbers: a patch of colour for each cell, or else of shading.
    pub fn thumbnail(&mut self, board: Board, area: Area) {
        for cell in board.size().cells() {
            let x = area.x + 2 * cell.column as i32;
            let y = cell.row as i32;
            let tile = board.get(cell);
            if self.palette == Palette::Monochrome {
                let shade = tile.map_or(" ·", |tile| {
                    ["░░", "▒▒", "▓▓", "██"][usize::from(tile.exponent() / 3).min(3)]
                });
                self.canvas.text(x, area.y + y, shade, Look::PLAIN);
            } else {
                let grey = Look { fill: Color::Ansi(8), ..Look::PLAIN };
                let empty = self.palette.look(self.theme.on(self.theme.cell), grey);
                let look = tile.map_or(empty, |tile| self.palette.tile(self.theme, tile));
                let h = self.thumbnail_cell_halves();
                self.canvas.fill_halves(Area { x, y: 2 * area.y + h * y, w: 2, h }, look.fill);
            }
        }
    }

    pub fn thumbnail_height(&self, size: Size) -> i32 {
        (size.rows() as i32 * self.thumbnail_cell_halves() + 1) / 2
    }

    /// The height of a thumbnail's cell, in half rows.
    fn thumbnail_cell_halves(&self) -> i32 {
        let has_color = self.palette != Palette::Monochrome;
        if has_color && self.canvas.charset.has_half_blocks() { 1 } else { 2 }
    }

    fn grid_lines(&mut self, grid: Grid, area: Area) {
        for y in 0..area.h {
            let [left, fill, joint, right] = match y {
                _ if grid.down == 1 || y % grid.down != 0 => ["│", " ", "│", "│"],
                0 => ["┌", "─", "┬", "┐"],
                _ if y == area.h - 1 => ["└", "─", "┴", "┘"],
                _ => ["├", "─", "┼", "┤"],
            };
            let cells = vec![fill.repeat(grid.across as usize - 1); grid.size.columns()];
            let line = format!("{left}{}{right}", cells.join(joint));
            self.canvas.text(area.x, area.y + y, &line, Look::PLAIN.faint());
        }
    }
}
