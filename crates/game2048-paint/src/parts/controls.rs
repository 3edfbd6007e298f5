//! Segmented choices, switches, text fields, progress bars and key caps.

use game2048_app::{
    Surface,
    color::Rgb,
    scene::{Choice, Segment, TextField},
    words::Percent,
};
use game2048_profile::settings::Switch;

use crate::{
    Rect,
    brush::{Brush, Contact},
    measures::{APART, CLOSE, RADIUS, TIGHT, TOUCH},
    text::Align,
};

/// What is seen of a control. Its target is as high as its row.
const CONTROL: f32 = 32.0;
pub const SWITCH: f32 = 44.0;

impl Brush<'_> {
    fn segment_width(&self, label: &str) -> f32 {
        (self.width(label, self.small(Rgb::BLACK).bold()) + 2.0 * self.px(APART))
            .max(self.px(TOUCH))
    }

    fn segments_width(&self, segments: &[Segment]) -> f32 {
        segments.iter().map(|segment| self.segment_width(segment.label)).sum()
    }

    /// With all its options.
    pub(super) fn choice_width(&self, choice: &Choice) -> f32 {
        choice.options.iter().map(|option| self.segment_width(option)).sum()
    }

    pub(super) fn wide_choice(&mut self, choice: &Choice, area: Rect, focus: Option<usize>) {
        let track = area.inset(0.0, self.px(TIGHT));
        self.choice(choice, area, track);
        if focus.is_some() {
            self.focus_ring(track);
        }
    }

    pub(super) fn row_choice(&mut self, choice: &Choice, area: Rect) {
        self.choice(choice, area, area.centred(area.w, self.px(CONTROL)));
    }

    fn choice(&mut self, choice: &Choice, area: Rect, track: Rect) {
        self.card(track, self.colors.panel.fill);
        let segments = choice.segments(|segments| self.segments_width(segments) <= area.w);
        let stretch = area.w / self.segments_width(&segments);
        let mut edge = area.x;
        for segment in segments {
            let left = edge.round();
            edge += self.segment_width(segment.label) * stretch;
            let target = Rect { x: left, w: edge.round() - left, ..area };
            let contact = self.clickable(target, Some(segment.command));
            let surface = if segment.is_chosen { self.colors.accent } else { self.colors.panel };
            let surface = self.touched(surface, contact);
            let rim = self.px(2.0);
            let face = Rect { y: track.y, h: track.h, ..target }.inset(rim, rim);
            if segment.is_chosen || contact != Contact::None {
                self.rounded(face, self.px(RADIUS) - rim, surface.fill);
            }
            let style = self.small(surface.text);
            self.figure(segment.label, if segment.is_chosen { style.bold() } else { style }, face);
        }
    }

    /// The knob's side tells its state, as well as the colour does.
    pub(super) fn switch(&mut self, state: Switch, area: Rect, row: Surface) {
        let mut track = area.centred(area.w, self.even_px(26.0));
        let (knob, color) = match state {
            Switch::On => {
                self.capsule(track, self.colors.accent_line);
                (track.cut_right(track.h), self.theme.surface(self.colors.accent_line).strong)
            }
            Switch::Off => {
                self.outline(track, f32::MAX, self.px(2.0), row.muted);
                (track.cut_left(track.h).inset(self.px(2.0), self.px(2.0)), row.muted)
            }
        };
        self.capsule(knob.inset(self.px(TIGHT), self.px(TIGHT)), color);
    }

    pub(super) fn text_field_width(&self, field: &TextField) -> f32 {
        let text = self.width(&field.text(), self.normal(Rgb::BLACK));
        (text + 2.0 * self.px(APART) + self.px(TIGHT)).max(self.px(176.0))
    }

    pub(super) fn text_field(&mut self, field: &TextField, area: Rect, has_focus: bool) {
        let card = self.colors.card;
        let frame = area.centred(area.w, self.px(CONTROL));
        self.block(frame, card.fill);
        let (width, color) = match has_focus {
            true => (2.0, self.colors.accent_line),
            false => (1.0, card.muted.mix(card.fill, 0.3)),
        };
        self.outline(frame, self.px(RADIUS), self.px(width), color);

        let inside = frame.inset(self.px(APART), 0.0);
        let text = field.text();
        let style = self.fitted(&text, self.normal(card.strong), inside.w);
        self.text(&text, style, inside, Align::Left);
        if text.is_empty() {
            let beside_caret = inside.inset(self.px(TIGHT), 0.0);
            self.text(&field.placeholder, self.normal(card.muted), beside_caret, Align::Left);
        }
        // It does not blink, since the game uses no processor at rest.
        if has_focus {
            let caret = Rect { x: inside.x + self.width(&field.before, style), w: 0.0, ..inside };
            self.fill(caret.centred(self.px(2.0), self.px(20.0)), self.colors.accent_line);
        }
    }

    pub(super) fn progress(&mut self, Percent(percent): Percent, area: Rect) {
        let track = area.centred(area.w, self.even_px(CLOSE));
        self.capsule(track, self.colors.line);
        let done = (track.w * percent.min(100) as f32 / 100.0).round();
        self.capsule(Rect { w: done, ..track }, self.colors.accent_line);
    }

    fn key_cap_width(&self, key: &str) -> f32 {
        (self.width(key, self.small(Rgb::BLACK)) + self.px(APART)).max(self.px(24.0))
    }

    pub(super) fn key_caps_width(&self, keys: &[String]) -> f32 {
        keys.iter().map(|key| self.key_cap_width(key) + self.px(TIGHT)).sum()
    }

    /// Against the right of `area`, as many as fit.
    pub(super) fn key_caps(&mut self, keys: &[String], mut area: Rect) {
        let fitting =
            (0..=keys.len()).rfind(|&count| self.key_caps_width(&keys[..count]) <= area.w);
        for key in keys[..fitting.unwrap_or(0)].iter().rev() {
            let slot = area.cut_right(self.key_cap_width(key));
            let cap = slot.centred(slot.w, self.px(24.0));
            self.rounded(cap, self.px(RADIUS / 2.0), self.colors.page.fill);
            self.outline(cap, self.px(RADIUS / 2.0), self.px(1.0), self.colors.line);
            self.text(key, self.small(self.colors.page.text), cap, Align::Centre);
            area.cut_right(self.px(TIGHT));
        }
    }
}
