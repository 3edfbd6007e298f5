//! The tiles, as large as the terminal allows.

use game2048_app::{
    Command,
    color::Rgb,
    scene::{BoardView, Confetto, News, TileView},
    words,
};
use game2048_core::{Board, Cell, Size};

use super::{Pen, digits::Digits};
use crate::{
    canvas::{Area, Color, Emphasis, Look, width},
    charset::Charset,
};

const NARROWEST_TILE: i32 = 4;
/// In rows from one tile to the next. Large digits take three, and leave one under them.
const LOWEST_WITH_DIGITS: i32 = 5;
const HIGHEST: i32 = 12;

/// The distance from one tile to the next, in character cells.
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
    pub fn fitting(size: Size, room: Area) -> Grid {
        let widest = (room.w - 1) / size.columns() as i32;
        if widest <= NARROWEST_TILE {
            return Grid::smallest(size);
        }
        let down = ((room.h - 1) / size.rows() as i32).min(widest / 2).clamp(1, HIGHEST);
        Grid { across: (2 * down + 1).max(7).min(widest), down, size }
    }

    pub fn has_frame(self) -> bool {
        self.down > 1
    }

    /// Whether little is lost by taking this grid for `other`.
    pub fn is_nearly(self, other: Grid) -> bool {
        let is_large = self.down >= LOWEST_WITH_DIGITS && 3 * self.down >= 2 * other.down;
        is_large || (self.down >= other.down && self.across + 1 >= other.across)
    }

    /// How far down the gap between the two middle rows of tiles is.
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

/// A grid at its place on screen.
#[derive(Clone, Copy)]
struct Placed {
    grid: Grid,
    area: Area,
    /// Above a tile and under the board, in half rows.
    gap: i32,
}

impl Placed {
    /// A tile's area, with `y` and `h` in half rows.
    fn tile(self, [column, row]: [f32; 2]) -> Area {
        let Placed { grid, area, gap } = self;
        let x = area.x + i32::from(grid.has_frame()) + (column * grid.across as f32).round() as i32;
        let top = 2 * (area.y + (row * grid.down as f32).round() as i32);
        Area { x, y: top + gap, w: grid.across - 1, h: 2 * grid.down - gap }
    }

    fn cell(self, cell: Cell) -> Area {
        self.tile([cell.column as f32, cell.row as f32])
    }

    fn has_half_rows(self) -> bool {
        self.gap == 1
    }

    fn has_digits(self) -> bool {
        self.has_half_rows() && self.grid.down >= LOWEST_WITH_DIGITS
    }

    /// The row of a tile's number as text: under any large digits, or else in the middle.
    fn text_row(self, tile: Area) -> Area {
        let half = if self.has_digits() { tile.y + tile.h - 1 } else { tile.y + tile.h / 2 };
        Area { y: half / 2, h: 1, ..tile }
    }
}

/// Text that is not seen. A copy of the screen needs it, to tell what is in each cell.
fn unseen(look: Look) -> Look {
    Look { ink: look.fill, fill: look.fill, ..Look::PLAIN }
}

impl Pen<'_> {
    fn placed(&self, grid: Grid, area: Area) -> Placed {
        let gap = match grid.has_frame() {
            false => 0,
            true if self.palette.is_rich() && self.canvas.charset.has_half_blocks() => 1,
            true => 2,
        };
        Placed { grid, area, gap }
    }

    pub fn board(&mut self, view: &BoardView, grid: Grid, area: Area) {
        let placed = self.placed(grid, area);
        if self.palette.is_rich() {
            let height = 2 * grid.down * grid.size.rows() as i32 + placed.gap;
            let color = self.on(self.theme.board, Look::PLAIN).fill;
            self.canvas.fill_halves(Area { y: 2 * area.y, h: height, ..area }, color);
        } else {
            self.grid_lines(grid, area);
        }
        view.size().cells().for_each(|cell| self.empty_cell(cell, placed));
        // Cells are too coarse for growth and pops. A nudge is one cell, so that it shows at all.
        let nudge = view.nudge.map(|push| if push.abs() > 0.02 { push.signum() as i32 } else { 0 });
        for tile in view.tiles.iter().filter(|tile| tile.scale > 0.0) {
            self.tile(tile, placed, nudge);
        }
        view.confetti.iter().for_each(|scrap| self.confetto(scrap, placed));
        for &cell in &view.pickable {
            let tile = placed.cell(cell);
            let rows = Area { y: tile.y / 2, h: (tile.h + 1) / 2, ..tile };
            self.canvas.clickable(rows, Some(Command::Cell(cell)));
        }
        if let Some(cell) = view.cursor {
            self.ring(cell, grid, area, self.on(self.theme.text, Look::REVERSE));
        }
    }

    /// Marks a cell of the board at `area`, in the gaps round it. Brackets show it without colour.
    pub fn ring(&mut self, cell: Cell, grid: Grid, area: Area, look: Look) {
        let placed = self.placed(grid, area);
        let tile = placed.cell(cell);
        if self.palette.is_rich() {
            let mut ring = tile.centred(tile.w + 2, tile.h + 2 * placed.gap);
            let across = [ring.cut_top(placed.gap), ring.cut_bottom(placed.gap)];
            for side in across.into_iter().chain([ring.cut_left(1), ring.cut_right(1)]) {
                self.canvas.fill_halves(side, look.fill);
            }
        }
        let line = placed.text_row(tile);
        self.canvas.sign(line.x - 1, line.y, '[', look.bold());
        self.canvas.sign(line.x + line.w, line.y, ']', look.bold());
    }

    fn empty_cell(&mut self, cell: Cell, placed: Placed) {
        let look = self.on(self.theme.cell, Look::PLAIN);
        let tile = placed.cell(cell);
        self.canvas.fill_halves(tile, look.fill);
        let middle = placed.text_row(tile).centred(1, 1);
        if !placed.grid.has_frame() {
            self.canvas.sign(middle.x, middle.y, '·', look.faint());
        } else if self.palette.is_rich() {
            self.canvas.sign(middle.x, middle.y, '·', unseen(look));
        }
    }

    fn tile(&mut self, view: &TileView, placed: Placed, [across, down]: [i32; 2]) {
        let look = self.tile_look(view);
        let mut tile = placed.tile(view.at);
        tile.x += across;
        let mut line = placed.text_row(tile);
        let mut face = tile;
        // Up or down, the number moves if it has the room, or else the tile, sideways if need be.
        if placed.has_digits() {
            face.y += down;
        } else if placed.has_half_rows() {
            tile.y += down;
        } else if placed.grid.down > 2 {
            line.y += down;
        } else {
            line.x += down;
        }
        self.canvas.fill_halves(tile, look.fill);

        let mut label = look;
        let mut room = tile.w;
        if placed.has_digits() {
            let digits = Digits::fitting(view.tile, tile.w, tile.h);
            self.digits(&digits, face, look);
            label = if digits.is_exact() { unseen(look) } else { look };
            room -= 2;
        }
        let number = words::tile(view.tile, room as usize);
        self.centre(&number, line, label);
        self.marks(view, line, width(&number), look);
    }

    /// A glow that passes is a flash of a lighter shade.
    fn tile_look(&self, view: &TileView) -> Look {
        let look = self.palette.tile(self.theme, view.tile);
        if !(0.5..1.0).contains(&view.glow) {
            return look;
        }
        let lighter = self.theme.tile(view.tile).fill.mix(Rgb::WHITE, 0.6);
        self.on(lighter, Look { emphasis: Emphasis::Reverse, ..look })
    }

    /// At the ends of the number's `line`: a star for a glow, a plus for a merge, a dot for the new tile.
    fn marks(&mut self, view: &TileView, line: Area, number_width: i32, look: Look) {
        let spare = line.w - number_width;
        // In ASCII, a copy of the screen could not tell marks from the lines of the grid.
        let has_signs = self.canvas.charset == Charset::Unicode;
        if has_signs && view.glow > 0.0 && spare >= 2 {
            self.canvas.sign(line.x, line.y, '★', look);
        }
        let (sign, emphasis) = match view.news {
            Some(News::Merged) => ('+', Emphasis::Underline),
            Some(News::Spawned) => ('•', Emphasis::Reverse),
            None => return,
        };
        if has_signs && spare > 0 {
            self.canvas.sign(line.x + line.w - 1, line.y, sign, look);
        } else {
            self.canvas.emphasise(line.centred(number_width, 1), emphasis);
        }
    }

    fn confetto(&mut self, scrap: &Confetto, placed: Placed) {
        let at = placed.tile(scrap.at.map(|cells| cells - 0.1));
        let y = placed.area.y + (scrap.at[1] * placed.grid.down as f32) as i32;
        if scrap.opacity > 0.5 && placed.area.contains(at.x, y) {
            let sign = if scrap.spin < 0.5 { '▪' } else { '*' };
            self.canvas.sign_over(at.x, y, sign, self.palette.tile(self.theme, scrap.tile).fill);
        }
    }

    /// A board too small for numbers: a patch of colour for each cell, or else of shading.
    pub fn thumbnail(&mut self, board: Board, area: Area) {
        for cell in board.size().cells() {
            let x = area.x + cell.column as i32;
            let y = cell.row as i32;
            let tile = board.get(cell);
            if self.palette.has_color() {
                let grey = Look { fill: Color::Ansi(8), ..Look::PLAIN };
                let empty = self.on(self.theme.cell, grey);
                let look = tile.map_or(empty, |tile| self.palette.tile(self.theme, tile));
                let h = self.thumbnail_cell_halves();
                self.canvas.fill_halves(Area { x, y: 2 * area.y + h * y, w: 1, h }, look.fill);
            } else {
                let shade = tile.map_or('·', |tile| {
                    ['░', '▒', '▓', '█'][usize::from(tile.exponent() / 3).min(3)]
                });
                self.canvas.sign(x, area.y + y, shade, Look::PLAIN);
            }
        }
    }

    pub fn thumbnail_size(&self, size: Size) -> Area {
        let h = (size.rows() as i32 * self.thumbnail_cell_halves() + 1) / 2;
        Area { x: 0, y: 0, w: size.columns() as i32, h }
    }

    /// The height of a thumbnail's cell, in half rows.
    fn thumbnail_cell_halves(&self) -> i32 {
        if self.palette.has_color() && self.canvas.charset.has_half_blocks() { 1 } else { 2 }
    }

    fn grid_lines(&mut self, grid: Grid, area: Area) {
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
            self.canvas.text(area.x, area.y + y, &line, Look::PLAIN.faint());
        }
    }
}
