//! A page: a heading over parts that scroll.

use game2048_app::{
    Scroll, Target,
    layout::{Spans, Stack},
    scene::{Focus, Page},
};
use game2048_assets::say;

use super::{CellRenderer, TooSmall, wrap_phrases};
use crate::canvas::{Rect, Style, width};

const NARROWEST: i32 = 36;
const LOWEST: i32 = 7;
const WIDEST: i32 = 69;
const HIGHEST: i32 = 50;
/// With this many rows or more, a blank row follows the heading.
const ROOMY: i32 = 20;

pub fn draw(
    ui: &mut CellRenderer,
    page: &Page,
    focus: Option<Focus>,
    area: Rect,
    scroll: &mut Scroll,
) -> Result<(), TooSmall> {
    if area.w < NARROWEST || area.h < LOWEST {
        return Err(TooSmall { columns: NARROWEST, rows: LOWEST });
    }
    let mut view = area.centred(area.w.min(WIDEST), area.h.min(HIGHEST));
    let mut heading = view.cut_top(1);
    ui.heading(&page.title, &mut heading);
    view.cut_top(i32::from(view.h >= ROOMY && page.remarks.is_empty()));
    ui.centred_lines(&wrap_phrases(&page.remarks, view.w - 2), &mut view, Style::PLAIN.bold());
    let mut stack = Stack::page(ui, &page.parts, view.w);
    stack.pin_buttons(ui, &mut view, [0, 0], focus);
    let last_row = view.cut_bottom(i32::from(stack.height() > view.h));

    let spans = Spans::new(ui, &stack, focus, [0, 0]);
    let offset = scroll.offset(page.id, stack.parts, &spans, view.h as f32) as i32;
    ui.canvas.clip = view;
    stack.draw(ui, view.moved(0, -offset), focus);
    ui.canvas.clip = ui.canvas.area;

    let step = (view.h - 2) as f32;
    if offset > 0 {
        draw_more(ui, say!("label-more-above"), heading, -step);
    }
    if stack.height() - offset > view.h {
        draw_more(ui, say!("label-more-below"), last_row, step);
    }
    Ok(())
}

/// Draws a label that says that the page goes on. A click on it scrolls by `rows`.
fn draw_more(ui: &mut CellRenderer, label: String, mut line: Rect, rows: f32) {
    let area = line.cut_right(width(&label) + 1);
    ui.left(&label, area, Style::PLAIN);
    ui.canvas.add_target(area, Target::Scroll(rows));
}
