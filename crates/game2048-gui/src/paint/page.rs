//! Pages: a title and a scrolling list of rows.

use game2048_app::{
    Command, Step, TileStyle, fit,
    scene::{Bar, Button, Page, Row},
    words,
};

use super::{
    LINE_HEIGHT, Rect,
    brush::{Align, Brush, Style},
};

const ROW_HEIGHT: f32 = 40.0;
const PADDING: f32 = 14.0;

impl Brush<'_> {
    pub fn page(&mut self, page: &Page, area: Rect) {
        let mut column = area.centred(area.w.min(self.px(600.0)), area.h);
        self.backdrop(column.inset(-self.px(8.0), 0.0));
        let mut heading = column.cut_top(self.px(56.0));
        let back = page.back_button();
        let corner = heading.cut_right(self.px(84.0)).inset(0.0, self.px(9.0));
        self.button(&back, corner, self.theme.panel);
        self.text(&page.title, Style::bold(self.px(32.0), self.theme.text), heading, Align::Left);
        column.cut_top(self.px(8.0));
        let scroll_area = column.cut_bottom(self.px(34.0)).inset(0.0, self.px(4.0));

        let gap = self.px(4.0);
        let heights: Vec<f32> =
            page.rows.iter().map(|row| self.row_height(row, column.w) + gap).collect();
        let visible = page.visible_rows(&heights, column.h + gap, self.painter.first_row);
        self.painter.first_row = visible.start;
        for index in visible.clone() {
            let area = column.cut_top(heights[index]).cut_top(heights[index] - gap);
            let row = &page.rows[index];
            let is_focused = index == page.focus && !matches!(row, Row::Text(_));
            let colors = self.row_background(row, is_focused, area);
            self.row(row, area, colors);
        }
        if visible.len() < page.rows.len() {
            let buttons = page.scroll_buttons(&visible);
            let areas = scroll_area.centred(self.px(140.0), scroll_area.h).columns(2, gap);
            for (button, area) in buttons.iter().zip(areas) {
                self.button(button, area, self.theme.panel);
            }
        }
    }

    fn paragraph(&self, text: &str, width: f32) -> (Vec<String>, Style) {
        let style = Style::plain(self.px(15.0), self.theme.text);
        let room = width - 2.0 * self.px(PADDING);
        let lines = fit::wrap(text, |line| self.width(line, style) <= room);
        (lines, style)
    }

    fn row_height(&self, row: &Row, width: f32) -> f32 {
        match row {
            Row::Text(text) => {
                self.paragraph(text, width).0.len() as f32 * self.px(LINE_HEIGHT) + self.px(10.0)
            }
            Row::Item { command: Some(_), .. } | Row::Choice { .. } | Row::Keypad(_) => {
                self.px(ROW_HEIGHT)
            }
            Row::Game { .. } => self.px(84.0),
            Row::Chart { .. } => self.px(150.0),
            Row::Item { command: None, .. } => self.px(28.0),
        }
    }

    /// Makes the row clickable, draws its background, and returns the colours for its content.
    fn row_background(&mut self, row: &Row, focused: bool, area: Rect) -> TileStyle {
        let theme = self.theme;
        let hovered = self.clickable(area, row.command());
        let colors = match (row.is_control(), focused) {
            (true, true) => theme.on(theme.accent),
            (true, false) => theme.on(theme.panel),
            (false, true) => TileStyle { fill: theme.page.mix(theme.panel, 0.6), ink: theme.text },
            (false, false) => return TileStyle { fill: theme.page, ink: theme.text },
        };
        let fill = colors.fill.mix(colors.ink, if hovered { 0.1 } else { 0.0 });
        self.rounded(area, self.px(6.0), fill);
        colors
    }

    fn row(&mut self, row: &Row, area: Rect, colors: TileStyle) {
        let mut inside = area.inset(self.px(PADDING), 0.0);
        let bold = Style::bold(self.px(16.0), colors.ink);
        let plain = Style::plain(self.px(16.0), colors.ink);
        match row {
            Row::Text(text) => {
                let (lines, style) = self.paragraph(text, area.w);
                let mut rest = inside.inset(0.0, self.px(4.0));
                for line in &lines {
                    self.text(line, style, rest.cut_top(self.px(LINE_HEIGHT)), Align::Left);
                }
            }
            Row::Item { label, value, .. } => {
                let label_area =
                    inside.cut_left((self.width(label, bold) + self.px(PADDING)).min(inside.w));
                self.text(label, bold, label_area, Align::Left);
                self.text(value, plain, inside, Align::Right);
            }
            Row::Choice { label, value, field } => {
                let label_area = inside.cut_left(self.width(label, bold) + self.px(PADDING));
                self.text(label, bold, label_area, Align::Left);
                // The value, between two square buttons.
                let width = self.width(value, plain).max(self.px(120.0)).ceil()
                    + 2.0 * area.h
                    + self.px(8.0);
                let mut control = { area }.cut_right(width.min(inside.w + self.px(PADDING)));
                for (label, step, arrow) in [
                    ("←", Step::Previous, control.cut_left(area.h)),
                    ("→", Step::Next, control.cut_right(area.h)),
                ] {
                    let button = Button { label, command: Some(Command::Adjust(*field, step)) };
                    let fill = colors.fill.mix(colors.ink, 0.12);
                    self.button(&button, arrow.inset(self.px(4.0), self.px(4.0)), fill);
                }
                self.shrunk_text(value, plain, control);
            }
            Row::Keypad(buttons) => {
                for (button, area) in buttons.iter().zip(area.columns(buttons.len(), self.px(4.0)))
                {
                    self.button(button, area, self.theme.panel);
                }
            }
            Row::Game { board, title, detail, .. } => {
                let mut rest = area.inset(self.px(6.0), self.px(6.0));
                self.thumbnail(*board, rest.cut_left(rest.h));
                let mut lines = rest.inset(self.px(PADDING), self.px(11.0));
                let first_line = lines.cut_top(self.px(26.0));
                self.text(title, Style::bold(self.px(18.0), colors.ink), first_line, Align::Left);
                self.text(detail, Style::plain(self.px(14.0), colors.ink), lines, Align::Left);
            }
            Row::Chart { title, scale, bars } => {
                let heading = inside.cut_top(self.px(32.0));
                self.text(title, bold, heading, Align::Left);
                self.text(scale, Style::plain(self.px(14.0), colors.ink), heading, Align::Right);
                self.bars(bars, inside);
            }
        }
    }

    fn bars(&mut self, bars: &[Bar], mut area: Rect) {
        // So that one or two bars do not fill the whole width.
        const FEWEST_SLOTS: usize = 8;
        let has_labels = bars.iter().any(|bar| bar.tile.is_some());
        let labels = area.cut_bottom(self.px(if has_labels { 24.0 } else { 8.0 }));
        self.fill(Rect { h: self.px(1.0), ..labels }, self.theme.board);
        let gap = if bars.len() > 30 { 1.0 } else { self.px(4.0) };
        for (bar, mut column) in bars.iter().zip(area.columns(bars.len().max(FEWEST_SLOTS), gap)) {
            let color = bar.tile.map_or(self.theme.accent, |tile| self.theme.tile(tile).fill);
            let color = if bar.is_marked { self.theme.alert() } else { color };
            self.fill(column.cut_bottom((bar.height * area.h).ceil()), color);
            if bar.is_marked {
                let mark = Rect { y: labels.y + self.px(2.0), h: self.px(5.0), ..column };
                self.rounded(mark, self.px(2.0), color);
            }
            if let Some(tile) = bar.tile {
                let label = words::tile(tile, 7);
                let style = Style::plain(self.px(13.0), self.theme.text);
                self.shrunk_text(&label, style, Rect { y: labels.y, h: labels.h, ..column });
            }
        }
    }
}
