//! andstatus's older files give a safe message or a game, and the same in both of their layouts.
#![no_main]

use game2048_fuzz::read_game;
use serde_json::Value;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(game) = read_game(bytes) else { return };
    let Ok(Value::Object(mut header)) = serde_json::from_slice(bytes) else { return };
    let Some(Value::Array(plies)) = header.remove("playersMoves") else { return };
    let objects = [Value::Object(header)].into_iter().chain(plies);
    let one_after_another: String = objects.map(|object| format!("{object}\n")).collect();
    let again = read_game(one_after_another.as_bytes()).unwrap();
    assert_eq!(again.record(), game.record());
});
