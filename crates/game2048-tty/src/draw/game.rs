//! A game: a column in a narrow terminal, and a side panel in a wide one.

use game2048_app::{
    layout::{GameAreas, GameSizes, SheetLayout, Widget, draw_extras},
    scene::{EdgePill, Focus, GameView, Pill},
};
use game2048_core::Direction;

use super::{
    CellRenderer, TooSmall,
    board::draw_board,
    grid::Grid,
    header::{draw_header, draw_tall_header, header_height},
    parts::button::{draw_pill, draw_toolbar, pill_width},
};
use crate::canvas::Rect;

const NARROWEST: i32 = 36;
/// The width of the column over a narrower board, if the terminal has the room.
const COLUMN: i32 = 46;
const SIDE_PANEL: i32 = 36;
const WIDE_SIDE_PANEL: i32 = 48;
const LOWEST_SIDE_PANEL: i32 = 21;
/// The rows under the board. They hold any usual sheet, so that the board does not move for one.
const FOOTER: i32 = 4;

/// Draws `view` in `area`, from which a long notice has taken `borrowed` rows. The board stays
/// where it would be without the notice, if it can.
pub fn draw(
    ui: &mut CellRenderer,
    view: &GameView,
    focus: Option<Focus>,
    area: Rect,
    borrowed: i32,
) -> Result<(), TooSmall> {
    let smallest = Grid::smallest(view.board.size());
    let column = COLUMN.min(area.w);
    let header = header_height(view, column);
    let sheet = view.sheet.as_ref().map_or(0, |sheet| SheetLayout::new(ui, sheet, column).height());
    let footer = sheet + view.toolbar.height(ui, column);
    let columns = smallest.width().max(NARROWEST);
    let rows = header + smallest.height() + footer;
    if area.w < columns || area.h < rows {
        return Err(TooSmall { columns, rows });
    }
    let footer = footer.max((FOOTER - borrowed).min(area.h - rows + footer));
    let in_column =
        Grid::fitting(ui, view.board.size(), Rect { h: area.h - header - footer, ..area });

    let panel = if area.w >= 120 { WIDE_SIDE_PANEL } else { SIDE_PANEL };
    let room = Rect { w: area.w - panel - 3, ..area };
    let beside = Grid::fitting(ui, view.board.size(), room);
    let has_room = area.h >= LOWEST_SIDE_PANEL - borrowed && beside.width() <= room.w;
    if has_room && beside.is_nearly_as_large_as(in_column) {
        draw_with_side_panel(ui, view, focus, beside, area, panel);
    } else {
        draw_in_column(ui, view, focus, in_column, area, footer);
    }
    Ok(())
}

fn draw_in_column(
    ui: &mut CellRenderer,
    view: &GameView,
    focus: Option<Focus>,
    grid: Grid,
    area: Rect,
    footer: i32,
) {
    let width = grid.width().max(COLUMN.min(area.w));
    let header = header_height(view, width);
    let toolbar = view.toolbar.height(ui, width);
    // The board gets a blank row over it, if there is one to spare.
    let gap = i32::from(area.h > header + grid.height() + footer);
    let sizes = GameSizes { board: [grid.width(), grid.height()], width, header, toolbar };
    let areas = sizes.in_column(area, [gap, 0], footer);
    draw_header(ui, view, areas.header);
    draw_board_with_edges(ui, view, grid, areas.board);
    draw_toolbar(ui, view, focus, areas.toolbar);
    if let Some(sheet) = &view.sheet {
        let layout = SheetLayout::new(ui, sheet, width);
        layout.draw(ui, areas.room.centred(width, layout.height()));
    }
}

fn draw_with_side_panel(
    ui: &mut CellRenderer,
    view: &GameView,
    focus: Option<Focus>,
    grid: Grid,
    area: Rect,
    width: i32,
) {
    let gap = (area.w - grid.width() - width - 1).min(4);
    let height = grid.height().max(LOWEST_SIDE_PANEL).min(area.h);
    let toolbar = view.toolbar.height(ui, width);
    // The header takes its rows from the room, once it has chosen its form.
    let sizes = GameSizes { board: [grid.width(), grid.height()], width, header: 0, toolbar };
    let GameAreas { board, mut room, toolbar, .. } = sizes.with_side_panel(area, gap, height);
    draw_board_with_edges(ui, view, grid, board);
    draw_tall_header(ui, view, &mut room);
    draw_toolbar(ui, view, focus, toolbar);
    if let Some(sheet) = view.sheet_beside() {
        let layout = SheetLayout::new(ui, sheet, width - 4);
        let blank_row = i32::from(!sheet.title.is_empty() && !sheet.parts.is_empty());
        let inside = ui.frame(room.cut_top(layout.height() + blank_row + 2), ui.accent_ink());
        layout.draw(ui, inside.inset(1, 0));
    }
    room.cut_bottom(1);
    draw_extras(ui, &view.side_parts, room, 0);
}

fn draw_board_with_edges(ui: &mut CellRenderer, view: &GameView, grid: Grid, board: Rect) {
    draw_board(ui, &view.board, grid, board);
    // The compact grid has no frame to carry pills. The sheet still names the moves.
    if grid.has_frame() {
        for edge in &view.edges {
            draw_edge(ui, edge, grid, board);
        }
    }
}

/// Draws a move's pill on the board's frame, at the side that the move sends the tiles to.
fn draw_edge(ui: &mut CellRenderer, edge: &EdgePill, grid: Grid, mut board: Rect) {
    let has_words = 2 * pill_width(&edge.pill) < board.w;
    let pill =
        if has_words { edge.pill.clone() } else { Pill { text: String::new(), ..edge.pill } };
    let columns = pill_width(&pill);
    // Between two rows of tiles, a pill hides no number.
    let mut between_rows = Rect { y: board.y + grid.middle_gap(), h: 1, ..board };
    let place = match edge.direction {
        Direction::Up => board.cut_top(1).centred(columns, 1),
        Direction::Down => board.cut_bottom(1).centred(columns, 1),
        Direction::Left => between_rows.cut_left(columns),
        Direction::Right => between_rows.cut_right(columns),
    };
    draw_pill(ui, &pill, place);
    ui.canvas.clickable(place, edge.command);
}
