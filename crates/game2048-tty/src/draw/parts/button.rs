//! Buttons and pills, which flow on to further lines where they must, and the tiles to pick from.

use game2048_ai::Grade;
use game2048_app::{
    layout::{Length, Widget},
    scene::{Button, Focus, GameView, Icon, Pill, TileButton, Title, Tone},
    words,
};
use game2048_core::Tile;

use super::sign;
use crate::{
    canvas::{Color, Rect, Style, width},
    draw::CellRenderer,
};

/// Four cells for the number, and a margin or a bracket on each side.
const TILE_WIDTH: i32 = 6;

/// Places items of `widths` in `area`, on as many centred lines as they need, with a cell between
/// them.
pub fn flow(widths: &[i32], area: Rect) -> Vec<Rect> {
    let mut places = Vec::new();
    let mut rest = widths;
    let mut y = area.y;
    while !rest.is_empty() {
        let total = |count: usize| rest[..count].iter().sum::<i32>() + count as i32 - 1;
        let most = (1..=rest.len()).rfind(|&count| total(count) <= area.w).unwrap_or(1);
        // Lines of about one length look better than one that is full and one that is bare.
        let count = rest.len().div_ceil(rest.len().div_ceil(most));
        let mut line = Rect { y, h: 1, ..area }.centred(total(count).min(area.w), 1);
        for &width in &rest[..count] {
            places.push(line.cut_left(width.min(line.w)));
            line.cut_left(1);
        }
        rest = &rest[count..];
        y += 1;
    }
    places
}

pub fn flow_height(widths: &[i32], columns: i32) -> i32 {
    flow(widths, Rect::new(0, 0, columns, 0)).last().map_or(0, |place| place.y + 1)
}

/// The fullest labels that keep the buttons on one line, or else the shortest.
fn labels(buttons: &[Button], columns: i32) -> Vec<String> {
    let with_key = |button: &Button| match &button.key {
        Some(key) => format!("{} ({key})", button.label),
        None => button.label.clone(),
    };
    let plain = |button: &Button| button.label.clone();
    let short = |button: &Button| match button.icon {
        Some(icon @ (Icon::Back | Icon::Forward | Icon::Play | Icon::Pause | Icon::Erase)) => {
            sign(icon).into()
        }
        _ => button.label.clone(),
    };
    // Signs are understood only among controls such as a replay's. Other buttons take a second line.
    let has_steps =
        buttons.iter().any(|button| matches!(button.icon, Some(Icon::Back | Icon::Erase)));
    let [with_keys, plain, short] =
        [with_key, plain, short].map(|form| buttons.iter().map(form).collect::<Vec<_>>());
    if flow_height(&button_widths(&with_keys), columns) <= 1 {
        with_keys
    } else if !has_steps || button_widths(&plain).iter().sum::<i32>() <= columns {
        plain
    } else {
        short
    }
}

/// Places the buttons with `labels`. They close up, if that keeps them on one line.
fn place_buttons(labels: &[String], area: Rect) -> Vec<Rect> {
    let widths = button_widths(labels);
    let total = widths.iter().sum();
    if flow_height(&widths, area.w) <= 1 || total > area.w {
        return flow(&widths, area);
    }
    let mut line = Rect { h: 1, ..area }.centred(total, 1);
    widths.into_iter().map(|width| line.cut_left(width)).collect()
}

fn button_widths(labels: &[String]) -> Vec<i32> {
    labels.iter().map(|label| width(label) + 2).collect()
}

fn pill_text(pill: &Pill) -> String {
    match pill.icon {
        Some(icon) if pill.text.is_empty() => format!(" {} ", sign(icon)),
        Some(icon) => format!(" {} {} ", sign(icon), pill.text),
        None if pill.tone == Tone::Quiet => pill.text.clone(),
        None => format!(" {} ", pill.text),
    }
}

pub fn pill_width(pill: &Pill) -> i32 {
    width(&pill_text(pill))
}

impl Widget<CellRenderer<'_>> for Vec<Button> {
    fn height(&self, _: &CellRenderer, columns: i32) -> i32 {
        let places = place_buttons(&labels(self, columns), Rect::new(0, 0, columns, 0));
        places.last().map_or(0, |place| place.y + 1)
    }

    fn draw(&self, ui: &mut CellRenderer, area: Rect, focus: Option<usize>) {
        let labels = labels(self, area.w);
        draw_buttons(ui, self, &labels, &place_buttons(&labels, area), focus);
    }
}

/// Draws a game's toolbar. If it begins with Undo, its first line reaches from edge to edge, so
/// that Undo stays under the pointer whichever buttons follow it.
pub fn draw_toolbar(ui: &mut CellRenderer, view: &GameView, focus: Option<Focus>, area: Rect) {
    let labels = labels(&view.toolbar, area.w);
    let mut places = place_buttons(&labels, area);
    let count = places.iter().filter(|place| place.y == area.y).count();
    if count > 1 && view.title == Title::Logo && view.toolbar[0].icon == Some(Icon::Undo) {
        let margin = places[0].x - area.x;
        let spare = area.right() - places[count - 1].right() + margin;
        for (index, place) in places[..count].iter_mut().enumerate() {
            place.x = (place.x - margin).plus_fraction(spare, index, count - 1);
        }
    }
    draw_buttons(ui, &view.toolbar, &labels, &places, Focus::item_in(focus, 0));
}

fn draw_buttons(
    ui: &mut CellRenderer,
    buttons: &[Button],
    labels: &[String],
    places: &[Rect],
    focus: Option<usize>,
) {
    for (index, (button, label)) in buttons.iter().zip(labels).enumerate() {
        let has_focus = focus == Some(index);
        let style = match button.command {
            None => ui.disabled(),
            _ if has_focus => ui.accent().bold(),
            _ if button.is_main && focus.is_none() => ui.accent(),
            _ => ui.panel(),
        };
        // Brackets mark a button that has no colour.
        let text = match style.fill {
            _ if has_focus => format!("›{label} "),
            Color::Default if button.command.is_some() => format!("[{label}]"),
            _ => format!(" {label} "),
        };
        ui.left(&text, places[index], style);
        ui.canvas.clickable(places[index], button.command);
    }
}

pub fn draw_pill(ui: &mut CellRenderer, pill: &Pill, area: Rect) {
    let style = match (pill.tone.fill(ui.theme), pill.tone) {
        (None, _) => Style::PLAIN,
        // With few colours, a move that needs no attention is not highlighted.
        (Some(fill), Tone::Graded(Grade::Fine)) => ui.on(fill, Style::PLAIN),
        (Some(fill), _) => ui.on(fill, Style::REVERSE).bold(),
    };
    ui.canvas.fill(Rect { h: 1, ..area }, style);
    ui.left(&pill_text(pill), area, style);
}

/// How many tiles stand in a row, and how many rows there are.
fn tile_grid(count: usize, columns: i32) -> (usize, usize) {
    let rows = count.div_ceil((columns / TILE_WIDTH).max(1) as usize).max(1);
    (count.div_ceil(rows).max(1), rows)
}

impl Widget<CellRenderer<'_>> for Vec<TileButton> {
    fn height(&self, _: &CellRenderer, columns: i32) -> i32 {
        tile_grid(self.len(), columns).1 as i32
    }

    fn draw(&self, ui: &mut CellRenderer, area: Rect, _: Option<usize>) {
        let (per_line, rows) = tile_grid(self.len(), area.w);
        let slots = area.centred(per_line as i32 * TILE_WIDTH, rows as i32).grid(per_line, 1, 0);
        for (&(tile, command), slot) in self.iter().zip(slots) {
            draw_tile_button(ui, tile, slot);
            ui.canvas.clickable(slot, Some(command));
        }
    }
}

fn draw_tile_button(ui: &mut CellRenderer, tile: Option<Tile>, place: Rect) {
    let empty = ui.on(ui.theme.cell, Style::PLAIN);
    let style = tile.map_or(empty, |tile| ui.palette.tile(ui.theme, tile));
    let label = tile.map_or("·".into(), |tile| words::tile(tile, 4));
    let text =
        if ui.palette.has_color() { format!(" {label:^4} ") } else { format!("[{label:^4}]") };
    ui.left(&text, place, style);
}
