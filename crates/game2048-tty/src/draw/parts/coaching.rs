//! The coach's findings: the moves' odds, and a mistake shown board by board.

use game2048_app::{
    layout::Widget,
    scene::{BoardView, CaptionedBoard, Comparison, Odds, OddsForm, Pill, Tone},
    words::Chance,
};

use super::{
    button::{draw_pill, flow, flow_height, pill_width},
    control::draw_track,
    draw_titled_frame,
};
use crate::{
    canvas::{Rect, Style, width},
    draw::{
        CellRenderer,
        board::{draw_board, draw_ring},
        grid::Grid,
        wrap,
    },
};

/// In a lower terminal, the boards are compact.
const LOWEST_WITH_FRAMES: i32 = 36;
/// The width of the frame, and of a space inside it on each side.
const SIDES: i32 = 4;

fn widths(pills: &[Pill]) -> Vec<i32> {
    pills.iter().map(pill_width).collect()
}

/// The title and the moves, all as pills. Without chances the title names no tile, and is left out
/// if it would cost a line.
fn on_one_line(odds: &Odds, columns: i32) -> Vec<Pill> {
    let title = Pill { icon: None, text: odds.title.clone(), tone: Tone::Quiet };
    let whole = [vec![title], odds.brief()].concat();
    let has_title = odds.has_chances() || flow_height(&widths(&whole), columns) == 1;
    if has_title { whole } else { odds.brief() }
}

impl Widget<CellRenderer<'_>> for Odds {
    fn height(&self, _: &CellRenderer, columns: i32) -> i32 {
        if self.form == OddsForm::Line {
            return flow_height(&widths(&on_one_line(self, columns)), columns);
        }
        let title = wrap(&self.title, columns - 2).len() as i32;
        if self.has_chances() {
            title + self.moves.len() as i32
        } else {
            title + flow_height(&widths(&self.brief()), columns)
        }
    }

    fn draw(&self, ui: &mut CellRenderer, whole: Rect, _: Option<usize>) {
        if self.form == OddsForm::Line {
            return draw_pills(ui, &on_one_line(self, whole.w), whole);
        }
        let mut area = whole.inset(1, 0);
        ui.lines(&wrap(&self.title, area.w), &mut area, Style::PLAIN.bold());
        if !self.has_chances() {
            return draw_pills(ui, &self.brief(), Rect { y: area.y, ..whole });
        }
        let widest = self.moves.iter().map(|(pill, _)| pill_width(pill)).max().unwrap_or(0);
        for (pill, chance) in &self.moves {
            let mut line = area.cut_top(1);
            draw_pill(ui, pill, line.cut_left(widest));
            let Some(chance) = chance else { continue };
            let figure = line.cut_right(width(&Chance(1.0).to_string()));
            ui.right(&chance.to_string(), figure, Style::PLAIN.bold());
            let track = line.centred(line.w - 2, 1);
            draw_track(ui, track, (f64::from(track.w) * chance.0).round() as i32);
        }
    }
}

fn draw_pills(ui: &mut CellRenderer, pills: &[Pill], area: Rect) {
    for (pill, place) in pills.iter().zip(flow(&widths(pills), area)) {
        draw_pill(ui, pill, place);
    }
}

struct ComparisonLayout {
    headline: Vec<String>,
    text: Vec<String>,
    grid: Grid,
    /// The width of a board with its caption.
    slot_width: i32,
    per_line: usize,
}

fn caption_width(captioned: &CaptionedBoard) -> i32 {
    captioned.pill.as_ref().map_or(0, |pill| pill_width(pill) + 1) + width(&captioned.caption)
}

fn lay_out(ui: &CellRenderer, comparison: &Comparison, columns: i32) -> ComparisonLayout {
    let size = comparison.boards[0].board.size();
    let framed = Grid::smallest_with_frame(size);
    let has_room = ui.canvas.area.h >= LOWEST_WITH_FRAMES && framed.width() <= columns - 2;
    let grid = if has_room { framed } else { Grid::smallest(size) };
    let slot_width = comparison.boards.iter().map(caption_width).fold(grid.width(), i32::max);
    ComparisonLayout {
        headline: wrap(&comparison.headline, columns - SIDES),
        text: wrap(&comparison.text, columns - SIDES),
        grid,
        slot_width,
        per_line: ((columns - SIDES + 1) / (slot_width + 1)).clamp(1, 3) as usize,
    }
}

impl Widget<CellRenderer<'_>> for Comparison {
    fn height(&self, ui: &CellRenderer, columns: i32) -> i32 {
        let ComparisonLayout { headline, text, grid, per_line, .. } = lay_out(ui, self, columns);
        let lines = self.boards.len().div_ceil(per_line) as i32;
        (headline.len() + text.len()) as i32 + lines * (1 + grid.height()) + 2
    }

    fn draw(&self, ui: &mut CellRenderer, area: Rect, focus: Option<usize>) {
        let ComparisonLayout { headline, text, grid, slot_width, per_line } =
            lay_out(ui, self, area.w);
        let inside = draw_titled_frame(ui, "", area, focus.is_some());
        let mut rest = inside.centred(area.w - SIDES, inside.h);
        ui.lines(&headline, &mut rest, Style::PLAIN.bold());
        ui.lines(&text, &mut rest, Style::PLAIN);
        // If only two boards fit on a line, the two outcomes share one.
        for line in self.boards.rchunks(per_line).rev() {
            let slots = rest.cut_top(1 + grid.height());
            let slots = Rect { w: slots.w + 1, ..slots }.columns(line.len(), 0);
            for (captioned, slot) in line.iter().zip(slots) {
                draw_captioned_board(ui, captioned, grid, slot.centred(slot_width, slot.h));
            }
        }
    }
}

fn draw_captioned_board(
    ui: &mut CellRenderer,
    captioned: &CaptionedBoard,
    grid: Grid,
    mut area: Rect,
) {
    let mut line = area.cut_top(1);
    if let Some(pill) = &captioned.pill {
        draw_pill(ui, pill, line.cut_left(pill_width(pill)));
        line.cut_left(1);
    }
    ui.left(&captioned.caption, line, Style::PLAIN);
    let board = area.cut_left(grid.width());
    draw_board(ui, &BoardView::at_rest(captioned.board), grid, board);
    if let Some(cell) = captioned.marked {
        draw_ring(ui, cell, grid, board, ui.alert());
    }
}
