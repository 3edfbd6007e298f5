//! Switches, text fields, progress bars and sliders.

use game2048_app::{
    Target, Track,
    layout::Widget,
    scene::{MarkKind, Slider, TextField},
    words::TileName,
};
use game2048_assets::say;
use game2048_profile::settings::Switch;

use super::chart::draw_label_at;
use crate::{
    canvas::{Color, Emphasis, Rect, Style, point, width},
    draw::CellRenderer,
};

pub const SWITCH: i32 = 7;
/// The width of a text field: the longest seed, the caret after it, and the brackets.
pub const TEXT_FIELD: i32 = 23;

pub fn draw_switch(ui: &mut CellRenderer, state: Switch, area: Rect) {
    let (text, style) = match state {
        Switch::On => (format!("{} ●", say!("label-on")), ui.accent().bold()),
        Switch::Off => (format!("○ {}", say!("label-off")), ui.panel()),
    };
    ui.canvas.fill(area, style);
    ui.centre(&text, area, style);
}

pub fn draw_text_field(ui: &mut CellRenderer, field: &TextField, mut area: Rect, has_focus: bool) {
    let style = ui.panel();
    ui.canvas.fill(area, style);
    let has_fill = style.fill != Color::Default;
    ui.left(if has_fill { " " } else { "[" }, area.cut_left(1), style);
    ui.left(if has_fill { " " } else { "]" }, area.cut_right(1), style);
    // A long text loses its start, so that the caret stays in view.
    let mut starts = field.before.char_indices().map(|(start, _)| &field.before[start..]);
    let before = starts.find(|rest| width(rest) < area.w).unwrap_or_default();
    let text = format!("{before}{}", field.after);
    let shown = if text.is_empty() { &field.placeholder } else { &text };
    ui.left(shown, area, if text.is_empty() { style } else { style.bold() });
    if has_focus {
        let caret = Rect { x: area.x + width(before), w: 1, ..area };
        ui.canvas.emphasise(caret, Emphasis::Reverse);
    }
}

/// Draws a line that is heavy for its first `done` cells. A long label may have left no room for it.
pub fn draw_track(ui: &mut CellRenderer, mut line: Rect, done: i32) {
    if line.w <= 0 {
        return;
    }
    let heavy = line.cut_left(done);
    ui.canvas.text(heavy.x, line.y, &"━".repeat(done as usize), ui.accent_ink());
    ui.canvas.text(line.x, line.y, &"─".repeat(line.w as usize), Style::PLAIN.faint());
}

pub fn draw_slider(ui: &mut CellRenderer, slider: &Slider, line: Rect) {
    let knob = column_of(slider, slider.position, line);
    draw_track(ui, line, knob - line.x);
    for mark in &slider.marks {
        let (sign, style) = match mark.what {
            MarkKind::Tile(_) => ('┴', Style::PLAIN),
            MarkKind::Mistake => ('!', ui.alert().bold()),
        };
        ui.canvas.sign(column_of(slider, mark.position, line), line.y, sign, style);
    }
    ui.canvas.sign(knob, line.y, '●', Style::PLAIN.bold());
    let [left, right] = [line.x, line.right() - 1].map(|column| point(column, line.y).x);
    ui.canvas.add_target(line, Target::Track(Track::new(slider, left, right)));
}

impl Widget<CellRenderer<'_>> for Slider {
    fn height(&self, _: &CellRenderer, _: i32) -> i32 {
        2
    }

    fn draw(&self, ui: &mut CellRenderer, mut area: Rect, _: Option<usize>) {
        let labels = area.cut_top(1);
        let mut taken = Vec::new();
        for mark in &self.marks {
            if let MarkKind::Tile(tile) = mark.what {
                let x = column_of(self, mark.position, area);
                let style = ui.palette.tile(ui.theme, tile);
                draw_label_at(ui, &TileName(tile).to_string(), x, labels, style, &mut taken);
            }
        }
        draw_slider(ui, self, area);
    }
}

fn column_of(slider: &Slider, position: usize, line: Rect) -> i32 {
    line.x + (slider.fraction(position) * (line.w - 1) as f32).round() as i32
}
