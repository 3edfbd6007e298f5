//! Draws a board: its tiles, its empty cells, and the marks on them.

use game2048_app::{
    Command,
    color::Rgb,
    scene::{BoardView, Confetto, TileChange, TileView},
    words,
};
use game2048_core::Cell;

use super::{
    CellRenderer,
    digits::{Digits, draw_digits},
    grid::{Grid, PlacedGrid, placed},
};
use crate::{
    canvas::{Emphasis, Rect, Style, width},
    charset::Charset,
};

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
        ui.canvas.fill_halves(placed.with_gaps(placed.tile(view.at)), color);
    }
}

/// Marks a cell of the board at `area`, in the gaps round it. Brackets show the mark without
/// colour.
pub fn draw_ring(ui: &mut CellRenderer, cell: Cell, grid: Grid, area: Rect, style: Style) {
    let placed = placed(ui, grid, area);
    let tile = placed.cell(cell);
    if ui.palette.has_theme_colors() {
        let mut ring = placed.with_gaps(tile);
        let across = [ring.cut_top(placed.gap), ring.cut_bottom(placed.gap)];
        for side in across.into_iter().chain([ring.cut_left(1), ring.cut_right(1)]) {
            ui.canvas.fill_halves(side, style.fill);
        }
    }
    let line = placed.text_row(tile);
    ui.canvas.sign(line.x - 1, line.y, '[', style.bold());
    ui.canvas.sign(line.right(), line.y, ']', style.bold());
}

/// The style for text in the colour of its background. Such text tells a screen reader, or a test,
/// what each cell holds.
fn invisible(style: Style) -> Style {
    Style { ink: style.fill, fill: style.fill, ..Style::PLAIN }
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
