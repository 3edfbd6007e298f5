//! The browser's clocks and store.

use std::time::Duration;

use game2048_profile::{GameId, TextStore, TextStoreError, Timestamp, Zone};
use jiff::tz::Offset;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds_since_start() -> f64;
    #[wasm_bindgen(static_method_of = Date, js_name = now)]
    fn milliseconds_since_1970() -> f64;

    type Date;
    #[wasm_bindgen(constructor)]
    fn new(milliseconds: f64) -> Date;
    #[wasm_bindgen(method, js_name = getTimezoneOffset)]
    fn minutes_behind_utc(this: &Date) -> i32;

    type Exception;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Exception) -> String;
}

#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = key)]
    fn key_at(index: u32) -> Result<Option<String>, Exception>;
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, Exception>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set_item(key: &str, text: &str) -> Result<(), Exception>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), Exception>;
}

#[wasm_bindgen(js_namespace = sessionStorage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get_for_tab(key: &str) -> Result<Option<String>, Exception>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set_for_tab(key: &str, text: &str) -> Result<(), Exception>;
}

const TABS_GAME: &str = "game2048-game";
const TABS_LINK: &str = "game2048-link";
/// The name of the exception that a full storage throws.
pub const FULL: &str = "QuotaExceededError";

pub const TIME_ZONE: Zone = Zone(|time| {
    let minutes = Date::new(time.as_millisecond() as f64).minutes_behind_utc();
    Offset::from_seconds(-60 * minutes).unwrap_or(Offset::UTC)
});

pub fn elapsed() -> Duration {
    Duration::from_secs_f64(milliseconds_since_start() / 1000.0)
}

pub fn now() -> Timestamp {
    Timestamp(Date::milliseconds_since_1970() as u64)
}

/// The date when [`elapsed`] was zero.
pub fn date_at_start() -> Timestamp {
    Timestamp(now().0.saturating_sub(elapsed().as_millis() as u64))
}

/// The game that this tab had before a reload.
pub fn tabs_game() -> Option<GameId> {
    get_for_tab(TABS_GAME).ok()??.parse().ok()
}

pub fn remember_tabs_game(id: GameId) {
    // If this fails, a reload opens the game last played in any tab.
    let _ = set_for_tab(TABS_GAME, &id.to_string());
}

/// What followed the `#` of the link whose game this tab was showing before a reload.
pub fn tabs_link() -> Option<String> {
    get_for_tab(TABS_LINK).ok()?.filter(|fragment| !fragment.is_empty())
}

/// Keeps the link through a reload. An empty `fragment` forgets it.
pub fn remember_tabs_link(fragment: &str) {
    // If this fails, a reload opens the player's own game.
    let _ = set_for_tab(TABS_LINK, fragment);
}

/// The browser's `localStorage`, the only store that has kept a move by the time that its key's
/// event returns.
pub struct LocalStorage;

impl TextStore for LocalStorage {
    fn keys(&self) -> Vec<String> {
        (0..).map_while(|index| key_at(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), TextStoreError> {
        set_item(key, text).map_err(refusal)
    }

    fn remove(&self, key: &str) -> Result<(), TextStoreError> {
        remove_item(key).map_err(refusal)
    }
}

fn refusal(exception: Exception) -> TextStoreError {
    if exception.name() == FULL { TextStoreError::Full } else { TextStoreError::Forbidden }
}
