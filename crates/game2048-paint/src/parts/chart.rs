//! Charts, with their axes.

use game2048_app::{
    Target,
    scene::{Alert, Bar, Chart},
};

use crate::{
    Rect,
    brush::{Brush, Contact},
    measures::{APART, CLOSE, PADDING, TIGHT, TOUCH},
    sprite::Sprite,
    text::Align,
};

pub const CHART: f32 = 156.0;
/// Narrow, since mistakes come close together. Each has a tab too.
const ALERT_TARGET: f32 = 20.0;
const WIDEST_BAR: f32 = 32.0;

/// Where a share of the plot is on screen.
fn point(plot: Rect, [across, up]: [f32; 2]) -> Rect {
    Rect::new(plot.x + across * plot.w, plot.bottom() - up * plot.h, 0.0, 0.0)
}

impl Brush<'_> {
    pub(super) fn chart(&mut self, chart: &Chart, mut area: Rect, focus: Option<usize>) {
        self.title(&chart.title, &mut area);
        self.card(area, self.colors.card.fill);
        if focus.is_some() {
            self.focus_ring(area);
        }
        let plot = self.axes(chart, area);
        chart.bars.iter().for_each(|bar| self.bar(bar, plot));
        self.chart_line(chart, plot);
        self.links(chart, plot);
        chart.alerts.iter().rev().for_each(|alert| self.alert(alert, plot));
    }

    /// The plot is clickable strip by strip, and a line shows where a click would lead.
    fn links(&mut self, chart: &Chart, plot: Rect) {
        let count = (plot.w / self.px(TIGHT)) as usize;
        for strip in plot.columns(count, 0.0) {
            let across = (strip.x + strip.w / 2.0 - plot.x) / plot.w;
            let Some(link) = chart.link_at(across) else { return };
            let width = match self.clickable(strip, Some(link.command)) {
                Contact::None => continue,
                Contact::Hover => self.px(1.0),
                Contact::Press => self.px(2.0),
            };
            let x = point(plot, [link.at, 0.0]).x.round();
            self.fill(Rect { x, w: width, ..plot }, self.colors.card.strong);
        }
        // A hand that slips onto the next strip has still clicked.
        let held = chart.links.iter().find(|link| self.is_held(Target::Button(link.command)));
        self.clickable(plot, held.map(|link| link.command));
    }

    fn alert(&mut self, alert: &Alert, plot: Rect) {
        let middle = point(plot, alert.at);
        let color = self.theme.grade(alert.grade);
        let side = self.even_px(if alert.is_chosen { PADDING } else { 10.0 });
        let disc = middle.centred(side, side);
        let target = middle.centred(self.px(ALERT_TARGET), self.px(TOUCH));
        let halo = match self.clickable(target, Some(alert.command)) {
            Contact::None => 0.0,
            Contact::Hover => self.px(6.0),
            Contact::Press => self.px(CLOSE),
        };
        self.faded(0.3, |brush| brush.capsule(disc.inset(-halo, -halo), color));
        let rim = self.px(2.0);
        self.capsule(disc.inset(-rim, -rim), self.colors.card.fill);
        self.capsule(disc, color);
    }

    /// Returns the plot that lies between them.
    fn axes(&mut self, chart: &Chart, card: Rect) -> Rect {
        let style = self.small(self.colors.card.muted);
        let mut plot = card.inset(self.px(APART), self.px(CLOSE));
        plot.cut_top(self.px(APART));
        let under = plot.cut_bottom(style.line() + self.px(TIGHT)).cut_bottom(style.line());
        let widest = chart.up.iter().map(|tick| self.width(&tick.label, style)).fold(0.0, f32::max);
        let beside = plot.cut_left(widest);
        plot.cut_left(self.px(CLOSE));

        for tick in &chart.up {
            let y = point(plot, [0.0, tick.at]).y.round();
            self.fill(Rect { y, h: self.px(1.0), ..plot }, self.colors.line);
            let label = Rect { y, h: 0.0, ..beside }.centred(beside.w, style.line());
            self.text(&tick.label, style, label, Align::Right);
        }
        let mut taken: Vec<Rect> = Vec::new();
        for tick in &chart.across {
            let middle = Rect { x: point(plot, [tick.at, 0.0]).x, w: 0.0, ..under };
            let label = middle.centred(self.width(&tick.label, style), under.h).kept_within(plot);
            if taken.iter().all(|other| other.overlap(label).is_none()) {
                self.text(&tick.label, style, label, Align::Centre);
                taken.push(label.inset(-self.px(CLOSE), 0.0));
            }
        }
        plot
    }

    fn bar(&mut self, bar: &Bar, plot: Rect) {
        let width = (0.75 * bar.width * plot.w).round().clamp(1.0, self.px(WIDEST_BAR));
        let height = (bar.height * plot.h).ceil();
        let x = (point(plot, [bar.at, 0.0]).x - width / 2.0).round();
        let area = Rect::new(x, plot.bottom() - height, width, height);
        let color = bar.tile.map_or(self.colors.accent_line, |tile| self.theme.tile(tile).fill);
        // The palest tiles would vanish on a card.
        self.rounded(area, self.px(2.0), color.set_off_from(self.colors.card.fill, 1.4));
    }

    fn chart_line(&mut self, chart: &Chart, plot: Rect) {
        if chart.line.is_empty() {
            return;
        }
        let rim = self.px(TIGHT);
        let area = plot.inset(-rim, -rim);
        let in_sprite = |&share: &[f32; 2]| {
            let at = point(plot, share);
            [at.x - area.x, at.y - area.y].map(|length| length.round() as u16)
        };
        let is_alone = chart.bars.is_empty();
        let color = if is_alone { self.colors.accent_line } else { self.colors.card.strong };
        let sprite = Sprite::Line {
            size: [area.w as u32, area.h as u32],
            points: chart.line.iter().map(in_sprite).collect(),
            stroke: self.px(2.0) as u32,
            shaded_down_to: is_alone.then_some((area.h - rim) as u32),
        };
        self.sprite(sprite, area, color);
    }
}
