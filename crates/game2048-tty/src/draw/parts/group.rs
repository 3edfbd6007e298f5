//! Groups of rows.

use game2048_app::{
    layout::{GroupRenderer, RowLayout},
    scene::{Control, Leading, Row},
    words,
};
use game2048_core::{Board, Size};

use super::{
    choice::{choice_width, draw_segments},
    control::{SWITCH, TEXT_FIELD, draw_slider, draw_switch, draw_text_field, draw_track},
    draw_focus_mark, draw_titled_frame, sign,
};
use crate::{
    canvas::{Color, Rect, Style, width},
    draw::{CellRenderer, wrap_phrases},
};

const SLIDER: i32 = 21;
/// The fixed width of the value beside a slider, so that the track keeps its length as the value
/// changes.
const SLIDER_VALUE: i32 = 8;
/// The columns that a row cannot use: the frame, the focus mark with a space after it, and a space
/// on the right.
const MARGINS: i32 = 5;

impl GroupRenderer for CellRenderer<'_> {
    fn group_padding(&self, _: &str) -> [i32; 2] {
        [1, 1]
    }

    fn list_row_height(&self) -> i32 {
        3
    }

    fn row_layout(&self, row: &Row, columns: i32) -> RowLayout<i32> {
        let (leading, least_height) = match row.leading {
            Leading::None => (0, 1),
            Leading::Icon(_) => (2, 1),
            Leading::Rank(_) | Leading::Tile(_) => (3, 1),
            Leading::Board(board) => {
                let size = thumbnail_size(self, board.size());
                (size.w.max(4) + 1, size.h)
            }
        };
        let room = columns - MARGINS - leading;
        let trailing = trailing_width(row);
        let fits_beside = width(&row.label) + 1 + trailing <= room;
        let details = wrap_phrases(&row.details, room);
        let lines = 1 + details.len() as i32 + i32::from(!fits_beside);
        let height = lines.max(least_height) + space_under(row);
        RowLayout { leading, trailing: fits_beside.then_some(trailing), details, height }
    }

    fn draw_group_frame(&mut self, title: &str, area: Rect) -> Rect {
        draw_titled_frame(self, title, area, false)
    }

    fn draw_row(
        &mut self,
        row: &Row,
        layout: &RowLayout<i32>,
        mut area: Rect,
        _: Rect,
        has_focus: bool,
    ) {
        self.canvas.clickable(area, row.control.command());
        // A control has colours of its own, so only a link is filled.
        let is_filled = has_focus && matches!(row.control, Control::Link(_));
        let style = if is_filled { self.accent() } else { Style::PLAIN };
        area.cut_bottom(space_under(row));
        self.canvas.fill(area, style);
        draw_focus_mark(self, has_focus, area.cut_left(2), style);
        area.cut_right(1);
        draw_leading(self, row.leading, area.cut_left(layout.leading), style);

        let mut first_line = area.cut_top(1);
        let trailing = match layout.trailing {
            Some(columns) => first_line.cut_right(columns),
            None => area.cut_top(1),
        };
        draw_trailing(self, row, trailing, style, has_focus);
        self.left(&row.label, first_line, if has_focus { style.bold() } else { style });
        self.lines(&layout.details, &mut area, style);
    }
}

/// The text at the right of `row`: its value, its keys or its progress.
fn value(row: &Row) -> String {
    match row.control {
        Control::Progress(percent) => percent.to_string(),
        _ if row.keys.is_empty() => row.value.clone(),
        _ => row.keys.join("  "),
    }
}

/// The blank rows under `row`. Thumbnails would otherwise run into each other.
fn space_under(row: &Row) -> i32 {
    matches!(row.leading, Leading::Board(_)).into()
}

fn trailing_width(row: &Row) -> i32 {
    match &row.control {
        Control::None | Control::Link(_) => width(&value(row)),
        Control::Switch(..) => SWITCH,
        Control::Choice(choice) => choice_width(choice),
        Control::Slider(_) | Control::Progress(_) => SLIDER + SLIDER_VALUE,
        Control::Text(_) => TEXT_FIELD,
    }
}

fn draw_leading(ui: &mut CellRenderer, leading: Leading, area: Rect, style: Style) {
    let line = Rect { w: area.w - 1, h: 1, ..area };
    match leading {
        Leading::None => {}
        Leading::Icon(icon) => ui.left(sign(icon), line, style),
        Leading::Rank(rank) => ui.right(&rank.to_string(), line, style),
        Leading::Tile(tile) => ui.canvas.fill(line, ui.palette.tile(ui.theme, tile)),
        Leading::Board(board) if thumbnail_size(ui, board.size()).h <= area.h => {
            draw_thumbnail(ui, board, area)
        }
        // A row of a list is too low for this board, so its largest tile stands for it.
        Leading::Board(board) => {
            if let Some(tile) = board.largest_tile() {
                ui.left(
                    &format!("{:>4}", words::tile(tile, 4)),
                    line,
                    ui.palette.tile(ui.theme, tile),
                );
            }
        }
    }
}

fn draw_trailing(ui: &mut CellRenderer, row: &Row, mut line: Rect, style: Style, has_focus: bool) {
    if let Control::Slider(_) | Control::Progress(_) = row.control {
        ui.right(&value(row), line.cut_right(SLIDER_VALUE), style);
    }
    match &row.control {
        Control::None | Control::Link(_) => ui.right(&value(row), line, style),
        Control::Switch(_, state) => draw_switch(ui, *state, line.cut_right(SWITCH)),
        Control::Choice(choice) => draw_segments(ui, choice, line),
        Control::Slider(slider) => draw_slider(ui, slider, line),
        Control::Text(field) => draw_text_field(ui, field, line, has_focus),
        Control::Progress(done) => draw_track(ui, line, line.w * done.0.min(100) as i32 / 100),
    }
}

/// Draws a board that is too small for numbers, with a patch of colour or of shading for each cell.
fn draw_thumbnail(ui: &mut CellRenderer, board: Board, area: Rect) {
    for cell in board.size().cells() {
        let x = area.x + cell.column as i32;
        let y = cell.row as i32;
        let tile = board.get(cell);
        if ui.palette.has_color() {
            let black = Style { fill: Color::Ansi(0), ..Style::PLAIN };
            let empty = ui.on(ui.theme.cell, black);
            let style = tile.map_or(empty, |tile| ui.palette.tile(ui.theme, tile));
            let h = thumbnail_cell_halves(ui);
            ui.canvas.fill_halves(Rect { x, y: 2 * area.y + h * y, w: 1, h }, style.fill);
        } else {
            let shade = tile
                .map_or('·', |tile| ['░', '▒', '▓', '█'][usize::from(tile.exponent() / 3).min(3)]);
            ui.canvas.sign(x, area.y + y, shade, Style::PLAIN);
        }
    }
}

fn thumbnail_size(ui: &CellRenderer, size: Size) -> Rect {
    let h = (size.rows() as i32 * thumbnail_cell_halves(ui) + 1) / 2;
    Rect { x: 0, y: 0, w: size.columns() as i32, h }
}

/// The height of a thumbnail's cell, in half rows.
fn thumbnail_cell_halves(ui: &CellRenderer) -> i32 {
    if ui.palette.has_color() && ui.canvas.charset.has_half_blocks() { 1 } else { 2 }
}
