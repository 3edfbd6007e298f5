//! The splits: each large tile's time, beside the best.

use game2048_app::{layout::Widget, scene::SplitLine, words};

use super::button::{draw_pill, pill_width};
use crate::{
    canvas::{Rect, Style, width},
    draw::CellRenderer,
};

impl Widget<CellRenderer<'_>> for Vec<SplitLine> {
    fn height(&self, _: &CellRenderer, _: i32) -> i32 {
        self.len() as i32
    }

    fn draw(&self, ui: &mut CellRenderer, mut area: Rect, _: Option<usize>) {
        for split in self {
            let mut line = area.cut_top(1);
            let name = format!("{:>4}", words::tile(split.tile, 4));
            ui.left(&name, line.cut_left(width(&name)), ui.palette.tile(ui.theme, split.tile));
            let time = format!("{:>7} ", split.time);
            ui.left(&time, line.cut_left(width(&time)), Style::PLAIN.bold());
            if let Some(gap) = &split.gap {
                draw_pill(ui, gap, line.cut_right(pill_width(gap).min(line.w)));
            }
            // A narrow line does without the word "best", and then without its time.
            let Some(time) = &split.best else { continue };
            let forms = [split.best_in_words(), time.clone()];
            if let Some(best) = forms.iter().find(|best| width(best) <= line.w) {
                ui.left(best, line, Style::PLAIN);
            }
        }
    }
}
