//! Choices: segments, tabs and cards.

use game2048_app::{
    Surface,
    color::Rgb,
    layout::Widget,
    scene::{Art, Card, Choice, ChoiceItem, Swatch, Tab},
};
use game2048_core::Board;

use super::control::CONTROL;
use crate::{
    Rect,
    board::draw_thumbnail,
    measures::{APART, CLOSE, RADIUS, TIGHT, TOUCH},
    renderer::{Align, PixelRenderer},
};

const TABS: f32 = 48.0;
const NARROWEST_CARD: f32 = 104.0;
const MOST_CARDS_ACROSS: usize = 3;
const CARD_PICTURE: f32 = 76.0;
const SWATCH: f32 = 40.0;

fn segment_width(ui: &PixelRenderer, label: &str) -> f32 {
    (ui.text_width(label, ui.small(Rgb::BLACK).bold()) + 2.0 * ui.px(APART)).max(ui.px(TOUCH))
}

fn segments_width(ui: &PixelRenderer, segments: &[ChoiceItem<str>]) -> f32 {
    segments.iter().map(|segment| segment_width(ui, segment.option)).sum()
}

/// The width of `choice` with all its options shown.
pub fn choice_width(ui: &PixelRenderer, choice: &Choice) -> f32 {
    choice.options.iter().map(|option| segment_width(ui, option)).sum()
}

impl Widget<PixelRenderer<'_>> for Choice {
    fn height(&self, ui: &PixelRenderer, _: f32) -> f32 {
        ui.px(TOUCH)
    }

    fn draw(&self, ui: &mut PixelRenderer, area: Rect, focus: Option<usize>) {
        let track = area.inset(0.0, ui.px(TIGHT));
        draw_segments(ui, self, area, track);
        ui.focus_ring(track, focus.is_some());
    }
}

pub fn draw_row_choice(ui: &mut PixelRenderer, choice: &Choice, area: Rect) {
    draw_segments(ui, choice, area, area.centred(area.w, ui.px(CONTROL)));
}

/// Draws the options that fit on `track`. Their click targets are as high as `area`.
fn draw_segments(ui: &mut PixelRenderer, choice: &Choice, area: Rect, track: Rect) {
    ui.card(track, ui.colors.panel.fill);
    let segments = choice.segments(|segments| segments_width(ui, segments) <= area.w);
    let stretch = area.w / segments_width(ui, &segments);
    let mut edge = area.x;
    for segment in segments {
        let left = edge.round();
        edge += segment_width(ui, segment.option) * stretch;
        let target = Rect { x: left, w: edge.round() - left, ..area };
        let surface = if segment.is_chosen { ui.colors.accent } else { ui.colors.panel };
        let surface = ui.button(target, Some(segment.command), surface);
        let rim = ui.px(2.0);
        let face = Rect { y: track.y, h: track.h, ..target }.inset(rim, rim);
        if segment.is_chosen || surface != ui.colors.panel {
            ui.rounded(face, ui.px(RADIUS) - rim, surface.fill);
        }
        let style = ui.small(surface.text);
        ui.fitted_text(segment.option, if segment.is_chosen { style.bold() } else { style }, face);
    }
}

impl Widget<PixelRenderer<'_>> for Choice<Tab> {
    fn height(&self, ui: &PixelRenderer, _: f32) -> f32 {
        ui.px(TABS)
    }

    fn draw(&self, ui: &mut PixelRenderer, card: Rect, focus: Option<usize>) {
        ui.card(card, ui.colors.card.fill);
        ui.focus_ring(card, focus.is_some());

        for (item, area) in self.items().zip(card.columns(self.options.len(), 0.0)) {
            let ChoiceItem { option: tab, command, is_chosen } = item;
            let fill = if is_chosen { ui.theme.highlight() } else { ui.colors.card.fill };
            let surface = ui.button(area, Some(command), ui.theme.surface(fill));
            // Clipping the whole card gives the first and last tabs their round corners.
            ui.clipped(area, |ui| ui.card(card, surface.fill));
            if is_chosen {
                let bar = Rect { y: area.bottom() - ui.px(TIGHT), ..area };
                ui.clipped(bar, |ui| ui.block(card, ui.theme.grade(tab.grade)));
            }
            if area.x > card.x {
                ui.fill(Rect { w: ui.px(1.0), ..area }, ui.colors.line);
            }
            draw_tab_words(ui, tab, area, surface);
        }
    }
}

fn draw_tab_words(
    ui: &mut PixelRenderer,
    Tab { title, note, .. }: &Tab,
    area: Rect,
    surface: Surface,
) {
    let style = ui.small(surface.muted);
    let mut lines = area.centred(area.w - ui.px(CLOSE), 2.0 * style.line_height());
    ui.fitted_text(title, ui.small(surface.strong).bold(), lines.cut_top(style.line_height()));
    ui.fitted_text(note, style, lines);
}

fn cards_across(ui: &PixelRenderer, width: f32) -> usize {
    ((width / ui.px(NARROWEST_CARD)) as usize).clamp(1, MOST_CARDS_ACROSS)
}

fn card_height(ui: &PixelRenderer, cards: &Choice<Card>) -> f32 {
    let ink = ui.colors.card.text;
    let content = match cards.options.first().map(|card| &card.art) {
        Some(Art::Swatches(_)) => ui.px(SWATCH) + ui.small(ink).line_height(),
        _ => ui.px(CARD_PICTURE) + ui.normal(ink).line_height() + ui.small(ink).line_height(),
    };
    content + ui.px(APART + TIGHT + CLOSE)
}

impl Widget<PixelRenderer<'_>> for Choice<Card> {
    fn height(&self, ui: &PixelRenderer, width: f32) -> f32 {
        let lines = self.options.len().div_ceil(cards_across(ui, width)) as f32;
        (lines * (card_height(ui, self) + ui.px(CLOSE)) - ui.px(CLOSE)).max(0.0)
    }

    fn draw(&self, ui: &mut PixelRenderer, area: Rect, focus: Option<usize>) {
        for (item, area) in self.items().zip(card_areas(ui, self, area)) {
            let has_focus = item.is_chosen && focus.is_some();
            let surface =
                if has_focus { ui.theme.surface(ui.theme.highlight()) } else { ui.colors.card };
            let surface = ui.button(area, Some(item.command), surface);
            ui.card(area, surface.fill);
            if item.is_chosen {
                let width = ui.px(if has_focus { 4.0 } else { 2.0 });
                ui.outline(area, ui.px(RADIUS), width, ui.colors.accent_line);
            }
            draw_card_content(ui, item.option, area, surface);
        }
    }

    fn focus_area(&self, ui: &PixelRenderer, area: Rect, _: usize) -> Rect {
        card_areas(ui, self, area).nth(self.chosen).unwrap_or(area)
    }
}

fn card_areas(
    ui: &PixelRenderer,
    cards: &Choice<Card>,
    area: Rect,
) -> impl Iterator<Item = Rect> + use<> {
    area.grid(cards_across(ui, area.w), card_height(ui, cards), ui.px(CLOSE))
}

fn draw_card_content(ui: &mut PixelRenderer, card: &Card, area: Rect, surface: Surface) {
    let mut inside = area.inset(ui.px(TIGHT), 0.0);
    inside.cut_top(ui.px(APART));
    let mut title = ui.normal(surface.strong).bold();
    match &card.art {
        Art::Grid(size) => {
            draw_thumbnail(ui, Board::empty(*size), inside.cut_top(ui.px(CARD_PICTURE)))
        }
        Art::Icon(icon) => {
            let picture = inside.cut_top(ui.px(CARD_PICTURE));
            ui.sized_icon(*icon, ui.px(32.0), picture, surface.strong);
        }
        Art::Swatches(swatches) => {
            draw_swatches(ui, swatches, inside.cut_top(ui.px(SWATCH)).inset(ui.px(CLOSE), 0.0));
            title = ui.small(surface.strong).bold();
        }
    }
    inside.cut_top(ui.px(TIGHT));
    ui.text(&card.title, title, inside.cut_top(title.line_height()), Align::Centre);
    let note = ui.small(surface.muted);
    ui.fitted_text(&card.note, note, inside.cut_top(note.line_height()));
}

/// Draws `swatches` side by side. Each is drawn over the whole of `area`, and clipped to its own
/// strip.
fn draw_swatches(ui: &mut PixelRenderer, swatches: &[Swatch], area: Rect) {
    let gap = ui.px(TIGHT);
    let side = ((area.w - 3.0 * gap - ui.px(APART)) / 4.0).floor().min(ui.px(22.0));
    let tiles = area.centred(4.0 * side + 3.0 * gap, side);
    for (swatch, strip) in swatches.iter().zip(area.columns(swatches.len(), 0.0)) {
        ui.clipped(strip, |ui| {
            ui.card(area, swatch.page);
            for (&color, tile) in swatch.tiles.iter().zip(tiles.columns(4, gap)) {
                ui.rounded(tile, ui.px(3.0), color);
            }
        });
    }
}
