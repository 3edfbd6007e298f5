//! A 2048verse replay gives a safe message, or a move for each record, in either of its forms.
#![no_main]

use game2048_core::Game;
use game2048_profile::import;

fn read(bytes: &[u8]) -> Option<Game> {
    let read = import::parse("file".as_ref(), bytes, 1).map_err(game2048_profile::Problem::from).and_then(import::Imported::whole);
    read.inspect_err(|problem| assert!(!problem.to_string().contains(char::is_control))).ok()
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [rows, columns, digits @ ..] = input else { return };
    let published = [format!("{}x{}-1_", rows % 10, columns % 10).as_bytes(), digits].concat();
    let text: String = published.iter().copied().map(char::from).collect();
    let as_published = read(&published);
    // The byte-order mark leaves only the text to try.
    let Some(game) = read(format!("\u{feff}{text}").as_bytes()) else { return };
    assert_eq!(as_published.map(|game| game.record()), Some(game.record()));
    assert_eq!(game.rules().size().rows(), usize::from(rows % 10));
    let digit_count = digits.iter().filter(|&&byte| byte > b' ').count();
    assert_eq!(digit_count, 3 * (game.move_count() + 2));
});
