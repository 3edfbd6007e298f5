//! Charts, with their axes.

use game2048_app::scene::{Alert, Bar, Chart};

use crate::{
    canvas::{Area, Color, Emphasis, Look, width},
    draw::Pen,
};

/// Five rows of plot, the labels under it, and the frame.
pub const HEIGHT: i32 = 8;
const WIDEST_BAR: i32 = 6;

fn column_at(plot: Area, share: f32) -> i32 {
    plot.x + ((share * plot.w as f32) as i32).min(plot.w - 1)
}

/// That of the middle of column `x`.
fn share_at(plot: Area, x: i32) -> f32 {
    ((x - plot.x) as f32 + 0.5) / plot.w as f32
}

/// How far above the plot's foot a value lies. A tick is in the middle of its row, so the scale
/// runs from the middle of the lowest to that of the highest.
fn rows_up(plot: Area, share: f32) -> f32 {
    0.5 + share * (plot.h - 1) as f32
}

fn row_at(plot: Area, share: f32) -> i32 {
    plot.y + plot.h - 1 - (rows_up(plot, share) as i32).clamp(0, plot.h - 1)
}

/// How high `line` is at a share of the width, if it runs there.
fn height_at(line: &[[f32; 2]], across: f32) -> Option<f32> {
    let pair = line.windows(2).find(|pair| (pair[0][0]..=pair[1][0]).contains(&across))?;
    let [from, to] = [pair[0], pair[1]];
    Some(from[1] + (to[1] - from[1]) * (across - from[0]) / (to[0] - from[0]))
}

impl Pen<'_> {
    pub(super) fn chart(&mut self, chart: &Chart, area: Area, focus: Option<usize>) {
        let look = if focus.is_some() { self.accent_ink() } else { Look::PLAIN.faint() };
        let inside = self.titled_frame(&chart.title, area, look);
        self.focus_mark(focus.is_some(), Area { x: area.x + 1, w: 1, ..area }, Look::PLAIN);
        let plot = self.axes(chart, inside.centred(inside.w - 2, inside.h));
        chart.bars.iter().for_each(|bar| self.bar(bar, plot));

        if chart.bars.is_empty() {
            for x in plot.x..plot.x + plot.w {
                let height = height_at(&chart.line, share_at(plot, x)).unwrap_or(0.0);
                self.column_of_blocks(x, height, plot, self.accent_ink().ink);
            }
        } else {
            chart.line.iter().for_each(|&point| self.dot(point, &chart.bars, plot));
        }
        for x in plot.x..plot.x + plot.w {
            let link = chart.link_at(share_at(plot, x));
            self.canvas.clickable(Area { x, w: 1, ..plot }, link.map(|link| link.command));
        }
        chart.alerts.iter().rev().for_each(|alert| self.alert_mark(alert, plot));
    }

    fn alert_mark(&mut self, alert: &Alert, plot: Area) {
        let [across, up] = alert.at;
        let place = Area { x: column_at(plot, across), y: row_at(plot, up), w: 1, h: 1 };
        let look = self.on(self.theme.grade(alert.grade), Look::PLAIN).bold();
        self.canvas.sign(place.x, place.y, if alert.is_chosen { '●' } else { '!' }, look);
        self.canvas.clickable(place.centred(3, 1), Some(alert.command));
    }

    /// Returns the plot that lies between them.
    fn axes(&mut self, chart: &Chart, mut plot: Area) -> Area {
        let under = plot.cut_bottom(1);
        let beside =
            plot.cut_left(chart.up.iter().map(|tick| width(&tick.label)).max().unwrap_or(0));
        let axis = plot.cut_left(1);
        for y in plot.y..plot.y + plot.h {
            let tick = chart.up.iter().find(|tick| row_at(plot, tick.at) == y);
            self.canvas.sign(axis.x, y, tick.map_or('│', |_| '┤'), Look::PLAIN.faint());
            self.right(tick.map_or("", |tick| &tick.label), Area { y, ..beside }, Look::PLAIN);
        }
        let mut taken = Vec::new();
        for tick in &chart.across {
            self.label_at(&tick.label, column_at(plot, tick.at), under, Look::PLAIN, &mut taken);
        }
        plot
    }

    /// Centres `label` on column `x` of `line`, unless another has `taken` the room.
    pub(super) fn label_at(
        &mut self,
        label: &str,
        x: i32,
        line: Area,
        look: Look,
        taken: &mut Vec<Area>,
    ) {
        let w = width(label);
        let place = Area { x: (x - w / 2).min(line.x + line.w - w).max(line.x), w, ..line };
        if taken.iter().all(|other| other.overlap(place).is_none()) {
            self.left(label, place, look);
            taken.push(place.centred(w + 2, 1));
        }
    }

    fn bar(&mut self, bar: &Bar, plot: Area) {
        let room = (bar.width * plot.w as f32) as i32;
        let columns = (room - 1).clamp(1, WIDEST_BAR);
        let left = column_at(plot, bar.at) - columns / 2;
        let ink = bar.tile.map_or(Color::Default, |tile| self.palette.tile(self.theme, tile).fill);
        (left..left + columns).for_each(|x| self.column_of_blocks(x, bar.height, plot, ink));
    }

    /// A point of a line over bars. It keeps the colour of a bar that it lies in.
    fn dot(&mut self, [across, up]: [f32; 2], bars: &[Bar], plot: Area) {
        let y = row_at(plot, up);
        let middle_of_row = (plot.y + plot.h - y) as f32 - 0.5;
        let covers = |bar: &&Bar| bar.at == across && rows_up(plot, bar.height) > middle_of_row;
        let under = bars.iter().find(covers);
        let tile = under.and_then(|bar| bar.tile);
        let look = tile.map_or(Look::PLAIN, |tile| self.palette.tile(self.theme, tile));
        self.canvas.sign(column_at(plot, across), y, '•', look.bold());
    }

    fn column_of_blocks(&mut self, x: i32, height: f32, plot: Area, ink: Color) {
        let eighths = if height > 0.0 { (8.0 * rows_up(plot, height)).round() as i32 } else { 0 };
        for level in 0..plot.h {
            // A full block is drawn as background, which leaves no seams in any font.
            let (block, emphasis) = match eighths - 8 * level {
                ..=0 => return,
                8.. => (' ', Emphasis::Reverse),
                part => (['▁', '▂', '▃', '▄', '▅', '▆', '▇'][part as usize - 1], Emphasis::None),
            };
            self.canvas.sign(
                x,
                plot.y + plot.h - 1 - level,
                block,
                Look { ink, emphasis, ..Look::PLAIN },
            );
        }
    }
}
