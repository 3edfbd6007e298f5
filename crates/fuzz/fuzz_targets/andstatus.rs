//! andstatus's older files give a safe message or a game, and the same in both of their layouts.
#![no_main]

use game2048_core::Record;
use game2048_profile::import;
use serde_json::Value;

fn read(bytes: &[u8]) -> Option<Record> {
    let read = import::parse("file".as_ref(), bytes, 1).map_err(game2048_profile::Problem::from).and_then(import::Imported::whole);
    let read = read.inspect_err(|problem| assert!(!problem.to_string().contains(char::is_control)));
    read.ok().map(|game| game.record())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(record) = read(bytes) else { return };
    let Ok(Value::Object(mut header)) = serde_json::from_slice(bytes) else { return };
    let Some(Value::Array(plies)) = header.remove("playersMoves") else { return };
    let objects = [Value::Object(header)].into_iter().chain(plies);
    let one_after_another: String = objects.map(|object| format!("{object}\n")).collect();
    assert_eq!(read(one_after_another.as_bytes()), Some(record));
});
