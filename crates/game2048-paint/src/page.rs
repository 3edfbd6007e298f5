//! A page: a heading over parts that scroll, in two columns if the window is wide.

use game2048_app::{
    Target,
    layout::{Spans, Stack},
    scene::{Focus, Page, PageId, Part, Scene, Width},
};

use crate::{
    Rect,
    header::{draw_heading, draw_notice, notice_height},
    measures::{APART, CLOSE, MARGIN, PADDING, TIGHT, TOUCH},
    renderer::{Align, Interaction, PixelRenderer},
};

const HEADING: f32 = 52.0;
const WIDEST_COLUMN: f32 = 560.0;
/// The least width of each of two columns.
const NARROWEST_COLUMN: f32 = 400.0;
const WIDEST_PAGE: f32 = 920.0;

pub fn draw(ui: &mut PixelRenderer, page: &Page, scene: &Scene) {
    let whole = ui.window.inset(ui.side_margin(), 0.0);
    let wide = whole.w.min(ui.px(WIDEST_PAGE));
    let wide_stack = match page.width {
        Width::Columns => two_columns(ui, &page.parts, wide),
        Width::Whole => Some(Stack::page(ui, &page.parts, wide)),
    };
    let width = if wide_stack.is_some() { wide } else { whole.w.min(ui.px(WIDEST_COLUMN)) };
    let mut stack = wide_stack.unwrap_or_else(|| Stack::page(ui, &page.parts, width));

    let mut area = whole.centred(width, whole.h);
    ui.backdrop(area.inset(-ui.px(APART), -ui.px(PADDING)));
    area.cut_top(ui.px(if width >= ui.px(WIDEST_COLUMN) { MARGIN } else { TIGHT }));
    let mut heading = area.cut_top(ui.px(HEADING));
    draw_heading(ui, &page.title, &mut heading);
    draw_remarks(ui, &page.remarks, heading);
    if let Some(text) = &scene.notice {
        area.cut_bottom(ui.px(APART));
        let width = width.min(ui.px(WIDEST_COLUMN));
        let notice = area.cut_bottom(notice_height(ui, text, width));
        draw_notice(ui, text, notice.centred(width, notice.h));
        area.cut_bottom(ui.px(TIGHT));
    }
    let gaps = [ui.px(CLOSE), ui.px(APART)];
    stack.pin_buttons(ui, &mut area, gaps, scene.focus);
    draw_scrolled(ui, page.id, &stack, area, scene.focus);
}

/// Draws `remarks` at the right of `area`, in small text if they need more than one line.
fn draw_remarks(ui: &mut PixelRenderer, remarks: &[String], mut area: Rect) {
    area.cut_left(ui.px(APART));
    let mut style = ui.normal(ui.colors.page.strong);
    let mut lines = ui.wrap_phrases(remarks, style, area.w);
    if lines.len() > 1 {
        style = ui.small(style.color);
        lines = ui.wrap_phrases(remarks, style, area.w);
    }
    ui.lines(&lines, style, &mut area.centred(area.w, style.height_of(&lines)), Align::Right);
}

/// Places `parts` in two columns of about the same length, if that suits them.
fn two_columns<'a>(ui: &PixelRenderer, parts: &'a [Part], width: f32) -> Option<Stack<'a, f32>> {
    let column = ((width - ui.px(MARGIN)) / 2.0).floor();
    if column < ui.px(NARROWEST_COLUMN) {
        return None;
    }
    let mut stack = Stack::page(ui, parts, column);
    let height = stack.height();
    // Text and buttons belong under what they are about, so they never start a column.
    let can_start = |&index: &usize| matches!(parts[index], Part::Group(_) | Part::Chart(_));
    let imbalance = |index: usize| (stack.places[index].y / height - 0.5).abs();
    let splits = (1..parts.len()).filter(can_start);
    let split = splits.min_by(|&one, &other| imbalance(one).total_cmp(&imbalance(other)))?;
    // A page of cards grows as choices are made, and must not be rearranged under the pointer.
    let has_cards = parts.iter().any(|part| matches!(part, Part::Cards(_)));
    let is_too_long = height > ui.window.h - ui.px(MARGIN + HEADING + APART);
    if !(has_cards || is_too_long) || imbalance(split) >= 0.4 {
        return None;
    }
    stack.split(split, width - column);
    Some(stack)
}

fn draw_scrolled(
    ui: &mut PixelRenderer,
    id: PageId,
    stack: &Stack<f32>,
    view: Rect,
    focus: Option<Focus>,
) {
    // The margins leave room for the focus ring, and a space at the end of the page.
    let spans = Spans::new(ui, stack, focus, [ui.px(CLOSE), ui.px(APART)]);
    let offset = ui.painter.scroll.offset(id, stack.parts, &spans, view.h).round();

    let strip = Rect { x: 0.0, w: ui.window.w, ..view };
    ui.clipped(strip, |ui| stack.draw(ui, view.moved(0.0, -offset), focus));
    if offset > 0.0 {
        ui.fill(Rect { h: ui.px(1.0), ..strip }, ui.colors.line);
    }
    let length = spans.length();
    let is_at_end = offset + 1.0 >= length - view.h;
    if !is_at_end {
        ui.fill(Rect { y: strip.bottom(), h: ui.px(1.0), ..strip }, ui.colors.line);
    }
    if offset <= 0.0 || is_at_end {
        ui.painter.momentum.stop();
    }
    if length > view.h {
        draw_scroll_bar(ui, view, offset, length);
    }
}

/// Draws a scroll bar in the margin right of `view`.
fn draw_scroll_bar(ui: &mut PixelRenderer, view: Rect, offset: f32, length: f32) {
    let lane = Rect { x: view.right(), w: ui.side_margin(), ..view }.inset(0.0, ui.px(CLOSE));
    let height = (lane.h * view.h / length).round().max(ui.px(TOUCH));
    let ratio = (length - view.h) / (lane.h - height).max(1.0);
    let thumb = Rect { y: lane.y + (offset / ratio).round(), h: height, ..lane };
    let (width, color) = match ui.target(lane, Target::ScrollBar(ratio)) {
        Interaction::Idle => (TIGHT, ui.colors.page.muted.mix(ui.colors.page.fill, 0.4)),
        Interaction::Hovered | Interaction::Pressed => (CLOSE, ui.colors.page.muted),
    };
    ui.capsule(thumb.centred(ui.even_px(width), height), color);
}
