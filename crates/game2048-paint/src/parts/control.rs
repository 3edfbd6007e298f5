//! Sliders, switches, text fields, progress bars and key caps.

use game2048_app::{
    Surface, Target, Track,
    color::Rgb,
    layout::Widget,
    scene::{Icon, MarkKind, Slider, TextField},
    words::{Percent, TileName},
};
use game2048_core::Tile;
use game2048_profile::settings::Switch;

use crate::{
    Rect,
    measures::{APART, CLOSE, PADDING, RADIUS, TIGHT},
    renderer::{Align, Interaction, PixelRenderer},
};

/// The height of a slider with a line of labels over its track.
const MARKED_SLIDER: f32 = 46.0;
const KNOB: f32 = 18.0;
/// The visible height of a control. Its click target is as high as its row.
pub const CONTROL: f32 = 32.0;
pub const SWITCH: f32 = 44.0;

/// Draws a slider without marks, as in a row.
pub fn draw_slider(ui: &mut PixelRenderer, slider: &Slider, area: Rect) {
    let (track, interaction) = draw_track(ui, slider, area, area);
    draw_knob(ui, slider, track, interaction);
}

impl Widget<PixelRenderer<'_>> for Slider {
    fn height(&self, ui: &PixelRenderer, _: f32) -> f32 {
        ui.px(MARKED_SLIDER)
    }

    fn draw(&self, ui: &mut PixelRenderer, area: Rect, _: Option<usize>) {
        let mut lane = area;
        let labels = lane.cut_top(ui.px(20.0));
        let (track, interaction) = draw_track(ui, self, lane, area);
        let mut taken = Vec::new();
        let mut mistakes: Vec<f32> = Vec::new();
        for mark in &self.marks {
            let at = point_at(self, mark.position, track);
            match mark.what {
                MarkKind::Tile(tile) => draw_tile_mark(ui, tile, at, labels, &mut taken),
                // Of mistakes that would cover each other, only the costliest is drawn.
                MarkKind::Mistake if mistakes.iter().any(|x| (x - at.x).abs() < ui.px(PADDING)) => {
                }
                MarkKind::Mistake => {
                    draw_mistake_mark(ui, at);
                    mistakes.push(at.x);
                }
            }
        }
        draw_knob(ui, self, track, interaction);
    }
}

/// Draws the track along the middle of `lane`, and makes all of `target` react to the pointer.
fn draw_track(
    ui: &mut PixelRenderer,
    slider: &Slider,
    lane: Rect,
    target: Rect,
) -> (Rect, Interaction) {
    let track = lane.centred(lane.w - ui.even_px(KNOB), ui.even_px(6.0));
    let interaction = ui.target(target, Target::Track(Track::new(slider, track.x, track.right())));
    ui.bar(track, slider.fraction(slider.position), ui.colors.accent_line);
    (track, interaction)
}

fn draw_knob(ui: &mut PixelRenderer, slider: &Slider, track: Rect, interaction: Interaction) {
    let side = ui.even_px(KNOB);
    let knob = point_at(slider, slider.position, track).centred(side, side);
    let color = ui.colors.accent_line;
    let halo = interaction.pick(0.0, ui.px(TIGHT), ui.px(CLOSE));
    ui.faded(0.25, |ui| ui.capsule(knob.inset(-halo, -halo), color));
    ui.capsule(knob, color);
}

fn draw_mistake_mark(ui: &mut PixelRenderer, at: Rect) {
    let side = ui.even_px(PADDING);
    let disc = at.centred(side, side);
    let surface = ui.theme.surface(ui.theme.alert());
    ui.capsule(disc, surface.fill);
    ui.sized_icon(Icon::Exclamation, side, disc, surface.strong);
}

/// Draws a peg on the track, and the tile's number over it unless another label has `taken` that
/// room.
fn draw_tile_mark(
    ui: &mut PixelRenderer,
    tile: Tile,
    at: Rect,
    labels: Rect,
    taken: &mut Vec<Rect>,
) {
    let colors = ui.theme.tile(tile);
    ui.capsule(at.centred(ui.even_px(TIGHT), ui.even_px(16.0)), colors.fill);
    let name = TileName(tile).to_string();
    let style = ui.small(colors.ink).bold();
    let middle = Rect { x: at.x, w: 0.0, ..labels };
    let label = middle.centred(ui.text_width(&name, style) + ui.px(CLOSE), style.line_height());
    let label = label.kept_within(labels);
    if taken.iter().all(|other| other.overlap(label).is_none()) {
        ui.rounded(label, ui.px(TIGHT), colors.fill);
        ui.text(&name, style, label, Align::Centre);
        taken.push(label.inset(-ui.px(2.0), 0.0));
    }
}

/// The point on `track` that stands for `position`.
fn point_at(slider: &Slider, position: usize, track: Rect) -> Rect {
    let x = track.x + (track.w * slider.fraction(position)).round();
    Rect::new(x, track.y + track.h / 2.0, 0.0, 0.0)
}

/// Draws a switch. The side of the knob shows its state, so colour is not needed.
pub fn draw_switch(ui: &mut PixelRenderer, state: Switch, area: Rect, row: Surface) {
    let mut track = area.centred(area.w, ui.even_px(26.0));
    let (knob, color) = match state {
        Switch::On => {
            ui.capsule(track, ui.colors.accent_line);
            (track.cut_right(track.h), ui.theme.surface(ui.colors.accent_line).strong)
        }
        Switch::Off => {
            ui.outline(track, f32::MAX, ui.px(2.0), row.muted);
            (track.cut_left(track.h).inset(ui.px(2.0), ui.px(2.0)), row.muted)
        }
    };
    ui.capsule(knob.inset(ui.px(TIGHT), ui.px(TIGHT)), color);
}

pub fn text_field_width(ui: &PixelRenderer, field: &TextField) -> f32 {
    let text = ui.text_width(&field.text(), ui.normal(Rgb::BLACK));
    (text + 2.0 * ui.px(APART) + ui.px(TIGHT)).max(ui.px(176.0))
}

pub fn draw_text_field(ui: &mut PixelRenderer, field: &TextField, area: Rect, has_focus: bool) {
    let card = ui.colors.card;
    let frame = area.centred(area.w, ui.px(CONTROL));
    ui.block(frame, card.fill);
    let (width, color) = if has_focus {
        (2.0, ui.colors.accent_line)
    } else {
        (1.0, card.muted.mix(card.fill, 0.3))
    };
    ui.outline(frame, ui.px(RADIUS), ui.px(width), color);

    let inside = frame.inset(ui.px(APART), 0.0);
    let text = field.text();
    let style = ui.fitted(&text, ui.normal(card.strong), inside.w);
    ui.text(&text, style, inside, Align::Left);
    if text.is_empty() {
        let beside_caret = inside.inset(ui.px(TIGHT), 0.0);
        ui.text(&field.placeholder, ui.normal(card.muted), beside_caret, Align::Left);
    }
    // The caret does not blink, so that the game uses no processor at rest.
    if has_focus {
        let caret = Rect { x: inside.x + ui.text_width(&field.before, style), w: 0.0, ..inside };
        ui.fill(caret.centred(ui.px(2.0), ui.px(20.0)), ui.colors.accent_line);
    }
}

pub fn draw_progress(ui: &mut PixelRenderer, Percent(percent): Percent, area: Rect) {
    let track = area.centred(area.w, ui.even_px(CLOSE));
    ui.bar(track, percent.min(100) as f32 / 100.0, ui.colors.accent_line);
}

fn key_cap_width(ui: &PixelRenderer, key: &str) -> f32 {
    (ui.text_width(key, ui.small(Rgb::BLACK)) + ui.px(APART)).max(ui.px(24.0))
}

pub fn key_caps_width(ui: &PixelRenderer, keys: &[String]) -> f32 {
    keys.iter().map(|key| key_cap_width(ui, key) + ui.px(TIGHT)).sum()
}

/// Draws as many of `keys` as fit, against the right of `area`.
pub fn draw_key_caps(ui: &mut PixelRenderer, keys: &[String], mut area: Rect) {
    let fitting = (0..=keys.len()).rfind(|&count| key_caps_width(ui, &keys[..count]) <= area.w);
    for key in keys[..fitting.unwrap_or(0)].iter().rev() {
        let slot = area.cut_right(key_cap_width(ui, key));
        let cap = slot.centred(slot.w, ui.px(24.0));
        ui.rounded(cap, ui.px(RADIUS / 2.0), ui.colors.page.fill);
        ui.outline(cap, ui.px(RADIUS / 2.0), ui.px(1.0), ui.colors.line);
        ui.text(key, ui.small(ui.colors.page.text), cap, Align::Centre);
        area.cut_right(ui.px(TIGHT));
    }
}
