//! A game: a column in a narrow window, and a side panel in a wide one.

use game2048_app::{
    layout::{GameAreas, GameSizes, SheetLayout, draw_extras},
    scene::{EdgePill, GameView, Pill, Scene},
};
use game2048_core::{Direction, Size};

use crate::{
    DESIGN_SIZE, Rect,
    board::{Grid, draw_board},
    header::{HEADER, draw_header, draw_notice, notice_height},
    measures::{APART, CLOSE, MARGIN, PADDING, PILL, TIGHT, TOUCH, WIDE},
    parts::button::{TOOLBAR, draw_pill, draw_toolbar, pill_width},
    renderer::PixelRenderer,
};

/// The room under the board. It holds any usual sheet, so that the board does not move for one.
const FOOTER: f32 = 156.0;
/// On a tall screen the room under the board grows to this, which holds a notice beside a sheet.
const ROOMY_FOOTER: f32 = 228.0;
const COLUMN: f32 = DESIGN_SIZE[0] - 2.0 * MARGIN;
/// The column is as wide as the board, unless the board is narrower than this.
const NARROWEST_COLUMN: f32 = 380.0;
const SIDE_PANEL: f32 = 380.0;
const LOWEST_SIDE_PANEL: f32 = 520.0;
/// On a smaller tile, a pill with a word would hide the tile's number.
const SMALLEST_TILE_FOR_WORDS: f32 = 60.0;

/// Draws `view` in whichever arrangement gives the larger board.
pub fn draw(ui: &mut PixelRenderer, view: &GameView, scene: &Scene) {
    let mut column = ui.window.inset(ui.side_margin(), 0.0);
    column.cut_top(ui.px(PADDING));
    column.cut_bottom(ui.px(CLOSE));
    let reserved = ui.px(HEADER + CLOSE + APART + FOOTER);
    let in_column = Grid::fitting(view.board.size(), Rect { h: column.h - reserved, ..column });

    let is_low = ui.window.h < ui.px(LOWEST_SIDE_PANEL);
    let [across, down] = if is_low { [PADDING, PADDING] } else { [WIDE, MARGIN] };
    let whole = ui.window.inset(ui.px(across), ui.px(down));
    let room = Rect { w: whole.w - ui.px(SIDE_PANEL + WIDE), ..whole };
    let beside = Grid::fitting(view.board.size(), room);

    if beside.tile > in_column.tile {
        draw_with_side_panel(ui, view, scene, beside, whole);
    } else {
        draw_in_column(ui, view, scene, in_column, column);
    }
}

/// `usual` is the board's grid when the header and the footer have their usual heights.
fn draw_in_column(ui: &mut PixelRenderer, view: &GameView, scene: &Scene, usual: Grid, area: Rect) {
    let is_wide_enough = usual.width >= ui.px(NARROWEST_COLUMN).min(0.95 * area.w);
    let width = if is_wide_enough { usual.width } else { ui.px(COLUMN).min(area.w) };
    let gaps = [ui.px(CLOSE), ui.px(APART)];
    let header = ui.px(HEADER);
    let toolbar = ui.px(TOOLBAR);
    let over_footer = header + gaps[0] + gaps[1];

    // A notice stands between the board and the sheet. It covers neither, so the board may shrink.
    let sheet = view.sheet.as_ref().map(|sheet| SheetLayout::new(ui, sheet, width));
    let notice = scene.notice.as_deref().map(|text| (text, notice_height(ui, text, width)));
    let between = if sheet.is_some() && notice.is_some() { ui.px(CLOSE) } else { 0.0 };
    let under_board = notice.map_or(0.0, |(_, height)| height)
        + between
        + sheet.as_ref().map_or(0.0, SheetLayout::height);
    let spare = area.h - over_footer - usual.height;
    let footer = spare.clamp(ui.px(FOOTER), ui.px(ROOMY_FOOTER)).max(under_board + toolbar);

    let grid = Grid::fitting(view.board.size(), Rect { h: area.h - over_footer - footer, ..area });
    let sizes = GameSizes { board: [grid.width, grid.height], width, header, toolbar };
    let areas = sizes.in_column(area, gaps, footer);
    ui.backdrop(areas.header.inset(-ui.px(CLOSE), -ui.px(TIGHT)));
    draw_header(ui, view, areas.header);

    // What fills the room moves up into the gap under the board, to keep clear of the toolbar.
    let mut room = areas.room.centred(width, under_board);
    room.y = room.y.min(areas.toolbar.y - ui.px(CLOSE) - room.h);
    if let Some((text, height)) = notice {
        draw_notice(ui, text, room.cut_top(height));
        room.cut_top(between);
    }
    let top = if sheet.is_some() { room.y } else { areas.toolbar.y };
    let backdrop = Rect { y: top, h: areas.toolbar.bottom() - top, ..room };
    ui.backdrop(backdrop.inset(-ui.px(CLOSE), -ui.px(TIGHT)));
    if let Some(sheet) = sheet {
        draw_sheet(ui, &sheet, room);
    }
    draw_toolbar(ui, view, scene.focus, areas.toolbar);
    draw_board_with_edges(ui, view, grid, areas.board);
}

fn draw_with_side_panel(
    ui: &mut PixelRenderer,
    view: &GameView,
    scene: &Scene,
    grid: Grid,
    area: Rect,
) {
    let sizes = GameSizes {
        board: [grid.width, grid.height],
        width: ui.px(SIDE_PANEL),
        header: ui.px(HEADER),
        toolbar: ui.px(TOOLBAR),
    };
    let height = grid.height.max(ui.px(LOWEST_SIDE_PANEL).min(area.h));
    let GameAreas { header, board, mut room, toolbar } =
        sizes.with_side_panel(area, ui.px(WIDE), height);
    let gap = ui.px(APART);
    ui.backdrop(Rect { h: height, ..header }.inset(-gap, -gap));
    draw_header(ui, view, header);
    draw_toolbar(ui, view, scene.focus, toolbar);
    if let Some(text) = &scene.notice {
        room.cut_bottom(ui.px(CLOSE));
        let height = notice_height(ui, text, room.w);
        draw_notice(ui, text, room.cut_bottom(height));
    }
    draw_side_sheet(ui, view, &mut room);
    room.cut_bottom(gap);
    draw_extras(ui, &view.side_parts, room, gap);
    draw_board_with_edges(ui, view, grid, board);
}

/// Draws the fuller sheet on a card if that fits, or else the shorter sheet without a card, unless
/// a long notice has left no room. Takes the sheet's room off the top of `room`.
fn draw_side_sheet(ui: &mut PixelRenderer, view: &GameView, room: &mut Rect) {
    let Some(sheet) = view.sheet_beside() else { return };
    let padding = ui.px(PADDING);
    let layout = SheetLayout::new(ui, sheet, room.w - 2.0 * padding);
    let card_height = layout.height() + 2.0 * padding;
    if ui.px(APART) + card_height <= room.h {
        room.cut_top(ui.px(APART));
        let card = room.cut_top(card_height);
        ui.faded(sheet.arrival, |ui| ui.card(card, ui.colors.card.fill));
        // Parts take their colours from the page, so the card stands in for it.
        let page = std::mem::replace(&mut ui.colors.page, ui.colors.card);
        draw_sheet(ui, &layout, card.inset(padding, padding));
        ui.colors.page = page;
    } else if let Some(sheet) = &view.sheet {
        room.cut_top(ui.px(CLOSE));
        let layout = SheetLayout::new(ui, sheet, room.w);
        if layout.height() <= room.h {
            draw_sheet(ui, &layout, room.cut_top(layout.height()));
        }
    }
}

fn draw_sheet(ui: &mut PixelRenderer, layout: &SheetLayout<f32>, area: Rect) {
    ui.faded(layout.sheet.arrival, |ui| layout.draw(ui, area));
}

fn draw_board_with_edges(ui: &mut PixelRenderer, view: &GameView, grid: Grid, area: Rect) {
    draw_board(ui, &view.board, grid, area);
    for edge in &view.edges {
        draw_edge(ui, edge, view.board.size(), grid, area);
    }
}

/// Draws a move's pill on the board's rim, at the side that the move sends the tiles to.
fn draw_edge(ui: &mut PixelRenderer, edge: &EdgePill, size: Size, grid: Grid, board: Rect) {
    let middle = middle_of_edge(edge.direction, size, grid, board);
    let has_words = !edge.pill.text.is_empty() && grid.tile >= ui.px(SMALLEST_TILE_FOR_WORDS);
    let (pill, area) = if has_words {
        (edge.pill.clone(), middle.centred(pill_width(ui, &edge.pill), ui.even_px(PILL)))
    } else {
        let side = (2.0 * (grid.tile / 6.0).round()).clamp(ui.even_px(18.0), ui.even_px(28.0));
        (Pill { text: String::new(), ..edge.pill }, middle.centred(side, side))
    };
    let area = area.kept_within(ui.window.inset(ui.px(TIGHT), 0.0));
    let target = area.centred(area.w.max(ui.px(TOUCH)), ui.px(TOUCH));
    let interaction = ui.clickable(target.kept_within(ui.window), edge.command);
    let rim = ui.px(interaction.pick(2.0, 4.0, 6.0));
    ui.capsule(area.inset(-rim, -rim), ui.theme.page);
    draw_pill(ui, &pill, area);
}

/// The point that a pill is centred on. At the left and the right it lies between two rows, where a
/// wide pill hides no number.
fn middle_of_edge(direction: Direction, size: Size, grid: Grid, board: Rect) -> Rect {
    let mut rim = board.inset(grid.gap / 2.0, grid.gap / 2.0);
    let between_rows = rim.y + (size.rows() / 2) as f32 * (grid.tile + grid.gap);
    match direction {
        Direction::Up => rim.cut_top(0.0),
        Direction::Down => rim.cut_bottom(0.0),
        Direction::Left => Rect::new(rim.x, between_rows, 0.0, 0.0),
        Direction::Right => Rect::new(rim.right(), between_rows, 0.0, 0.0),
    }
}
