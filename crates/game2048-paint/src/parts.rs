//! The widgets: how high each type of part is in pixels, and how it is drawn.

pub mod button;
mod calendar;
mod chart;
mod choice;
mod coaching;
mod control;
mod group;
mod splits;
mod text;

use game2048_app::color::Rgb;

use crate::{
    Rect,
    measures::TIGHT,
    renderer::{Align, PixelRenderer},
};

/// The height of the small title over a group or a chart.
fn title_height(ui: &PixelRenderer) -> f32 {
    ui.small(Rgb::BLACK).line_height() + ui.px(TIGHT)
}

/// Draws a part's small title, and takes its room off the top of `area`.
fn draw_title(ui: &mut PixelRenderer, title: &str, area: &mut Rect) {
    let style = ui.small(ui.colors.page.muted).bold();
    let line = area.cut_top(title_height(ui)).cut_top(style.line_height());
    ui.text(title, style, line.inset(ui.px(2.0), 0.0), Align::Left);
}
