//! An older 2048verse replay gives a safe message, or a move for each digit after its header.
#![no_main]

use game2048_fuzz::read_game;

libfuzzer_sys::fuzz_target!(|digits: &str| {
    // A header has at most this many marks more, as in `4x4_`, and the opening takes two digits.
    const MOST_WITHOUT_A_MOVE: usize = 4 + 2;
    if digits.contains(|letter: char| letter.is_control() || letter > 'ƒ') {
        read_game(format!("replay_{digits}").as_bytes());
    } else if let Some(game) = read_game(format!("replay_{digits}").as_bytes())
        && game.move_count() > 0
    {
        assert!(digits.chars().count() - game.move_count() <= MOST_WITHOUT_A_MOVE);
    }
});
