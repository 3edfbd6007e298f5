//! Pages: a title and a scrolling list of rows.

use game2048_app::{
    Command, Step,
    scene::{Bar, Page, Row},
    words,
};

use super::{Pen, TooSmall, wrapped};
use crate::canvas::{Area, Emphasis, Look, width};

const NARROWEST: i32 = 30;
const LOWEST: i32 = 6;
const WIDEST: i32 = 66;
const HIGHEST: i32 = 30;

impl Pen<'_> {
    pub fn page(&mut self, page: &Page, area: Area, first_row: &mut usize) -> Result<(), TooSmall> {
        if area.w < NARROWEST || area.h < LOWEST {
            return Err(TooSmall { columns: NARROWEST, rows: LOWEST });
        }
        let columns = area.w.min(WIDEST);
        let heights: Vec<f32> =
            page.rows.iter().map(|row| self.row_height(row, columns) as f32).collect();
        let mut column = area.centred(columns, area.h.min(HIGHEST));
        let mut heading = column.cut_top(2).cut_top(1);
        let back = page.back_button();
        self.buttons(&[back], None, heading.cut_right(6), Look::PLAIN);
        heading.cut_left(2);
        self.left(&page.title, heading, Look::PLAIN.bold());
        let scroll_area = column.cut_bottom(1);

        let visible = page.visible_rows(&heights, column.h as f32, *first_row);
        *first_row = visible.start;
        for index in visible.clone() {
            let row = &page.rows[index];
            let mut area = column.cut_top((heights[index] as i32).min(column.h));
            let is_focused = index == page.focus && !matches!(row, Row::Text(_));
            let look = if is_focused && row.is_control() && area.h == 1 {
                self.accent()
            } else {
                Look::PLAIN
            };
            self.canvas.fill(area, look);
            self.canvas.clickable(area, row.command());
            self.left(if is_focused { ">" } else { "" }, area.cut_left(2), look);
            area.cut_right(1);
            self.row(row, area, look);
        }
        if visible.len() < page.rows.len() {
            let buttons = page.scroll_buttons(&visible);
            self.buttons(&buttons, None, scroll_area, Look::PLAIN);
        }
        Ok(())
    }

    fn row(&mut self, row: &Row, mut area: Area, look: Look) {
        match row {
            Row::Text(text) => {
                for line in wrapped(text, area.w).iter().take(area.h as usize) {
                    self.left(line, area.cut_top(1), look.faint());
                }
            }
            Row::Item { label, value, .. } => {
                self.left(label, area.cut_left((width(label) + 1).min(area.w)), look);
                self.right(value, area, look.bold());
            }
            Row::Choice { label, value, field } => {
                self.left(label, area.cut_left(width(label) + 1), look);
                let mut control = area.cut_right((width(value).max(13) + 6).min(area.w));
                for (sign, step, arrow) in [
                    (" < ", Step::Previous, control.cut_left(3)),
                    (" > ", Step::Next, control.cut_right(3)),
                ] {
                    self.left(sign, arrow, look);
                    self.canvas.clickable(arrow, Some(Command::Adjust(*field, step)));
                }
                self.centre(value, control, look.bold());
            }
            Row::Keypad(buttons) => self.buttons(buttons, None, area.cut_top(1), look),
            Row::Game { board, title, detail, .. } => {
                self.thumbnail(*board, area.cut_left(2 * board.size().columns().max(4) as i32 + 2));
                self.left(title, area.cut_top(1), look.bold());
                self.left(detail, area.cut_top(1), look);
            }
            Row::Chart { title, scale, bars } => {
                let mut heading = area.cut_top(1);
                self.left(title, heading.cut_left(width(title) + 1), look);
                self.right(scale, heading, look.faint());
                self.bars(bars, area);
            }
        }
    }

    fn bars(&mut self, bars: &[Bar], mut area: Area) {
        let labels = area.cut_bottom(1);
        let count = bars.len().min(area.w as usize).max(1);
        let pitch = (area.w / count as i32).min(8);
        for slot in 0..count.min(bars.len()) {
            // With more bars than columns, evenly spaced ones stand for the rest.
            let bar = bars[slot * bars.len() / count];
            let column =
                Area { x: area.x + slot as i32 * pitch, w: pitch - i32::from(pitch > 2), ..area };
            let eighths = (bar.height * 8.0 * area.h as f32).ceil() as i32;
            let ink = bar.tile.map_or(Look::PLAIN, |tile| self.palette.tile(self.theme, tile)).fill;
            let alert = self.palette.look(self.theme.on(self.theme.alert()), Look::PLAIN).fill;
            let ink = if bar.is_marked { alert } else { ink };
            for level in 0..area.h {
                // A full block is drawn as background, which leaves no seams in any font.
                let (block, emphasis) = match (eighths - 8 * level).max(0) as usize {
                    8.. => (" ", Emphasis::Reverse),
                    part => ([" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇"][part], Emphasis::None),
                };
                let look = Look { ink, emphasis, ..Look::PLAIN };
                let line = block.repeat(column.w as usize);
                self.canvas.text(column.x, labels.y - 1 - level, &line, look);
            }
            if bar.is_marked {
                self.canvas.text(column.x, labels.y, "^", Look::PLAIN);
            }
            if let Some(tile) = bar.tile {
                let label = words::tile(tile, column.w as usize);
                self.centre(&label, Area { y: labels.y, h: 1, ..column }, Look::PLAIN);
            }
        }
    }

    fn row_height(&self, row: &Row, columns: i32) -> i32 {
        match row {
            Row::Text(text) => wrapped(text, columns - 3).len() as i32 + 1,
            Row::Item { .. } | Row::Choice { .. } => 1,
            Row::Keypad(_) => 2,
            Row::Game { board, .. } => self.thumbnail_height(board.size()).max(2) + 1,
            Row::Chart { .. } => 6,
        }
    }
}
