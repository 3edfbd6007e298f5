//! A 2048verse replay gives a safe message, or a move for each record, in either of its forms.
#![no_main]

use game2048_fuzz::read_game;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [rows, columns, digits @ ..] = input else { return };
    let published = [format!("{}x{}-1_", rows % 10, columns % 10).as_bytes(), digits].concat();
    let text: String = published.iter().copied().map(char::from).collect();
    let as_published = read_game(&published);
    // With a byte-order mark, the file can only be read as UTF-8 text.
    let Some(game) = read_game(format!("\u{feff}{text}").as_bytes()) else { return };
    assert_eq!(as_published.map(|game| game.record()), Some(game.record()));
    assert_eq!(game.rules().size().rows(), usize::from(rows % 10));
    let digit_count = digits.iter().filter(|&&byte| byte > b' ').count();
    assert_eq!(digit_count, 3 * (game.move_count() + 2));
});
