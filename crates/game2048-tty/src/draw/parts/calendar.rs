//! A month of daily games.

use game2048_app::{
    layout::Widget,
    scene::{Calendar, Day, Played},
};

use super::draw_titled_frame;
use crate::{
    canvas::{Rect, Style},
    draw::CellRenderer,
};

const WIDEST_DAY: i32 = 8;

impl Widget<CellRenderer<'_>> for Calendar {
    fn height(&self, _: &CellRenderer, _: i32) -> i32 {
        // The weekdays take a row, and the frame two.
        Calendar::WEEKS as i32 + 3
    }

    fn draw(&self, ui: &mut CellRenderer, area: Rect, focus: Option<usize>) {
        let inside = draw_titled_frame(ui, &self.title, area, focus.is_some());
        // Days have a gap between them, if there is room.
        let step = (inside.w / Calendar::WEEK as i32).min(WIDEST_DAY);
        let width = (step - 1).max(4);
        let grid = inside.centred(step * (Calendar::WEEK as i32 - 1) + width, inside.h);
        let slot = |index: usize| {
            let x = grid.x + step * (index % Calendar::WEEK) as i32;
            Rect { x, y: grid.y + (index / Calendar::WEEK) as i32, w: width, h: 1 }
        };
        for (column, name) in self.weekdays.iter().enumerate() {
            ui.centre(name, slot(column), Style::PLAIN.bold());
        }
        for (index, day) in self.days.iter().enumerate() {
            let place = slot(Calendar::WEEK + self.first_column + index);
            draw_day(ui, day, place, index == self.chosen);
        }
    }
}

/// Draws one day. Without colour, a day that was played on time is reversed.
fn draw_day(ui: &mut CellRenderer, day: &Day, place: Rect, is_chosen: bool) {
    let style = match day.played {
        _ if day.command.is_none() => ui.disabled(),
        Played::Not => Style::PLAIN,
        Played::OnTime(_) if !ui.palette.has_color() => Style::REVERSE,
        Played::OnTime(tile) | Played::Late(tile) => ui.palette.tile(ui.theme, tile),
    };
    let [before, after] = match day.played {
        _ if is_chosen => ['[', ']'],
        Played::Late(_) => ['(', ')'],
        _ => [' ', ' '],
    };
    let text = format!("{before}{:>2}{after}", day.label);
    ui.canvas.fill(place, style);
    ui.centre(&text, place, if is_chosen { style.bold() } else { style });
    ui.canvas.clickable(place, day.command);
}
