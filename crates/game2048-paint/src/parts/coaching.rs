//! The coach's findings: the moves' odds, and a mistake shown board by board.

use game2048_app::{
    color::Rgb,
    layout::Widget,
    scene::{BoardView, CaptionedBoard, Comparison, Odds, OddsForm, Pill},
    words::Chance,
};

use super::{
    button::{draw_pill, pill_width},
    draw_title, title_height,
};
use crate::{
    Rect,
    board::{Grid, draw_ring, draw_tiles, record_rows},
    measures::{APART, CLOSE, MARGIN, PILL, TIGHT},
    renderer::{Align, PixelRenderer},
};

/// The height of a pill with some room round it.
const ODDS_LINE: f32 = 30.0;
/// Numbers cannot be read on smaller tiles, so the boards take more lines instead.
const SMALLEST_TILE: f32 = 22.0;
const LARGEST_TILE: f32 = 37.0;
/// The least width for a board, so that its caption fits.
const NARROWEST_SLOT: f32 = 100.0;
/// Over a narrower board, the caption and the pill have a line each.
const CAPTION_BESIDE_PILL: f32 = 160.0;
const NARROWEST_WORDS: f32 = 260.0;

impl Widget<PixelRenderer<'_>> for Odds {
    fn height(&self, ui: &PixelRenderer, _: f32) -> f32 {
        if self.form == OddsForm::Line {
            return ui.px(ODDS_LINE);
        }
        let lines = if self.has_chances() { self.moves.len() } else { 1 };
        title_height(ui) + lines as f32 * ui.px(ODDS_LINE)
    }

    fn draw(&self, ui: &mut PixelRenderer, mut area: Rect, _: Option<usize>) {
        if self.form == OddsForm::Line {
            return draw_on_one_line(ui, self, area);
        }
        draw_title(ui, &self.title, &mut area);
        if !self.has_chances() {
            return draw_pills(ui, &self.brief(), area);
        }
        let widest = self.moves.iter().map(|(pill, _)| pill_width(ui, pill)).fold(0.0, f32::max);
        for (pill, chance) in &self.moves {
            let mut line = area.cut_top(ui.px(ODDS_LINE));
            draw_pill(ui, pill, line.cut_left(widest).centred(widest, ui.even_px(PILL)));
            if let Some(chance) = *chance {
                draw_chance(ui, chance, pill.tone.fill(ui.theme), line);
            }
        }
    }
}

fn draw_chance(ui: &mut PixelRenderer, chance: Chance, color: Option<Rgb>, mut line: Rect) {
    let style = ui.normal(ui.colors.page.strong).bold();
    let figure = line.cut_right(ui.text_width(&Chance(1.0).to_string(), style));
    ui.text(&chance.to_string(), style, figure, Align::Right);
    let track = line.centred(line.w - 2.0 * ui.px(APART), ui.even_px(CLOSE));
    ui.bar(track, chance.0 as f32, color.unwrap_or(ui.colors.accent_line));
}

fn draw_on_one_line(ui: &mut PixelRenderer, odds: &Odds, mut area: Rect) {
    let style = ui.small(ui.colors.page.muted).bold();
    let style = ui.fitted(&odds.title, style, 0.33 * area.w);
    let title = area.cut_left(ui.text_width(&odds.title, style) + ui.px(CLOSE));
    ui.text(&odds.title, style, title, Align::Left);
    draw_pills(ui, &odds.brief(), area);
}

/// Draws `pills` from the left of `line`, all at the same width.
fn draw_pills(ui: &mut PixelRenderer, pills: &[Pill], line: Rect) {
    let gap = ui.px(TIGHT);
    let widest = pills.iter().map(|pill| pill_width(ui, pill)).fold(0.0, f32::max);
    let used = Rect { w: (pills.len() as f32 * (widest + gap) - gap).min(line.w), ..line };
    for (pill, slot) in pills.iter().zip(used.columns(pills.len(), gap)) {
        draw_pill(ui, pill, slot.centred(slot.w, ui.even_px(PILL)));
    }
}

/// The places of a comparison's pieces, from the card's top left corner.
struct ComparisonLayout {
    words: Rect,
    grid: Grid,
    /// The area of each board together with its caption.
    slots: Vec<Rect>,
    height: f32,
}

fn lay_out(ui: &PixelRenderer, comparison: &Comparison, width: f32) -> ComparisonLayout {
    let gap = ui.px(APART);
    let mut rest = Rect::new(gap, gap, width - 2.0 * gap, 0.0);
    let size = comparison.boards[0].board.size();
    let largest = Grid::of_tiles(size, ui.px(LARGEST_TILE));
    let fitting = |per_line: usize| {
        let w = (rest.w + gap) / per_line as f32 - gap;
        Grid::fitting(size, Rect::new(0.0, 0.0, w.min(largest.width), largest.height))
    };
    let is_legible = |&per_line: &usize| fitting(per_line).tile >= ui.px(SMALLEST_TILE);
    let per_line = [3, 2].into_iter().find(is_legible).unwrap_or(1);
    let grid = fitting(per_line);
    let each = grid.width.max(ui.px(NARROWEST_SLOT));
    let all = (per_line as f32 * (each + gap) - gap).min(rest.w);

    let beside = rest.w - all - ui.px(MARGIN);
    let words = if beside >= ui.px(NARROWEST_WORDS) {
        let height = words_height(ui, comparison, beside);
        let left = Rect { x: rest.x + ui.px(TIGHT), w: beside, h: height, ..rest };
        rest = rest.cut_right(all);
        left
    } else {
        let above = rest.cut_top(words_height(ui, comparison, rest.w));
        rest.cut_top(ui.px(CLOSE));
        above
    };

    let mut slots = Vec::new();
    // If only two boards fit on a line, the two outcomes share one.
    for line in comparison.boards.rchunks(per_line).rev() {
        let has_pill = line.iter().any(|captioned| captioned.pill.is_some());
        let has_two_lines = has_pill && each < ui.px(CAPTION_BESIDE_PILL);
        let second_line = if has_two_lines { title_height(ui) } else { 0.0 };
        let area = rest.cut_top(second_line + ui.even_px(PILL) + ui.px(TIGHT) + grid.height);
        let columns = area.columns(line.len(), gap);
        slots.extend(columns.map(|slot| slot.centred(each.min(slot.w), slot.h)));
        rest.cut_top(gap);
    }
    ComparisonLayout { words, grid, slots, height: rest.y.max(words.bottom() + gap) }
}

fn wrap_words(ui: &PixelRenderer, comparison: &Comparison, width: f32) -> [Vec<String>; 2] {
    let style = ui.normal(Rgb::BLACK);
    [ui.wrap(&comparison.headline, style.bold(), width), ui.wrap(&comparison.text, style, width)]
}

fn words_height(ui: &PixelRenderer, comparison: &Comparison, width: f32) -> f32 {
    let lines = wrap_words(ui, comparison, width).concat().len();
    lines as f32 * ui.normal(Rgb::BLACK).line_height()
}

impl Widget<PixelRenderer<'_>> for Comparison {
    fn height(&self, ui: &PixelRenderer, width: f32) -> f32 {
        lay_out(ui, self, width).height
    }

    fn draw(&self, ui: &mut PixelRenderer, card: Rect, focus: Option<usize>) {
        let layout = lay_out(ui, self, card.w);
        ui.card(card, ui.colors.card.fill);
        ui.focus_ring(card, focus.is_some());
        let mut words = layout.words.moved(card.x, card.y);
        let [headline, text] = wrap_words(ui, self, words.w);
        ui.lines(&headline, ui.normal(ui.colors.card.strong).bold(), &mut words, Align::Left);
        ui.lines(&text, ui.normal(ui.colors.card.text), &mut words, Align::Left);
        for (captioned, area) in self.boards.iter().zip(layout.slots) {
            draw_captioned_board(ui, captioned, layout.grid, area.moved(card.x, card.y));
        }
    }
}

fn draw_captioned_board(
    ui: &mut PixelRenderer,
    captioned: &CaptionedBoard,
    grid: Grid,
    mut area: Rect,
) {
    let board = Rect { w: grid.width, ..area.cut_bottom(grid.height) };
    draw_tiles(ui, &BoardView::at_rest(captioned.board), grid, board);
    record_rows(ui, captioned.board, board);
    if let Some(cell) = captioned.marked {
        draw_ring(ui, grid.cell(board, cell), grid, ui.theme.alert());
    }

    area.cut_bottom(ui.px(TIGHT));
    let mut line = area.cut_bottom(ui.even_px(PILL));
    if let Some(pill) = &captioned.pill {
        draw_pill(ui, pill, line.cut_left(pill_width(ui, pill).min(line.w)));
        line.cut_left(ui.px(CLOSE));
    }
    let has_own_line = area.h > 0.0;
    let caption = if has_own_line { area } else { line };
    ui.text(&captioned.caption, ui.small(ui.colors.card.text), caption, Align::Left);
}
