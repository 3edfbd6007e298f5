//! Boards: the game's own, and small ones.

use game2048_app::{
    Command,
    color::Rgb,
    scene::{BoardView, Confetto, TileView},
};
use game2048_core::{Board, Cell, Size, Tile};

use super::{
    Rect,
    brush::{Brush, Contact},
    measures::PADDING,
    sprite::{SPINS, Sprite, TILE_ROUNDING},
};

/// Larger tiles are stretched, so that a frame's sprites always fit one texture.
const LARGEST_SPRITE: u32 = 1600;

/// A board's measures, in whole pixels so that tiles at rest are sharp.
#[derive(Clone, Copy)]
pub struct Grid {
    pub tile: f32,
    pub gap: f32,
    pub width: f32,
    pub height: f32,
}

/// A gap, as a share of a tile. On 4×4 it is under 3% of the board's width.
fn gap_share(size: Size) -> f32 {
    (0.032 * size.columns().max(size.rows()) as f32).min(0.128)
}

impl Grid {
    pub fn fitting(size: Size, room: Rect) -> Grid {
        let columns = size.columns() as f32;
        let rows = size.rows() as f32;
        let gap_share = gap_share(size);
        let fit = |length: f32, cells: f32| length / (cells + (cells + 1.0) * gap_share);
        let gap = (fit(room.w, columns).min(fit(room.h, rows)) * gap_share).round().max(1.0);
        let pitch = ((room.w - gap) / columns).min((room.h - gap) / rows).floor().max(gap + 1.0);
        Grid { tile: pitch - gap, gap, width: columns * pitch + gap, height: rows * pitch + gap }
    }

    /// With tiles of about `side` pixels.
    pub fn of_tiles(size: Size, side: f32) -> Grid {
        let length = |cells: usize| side * (cells as f32 + (cells + 1) as f32 * gap_share(size));
        Grid::fitting(size, Rect::new(0.0, 0.0, length(size.columns()), length(size.rows())))
    }

    /// Where a tile is. It lies between cells while it slides.
    fn place(self, board: Rect, [column, row]: [f32; 2]) -> Rect {
        let offset = |cells: f32| self.gap + (cells * (self.tile + self.gap)).round();
        Rect::new(board.x + offset(column), board.y + offset(row), self.tile, self.tile)
    }

    pub fn cell(self, board: Rect, cell: Cell) -> Rect {
        self.place(board, [cell.column as f32, cell.row as f32])
    }
}

impl Brush<'_> {
    pub fn board(&mut self, view: &BoardView, grid: Grid, area: Rect) {
        self.painter.frame.board = Some(area);
        self.tiles(view, grid, area);
        for &cell in &view.pickable {
            let tile = grid.cell(area, cell);
            self.pickable(tile, tile.inset(-grid.gap / 2.0, -grid.gap / 2.0), Command::Cell(cell));
        }
        if let Some(cell) = view.cursor {
            self.ring(grid.cell(area, cell), grid, self.colors.page.strong);
        }
    }

    /// One that is not the game's.
    pub fn still_board(&mut self, board: Board, grid: Grid, area: Rect) {
        self.tiles(&BoardView::at_rest(board), grid, area);
    }

    fn tiles(&mut self, view: &BoardView, grid: Grid, area: Rect) {
        self.rounded(area, grid.gap / 2.0 + TILE_ROUNDING * grid.tile, self.theme.board);
        for cell in view.size().cells() {
            self.tile(None, grid.tile, grid.cell(area, cell));
        }
        let place = |tile: &TileView| {
            let shrink = grid.tile * (1.0 - tile.scale) / 2.0;
            let at = [0, 1].map(|axis| tile.at[axis] + view.nudge[axis]);
            grid.place(area, at).inset(shrink, shrink)
        };
        for tile in view.tiles.iter().filter(|tile| tile.glow == 0.0) {
            self.tile(Some(tile.tile), grid.tile, place(tile));
        }
        // What is being celebrated stays in front.
        self.clipped(area, |brush| {
            view.confetti.iter().for_each(|scrap| brush.confetto(scrap, grid, area));
        });
        for tile in view.tiles.iter().filter(|tile| tile.glow > 0.0) {
            self.glowing_tile(tile, grid.tile, place(tile));
        }
    }

    /// A tile or an empty cell, baked at `side` pixels.
    pub fn tile(&mut self, tile: Option<Tile>, side: f32, area: Rect) {
        let style =
            tile.map_or_else(|| self.theme.on(self.theme.cell), |tile| self.theme.tile(tile));
        let side = (side as u32).min(LARGEST_SPRITE);
        self.sprite(Sprite::Tile { tile, side, style }, area, Rgb::WHITE);
    }

    fn glowing_tile(&mut self, view: &TileView, side: f32, area: Rect) {
        let fill = self.theme.tile(view.tile).fill;
        let reach = (0.2 * side).min(self.px(PADDING));
        // The light starts inside the tile, or its square core would show at the corners.
        let depth = 0.6 * TILE_ROUNDING * side;
        self.faded(view.glow, |brush| {
            brush.glow(area.inset(depth, depth), reach + depth, fill.mix(Rgb::WHITE, 0.35));
        });
        self.tile(Some(view.tile), side, area);
        // A light edge shows the glow on any board.
        let width = (side / 32.0).round().clamp(1.0, self.px(3.0));
        self.faded(0.8 * view.glow, |brush| {
            brush.outline(area, TILE_ROUNDING * side, width, fill.mix(Rgb::WHITE, 0.75));
        });
    }

    fn confetto(&mut self, scrap: &Confetto, grid: Grid, board: Rect) {
        let side = self.px(14.0);
        let middle = grid.place(board, scrap.at);
        let area = Rect { w: 0.0, h: 0.0, ..middle }.centred(side, side);
        let spin = (scrap.spin * f32::from(SPINS)) as u8;
        let color = self.theme.tile(scrap.tile).fill;
        let sprite = Sprite::Scrap { side: side as u32, spin };
        self.faded(scrap.opacity, |brush| brush.sprite(sprite, area, color));
    }

    /// Marks a `tile` of `grid`. The inner line sets it off from a tile of the same colour.
    pub fn ring(&mut self, tile: Rect, grid: Grid, color: Rgb) {
        let width = (grid.gap / 2.0).round().clamp(self.px(2.0), self.px(4.0));
        let radius = TILE_ROUNDING * grid.tile;
        self.outline(tile.inset(-width, -width), radius + width, width, color);
        self.outline(tile, radius, (width / 2.0).round(), self.theme.page);
    }

    /// Makes `target` clickable, and shades the `tile` in it under the pointer.
    pub fn pickable(&mut self, tile: Rect, target: Rect, command: Command) {
        let radius = TILE_ROUNDING * tile.w;
        let layers = match self.clickable(target, Some(command)) {
            Contact::None => 0,
            Contact::Hover => 1,
            Contact::Press => 2,
        };
        for _ in 0..layers {
            self.faded(0.15, |brush| brush.rounded(tile, radius, brush.colors.page.strong));
        }
    }

    /// A board too small for numbers.
    pub fn thumbnail(&mut self, board: Board, room: Rect) {
        let grid = Grid::fitting(board.size(), room);
        let area = room.centred(grid.width, grid.height);
        self.rounded(area, self.px(3.0), self.theme.board);
        // A dark theme's cells are hardly lighter than a card.
        let empty = self.theme.cell.set_off_from(self.colors.card.fill, 1.5);
        for cell in board.size().cells() {
            let color = board.get(cell).map_or(empty, |tile| self.theme.tile(tile).fill);
            self.fill(grid.cell(area, cell), color);
        }
    }
}
