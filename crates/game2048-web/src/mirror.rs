//! The scene's outline, in the form from which `mirror.js` makes invisible elements for a screen
//! reader.

use game2048_app::outline::{Item, Role};
use game2048_paint::{Frame, Rect};
use game2048_profile::settings::Switch;
use serde::Serialize;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Element<'a> {
    kind: &'static str,
    name: &'a str,
    is_on: Option<bool>,
    /// A slider's position, its last position, and its value in words.
    range: Option<(usize, usize, &'a str)>,
    /// A field's text before its caret, and after it.
    text: Option<[&'a str; 2]>,
    is_disabled: bool,
    /// Whether the element is a stop of the app's focus, so that the canvas shows when it has the
    /// focus.
    has_place: bool,
    has_focus: bool,
    /// Whether the canvas shows something to click for the element.
    is_target: bool,
    /// Where the element is painted, in CSS pixels.
    area: Option<[f32; 4]>,
}

pub fn elements<'a>(items: &'a [Item], frame: &Frame, scale: f32) -> Vec<Element<'a>> {
    let with_areas = items.iter().zip(frame.areas_of(items));
    with_areas.map(|(item, area)| element(item, area, frame, scale)).collect()
}

fn element<'a>(item: &'a Item, area: Option<Rect>, frame: &Frame, scale: f32) -> Element<'a> {
    let plain = Element {
        name: &item.name,
        is_disabled: item.role == Role::Button && item.command.is_none(),
        has_place: item.place.is_some(),
        has_focus: item.has_focus,
        is_target: frame.target_of(item).is_some(),
        area: area.map(|area| [area.x, area.y, area.w, area.h].map(|at| at / scale)),
        ..Element::default()
    };
    let is_on = |state: &Switch| Some(*state == Switch::On);
    match &item.role {
        Role::Title => Element { kind: "title", ..plain },
        Role::Heading => Element { kind: "heading", ..plain },
        Role::Text | Role::BoardRow(..) | Role::Grade(_) => Element { kind: "text", ..plain },
        Role::Code => Element { kind: "code", ..plain },
        Role::Button => Element { kind: "button", ..plain },
        Role::Switch(state) => Element { kind: "switch", is_on: is_on(state), ..plain },
        Role::Option(state) => Element { kind: "option", is_on: is_on(state), ..plain },
        Role::Slider(slider, value) => {
            Element { kind: "slider", range: Some((slider.position, slider.last, value)), ..plain }
        }
        Role::Field(field) => {
            Element { kind: "field", text: Some([&field.before, &field.after]), ..plain }
        }
    }
}
