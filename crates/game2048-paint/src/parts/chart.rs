//! Charts, with their axes.

use game2048_app::{
    Target,
    layout::Widget,
    scene::{Alert, Bar, Chart},
};

use super::{draw_title, title_height};
use crate::{
    Rect,
    measures::{APART, CLOSE, PADDING, TIGHT, TOUCH, WIDE},
    renderer::{Align, Interaction, PixelRenderer},
    sprite::Sprite,
};

const CHART: f32 = 140.0;
/// The width of a mistake's click target. It is narrow because mistakes come close together, and
/// each also has a tab.
const ALERT_TARGET: f32 = 20.0;
const WIDEST_BAR: f32 = 32.0;

/// The point on screen for fractions of the plot's width and height, as an empty rectangle.
fn point(plot: Rect, [across, up]: [f32; 2]) -> Rect {
    Rect::new(plot.x + across * plot.w, plot.bottom() - up * plot.h, 0.0, 0.0)
}

impl Widget<PixelRenderer<'_>> for Chart {
    fn height(&self, ui: &PixelRenderer, _: f32) -> f32 {
        title_height(ui) + ui.px(CHART)
    }

    fn draw(&self, ui: &mut PixelRenderer, mut area: Rect, focus: Option<usize>) {
        draw_title(ui, &self.title, &mut area);
        ui.card(area, ui.colors.card.fill);
        ui.focus_ring(area, focus.is_some());
        let plot = draw_axes(ui, self, area);
        for bar in &self.bars {
            draw_bar(ui, bar, plot);
        }
        draw_line(ui, self, plot);
        draw_links(ui, self, plot);
        for alert in self.alerts.iter().rev() {
            draw_alert(ui, alert, plot);
        }
    }
}

/// Makes the plot clickable strip by strip, and draws a line where a click would lead.
fn draw_links(ui: &mut PixelRenderer, chart: &Chart, plot: Rect) {
    let count = (plot.w / ui.px(TIGHT)) as usize;
    for strip in plot.columns(count, 0.0) {
        let across = (strip.x + strip.w / 2.0 - plot.x) / plot.w;
        let Some(link) = chart.link_at(across) else { return };
        let width = match ui.clickable(strip, Some(link.command)) {
            Interaction::Idle => continue,
            Interaction::Hovered => ui.px(1.0),
            Interaction::Pressed => ui.px(2.0),
        };
        let x = point(plot, [link.at, 0.0]).x.round();
        ui.fill(Rect { x, w: width, ..plot }, ui.colors.card.strong);
    }
    // A pointer that slips onto the next strip has still clicked.
    let held = chart.links.iter().find(|link| ui.is_held(Target::Button(link.command)));
    ui.clickable(plot, held.map(|link| link.command));
}

fn draw_alert(ui: &mut PixelRenderer, alert: &Alert, plot: Rect) {
    let middle = point(plot, alert.at);
    let color = ui.theme.grade(alert.grade);
    let side = ui.even_px(if alert.is_chosen { PADDING } else { 10.0 });
    let disc = middle.centred(side, side);
    let target = middle.centred(ui.px(ALERT_TARGET), ui.px(TOUCH));
    let halo = ui.clickable(target, Some(alert.command)).pick(0.0, ui.px(6.0), ui.px(CLOSE));
    ui.faded(0.3, |ui| ui.capsule(disc.inset(-halo, -halo), color));
    let rim = ui.px(2.0);
    ui.capsule(disc.inset(-rim, -rim), ui.colors.card.fill);
    ui.capsule(disc, color);
}

/// Draws the axes inside `card`, and returns the plot that lies between them.
fn draw_axes(ui: &mut PixelRenderer, chart: &Chart, card: Rect) -> Rect {
    let style = ui.small(ui.colors.card.muted);
    let mut plot = card.inset(ui.px(APART), ui.px(CLOSE));
    plot.cut_top(ui.px(APART));
    let under = plot.cut_bottom(style.line_height());
    // A mistake's mark may lie on the axis, and must keep clear of the labels under that.
    plot.cut_bottom(ui.px(if chart.alerts.is_empty() { TIGHT } else { APART }));
    let widest = chart.up.iter().map(|tick| ui.text_width(&tick.label, style)).fold(0.0, f32::max);
    let beside = plot.cut_left(widest);
    plot.cut_left(ui.px(CLOSE));

    for tick in &chart.up {
        let y = point(plot, [0.0, tick.at]).y.round();
        ui.fill(Rect { y, h: ui.px(1.0), ..plot }, ui.colors.line);
        let label = Rect { y, h: 0.0, ..beside }.centred(beside.w, style.line_height());
        ui.text(&tick.label, style, label, Align::Right);
    }
    let mut taken: Vec<Rect> = Vec::new();
    for tick in &chart.across {
        let middle = Rect { x: point(plot, [tick.at, 0.0]).x, w: 0.0, ..under };
        let label = middle.centred(ui.text_width(&tick.label, style), under.h).kept_within(plot);
        if taken.iter().all(|other| other.overlap(label).is_none()) {
            ui.text(&tick.label, style, label, Align::Centre);
            taken.push(label.inset(-ui.px(WIDE), 0.0));
        }
    }
    plot
}

fn draw_bar(ui: &mut PixelRenderer, bar: &Bar, plot: Rect) {
    let width = (0.75 * bar.width * plot.w).round().clamp(1.0, ui.px(WIDEST_BAR));
    let height = (bar.height * plot.h).ceil();
    let x = (point(plot, [bar.at, 0.0]).x - width / 2.0).round();
    let area = Rect::new(x, plot.bottom() - height, width, height);
    let color = bar.tile.map_or(ui.colors.accent_line, |tile| ui.theme.tile(tile).fill);
    // The palest tiles would vanish on a card.
    ui.rounded(area, ui.px(2.0), color.set_off_from(ui.colors.card.fill, 1.4));
}

fn draw_line(ui: &mut PixelRenderer, chart: &Chart, plot: Rect) {
    if chart.line.is_empty() {
        return;
    }
    let rim = ui.px(TIGHT);
    let area = plot.inset(-rim, -rim);
    let in_sprite = |&fractions: &[f32; 2]| {
        let at = point(plot, fractions);
        [at.x - area.x, at.y - area.y].map(|length| length.round() as u16)
    };
    let is_alone = chart.bars.is_empty();
    let color = if is_alone { ui.colors.accent_line } else { ui.colors.card.strong };
    let sprite = Sprite::Line {
        size: [area.w as u32, area.h as u32],
        points: chart.line.iter().map(in_sprite).collect(),
        stroke: ui.px(2.0) as u32,
        shaded_down_to: is_alone.then_some((area.h - rim) as u32),
    };
    ui.sprite(sprite, area, color);
}
