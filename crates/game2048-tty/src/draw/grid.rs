//! Where a board's tiles lie, as large as the terminal allows.

use game2048_core::{Cell, Size};

use super::CellRenderer;
use crate::canvas::Rect;

const NARROWEST_TILE: i32 = 4;
/// The fewest rows from one tile to the next that leave room for large digits, which take three and
/// need one under them.
const LOWEST_WITH_DIGITS: i32 = 5;
const HIGHEST: i32 = 12;
/// Where a number can only be plain text, a higher tile would dwarf it.
const HIGHEST_WITHOUT_DIGITS: i32 = 4;

/// A board's measures. `across` and `down` are the distances from one tile to the next, in cells.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub across: i32,
    pub down: i32,
    pub size: Size,
}

impl Grid {
    /// The compact grid: one row a tile, with no gap between rows, and no frame.
    pub fn smallest(size: Size) -> Grid {
        Grid { across: NARROWEST_TILE + 1, down: 1, size }
    }

    pub fn smallest_with_frame(size: Size) -> Grid {
        Grid { down: 2, ..Grid::smallest(size) }
    }

    /// The largest grid for `room`. A character is about twice as tall as wide, and tiles are square.
    pub fn fitting(ui: &CellRenderer, size: Size, room: Rect) -> Grid {
        let highest = if can_draw_digits(ui) { HIGHEST } else { HIGHEST_WITHOUT_DIGITS };
        let widest = (room.w - 1) / size.columns() as i32;
        if widest <= NARROWEST_TILE {
            return Grid::smallest(size);
        }
        let down = ((room.h - 1) / size.rows() as i32).min(widest / 2).clamp(1, highest);
        Grid { across: (2 * down + 1).max(7).min(widest), down, size }
    }

    pub fn has_frame(self) -> bool {
        self.down > 1
    }

    /// Whether little is lost by using this grid instead of `other`.
    pub fn is_nearly_as_large_as(self, other: Grid) -> bool {
        let is_large = self.down >= LOWEST_WITH_DIGITS && 3 * self.down >= 2 * other.down;
        is_large || (self.down >= other.down && self.across + 1 >= other.across)
    }

    /// The row of the gap between the two middle rows of tiles.
    pub fn middle_gap(self) -> i32 {
        self.down * (self.size.rows() / 2) as i32
    }

    pub fn width(self) -> i32 {
        self.across * self.size.columns() as i32 + if self.has_frame() { 1 } else { -1 }
    }

    pub fn height(self) -> i32 {
        self.down * self.size.rows() as i32 + i32::from(self.has_frame())
    }
}

/// Whether tiles can have large digits. The number is also written as text that has the tile's own
/// colour, so that takes colours as well as blocks.
fn can_draw_digits(ui: &CellRenderer) -> bool {
    ui.palette.has_color() && ui.canvas.charset.has_half_blocks()
}

/// A grid at its place on screen.
#[derive(Clone, Copy)]
pub struct PlacedGrid {
    pub grid: Grid,
    pub area: Rect,
    /// The gap over each tile and under the last row, in half rows.
    pub gap: i32,
    pub has_digits: bool,
}

impl PlacedGrid {
    /// A tile's area, with `y` and `h` in half rows.
    pub fn tile(self, [column, row]: [f32; 2]) -> Rect {
        let PlacedGrid { grid, area, gap, .. } = self;
        let x = area.x + i32::from(grid.has_frame()) + (column * grid.across as f32).round() as i32;
        let top = 2 * (area.y + (row * grid.down as f32).round() as i32);
        Rect { x, y: top + gap, w: grid.across - 1, h: 2 * grid.down - gap }
    }

    pub fn cell(self, cell: Cell) -> Rect {
        self.tile([cell.column as f32, cell.row as f32])
    }

    /// The area of a `tile` together with the gaps on its four sides.
    pub fn with_gaps(self, tile: Rect) -> Rect {
        tile.centred(tile.w + 2, tile.h + 2 * self.gap)
    }

    pub fn has_half_rows(self) -> bool {
        self.gap == 1
    }

    /// The row of a tile's number as text: under any large digits, or else in the middle.
    pub fn text_row(self, tile: Rect) -> Rect {
        let half = if self.has_digits { tile.bottom() - 1 } else { tile.y + tile.h / 2 };
        Rect { y: half / 2, h: 1, ..tile }
    }
}

pub fn placed(ui: &CellRenderer, grid: Grid, area: Rect) -> PlacedGrid {
    let has_half_rows = ui.palette.has_theme_colors() && ui.canvas.charset.has_half_blocks();
    let gap = if !grid.has_frame() {
        0
    } else if has_half_rows {
        1
    } else {
        2
    };
    PlacedGrid {
        grid,
        area,
        gap,
        has_digits: can_draw_digits(ui) && grid.down >= LOWEST_WITH_DIGITS,
    }
}
