//! Weeks of daily games, each in the colour of its largest tile.

use game2048_app::scene::{Calendar, Day, Played};

use crate::{
    Rect,
    brush::Brush,
    measures::{CLOSE, TIGHT, TOUCH},
    text::Align,
};

/// A row's height where the days cannot be chosen one by one.
const LOW_WEEK: f32 = 30.0;

impl Brush<'_> {
    fn week_height(&self, calendar: &Calendar) -> f32 {
        self.px(if calendar.chosen.is_some() { TOUCH } else { LOW_WEEK })
    }

    pub(super) fn calendar_height(&self, calendar: &Calendar) -> f32 {
        let weeks = calendar.weeks() as f32 * self.week_height(calendar);
        self.title_height() + weeks + 2.0 * self.px(CLOSE)
    }

    pub(super) fn calendar(&mut self, calendar: &Calendar, mut area: Rect, focus: Option<usize>) {
        self.title(&calendar.title, &mut area);
        let link = calendar.days.last().filter(|_| calendar.chosen.is_none());
        let contact = self.clickable(area, link.map(|day| day.command));
        self.card(area, self.touched(self.colors.card, contact).fill);
        if focus.is_some() {
            self.focus_ring(area);
        }
        let mut inside = area.inset(self.px(CLOSE), self.px(CLOSE));
        let height = self.week_height(calendar);
        let weeks = std::iter::repeat_with(|| inside.cut_top(height));
        let slots = weeks.flat_map(|week| week.columns(Calendar::WEEK, 0.0));
        for (index, (day, slot)) in calendar.days.iter().zip(slots).enumerate() {
            self.day(day, slot, calendar.chosen.map(|chosen| chosen == index));
        }
    }

    /// `is_chosen` is `None` where no day can be.
    fn day(&mut self, day: &Day, slot: Rect, is_chosen: Option<bool>) {
        let contact = self.clickable(slot, is_chosen.map(|_| day.command));
        let face = slot.inset(self.px(TIGHT / 2.0), self.px(TIGHT / 2.0));
        let fill = match day.played {
            Played::OnTime(tile) => self.theme.tile(tile).fill,
            Played::Not | Played::Late(_) => self.colors.panel.fill,
        };
        let surface = self.touched(self.theme.surface(fill), contact);
        let radius = self.px(6.0);
        self.rounded(face, radius, surface.fill);
        // A day that was missed stays empty, with its colour round it.
        if let Played::Late(tile) = day.played {
            self.outline(face, radius, self.px(TIGHT), self.theme.tile(tile).fill);
        }
        let mut style = self.small(surface.text);
        if is_chosen == Some(true) {
            self.outline(face, radius, self.px(2.0), self.colors.card.strong);
            style = style.bold();
        }
        self.text(&day.label, style, face, Align::Centre);
    }
}
