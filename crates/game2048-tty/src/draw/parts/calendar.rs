//! Weeks of daily games.

use game2048_app::scene::{Calendar, Day, Played};

use crate::{
    canvas::{Area, Look},
    draw::Pen,
};

const WIDEST_DAY: i32 = 8;

pub fn height(calendar: &Calendar) -> i32 {
    calendar.weeks() as i32 + 2
}

impl Pen<'_> {
    pub(super) fn calendar(&mut self, calendar: &Calendar, area: Area, focus: Option<usize>) {
        let look = if focus.is_some() { self.accent_ink() } else { Look::PLAIN.faint() };
        let inside = self.titled_frame(&calendar.title, area, look);
        self.focus_mark(focus.is_some(), Area { x: area.x + 1, w: 1, ..area }, Look::PLAIN);
        // With a gap between days, if there is room.
        let step = (inside.w / Calendar::WEEK as i32).min(WIDEST_DAY);
        let width = (step - 1).max(4);
        let grid = inside.centred(step * (Calendar::WEEK as i32 - 1) + width, inside.h);
        for (index, day) in calendar.days.iter().enumerate() {
            let x = grid.x + step * (index % Calendar::WEEK) as i32;
            let y = grid.y + (index / Calendar::WEEK) as i32;
            let place = Area { x, y, w: width, h: 1 };
            self.day(day, place, calendar.chosen == Some(index));
        }
    }

    /// Without colour, a day that was played on time is reversed.
    fn day(&mut self, day: &Day, place: Area, is_chosen: bool) {
        let look = match day.played {
            Played::Not => Look::PLAIN,
            Played::OnTime(_) if !self.palette.has_color() => Look::REVERSE,
            Played::OnTime(tile) | Played::Late(tile) => self.palette.tile(self.theme, tile),
        };
        let [before, after] = match day.played {
            _ if is_chosen => ['[', ']'],
            Played::Late(_) => ['(', ')'],
            _ => [' ', ' '],
        };
        let text = format!("{before}{:>2}{after}", day.label);
        self.canvas.fill(place, look);
        self.centre(&text, place, if is_chosen { look.bold() } else { look });
        self.canvas.clickable(place, Some(day.command));
    }
}
