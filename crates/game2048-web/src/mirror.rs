//! The scene's outline, as `mirror.js` wants it for its unseen elements.

use game2048_app::outline::{Item, Role};
use game2048_paint::Frame;
use game2048_profile::settings::Switch;
use serde::Serialize;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Element<'a> {
    kind: &'static str,
    name: &'a str,
    is_on: Option<bool>,
    /// A slider's position, its last, and how it reads.
    range: Option<(usize, usize, &'a str)>,
    /// A field's, on each side of its caret.
    text: Option<[&'a str; 2]>,
    is_disabled: bool,
    /// Whether the canvas shows when it has the focus.
    has_place: bool,
    has_focus: bool,
    /// Where it is painted, in the page's pixels.
    area: Option<[f32; 4]>,
}

pub fn element<'a>(item: &'a Item, frame: &Frame, scale: f32) -> Element<'a> {
    let plain = Element {
        name: &item.name,
        is_disabled: item.role == Role::Button && item.command.is_none(),
        has_place: item.place.is_some(),
        has_focus: item.has_focus,
        area: frame.area_of(item).map(|area| [area.x, area.y, area.w, area.h].map(|at| at / scale)),
        ..Element::default()
    };
    let is_on = |state: &Switch| Some(*state == Switch::On);
    match &item.role {
        Role::Title => Element { kind: "title", ..plain },
        Role::Heading => Element { kind: "heading", ..plain },
        Role::Text => Element { kind: "text", ..plain },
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
