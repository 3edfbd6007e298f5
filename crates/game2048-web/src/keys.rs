//! Translates the browser's keys into the app's.

use game2048_app::{Key, Keystroke, Platform};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type KeyboardEvent;
    #[wasm_bindgen(method, getter)]
    fn key(this: &KeyboardEvent) -> String;
    #[wasm_bindgen(method, getter)]
    fn code(this: &KeyboardEvent) -> String;
    #[wasm_bindgen(method, getter, js_name = repeat)]
    pub fn is_repeat(this: &KeyboardEvent) -> bool;
    #[wasm_bindgen(method, js_name = getModifierState)]
    fn holds(this: &KeyboardEvent, modifier: &str) -> bool;
}

/// The app's keystroke for `event`; `None` for a key that is left to the browser.
pub fn keystroke(event: &KeyboardEvent) -> Option<Keystroke> {
    let position = Keystroke::position_of(&event.code());
    let key = event.key().trim_start_matches("Arrow").parse().ok().or(position.map(Key::Char))?;
    let stroke = Keystroke { key, position };
    let stroke = match key {
        _ if event.holds("Alt") => return None,
        // On a Mac, Cmd-Y shows the browser's history.
        Key::Char('y') if event.holds("Meta") => return None,
        _ if !event.holds("Control") && !event.holds("Meta") => stroke,
        Key::Char(_) if event.holds("Shift") => stroke.as_shortcut(Key::CtrlShift),
        Key::Char(_) => stroke.as_shortcut(Key::Ctrl),
        _ => return None,
    };
    Platform::BROWSER.receives(stroke.key).then_some(stroke)
}
