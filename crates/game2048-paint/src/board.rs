//! Boards: the game's own, and small ones.

use game2048_app::{
    Command, TileStyle,
    color::Rgb,
    scene::{BoardView, Confetto, TileView},
};
use game2048_core::{Board, Cell, Size, Tile};

use crate::{
    PlacedRow, Rect,
    measures::PADDING,
    renderer::PixelRenderer,
    sprite::{SPINS, Sprite, TILE_ROUNDING},
};

/// The largest side of a tile's sprite. Larger tiles are stretched, so that a frame's sprites
/// always fit one texture.
const LARGEST_SPRITE: u32 = 1600;

/// A board's measures, in whole pixels so that tiles at rest are sharp.
#[derive(Clone, Copy)]
pub struct Grid {
    pub tile: f32,
    pub gap: f32,
    pub width: f32,
    pub height: f32,
}

/// The gap between tiles, as a fraction of a tile. On 4×4 it is under 3% of the board's width.
fn gap_ratio(size: Size) -> f32 {
    (0.032 * size.columns().max(size.rows()) as f32).min(0.128)
}

impl Grid {
    pub fn fitting(size: Size, room: Rect) -> Grid {
        let columns = size.columns() as f32;
        let rows = size.rows() as f32;
        let gap_ratio = gap_ratio(size);
        let fit = |length: f32, cells: f32| length / (cells + (cells + 1.0) * gap_ratio);
        let gap = (fit(room.w, columns).min(fit(room.h, rows)) * gap_ratio).round().max(1.0);
        let pitch = ((room.w - gap) / columns).min((room.h - gap) / rows).floor().max(gap + 1.0);
        Grid { tile: pitch - gap, gap, width: columns * pitch + gap, height: rows * pitch + gap }
    }

    /// The grid whose tiles have a side of about `side` pixels.
    pub fn of_tiles(size: Size, side: f32) -> Grid {
        let length = |cells: usize| side * (cells as f32 + (cells + 1) as f32 * gap_ratio(size));
        Grid::fitting(size, Rect::new(0.0, 0.0, length(size.columns()), length(size.rows())))
    }

    fn corner_radius(self) -> f32 {
        self.gap / 2.0 + TILE_ROUNDING * self.tile
    }

    /// The area of a tile at a column and row, which are fractional while it slides.
    fn tile_area(self, board: Rect, [column, row]: [f32; 2]) -> Rect {
        let offset = |cells: f32| self.gap + (cells * (self.tile + self.gap)).round();
        Rect::new(board.x + offset(column), board.y + offset(row), self.tile, self.tile)
    }

    pub fn cell(self, board: Rect, cell: Cell) -> Rect {
        self.tile_area(board, [cell.column as f32, cell.row as f32])
    }
}

/// Draws the game's own board, with its cursor and the cells that can be clicked.
pub fn draw_board(ui: &mut PixelRenderer, view: &BoardView, grid: Grid, area: Rect) {
    ui.painter.frame.board = Some(area);
    record_rows(ui, view.settled, area);
    if view.dimming < 1.0 {
        draw_tiles(ui, view, grid, area);
    }
    if view.dimming > 0.0 {
        ui.faded(view.dimming, |ui| draw_dimmed(ui, view.settled, grid, area));
    }
    for &cell in &view.pickable {
        let tile = grid.cell(area, cell);
        make_pickable(ui, tile, tile.inset(-grid.gap / 2.0, -grid.gap / 2.0), Command::Cell(cell));
    }
    if let Some(cell) = view.cursor {
        draw_ring(ui, grid.cell(area, cell), grid, ui.colors.page.strong);
    }
}

/// Notes in the frame where the rows of `board` are.
pub fn record_rows(ui: &mut PixelRenderer, board: Board, mut area: Rect) {
    let height = area.h / board.size().rows() as f32;
    for row in 0..board.size().rows() {
        if let Some(area) = area.cut_top(height).overlap(ui.clip) {
            ui.painter.frame.board_rows.push(PlacedRow { board, row, area });
        }
    }
}

/// Draws the board of a game that is over.
fn draw_dimmed(ui: &mut PixelRenderer, board: Board, grid: Grid, area: Rect) {
    ui.rounded(area, grid.corner_radius(), ui.theme.dimmed(ui.theme.board).fill);
    for (cell, tile) in board.tiles() {
        let style = ui.theme.dimmed(ui.theme.tile(tile).fill);
        draw_tile_in(style, ui, Some(tile), grid.tile, grid.cell(area, cell));
    }
}

pub fn draw_tiles(ui: &mut PixelRenderer, view: &BoardView, grid: Grid, area: Rect) {
    ui.rounded(area, grid.corner_radius(), ui.theme.board);
    draw_slab_under_block(ui, view, grid, area);
    for cell in view.size().cells() {
        draw_tile(ui, None, grid.tile, grid.cell(area, cell));
    }
    let place = |tile: &TileView| {
        let shrink = grid.tile * (1.0 - tile.scale) / 2.0;
        let at = [0, 1].map(|axis| tile.at[axis] + view.nudge[axis]);
        grid.tile_area(area, at).inset(shrink, shrink)
    };
    for tile in view.tiles.iter().filter(|tile| tile.glow == 0.0) {
        draw_tile(ui, Some(tile.tile), grid.tile, place(tile));
    }
    // Glowing tiles stay in front of the confetti.
    ui.clipped(area, |ui| {
        for scrap in &view.confetti {
            draw_confetto(ui, scrap, grid, area);
        }
    });
    for tile in view.tiles.iter().filter(|tile| tile.glow > 0.0) {
        draw_glowing_tile(ui, tile, grid.tile, place(tile));
    }
}

/// Colours the gaps round the tiles of a drill's block. Each tile's piece of the slab overlaps the
/// next by its rounded corners, so that no seam shows.
fn draw_slab_under_block(ui: &mut PixelRenderer, view: &BoardView, grid: Grid, area: Rect) {
    let radius = (grid.gap / 4.0).floor();
    let width = (grid.gap / 2.0).ceil() + radius;
    for tile in view.tiles.iter().filter(|tile| tile.is_in_block) {
        ui.rounded(grid.tile_area(area, tile.at).inset(-width, -width), radius, ui.theme.slab());
    }
}

/// Draws a tile or an empty cell, from a sprite of `side` pixels that is stretched to `area`.
pub fn draw_tile(ui: &mut PixelRenderer, tile: Option<Tile>, side: f32, area: Rect) {
    let style = tile.map_or_else(|| ui.theme.on(ui.theme.cell), |tile| ui.theme.tile(tile));
    draw_tile_in(style, ui, tile, side, area);
}

fn draw_tile_in(
    style: TileStyle,
    ui: &mut PixelRenderer,
    tile: Option<Tile>,
    side: f32,
    area: Rect,
) {
    let side = (side as u32).min(LARGEST_SPRITE);
    ui.sprite(Sprite::Tile { tile, side, style }, area, Rgb::WHITE);
}

fn draw_glowing_tile(ui: &mut PixelRenderer, view: &TileView, side: f32, area: Rect) {
    let fill = ui.theme.tile(view.tile).fill;
    let reach = (0.2 * side).min(ui.px(PADDING));
    // The light starts inside the tile, or its square core would show at the corners.
    let depth = 0.6 * TILE_ROUNDING * side;
    ui.faded(view.glow, |ui| {
        ui.glow(area.inset(depth, depth), reach + depth, fill.mix(Rgb::WHITE, 0.35));
    });
    draw_tile(ui, Some(view.tile), side, area);
    // A light edge shows the glow on any board.
    let width = (side / 32.0).round().clamp(1.0, ui.px(3.0));
    ui.faded(0.8 * view.glow, |ui| {
        ui.outline(area, TILE_ROUNDING * side, width, fill.mix(Rgb::WHITE, 0.75));
    });
}

fn draw_confetto(ui: &mut PixelRenderer, scrap: &Confetto, grid: Grid, board: Rect) {
    let side = ui.px(14.0);
    let middle = grid.tile_area(board, scrap.at);
    let area = Rect { w: 0.0, h: 0.0, ..middle }.centred(side, side);
    let spin = (scrap.spin * f32::from(SPINS)) as u8;
    let color = ui.theme.tile(scrap.tile).fill;
    let sprite = Sprite::Scrap { side: side as u32, spin };
    ui.faded(scrap.opacity, |ui| ui.sprite(sprite, area, color));
}

/// Marks a `tile` of `grid` with a ring. An inner line sets the ring off from a tile of the same
/// colour.
pub fn draw_ring(ui: &mut PixelRenderer, tile: Rect, grid: Grid, color: Rgb) {
    let width = (grid.gap / 2.0).round().clamp(ui.px(2.0), ui.px(4.0));
    let radius = TILE_ROUNDING * grid.tile;
    ui.outline(tile.inset(-width, -width), radius + width, width, color);
    ui.outline(tile, radius, (width / 2.0).round(), ui.theme.page);
}

/// Makes `target` clickable, and shades the `tile` in it under the pointer.
pub fn make_pickable(ui: &mut PixelRenderer, tile: Rect, target: Rect, command: Command) {
    let radius = TILE_ROUNDING * tile.w;
    let layers = ui.clickable(target, Some(command)).pick(0, 1, 2);
    for _ in 0..layers {
        ui.faded(0.15, |ui| ui.rounded(tile, radius, ui.colors.page.strong));
    }
}

/// Draws a board that is too small for numbers.
pub fn draw_thumbnail(ui: &mut PixelRenderer, board: Board, room: Rect) {
    let grid = Grid::fitting(board.size(), room);
    let area = room.centred(grid.width, grid.height);
    ui.rounded(area, ui.px(3.0), ui.theme.board);
    // A dark theme's cells are hardly lighter than a card.
    let empty = ui.theme.cell.set_off_from(ui.colors.card.fill, 1.5);
    for cell in board.size().cells() {
        let color = board.get(cell).map_or(empty, |tile| ui.theme.tile(tile).fill);
        ui.fill(grid.cell(area, cell), color);
    }
}
