//! Buttons, the toolbar, and pills.

use game2048_app::{
    Surface,
    color::Rgb,
    scene::{Button, Pill, Role, Tone},
};

use crate::{
    Rect,
    brush::{Brush, Contact},
    measures::{APART, CLOSE, ICON, TIGHT},
    text::{Align, Style},
};

pub const TOOLBAR: f32 = 56.0;
/// So that a toolbar of two does not stretch them.
const WIDEST_TOOL: f32 = 120.0;
const PILL_ICON: f32 = 16.0;

/// A button that cannot be pressed is the one place where text is faint on purpose.
fn ink(button: &Button, usual: Rgb, surface: Surface) -> Rgb {
    if button.command.is_some() { usual } else { usual.mix(surface.fill, 0.55) }
}

/// Whether it is drawn in the accent: the main action, while it can be taken.
fn is_lit(button: &Button) -> bool {
    button.role == Role::Main && button.command.is_some()
}

impl Brush<'_> {
    pub(super) fn buttons(&mut self, buttons: &[Button], area: Rect, focus: Option<usize>) {
        let areas: Vec<Rect> = area.columns(buttons.len(), self.px(CLOSE)).collect();
        let style = self.normal(Rgb::BLACK).bold();
        let room = areas.first().map_or(0.0, |area| area.w) - self.px(CLOSE);
        let widest = buttons.iter().filter(|button| button.icon.is_some());
        let widest = widest.map(|button| self.width(&button.label, style)).fold(0.0, f32::max);
        // All in a line have their icons, or none does.
        let icon_room = Some(self.px(ICON + 6.0)).filter(|icon| icon + widest <= room);

        for (index, (button, area)) in buttons.iter().zip(areas).enumerate() {
            let surface = if is_lit(button) { self.colors.accent } else { self.colors.panel };
            let contact = self.clickable(area, button.command);
            let surface = self.touched(surface, contact);
            self.block(area, surface.fill);
            if focus == Some(index) {
                self.focus_ring(area);
            }
            let ink = ink(button, surface.strong, surface);
            let style = self.fitted(&button.label, self.normal(ink).bold(), room);
            let icon = button.icon.zip(icon_room);
            let width = self.width(&button.label, style) + icon.map_or(0.0, |(_, room)| room);
            let mut content = area.centred(width, area.h);
            if let Some((icon, room)) = icon {
                self.icon(icon, content.cut_left(room).cut_left(self.px(ICON)), ink);
            }
            self.text(&button.label, style, content, Align::Centre);
        }
    }

    pub fn toolbar(&mut self, buttons: &[Button], area: Rect) {
        let width = (buttons.len() as f32 * self.px(WIDEST_TOOL)).min(area.w);
        let areas: Vec<Rect> = area.centred(width, area.h).columns(buttons.len(), 0.0).collect();
        let style = self.small(Rgb::BLACK);
        let key_width = |brush: &Self, button: &Button| {
            button.key.as_ref().map_or(0.0, |key| brush.px(TIGHT) + brush.width(key, style))
        };
        let shows_keys = buttons.iter().zip(&areas).all(|(button, area)| {
            self.width(&button.label, style) + key_width(self, button) + self.px(CLOSE) <= area.w
        });

        for (button, area) in buttons.iter().zip(areas) {
            let surface = if is_lit(button) { self.colors.accent } else { self.colors.page };
            let contact = self.clickable(area, button.command);
            let surface = self.touched(surface, contact);
            if contact != Contact::None || is_lit(button) {
                self.block(area, surface.fill);
            }
            let mut inside = area.inset(0.0, self.px(TIGHT));
            let line = inside.cut_bottom(style.line() + self.px(2.0));
            let color = ink(button, surface.strong, surface);
            if let Some(icon) = button.icon {
                self.icon(icon, inside, color);
            }
            let label = self.fitted(&button.label, self.small(color), area.w - self.px(TIGHT));
            let label_width = self.width(&button.label, label);
            let key = button.key.as_ref().filter(|_| shows_keys && button.command.is_some());
            let width = label_width + key.map_or(0.0, |_| key_width(self, button));
            let mut line = line.centred(width, line.h);
            self.text(&button.label, label, line.cut_left(label_width), Align::Left);
            if let Some(key) = key {
                self.text(key, self.small(surface.muted), line, Align::Right);
            }
        }
    }

    fn pill_icon_room(&self, pill: &Pill) -> f32 {
        pill.icon.map_or(0.0, |_| self.px(PILL_ICON + TIGHT))
    }

    fn pill_style(&self, pill: &Pill, ink: Rgb) -> Style {
        if pill.tone == Tone::Quiet { self.small(ink) } else { self.small(ink).bold() }
    }

    pub fn pill_width(&self, pill: &Pill) -> f32 {
        let text = self.width(&pill.text, self.pill_style(pill, Rgb::BLACK));
        self.pill_icon_room(pill) + text + 2.0 * self.px(APART)
    }

    pub fn pill(&mut self, pill: &Pill, area: Rect) {
        let fill = self.theme.pill(pill.tone);
        let surface = fill.map_or(self.colors.page, |fill| self.theme.surface(fill));
        match fill {
            Some(fill) => self.capsule(area, fill),
            None => {
                let line = self.colors.line.mix(surface.muted, 0.25);
                self.outline(area, f32::MAX, self.px(1.0), line);
            }
        }
        if let (Some(icon), "") = (pill.icon, &*pill.text) {
            return self.sized_icon(icon, (0.75 * area.h).round(), area, surface.text);
        }
        let icon_room = self.pill_icon_room(pill);
        let room = area.w - icon_room - self.px(CLOSE);
        let style = self.fitted(&pill.text, self.pill_style(pill, surface.text), room);
        let mut content = area.centred(icon_room + self.width(&pill.text, style), area.h);
        let slot = content.cut_left(icon_room).cut_left(self.px(PILL_ICON));
        if let Some(icon) = pill.icon {
            self.sized_icon(icon, slot.w, slot, surface.text);
        }
        self.text(&pill.text, style, content, Align::Centre);
    }
}
