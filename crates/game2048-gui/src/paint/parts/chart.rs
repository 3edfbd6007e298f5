//! Charts, with their axes.

use game2048_app::scene::{Bar, Chart, Icon};

use crate::paint::{
    Rect,
    bake::{Sprite, Tone},
    brush::Brush,
    measures::{APART, CLOSE, PADDING, TIGHT},
    text::Align,
};

pub const CHART: f32 = 156.0;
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
        for &alert in &chart.alerts {
            self.alert_mark(point(plot, alert));
        }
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
            tone: Tone::of(color),
        };
        self.sprite(sprite, area, color);
    }

    /// A mistake, with its middle at `at`.
    pub(super) fn alert_mark(&mut self, at: Rect) {
        let side = self.even_px(PADDING);
        let disc = at.centred(side, side);
        let surface = self.theme.surface(self.theme.alert());
        self.capsule(disc, surface.fill);
        self.sized_icon(Icon::Exclamation, side, disc, surface.strong);
    }
}
