//! Charts, with their axes.

use game2048_app::{
    layout::Widget,
    scene::{Alert, Bar, Chart},
};

use super::draw_titled_frame;
use crate::{
    canvas::{Color, Emphasis, Rect, Style, width},
    draw::CellRenderer,
};

/// A chart's height: five rows of plot, the labels under it, and the frame.
const HEIGHT: i32 = 8;
const WIDEST_BAR: i32 = 6;

fn column_at(plot: Rect, fraction: f32) -> i32 {
    plot.x + ((fraction * plot.w as f32) as i32).min(plot.w - 1)
}

/// How far across the plot the middle of column `x` is.
fn fraction_at(plot: Rect, x: i32) -> f32 {
    ((x - plot.x) as f32 + 0.5) / plot.w as f32
}

/// How many rows above the plot's bottom a value lies. A tick is in the middle of its row, so the
/// scale runs from the middle of the lowest row to the middle of the highest.
fn rows_up(plot: Rect, fraction: f32) -> f32 {
    0.5 + fraction * (plot.h - 1) as f32
}

fn row_at(plot: Rect, fraction: f32) -> i32 {
    plot.bottom() - 1 - (rows_up(plot, fraction) as i32).clamp(0, plot.h - 1)
}

/// How high `line` is at a fraction of the width, if it runs there.
fn height_at(line: &[[f32; 2]], across: f32) -> Option<f32> {
    let pair = line.windows(2).find(|pair| (pair[0][0]..=pair[1][0]).contains(&across))?;
    let [from, to] = [pair[0], pair[1]];
    Some(from[1] + (to[1] - from[1]) * (across - from[0]) / (to[0] - from[0]))
}

impl Widget<CellRenderer<'_>> for Chart {
    fn height(&self, _: &CellRenderer, _: i32) -> i32 {
        HEIGHT
    }

    fn draw(&self, ui: &mut CellRenderer, area: Rect, focus: Option<usize>) {
        let inside = draw_titled_frame(ui, &self.title, area, focus.is_some());
        let plot = draw_axes(ui, self, inside.inset(1, 0));
        for bar in &self.bars {
            draw_bar(ui, bar, plot);
        }
        if self.bars.is_empty() {
            for x in plot.x..plot.right() {
                let height = height_at(&self.line, fraction_at(plot, x)).unwrap_or(0.0);
                draw_blocks(ui, x, height, plot, ui.accent_ink().ink);
            }
        } else {
            for &point in &self.line {
                draw_dot(ui, point, &self.bars, plot);
            }
        }
        for x in plot.x..plot.right() {
            let link = self.link_at(fraction_at(plot, x));
            ui.canvas.clickable(Rect { x, w: 1, ..plot }, link.map(|link| link.command));
        }
        for alert in self.alerts.iter().rev() {
            draw_alert(ui, alert, plot);
        }
    }
}

fn draw_alert(ui: &mut CellRenderer, alert: &Alert, plot: Rect) {
    let [across, up] = alert.at;
    let place = Rect { x: column_at(plot, across), y: row_at(plot, up), w: 1, h: 1 };
    let style = ui.on(ui.theme.grade(alert.grade), Style::PLAIN).bold();
    ui.canvas.sign(place.x, place.y, if alert.is_chosen { '●' } else { '!' }, style);
    ui.canvas.clickable(place.centred(3, 1), Some(alert.command));
}

/// Draws the axes, and returns the plot that lies between them.
fn draw_axes(ui: &mut CellRenderer, chart: &Chart, mut plot: Rect) -> Rect {
    let under = plot.cut_bottom(1);
    let beside = plot.cut_left(chart.up.iter().map(|tick| width(&tick.label)).max().unwrap_or(0));
    let axis = plot.cut_left(1);
    for y in plot.y..plot.bottom() {
        let tick = chart.up.iter().find(|tick| row_at(plot, tick.at) == y);
        ui.canvas.sign(axis.x, y, tick.map_or('│', |_| '┤'), Style::PLAIN.faint());
        ui.right(tick.map_or("", |tick| &tick.label), Rect { y, ..beside }, Style::PLAIN);
    }
    let mut taken = Vec::new();
    for tick in &chart.across {
        draw_label_at(ui, &tick.label, column_at(plot, tick.at), under, Style::PLAIN, &mut taken);
    }
    plot
}

/// Centres `label` on column `x` of `line`, unless another has `taken` the room.
pub fn draw_label_at(
    ui: &mut CellRenderer,
    label: &str,
    x: i32,
    line: Rect,
    style: Style,
    taken: &mut Vec<Rect>,
) {
    let w = width(label);
    let place = Rect { x: x - w / 2, w, ..line }.kept_within(line);
    if taken.iter().all(|other| other.overlap(place).is_none()) {
        ui.left(label, place, style);
        taken.push(place.centred(w + 2, 1));
    }
}

fn draw_bar(ui: &mut CellRenderer, bar: &Bar, plot: Rect) {
    let room = (bar.width * plot.w as f32) as i32;
    let columns = (room - 1).clamp(1, WIDEST_BAR);
    let left = column_at(plot, bar.at) - columns / 2;
    let ink = bar.tile.map_or(Color::Default, |tile| ui.palette.tile(ui.theme, tile).fill);
    for x in left..left + columns {
        draw_blocks(ui, x, bar.height, plot, ink);
    }
}

/// Draws a point of a line over bars. Inside a bar, it keeps the bar's colour as its background.
fn draw_dot(ui: &mut CellRenderer, [across, up]: [f32; 2], bars: &[Bar], plot: Rect) {
    let y = row_at(plot, up);
    let middle_of_row = (plot.bottom() - y) as f32 - 0.5;
    let covers = |bar: &&Bar| bar.at == across && rows_up(plot, bar.height) > middle_of_row;
    let under = bars.iter().find(covers);
    let tile = under.and_then(|bar| bar.tile);
    let style = tile.map_or(Style::PLAIN, |tile| ui.palette.tile(ui.theme, tile));
    ui.canvas.sign(column_at(plot, across), y, '•', style.bold());
}

fn draw_blocks(ui: &mut CellRenderer, x: i32, height: f32, plot: Rect, ink: Color) {
    let eighths = if height > 0.0 { (8.0 * rows_up(plot, height)).round() as i32 } else { 0 };
    for level in 0..plot.h {
        // A full block is drawn as background, which leaves no seams in any font.
        let (block, emphasis) = match eighths - 8 * level {
            ..=0 => return,
            8.. => (' ', Emphasis::Reverse),
            part => (['▁', '▂', '▃', '▄', '▅', '▆', '▇'][part as usize - 1], Emphasis::None),
        };
        let style = Style { ink, emphasis, ..Style::PLAIN };
        ui.canvas.sign(x, plot.bottom() - 1 - level, block, style);
    }
}
