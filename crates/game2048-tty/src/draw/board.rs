//! The tiles, as large as the terminal allows.

use game2048_app::{
    Command,
    color::Rgb,
    scene::{BoardView, Confetto, TileChange, TileView},
    words,
};
use game2048_core::{Cell, Size};

use super::{
    CellRenderer,
    digits::{Digits, draw_digits},
};
use crate::{
    canvas::{Emphasis, Rect, Style, width},
    charset::Charset,
};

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
    across: i32,
    down: i32,
    size: Size,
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
struct PlacedGrid {
    grid: Grid,
    area: Rect,
    /// The gap over each tile and under the last row, in half rows.
    gap: i32,
    has_digits: bool,
}

impl PlacedGrid {
    /// A tile's area, with `y` and `h` in half rows.
    fn tile(self, [column, row]: [f32; 2]) -> Rect {
        let PlacedGrid { grid, area, gap, .. } = self;
        let x = area.x + i32::from(grid.has_frame()) + (column * grid.across as f32).round() as i32;
        let top = 2 * (area.y + (row * grid.down as f32).round() as i32);
        Rect { x, y: top + gap, w: grid.across - 1, h: 2 * grid.down - gap }
    }

    fn cell(self, cell: Cell) -> Rect {
        self.tile([cell.column as f32, cell.row as f32])
    }

    fn has_half_rows(self) -> bool {
        self.gap == 1
    }

    /// The row of a tile's number as text: under any large digits, or else in the middle.
    fn text_row(self, tile: Rect) -> Rect {
        let half = if self.has_digits { tile.bottom() - 1 } else { tile.y + tile.h / 2 };
        Rect { y: half / 2, h: 1, ..tile }
    }
}

/// The style for text in the colour of its background. Such text tells a screen reader, or a test,
/// what each cell holds.
fn invisible(style: Style) -> Style {
    Style { ink: style.fill, fill: style.fill, ..Style::PLAIN }
}

fn placed(ui: &CellRenderer, grid: Grid, area: Rect) -> PlacedGrid {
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

pub fn draw_board(ui: &mut CellRenderer, view: &BoardView, grid: Grid, area: Rect) {
    let placed = placed(ui, grid, area);
    let is_dimmed = view.dimming > 0.0;
    if ui.palette.has_theme_colors() {
        let fill = if is_dimmed { ui.theme.dimmed(ui.theme.board).fill } else { ui.theme.board };
        let height = 2 * grid.down * grid.size.rows() as i32 + placed.gap;
        let color = ui.on(fill, Style::PLAIN).fill;
        ui.canvas.fill_halves(Rect { y: 2 * area.y, h: height, ..area }, color);
        draw_slab_under_block(ui, view, placed);
    } else {
        draw_grid_lines(ui, grid, area);
    }
    for cell in view.size().cells() {
        draw_empty_cell(ui, cell, placed);
    }
    // Cells are too coarse for growth and pops. A nudge is one cell, so that it shows at all.
    let nudge = view.nudge.map(|push| if push.abs() > 0.02 { push.signum() as i32 } else { 0 });
    for tile in view.tiles.iter().filter(|tile| tile.scale > 0.0) {
        let style = if is_dimmed {
            ui.palette.dimmed_tile(ui.theme, tile.tile)
        } else {
            tile_style(ui, tile)
        };
        draw_tile(ui, tile, style, placed, nudge);
    }
    for scrap in &view.confetti {
        draw_confetto(ui, scrap, placed);
    }
    for &cell in &view.pickable {
        let tile = placed.cell(cell);
        let rows = Rect { y: tile.y / 2, h: (tile.h + 1) / 2, ..tile };
        ui.canvas.clickable(rows, Some(Command::Cell(cell)));
    }
    if let Some(cell) = view.cursor {
        draw_ring(ui, cell, grid, area, ui.on(ui.theme.text, Style::REVERSE));
    }
}

/// Colours the gaps round the tiles of a drill's block. The compact grid has too few gaps for that.
fn draw_slab_under_block(ui: &mut CellRenderer, view: &BoardView, placed: PlacedGrid) {
    if !placed.grid.has_frame() {
        return;
    }
    let color = ui.on(ui.theme.slab(), Style::PLAIN).fill;
    for view in view.tiles.iter().filter(|view| view.is_in_block) {
        let tile = placed.tile(view.at);
        ui.canvas.fill_halves(tile.centred(tile.w + 2, tile.h + 2 * placed.gap), color);
    }
}

/// Marks a cell of the board at `area`, in the gaps round it. Brackets show the mark without
/// colour.
pub fn draw_ring(ui: &mut CellRenderer, cell: Cell, grid: Grid, area: Rect, style: Style) {
    let placed = placed(ui, grid, area);
    let tile = placed.cell(cell);
    if ui.palette.has_theme_colors() {
        let mut ring = tile.centred(tile.w + 2, tile.h + 2 * placed.gap);
        let across = [ring.cut_top(placed.gap), ring.cut_bottom(placed.gap)];
        for side in across.into_iter().chain([ring.cut_left(1), ring.cut_right(1)]) {
            ui.canvas.fill_halves(side, style.fill);
        }
    }
    let line = placed.text_row(tile);
    ui.canvas.sign(line.x - 1, line.y, '[', style.bold());
    ui.canvas.sign(line.right(), line.y, ']', style.bold());
}

fn draw_empty_cell(ui: &mut CellRenderer, cell: Cell, placed: PlacedGrid) {
    let style = ui.on(ui.theme.cell, Style::PLAIN);
    let tile = placed.cell(cell);
    ui.canvas.fill_halves(tile, style.fill);
    let middle = placed.text_row(tile).centred(1, 1);
    if !placed.grid.has_frame() {
        ui.canvas.sign(middle.x, middle.y, '·', style.faint());
    } else if ui.palette.has_theme_colors() {
        ui.canvas.sign(middle.x, middle.y, '·', invisible(style));
    }
}

fn draw_tile(
    ui: &mut CellRenderer,
    view: &TileView,
    style: Style,
    placed: PlacedGrid,
    [across, down]: [i32; 2],
) {
    let mut tile = placed.tile(view.at);
    tile.x += across;
    let mut line = placed.text_row(tile);
    let mut face = tile;
    // A vertical nudge moves whatever has the room: the digits, the tile or the number. If
    // nothing has, the number moves sideways.
    if placed.has_digits {
        face.y += down;
    } else if placed.has_half_rows() {
        tile.y += down;
    } else if placed.grid.down > 2 {
        line.y += down;
    } else {
        line.x += down;
    }
    ui.canvas.fill_halves(tile, style.fill);

    let mut label = style;
    let mut room = tile.w;
    if placed.has_digits {
        let digits = Digits::fitting(view.tile, tile.w, tile.h);
        draw_digits(ui, &digits, face, style);
        label = if digits.is_exact() { invisible(style) } else { style };
        room -= 2;
    }
    let number = words::tile(view.tile, room as usize);
    ui.centre(&number, line, label);
    draw_marks(ui, view, line, width(&number), style);
}

/// A tile's style. Cells cannot glow, so a passing glow is a flash of a lighter shade.
fn tile_style(ui: &CellRenderer, view: &TileView) -> Style {
    let style = ui.palette.tile(ui.theme, view.tile);
    if !(0.5..1.0).contains(&view.glow) {
        return style;
    }
    let lighter = ui.theme.tile(view.tile).fill.mix(Rgb::WHITE, 0.6);
    ui.on(lighter, Style { emphasis: Emphasis::Reverse, ..style })
}

/// Marks the ends of the number's `line`: a star for a glow, a plus for a merge, a dot for the new
/// tile.
fn draw_marks(ui: &mut CellRenderer, view: &TileView, line: Rect, number_width: i32, style: Style) {
    let spare = line.w - number_width;
    // In ASCII, the marks would look like the lines of the grid.
    let has_signs = ui.canvas.charset == Charset::Unicode;
    if has_signs && view.glow > 0.0 && spare >= 2 {
        ui.canvas.sign(line.x, line.y, '★', style);
    }
    let (sign, emphasis) = match view.change {
        Some(TileChange::Merged) => ('+', Emphasis::Underline),
        Some(TileChange::Spawned) => ('•', Emphasis::Reverse),
        None => return,
    };
    if has_signs && spare > 0 {
        ui.canvas.sign(line.right() - 1, line.y, sign, style);
    } else {
        ui.canvas.emphasise(line.centred(number_width, 1), emphasis);
    }
}

fn draw_confetto(ui: &mut CellRenderer, scrap: &Confetto, placed: PlacedGrid) {
    let at = placed.tile(scrap.at.map(|cells| cells - 0.1));
    let y = placed.area.y + (scrap.at[1] * placed.grid.down as f32) as i32;
    if scrap.opacity > 0.5 && placed.area.contains(at.x, y) {
        let sign = if scrap.spin < 0.5 { '▪' } else { '*' };
        ui.canvas.sign_over(at.x, y, sign, ui.palette.tile(ui.theme, scrap.tile).fill);
    }
}

fn draw_grid_lines(ui: &mut CellRenderer, grid: Grid, area: Rect) {
    for y in 0..area.h {
        let [left, fill, joint, right] = match y {
            _ if !grid.has_frame() => ["", " ", "│", ""],
            _ if y % grid.down != 0 => ["│", " ", "│", "│"],
            0 => ["┌", "─", "┬", "┐"],
            _ if y == area.h - 1 => ["└", "─", "┴", "┘"],
            _ => ["├", "─", "┼", "┤"],
        };
        let cells = vec![fill.repeat(grid.across as usize - 1); grid.size.columns()];
        let line = format!("{left}{}{right}", cells.join(joint));
        ui.canvas.text(area.x, area.y + y, &line, Style::PLAIN.faint());
    }
}
