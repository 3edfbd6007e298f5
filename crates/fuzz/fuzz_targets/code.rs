//! A code gives a safe message, or a game whose own code gives that game again.
#![no_main]

use game2048_core::Game;
use game2048_profile::{GameCode, import};

fn read(text: &str) -> Option<Game> {
    let read = import::parse("file".as_ref(), text.as_bytes(), 1).map_err(game2048_profile::Problem::from).and_then(import::Imported::whole);
    read.inspect_err(|problem| assert!(!problem.to_string().contains(char::is_control))).ok()
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // A checksum would hide the content from the fuzzer, so the input is tried as that too.
    let texts = [format!("2048.{}", String::from_utf8_lossy(input)), GameCode::spelling(input)];
    for game in texts.iter().filter_map(|text| read(text)) {
        let again = read(&GameCode::of(&game).unwrap().to_string()).unwrap();
        assert!(again.turns().eq(game.turns()));
        assert_eq!((again.board(), again.score()), (game.board(), game.score()));
    }
});
