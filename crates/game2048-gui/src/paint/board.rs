//! Boards: the game's own, and small ones.

use game2048_app::{
    color::Rgb,
    scene::{BoardView, Confetto, Icon, TileView},
};
use game2048_core::{Board, Cell, Direction, Size, Tile};

use super::{
    Rect,
    bake::{SPINS, Sprite, TILE_ROUNDING},
    brush::Brush,
    measures::TIGHT,
};

/// Larger tiles are stretched, so that a frame's sprites always fit the atlas.
const LARGEST_SPRITE: u32 = 1600;

/// A board's measures, in whole pixels so that tiles at rest are sharp.
#[derive(Clone, Copy)]
pub struct Grid {
    pub tile: f32,
    gap: f32,
    pub width: f32,
    pub height: f32,
}

impl Grid {
    pub fn fitting(size: Size, room: Rect) -> Grid {
        let columns = size.columns() as f32;
        let rows = size.rows() as f32;
        // On 4×4 this makes a gap under 3% of the board's width.
        let gap_share = (0.032 * columns.max(rows)).min(0.128);
        let fit = |length: f32, cells: f32| length / (cells + (cells + 1.0) * gap_share);
        let gap = (fit(room.w, columns).min(fit(room.h, rows)) * gap_share).round().max(1.0);
        let pitch = ((room.w - gap) / columns).min((room.h - gap) / rows).floor().max(gap + 1.0);
        Grid { tile: pitch - gap, gap, width: columns * pitch + gap, height: rows * pitch + gap }
    }

    /// Where a tile is. It lies between cells while it slides.
    fn place(self, board: Rect, [column, row]: [f32; 2]) -> Rect {
        let offset = |cells: f32| self.gap + (cells * (self.tile + self.gap)).round();
        Rect::new(board.x + offset(column), board.y + offset(row), self.tile, self.tile)
    }

    fn cell(self, board: Rect, cell: Cell) -> Rect {
        self.place(board, [cell.column as f32, cell.row as f32])
    }
}

impl Brush<'_> {
    pub fn board(&mut self, view: &BoardView, grid: Grid, area: Rect) {
        self.painter.frame.board = Some(area);
        self.rounded(area, grid.gap / 2.0 + TILE_ROUNDING * grid.tile, self.theme.board);
        for cell in view.size.cells() {
            self.tile(None, grid.tile, grid.cell(area, cell));
        }
        let place = |tile: &TileView| {
            let shrink = grid.tile * (1.0 - tile.scale) / 2.0;
            let at = [0, 1].map(|axis| tile.at[axis] + view.nudge[axis]);
            grid.place(area, at).inset(shrink, shrink)
        };
        for tile in view.tiles.iter().filter(|tile| tile.glow > 0.0) {
            let light = self.theme.tile(tile.tile).fill.mix(Rgb::WHITE, 0.35);
            self.faded(tile.glow, |brush| brush.glow(place(tile), 0.22 * grid.tile, light));
        }
        for tile in &view.tiles {
            self.tile(Some(tile.tile), grid.tile, place(tile));
            if tile.glow > 0.0 {
                self.faded(0.8 * tile.glow, |brush| brush.rim(tile.tile, grid.tile, place(tile)));
            }
        }
        view.confetti.iter().for_each(|scrap| self.confetto(scrap, grid, area));
    }

    /// A tile or an empty cell, baked at `side` pixels.
    pub fn tile(&mut self, tile: Option<Tile>, side: f32, area: Rect) {
        let style =
            tile.map_or_else(|| self.theme.on(self.theme.cell), |tile| self.theme.tile(tile));
        let side = (side as u32).min(LARGEST_SPRITE);
        self.sprite(Sprite::Tile { tile, side, style }, area, Rgb::WHITE);
    }

    /// A light edge, which shows a glow on any board.
    fn rim(&mut self, tile: Tile, side: f32, area: Rect) {
        let light = self.theme.tile(tile).fill.mix(Rgb::WHITE, 0.75);
        self.outline(area, TILE_ROUNDING * side, (side / 32.0).round().max(1.0), light);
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

    /// A badge on the rim of the board, at the side that the tiles should go to.
    pub fn arrow(&mut self, direction: Direction, board: Rect) {
        let mut board = board.inset(self.px(TIGHT), self.px(TIGHT));
        let edge = match direction {
            Direction::Up => board.cut_top(0.0),
            Direction::Down => board.cut_bottom(0.0),
            Direction::Left => board.cut_left(0.0),
            Direction::Right => board.cut_right(0.0),
        };
        let side = self.even_px(28.0);
        let badge = edge.centred(side, side);
        let rim = self.px(2.0);
        self.capsule(badge.inset(-rim, -rim), self.theme.page);
        self.capsule(badge, self.colors.accent.fill);
        self.icon(Icon::Arrow(direction), badge, self.colors.accent.strong);
    }

    /// A board too small for numbers.
    pub fn thumbnail(&mut self, board: Board, room: Rect) {
        let grid = Grid::fitting(board.size(), room);
        let area = room.centred(grid.width, grid.height);
        self.rounded(area, self.px(3.0), self.theme.board);
        for cell in board.size().cells() {
            let color = board.get(cell).map_or(self.theme.cell, |tile| self.theme.tile(tile).fill);
            self.fill(grid.cell(area, cell), color);
        }
    }
}
