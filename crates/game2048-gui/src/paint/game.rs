//! The game screen: score panels, toolbar, board and dialog.

use game2048_app::{
    color::Rgb,
    scene::{BoardView, Dialog, GameView, Slider},
};
use game2048_core::{Board, Direction, Size};

use super::{
    DESIGN_SIZE, LINE_HEIGHT, MARGIN, Rect,
    bake::Sprite,
    brush::{Align, Brush, Style},
};

/// The width of the panels and the toolbar over a narrow board.
const COLUMN_WIDTH: f32 = DESIGN_SIZE[0] - 2.0 * MARGIN;
/// Larger tiles are stretched, so that a frame's sprites always fit the atlas.
const LARGEST_SPRITE: u32 = 1600;

/// A board's measures, in whole pixels so that tiles at rest are sharp.
#[derive(Clone, Copy)]
pub struct Grid {
    tile: f32,
    gap: f32,
    pub width: f32,
    pub height: f32,
}

impl Grid {
    /// Where a tile is. It lies between cells while it slides.
    fn place(self, board: Rect, [column, row]: [f32; 2]) -> Rect {
        let offset = |cells: f32| self.gap + (cells * (self.tile + self.gap)).round();
        Rect::new(board.x + offset(column), board.y + offset(row), self.tile, self.tile)
    }

    pub fn fitting(size: Size, room: Rect) -> Grid {
        let (columns, rows) = (size.columns() as f32, size.rows() as f32);
        // On 4×4 this makes a gap 3% of the board's width.
        let gap_share = (0.035 * columns.max(rows)).min(0.14);
        let fit = |length: f32, cells: f32| length / (cells + (cells + 1.0) * gap_share);
        let gap = (fit(room.w, columns).min(fit(room.h, rows)) * gap_share).round().max(1.0);
        let tile =
            ((room.w - gap) / columns).min((room.h - gap) / rows).floor().max(gap + 1.0) - gap;
        Grid { tile, gap, width: columns * (tile + gap) + gap, height: rows * (tile + gap) + gap }
    }
}

impl Brush<'_> {
    pub fn game(&mut self, view: &GameView, area: Rect, has_room_for_status: bool) {
        let header_height = self.px(56.0);
        let toolbar_height = self.px(38.0);
        let space = self.px(10.0);
        let surroundings = header_height + toolbar_height + 3.0 * space + self.px(LINE_HEIGHT);
        let grid = Grid::fitting(view.board.size, Rect { h: area.h - surroundings, ..area });
        let width = if grid.width > self.px(COLUMN_WIDTH - 24.0) {
            grid.width
        } else {
            self.px(COLUMN_WIDTH)
        };
        let mut column = area.centred(width, surroundings + grid.height);

        let header = column.cut_top(header_height);
        column.cut_top(space);
        let buttons = column.cut_top(toolbar_height).columns(view.toolbar.len(), self.px(6.0));
        for (button, area) in view.toolbar.iter().zip(buttons) {
            self.button(button, area, self.theme.panel);
        }
        column.cut_top(space);
        let board = column.cut_top(grid.height).centred(grid.width, grid.height);
        self.board(&view.board, grid, board);
        if let Some(direction) = view.arrow {
            self.arrow(direction, board);
        }
        self.header(view, header);
        let status =
            Rect { y: area.bottom() - self.px(LINE_HEIGHT), h: self.px(LINE_HEIGHT), ..area };
        match view.slider {
            Some(slider) => {
                self.slider(slider, Rect { y: board.bottom() + space / 2.0, h: status.h, ..header })
            }
            None if has_room_for_status => self.small_print(&view.status, status),
            None => {}
        }
        if let Some(dialog) = &view.dialog {
            self.faded(dialog.opacity, |brush| brush.dialog(dialog, board));
        }
    }

    /// A badge on the edge of the board that the tiles should go to.
    fn arrow(&mut self, direction: Direction, mut board: Rect) {
        let colors = self.theme.on(self.theme.accent);
        let side = 2.0 * self.px(21.0);
        let depth = side - self.px(10.0);
        let (sign, edge) = match direction {
            Direction::Up => ("↑", board.cut_top(depth)),
            Direction::Down => ("↓", board.cut_bottom(depth)),
            Direction::Left => ("←", board.cut_left(depth)),
            Direction::Right => ("→", board.cut_right(depth)),
        };
        let badge = edge.centred(side, side);
        let rim = self.px(3.0);
        self.rounded(badge.inset(-rim, -rim), side, self.theme.page);
        self.rounded(badge, side, colors.fill);
        self.text(sign, Style::bold(self.px(25.0), colors.ink), badge, Align::Centre);
    }

    fn slider(&mut self, slider: Slider, area: Rect) {
        // Even lengths, so that the round ends are whole half discs.
        let knob = 2.0 * self.px(8.0);
        let thickness = 2.0 * self.px(3.0);
        let track = area.centred(area.w - knob, thickness);
        let done = Rect { w: (track.w * slider.share()).round(), ..track };
        self.rounded(track, thickness, self.theme.board);
        self.rounded(done, thickness, self.theme.accent);
        let position = Rect { x: done.right(), w: 0.0, ..track };
        self.rounded(position.centred(knob, knob), knob, self.theme.accent);

        // A click target gives one command, so the track is many thin ones, and one past each end.
        const PARTS: usize = 240;
        let reach = Rect { x: track.x, w: track.w, ..area }.inset(0.0, -self.px(4.0));
        let start = Rect { x: area.x, w: knob, ..reach };
        let end = Rect { x: area.right() - knob, w: knob, ..reach };
        self.clickable(start, Some(slider.seek(0, PARTS)));
        self.clickable(end, Some(slider.seek(PARTS - 1, PARTS)));
        for (part, area) in reach.columns(PARTS, 0.0).enumerate() {
            self.clickable(area, Some(slider.seek(part, PARTS)));
        }
    }

    /// A board too small for a frame, with numbers where they can be read.
    pub fn thumbnail(&mut self, board: Board, room: Rect) {
        let grid = Grid::fitting(board.size(), room);
        let area = room.centred(grid.width, grid.height);
        if grid.tile >= 15.0 {
            return self.board(&BoardView::at_rest(board), grid, area);
        }
        self.fill(area, self.theme.board);
        for cell in board.size().cells() {
            let color = board.get(cell).map_or(self.theme.cell, |tile| self.theme.tile(tile).fill);
            self.fill(grid.place(area, [cell.column as f32, cell.row as f32]), color);
        }
    }

    fn header(&mut self, view: &GameView, mut area: Rect) {
        let title = area.cut_left(self.px(112.0));
        let title = Rect { w: title.w - self.px(6.0), ..title };
        self.backdrop(title);
        self.shrunk_text("2048", Style::bold(self.px(39.0), self.theme.text), title);
        let colors = self.theme.on(self.theme.accent);
        let areas: Vec<Rect> = area.columns(view.panels.len(), self.px(6.0)).collect();
        for (panel, &area) in view.panels.iter().zip(&areas) {
            self.rounded(area, self.px(6.0), colors.fill);
            let mut inside = area.inset(self.px(6.0), self.px(6.0));
            let label = inside.cut_top(self.px(18.0));
            let style = Style::plain(self.px(11.5), colors.ink);
            self.shrunk_text(&panel.label.to_uppercase(), style, label);
            self.shrunk_text(&panel.value, Style::bold(self.px(21.0), colors.ink), inside);
        }
        if let (Some(gain), Some(&score)) = (view.gain, areas.first()) {
            // It starts over the panel's label, where it hides no digit of the score.
            let text = format!("+{}", gain.points);
            let style = Style::bold(self.px(15.0), self.theme.text);
            let width = self.width(&text, style).ceil() + self.px(14.0);
            let height = self.px(22.0);
            let rise = self.px(18.0) * gain.progress;
            let badge = Rect { y: score.y + self.px(4.0) - rise, h: height, ..score }
                .centred(width, height);
            // It fades in the second half of its rise.
            self.faded((1.0 - gain.progress).min(0.5) * 2.0, |brush| {
                brush.rounded(badge, height / 2.0, brush.theme.page);
                brush.text(&text, style, badge, Align::Centre);
            });
        }
    }

    pub fn board(&mut self, view: &BoardView, grid: Grid, area: Rect) {
        self.rounded(area, grid.gap.min(grid.tile * 0.1), self.theme.board);
        let place = |at| grid.place(area, at);
        let side = (grid.tile as u32).min(LARGEST_SPRITE);
        let empty = Sprite::Tile { tile: None, side, style: self.theme.on(self.theme.cell) };
        for cell in view.size.cells() {
            self.sprite(empty.clone(), place([cell.column as f32, cell.row as f32]));
        }
        for tile in &view.tiles {
            let shrink = grid.tile * (1.0 - tile.scale) / 2.0;
            let at = [0, 1].map(|axis| tile.at[axis] + view.nudge[axis]);
            let style = self.theme.tile(tile.tile);
            let sprite = Sprite::Tile { tile: Some(tile.tile), side, style };
            self.sprite(sprite, place(at).inset(shrink, shrink));
        }
    }

    fn dialog(&mut self, dialog: &Dialog, board: Rect) {
        self.faded(0.3, |brush| brush.rounded(board, brush.px(10.0), brush.theme.page));
        let width = self.px(180.0 + 65.0 * dialog.buttons.len().max(3) as f32);
        let card = board.centred(width, self.px(172.0));
        let shadow = Rect { y: card.y + self.px(2.0), ..card }.inset(-self.px(3.0), -self.px(3.0));
        self.faded(0.3, |brush| brush.rounded(shadow, brush.px(15.0), Rgb::BLACK));
        self.rounded(card, self.px(12.0), self.theme.page);
        let mut inside = card.inset(self.px(18.0), self.px(18.0));
        let title = inside.cut_top(self.px(48.0));
        self.shrunk_text(&dialog.title, Style::bold(self.px(36.0), self.theme.text), title);
        let text = inside.cut_top(self.px(28.0));
        self.shrunk_text(&dialog.text, Style::plain(self.px(16.0), self.theme.text), text);
        let areas = inside.cut_bottom(self.px(44.0)).columns(dialog.buttons.len(), self.px(8.0));
        for (index, (button, area)) in dialog.buttons.iter().zip(areas).enumerate() {
            let fill = if index == dialog.focus { self.theme.accent } else { self.theme.panel };
            self.button(button, area, fill);
        }
    }
}
