//! A month of daily games, each in the colour of its largest tile.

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

impl Widget<PixelRenderer<'_>> for Calendar {
    fn height(&self, ui: &PixelRenderer, _: f32) -> f32 {
        2.0 * title_height(ui) + Calendar::WEEKS as f32 * ui.px(TOUCH) + 2.0 * ui.px(CLOSE)
    }

    fn draw(&self, ui: &mut PixelRenderer, mut area: Rect, focus: Option<usize>) {
        draw_title(ui, &self.title, &mut area);
        ui.card(area, ui.colors.card.fill);
        ui.focus_ring(area, focus.is_some());
        let mut inside = area.inset(ui.px(CLOSE), ui.px(CLOSE));
        let headings = inside.cut_top(title_height(ui)).columns(Calendar::WEEK, 0.0);
        for (name, heading) in self.weekdays.iter().zip(headings) {
            ui.fitted_text(name, ui.small(ui.colors.card.muted), heading);
        }
        let slots = inside.grid(Calendar::WEEK, ui.px(TOUCH), 0.0).skip(self.first_column);
        for (index, (day, slot)) in self.days.iter().zip(slots).enumerate() {
            draw_day(ui, day, slot, index == self.chosen);
        }
    }
}

fn draw_day(ui: &mut PixelRenderer, day: &Day, slot: Rect, is_chosen: bool) {
    if day.command.is_none() {
        return ui.text(&day.label, ui.small(ui.colors.card.muted), slot, Align::Centre);
    }
    let face = slot.inset(ui.px(TIGHT / 2.0), ui.px(TIGHT / 2.0));
    let fill = match day.played {
        Played::OnTime(tile) => ui.theme.tile(tile).fill,
        Played::Not | Played::Late(_) => ui.colors.panel.fill,
    };
    let surface = ui.button(slot, day.command, ui.theme.surface(fill));
    let radius = ui.px(6.0);
    ui.rounded(face, radius, surface.fill);
    // A day that was missed stays empty, with its colour round it.
    if let Played::Late(tile) = day.played {
        ui.outline(face, radius, ui.px(TIGHT), ui.theme.tile(tile).fill);
    }
    let mut style = ui.small(surface.text);
    if is_chosen {
        ui.outline(face, radius, ui.px(2.0), ui.colors.card.strong);
        style = style.bold();
    }
    ui.text(&day.label, style, face, Align::Centre);
}
