//! Pages: a title and a scrolling list of rows.

use game2048_app::{
    Command,
    scene::{Button, Page, Row},
};

use super::{Pen, TooSmall, wrapped};
use crate::canvas::{Area, Look, width};

const WIDEST: i32 = 66;

impl Pen<'_> {
    pub fn page(&mut self, page: &Page, area: Area, first_row: &mut usize) -> Result<(), TooSmall> {
        if area.w < 30 || area.h < 6 {
            return Err(TooSmall(30, 6));
        }
        let columns = area.w.min(WIDEST);
        let heights: Vec<f32> =
            page.rows.iter().map(|row| row_height(row, columns) as f32).collect();
        let mut column = area.centred(columns, area.h.min(heights.iter().sum::<f32>() as i32 + 3));
        let mut bar = column.cut_top(2).cut_top(1);
        let back = Button { label: "Back", command: Some(Command::Back) };
        self.buttons(&[back], None, bar.cut_right(6), Look::PLAIN);
        bar.cut_left(2);
        self.left(&page.title, bar, Look::PLAIN.bold());
        let more = column.cut_bottom(1);

        let visible = page.visible_rows(&heights, column.h as f32, *first_row);
        *first_row = visible.start;
        for index in visible.clone() {
            let (row, mut area) =
                (&page.rows[index], column.cut_top((heights[index] as i32).min(column.h)));
            let look =
                if index == page.focus && row.is_control() { self.accent() } else { Look::PLAIN };
            self.canvas.fill(area, look);
            self.canvas.clickable(area, row.command());
            self.left(if index == page.focus { ">" } else { "" }, area.cut_left(2), look);
            area.cut_right(1);
            self.row(row, area, look);
        }
        if visible.len() < page.rows.len() {
            let buttons = [
                Button { label: "↑", command: page.row_before(&visible).map(Command::Focus) },
                Button { label: "↓", command: page.row_after(&visible).map(Command::Focus) },
            ];
            self.buttons(&buttons, None, more, Look::PLAIN);
        }
        Ok(())
    }

    fn row(&mut self, row: &Row, mut area: Area, look: Look) {
        match row {
            Row::Text(text) => {
                for line in wrapped(text, area.w).iter().take(area.h as usize) {
                    self.left(line, area.cut_top(1), look);
                }
            }
            Row::Item { label, value, .. } => {
                self.left(label, area.cut_left((width(label) + 1).min(area.w)), look);
                self.right(value, area, look.bold());
            }
        }
    }
}

fn row_height(row: &Row, columns: i32) -> i32 {
    match row {
        Row::Text(text) => wrapped(text, columns - 3).len() as i32 + 1,
        Row::Item { .. } => 1,
    }
}
