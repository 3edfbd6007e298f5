//! The splits: each large tile's time, beside the best.

use game2048_app::{layout::Widget, scene::SplitLine, words::TileName};

use super::button::{draw_pill, pill_width};
use crate::{
    Rect,
    measures::{APART, CLOSE, PILL, TIGHT},
    renderer::{Align, PixelRenderer},
};

const LINE: f32 = 28.0;
/// The width of the patch that names a tile.
const TILE: f32 = 52.0;
/// Times have at least the width of this one, so that what follows them lines up.
const USUAL_TIME: &str = "00:00.0";

impl Widget<PixelRenderer<'_>> for Vec<SplitLine> {
    fn height(&self, ui: &PixelRenderer, _: f32) -> f32 {
        self.len() as f32 * ui.px(LINE)
    }

    fn draw(&self, ui: &mut PixelRenderer, mut area: Rect, _: Option<usize>) {
        for split in self {
            let line = area.cut_top(ui.px(LINE));
            draw_split(ui, split, line.centred(line.w, ui.even_px(PILL)));
        }
    }
}

fn draw_split(ui: &mut PixelRenderer, split: &SplitLine, mut line: Rect) {
    let colors = ui.theme.tile(split.tile);
    let patch = line.cut_left(ui.px(TILE));
    ui.rounded(patch, ui.px(TIGHT), colors.fill);
    let name = TileName(split.tile).to_string();
    ui.fitted_text(&name, ui.small(colors.ink).bold(), patch.inset(ui.px(TIGHT), 0.0));
    line.cut_left(ui.px(APART));

    let bold = ui.normal(ui.colors.page.strong).bold();
    let width = ui.text_width(&split.time, bold).max(ui.text_width(USUAL_TIME, bold));
    ui.text(&split.time, bold, line.cut_left(width), Align::Left);
    if let Some(gap) = &split.gap {
        draw_pill(ui, gap, line.cut_right(pill_width(ui, gap)));
    }
    let rest = line.inset(ui.px(CLOSE), 0.0);
    let words = split.best_in_words();
    let best = ui.fitted(&words, ui.small(ui.colors.page.muted), rest.w);
    ui.text(&words, best, rest, Align::Left);
}
