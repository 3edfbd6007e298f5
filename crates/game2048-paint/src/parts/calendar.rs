//! Weeks of daily games, each in the colour of its largest tile.

use game2048_app::{
    layout::Widget,
    scene::{Calendar, Day, Played},
};

use super::{draw_title, title_height};
use crate::{
    Rect,
    measures::{CLOSE, TIGHT, TOUCH},
    renderer::{Align, PixelRenderer},
};

/// A row's height in a calendar that is one link, whose days need not be large enough to touch.
const LOW_WEEK: f32 = 30.0;

fn week_height(ui: &PixelRenderer, calendar: &Calendar) -> f32 {
    ui.px(if calendar.chosen.is_some() { TOUCH } else { LOW_WEEK })
}

impl Widget<PixelRenderer<'_>> for Calendar {
    fn height(&self, ui: &PixelRenderer, _: f32) -> f32 {
        let weeks = self.weeks() as f32 * week_height(ui, self);
        title_height(ui) + weeks + 2.0 * ui.px(CLOSE)
    }

    fn draw(&self, ui: &mut PixelRenderer, mut area: Rect, focus: Option<usize>) {
        draw_title(ui, &self.title, &mut area);
        let link = self.days.last().filter(|_| self.chosen.is_none());
        let surface = ui.button(area, link.map(|day| day.command), ui.colors.card);
        ui.card(area, surface.fill);
        ui.focus_ring(area, focus.is_some());
        let inside = area.inset(ui.px(CLOSE), ui.px(CLOSE));
        let slots = inside.grid(Calendar::WEEK, week_height(ui, self), 0.0);
        for (index, (day, slot)) in self.days.iter().zip(slots).enumerate() {
            draw_day(ui, day, slot, self.chosen.map(|chosen| chosen == index));
        }
    }
}

/// Draws one day. `is_chosen` is `None` if the calendar is one link.
fn draw_day(ui: &mut PixelRenderer, day: &Day, slot: Rect, is_chosen: Option<bool>) {
    let face = slot.inset(ui.px(TIGHT / 2.0), ui.px(TIGHT / 2.0));
    let fill = match day.played {
        Played::OnTime(tile) => ui.theme.tile(tile).fill,
        Played::Not | Played::Late(_) => ui.colors.panel.fill,
    };
    let surface = ui.button(slot, is_chosen.map(|_| day.command), ui.theme.surface(fill));
    let radius = ui.px(6.0);
    ui.rounded(face, radius, surface.fill);
    // A day that was missed stays empty, with its colour round it.
    if let Played::Late(tile) = day.played {
        ui.outline(face, radius, ui.px(TIGHT), ui.theme.tile(tile).fill);
    }
    let mut style = ui.small(surface.text);
    if is_chosen == Some(true) {
        ui.outline(face, radius, ui.px(2.0), ui.colors.card.strong);
        style = style.bold();
    }
    ui.text(&day.label, style, face, Align::Centre);
}
