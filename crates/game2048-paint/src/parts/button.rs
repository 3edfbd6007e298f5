//! Buttons, the toolbar, the tiles to pick from, and pills.

use game2048_app::{
    Surface,
    color::Rgb,
    layout::Widget,
    scene::{Button, Focus, GameView, Icon, Pill, TileButton, Tone},
};

use crate::{
    Rect,
    board::{draw_tile, make_pickable},
    measures::{APART, CLOSE, ICON, TIGHT, TOUCH},
    renderer::{Align, PixelRenderer, TextStyle},
};

pub const TOOLBAR: f32 = 56.0;
/// The widest that a toolbar's button gets, so that two do not stretch across the column.
const WIDEST_TOOL: f32 = 120.0;
const PILL_ICON: f32 = 16.0;
const TILES_ACROSS: usize = 8;

/// The colour of a button's label. A disabled button is the one place where text is faint on
/// purpose.
fn ink(button: &Button, usual: Rgb, surface: Surface) -> Rgb {
    if button.command.is_some() { usual } else { usual.mix(surface.fill, 0.55) }
}

/// Whether `button` has the accent colour, as the main button does while it is enabled.
fn is_lit(button: &Button) -> bool {
    button.is_main && button.command.is_some()
}

impl Widget<PixelRenderer<'_>> for Vec<Button> {
    fn height(&self, ui: &PixelRenderer, _: f32) -> f32 {
        ui.px(TOUCH)
    }

    fn draw(&self, ui: &mut PixelRenderer, area: Rect, focus: Option<usize>) {
        let areas: Vec<Rect> = area.columns(self.len(), ui.px(CLOSE)).collect();
        let style = ui.normal(Rgb::BLACK).bold();
        let room = areas.first().map_or(0.0, |area| area.w) - ui.px(CLOSE);
        let widest = self.iter().filter(|button| button.icon.is_some());
        let widest = widest.map(|button| ui.text_width(&button.label, style)).fold(0.0, f32::max);
        // Either all the buttons show their icons, or none does.
        let icon_room = Some(ui.px(ICON + 6.0)).filter(|icon| icon + widest <= room);

        for (index, (button, area)) in self.iter().zip(areas).enumerate() {
            let surface = if is_lit(button) { ui.colors.accent } else { ui.colors.panel };
            let surface = ui.button(area, button.command, surface);
            ui.block(area, surface.fill);
            ui.focus_ring(area, focus == Some(index));
            let ink = ink(button, surface.strong, surface);
            let style = ui.fitted(&button.label, ui.normal(ink).bold(), room);
            let icon = button.icon.zip(icon_room);
            let width = ui.text_width(&button.label, style) + icon.map_or(0.0, |(_, room)| room);
            let mut content = area.centred(width, area.h);
            if let Some((icon, room)) = icon {
                ui.icon(icon, content.cut_left(room).cut_left(ui.px(ICON)), ink);
            }
            ui.text(&button.label, style, content, Align::Centre);
        }
    }
}

pub fn draw_toolbar(ui: &mut PixelRenderer, view: &GameView, focus: Option<Focus>, area: Rect) {
    let buttons = &view.toolbar;
    let width = (buttons.len() as f32 * ui.px(WIDEST_TOOL)).min(area.w);
    let areas: Vec<Rect> = area.centred(width, area.h).columns(buttons.len(), 0.0).collect();
    let style = ui.small(Rgb::BLACK);
    let key_width = |ui: &PixelRenderer, button: &Button| {
        button.key.as_ref().map_or(0.0, |key| ui.px(TIGHT) + ui.text_width(key, style))
    };
    let shows_keys = buttons.iter().zip(&areas).all(|(button, area)| {
        ui.text_width(&button.label, style) + key_width(ui, button) + ui.px(CLOSE) <= area.w
    });

    for (index, (button, area)) in buttons.iter().zip(areas).enumerate() {
        let surface = match view.is_asking {
            _ if is_lit(button) => ui.colors.accent,
            true => ui.colors.panel,
            false => ui.colors.page,
        };
        let surface = ui.button(area, button.command, surface);
        // Buttons that answer a sheet stand apart, with room for the focus ring.
        let area = if view.is_asking { area.inset(ui.px(2.0), ui.px(2.0)) } else { area };
        if is_lit(button) || surface != ui.colors.page {
            ui.block(area, surface.fill);
        }
        ui.focus_ring(area, Focus::item_in(focus, 0) == Some(index));
        let mut inside = area.inset(0.0, ui.px(TIGHT));
        let line = inside.cut_bottom(style.line_height() + ui.px(2.0));
        let color = ink(button, surface.strong, surface);
        if let Some(icon) = button.icon {
            ui.icon(icon, inside, color);
        }
        let label = ui.fitted(&button.label, ui.small(color), area.w - ui.px(TIGHT));
        let label_width = ui.text_width(&button.label, label);
        let key = button.key.as_ref().filter(|_| shows_keys && button.command.is_some());
        let width = label_width + key.map_or(0.0, |_| key_width(ui, button));
        let mut line = line.centred(width, line.h);
        ui.text(&button.label, label, line.cut_left(label_width), Align::Left);
        if let Some(key) = key {
            ui.text(key, ui.small(surface.muted), line, Align::Right);
        }
    }
}

impl Widget<PixelRenderer<'_>> for Vec<TileButton> {
    fn height(&self, ui: &PixelRenderer, _: f32) -> f32 {
        self.len().div_ceil(TILES_ACROSS) as f32 * ui.px(TOUCH)
    }

    fn draw(&self, ui: &mut PixelRenderer, area: Rect, _: Option<usize>) {
        let side = (area.w / TILES_ACROSS as f32).floor().min(ui.px(TOUCH)) - ui.px(TIGHT);
        for (&(tile, command), slot) in self.iter().zip(area.grid(TILES_ACROSS, ui.px(TOUCH), 0.0))
        {
            let face = slot.centred(side, side);
            draw_tile(ui, tile, side, face);
            if tile.is_none() {
                ui.icon(Icon::Erase, face, ui.theme.on(ui.theme.cell).ink);
            }
            make_pickable(ui, face, slot, command);
        }
    }
}

fn pill_icon_room(ui: &PixelRenderer, pill: &Pill) -> f32 {
    pill.icon.map_or(0.0, |_| ui.px(PILL_ICON + TIGHT))
}

fn pill_style(ui: &PixelRenderer, pill: &Pill, ink: Rgb) -> TextStyle {
    if pill.tone == Tone::Quiet { ui.small(ink) } else { ui.small(ink).bold() }
}

pub fn pill_width(ui: &PixelRenderer, pill: &Pill) -> f32 {
    let text = ui.text_width(&pill.text, pill_style(ui, pill, Rgb::BLACK));
    pill_icon_room(ui, pill) + text + 2.0 * ui.px(APART)
}

pub fn draw_pill(ui: &mut PixelRenderer, pill: &Pill, area: Rect) {
    draw_pill_on(pill_surface(ui, pill), ui, pill, area);
}

/// The colours of `pill`. A quiet one has those of the page.
pub fn pill_surface(ui: &PixelRenderer, pill: &Pill) -> Surface {
    pill.tone.fill(ui.theme).map_or(ui.colors.page, |fill| ui.theme.surface(fill))
}

/// Draws `pill` in the colours of `surface`, which the pointer may have shaded.
pub fn draw_pill_on(surface: Surface, ui: &mut PixelRenderer, pill: &Pill, area: Rect) {
    ui.capsule(area, surface.fill);
    if pill.tone == Tone::Quiet {
        ui.outline(area, f32::MAX, ui.px(1.0), ui.colors.line.mix(surface.muted, 0.25));
    }
    if let (Some(icon), "") = (pill.icon, &*pill.text) {
        return ui.sized_icon(icon, (0.75 * area.h).round(), area, surface.text);
    }
    let icon_room = pill_icon_room(ui, pill);
    let room = area.w - icon_room - ui.px(CLOSE);
    let style = ui.fitted(&pill.text, pill_style(ui, pill, surface.text), room);
    let mut content = area.centred(icon_room + ui.text_width(&pill.text, style), area.h);
    let slot = content.cut_left(icon_room).cut_left(ui.px(PILL_ICON));
    if let Some(icon) = pill.icon {
        ui.sized_icon(icon, slot.w, slot, surface.text);
    }
    ui.text(&pill.text, style, content, Align::Centre);
}
