//! An RPL1 replay gives a safe message, or the same game as bytes and in base 64.
#![no_main]

use base64::{Engine, engine::general_purpose::STANDARD};
use game2048_fuzz::read_game;

libfuzzer_sys::fuzz_target!(|records: &[u8]| {
    let mut bytes = [b"RPL1", records].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let text = format!("REPLAY_v1RPL_B64_{}", STANDARD.encode(&bytes));
    let record = |bytes: &[u8]| read_game(bytes).map(|game| game.record());
    assert_eq!(record(&bytes), record(text.as_bytes()));
});
