//! A code gives a safe message, or a game whose own code gives that game again.
#![no_main]

use game2048_fuzz::read_game;
use game2048_profile::GameCode;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // A checksum would hide the content from the fuzzer, so the input is also tried as the content.
    let texts = [format!("2048.{}", String::from_utf8_lossy(input)), GameCode::spelling(input)];
    for game in texts.iter().filter_map(|text| read_game(text.as_bytes())) {
        let again = read_game(GameCode::of(&game).unwrap().to_string().as_bytes()).unwrap();
        assert!(again.turns().eq(game.turns()));
        assert_eq!((again.board(), again.score()), (game.board(), game.score()));
    }
});
