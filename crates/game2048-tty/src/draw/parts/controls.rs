//! Segmented choices, switches, sliders, text fields and progress bars.

use game2048_app::{
    Target, Track,
    scene::{Choice, Marked, Segment, Slider, TextField},
    words::{Percent, TileName},
};
use game2048_assets::say;
use game2048_profile::settings::Switch;

use crate::{
    canvas::{Area, Color, Emphasis, Look, point, width},
    draw::Pen,
};

pub const SWITCH: i32 = 7;
/// The longest seed, the caret after it, and the brackets.
pub const TEXT_FIELD: i32 = 23;

fn segments_width(segments: &[Segment]) -> i32 {
    segments.iter().map(|segment| width(segment.label) + 2).sum()
}

/// With all its options.
pub fn choice_width(choice: &Choice) -> i32 {
    choice.options.iter().map(|option| width(option) + 2).sum()
}

impl Pen<'_> {
    /// From the left of `line`.
    pub(super) fn choice(&mut self, choice: &Choice, mut line: Area) {
        for segment in choice.segments(|segments| segments_width(segments) <= line.w) {
            let look = if segment.is_chosen { self.accent().bold() } else { self.panel() };
            // Brackets tell the chosen one without colour.
            let text = match look.fill {
                Color::Default if segment.is_chosen => format!("[{}]", segment.label),
                _ => format!(" {} ", segment.label),
            };
            let place = line.cut_left(width(&text).min(line.w));
            self.left(&text, place, look);
            self.canvas.clickable(place, Some(segment.command));
        }
    }

    pub(super) fn switch(&mut self, state: Switch, area: Area) {
        let (text, look) = match state {
            Switch::On => (format!("{} ●", say!("label-on")), self.accent().bold()),
            Switch::Off => (format!("○ {}", say!("label-off")), self.panel()),
        };
        self.canvas.fill(area, look);
        self.centre(&text, area, look);
    }

    pub(super) fn text_field(&mut self, field: &TextField, mut area: Area, has_focus: bool) {
        let look = self.panel();
        self.canvas.fill(area, look);
        let has_fill = look.fill != Color::Default;
        self.left(if has_fill { " " } else { "[" }, area.cut_left(1), look);
        self.left(if has_fill { " " } else { "]" }, area.cut_right(1), look);
        // A long text loses its start, so that the caret stays in view.
        let mut starts = field.before.char_indices().map(|(start, _)| &field.before[start..]);
        let before = starts.find(|rest| width(rest) < area.w).unwrap_or_default();
        let text = format!("{before}{}", field.after);
        let shown = if text.is_empty() { &field.placeholder } else { &text };
        self.left(shown, area, if text.is_empty() { look } else { look.bold() });
        if has_focus {
            let caret = Area { x: area.x + width(before), w: 1, ..area };
            self.canvas.emphasise(caret, Emphasis::Reverse);
        }
    }

    pub(super) fn progress(&mut self, Percent(percent): Percent, line: Area) {
        self.track(line, line.w * percent.min(100) as i32 / 100);
    }

    /// Heavy for the first `done` cells.
    pub(super) fn track(&mut self, mut line: Area, done: i32) {
        let heavy = line.cut_left(done);
        self.canvas.text(heavy.x, line.y, &"━".repeat(done as usize), self.accent_ink());
        self.canvas.text(line.x, line.y, &"─".repeat(line.w as usize), Look::PLAIN.faint());
    }

    pub(super) fn slider(&mut self, slider: &Slider, line: Area) {
        let knob = column_of(slider, slider.position, line);
        self.track(line, knob - line.x);
        for mark in &slider.marks {
            let (sign, look) = match mark.what {
                Marked::Tile(_) => ('┴', Look::PLAIN),
                Marked::Mistake => ('!', self.alert().bold()),
            };
            self.canvas.sign(column_of(slider, mark.position, line), line.y, sign, look);
        }
        self.canvas.sign(knob, line.y, '●', Look::PLAIN.bold());
        let [left, right] = [line.x, line.x + line.w - 1].map(|column| point(column, line.y).x);
        self.canvas.add_target(line, Target::Track(Track::new(slider, left, right)));
    }

    pub(super) fn marked_slider(&mut self, slider: &Slider, mut area: Area) {
        let labels = area.cut_top(1);
        let mut taken = Vec::new();
        for mark in &slider.marks {
            if let Marked::Tile(tile) = mark.what {
                let x = column_of(slider, mark.position, area);
                let look = self.palette.tile(self.theme, tile);
                self.label_at(&TileName(tile).to_string(), x, labels, look, &mut taken);
            }
        }
        self.slider(slider, area);
    }
}

fn column_of(slider: &Slider, position: usize, line: Area) -> i32 {
    line.x + (slider.share(position) * (line.w - 1) as f32).round() as i32
}
