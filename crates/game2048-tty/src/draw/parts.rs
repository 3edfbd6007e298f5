//! The widgets: how many rows each type of part takes, and how it is drawn.

pub mod button;
mod calendar;
mod chart;
mod choice;
mod coaching;
mod control;
mod group;
mod splits;
mod text;

use game2048_app::{scene::Icon, words};

use super::CellRenderer;
use crate::canvas::{Rect, Style};

/// An icon as one narrow character that most fonts have.
fn sign(icon: Icon) -> &'static str {
    match icon {
        Icon::Alert | Icon::Exclamation => "!",
        Icon::Arrow(direction) => words::arrow(direction),
        Icon::Back => "‹",
        Icon::Bars => "▟",
        Icon::Bin | Icon::Checked | Icon::Power => "×",
        Icon::Bulb => "☼",
        Icon::Calendar | Icon::Clipboard => "▤",
        Icon::Erase | Icon::StepBack | Icon::Undo => "«",
        Icon::Export => "↑",
        Icon::Flag | Icon::Pencil => "*",
        Icon::Forward => "›",
        Icon::Gauge | Icon::Graph => "≈",
        Icon::Grid => "▦",
        Icon::Folder | Icon::Keyboard => "▭",
        Icon::Menu | Icon::Sliders => "≡",
        Icon::Pause => "‖",
        Icon::Person | Icon::Robot => "◆",
        Icon::Play => "►",
        Icon::Plus => "+",
        Icon::Question => "i",
        Icon::Redo | Icon::StepOn => "»",
        Icon::Unchecked => "·",
    }
}

/// Draws a mark that shows the focus without colour.
fn draw_focus_mark(ui: &mut CellRenderer, has_focus: bool, area: Rect, style: Style) {
    if has_focus {
        ui.left("›", area, style.bold());
    }
}

/// Draws a frame with `title` in its top line, and returns the area inside it.
fn draw_titled_frame(ui: &mut CellRenderer, title: &str, area: Rect, has_focus: bool) -> Rect {
    let inside = ui.frame(area, if has_focus { ui.accent_ink() } else { Style::PLAIN.faint() });
    if !title.is_empty() {
        ui.left(&format!(" {title} "), area.inset(2, 0), Style::PLAIN.bold());
    }
    draw_focus_mark(ui, has_focus, area.inset(1, 0), Style::PLAIN);
    inside
}
