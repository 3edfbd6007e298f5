//! A mistake on one card: its words, and three small boards.

use game2048_app::{
    color::Rgb,
    scene::{Comparison, Exhibit},
};

use crate::{
    Rect,
    board::Grid,
    brush::Brush,
    measures::{APART, CLOSE, MARGIN, PILL, TIGHT},
    text::Align,
};

/// Rather than have smaller ones, whose numbers cannot be read, the boards take further lines.
const SMALLEST_TILE: f32 = 26.0;
const LARGEST_TILE: f32 = 37.0;
/// Even for a small board, so that its caption fits.
const NARROWEST_EXHIBIT: f32 = 100.0;
/// Over a narrower board, the caption and the pill have a line each.
const CAPTION_BESIDE_PILL: f32 = 160.0;
const NARROWEST_WORDS: f32 = 260.0;

/// From the card's top left.
struct Layout {
    words: Rect,
    grid: Grid,
    /// Each with its caption.
    exhibits: Vec<Rect>,
    height: f32,
}

impl Brush<'_> {
    fn comparison_layout(&self, comparison: &Comparison, width: f32) -> Layout {
        let gap = self.px(APART);
        let mut rest = Rect::new(gap, gap, width - 2.0 * gap, 0.0);
        let size = comparison.boards[0].board.size();
        let largest = Grid::of_tiles(size, self.px(LARGEST_TILE));
        let fitting = |abreast: usize| {
            let w = (rest.w + gap) / abreast as f32 - gap;
            Grid::fitting(size, Rect::new(0.0, 0.0, w.min(largest.width), largest.height))
        };
        let is_legible = |&abreast: &usize| fitting(abreast).tile >= self.px(SMALLEST_TILE);
        let abreast = [3, 2].into_iter().find(is_legible).unwrap_or(1);
        let grid = fitting(abreast);
        let each = grid.width.max(self.px(NARROWEST_EXHIBIT));
        let all = (abreast as f32 * (each + gap) - gap).min(rest.w);

        let beside = rest.w - all - self.px(MARGIN);
        let words = if beside >= self.px(NARROWEST_WORDS) {
            let height = self.words_height(comparison, beside);
            let left = Rect { x: rest.x + self.px(TIGHT), w: beside, h: height, ..rest };
            rest = rest.cut_right(all);
            left
        } else {
            let above = rest.cut_top(self.words_height(comparison, rest.w));
            rest.cut_top(self.px(CLOSE));
            above
        };

        let mut exhibits = Vec::new();
        // With two abreast, it is the two outcomes that stand side by side.
        for line in comparison.boards.rchunks(abreast).rev() {
            let has_pill = line.iter().any(|exhibit| exhibit.pill.is_some());
            let has_two_lines = has_pill && each < self.px(CAPTION_BESIDE_PILL);
            let second_line = if has_two_lines { self.title_height() } else { 0.0 };
            let area =
                rest.cut_top(second_line + self.even_px(PILL) + self.px(TIGHT) + grid.height);
            let slots = area.columns(line.len(), gap);
            exhibits.extend(slots.map(|slot| slot.centred(each.min(slot.w), slot.h)));
            rest.cut_top(gap);
        }
        Layout { words, grid, exhibits, height: rest.y.max(words.bottom() + gap) }
    }

    fn comparison_lines(&self, comparison: &Comparison, width: f32) -> [Vec<String>; 2] {
        let style = self.normal(Rgb::BLACK);
        [
            self.wrap(&comparison.headline, style.bold(), width),
            self.wrap(&comparison.text, style, width),
        ]
    }

    fn words_height(&self, comparison: &Comparison, width: f32) -> f32 {
        let lines = self.comparison_lines(comparison, width).concat().len();
        lines as f32 * self.normal(Rgb::BLACK).line()
    }

    pub(super) fn comparison_height(&self, comparison: &Comparison, width: f32) -> f32 {
        self.comparison_layout(comparison, width).height
    }

    pub(super) fn comparison(&mut self, comparison: &Comparison, card: Rect) {
        let layout = self.comparison_layout(comparison, card.w);
        let on_card = |area: Rect| Rect { x: card.x + area.x, y: card.y + area.y, ..area };
        self.card(card, self.colors.card.fill);
        let mut words = on_card(layout.words);
        let [headline, text] = self.comparison_lines(comparison, words.w);
        self.lines(&headline, self.normal(self.colors.card.strong).bold(), &mut words, Align::Left);
        self.lines(&text, self.normal(self.colors.card.text), &mut words, Align::Left);
        for (exhibit, area) in comparison.boards.iter().zip(layout.exhibits) {
            self.exhibit(exhibit, layout.grid, on_card(area));
        }
    }

    fn exhibit(&mut self, exhibit: &Exhibit, grid: Grid, mut area: Rect) {
        let board = Rect { w: grid.width, ..area.cut_bottom(grid.height) };
        self.still_board(exhibit.board, grid, board);
        if let Some(cell) = exhibit.marked {
            self.ring(grid.cell(board, cell), grid, self.theme.alert());
        }

        area.cut_bottom(self.px(TIGHT));
        let mut line = area.cut_bottom(self.even_px(PILL));
        if let Some(pill) = &exhibit.pill {
            self.pill(pill, line.cut_left(self.pill_width(pill).min(line.w)));
            line.cut_left(self.px(CLOSE));
        }
        let has_own_line = area.h > 0.0;
        let caption = if has_own_line { area } else { line };
        self.text(&exhibit.caption, self.small(self.colors.card.text), caption, Align::Left);
    }
}
