//! An export reads the same however it is broken into lines, and with any bytes put into it gives
//! a safe message or a game. Checksums are off here.
#![no_main]

use game2048_core::{Direction, Game, Rules};
use game2048_fuzz::read_game;
use game2048_profile::{GameFile, GameId, Origin, SavedGame};

const NARROWEST: usize = 17;
const BREAKS: [&str; 4] = ["\n", "\r", "\r\n\r\n", " \n> "];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&[seed, at, choices @ ..], foreign)) = input.split_first_chunk::<18>() else {
        return;
    };
    let mut game = Game::new(Rules::default(), seed.into());
    for &direction in Direction::ALL.iter().cycle().take(seed.into()) {
        game.play(direction);
    }
    let saved = SavedGame::new(GameId(1), Origin::Imported, game);
    let export = GameFile::of(&saved).to_bytes();

    let mut message = b"Hello,\n```\n".to_vec();
    let mut left = &export[..];
    for choice in choices.map(usize::from).into_iter().cycle() {
        let Some((piece, after)) = left.split_at_checked(NARROWEST + choice / BREAKS.len()) else {
            break;
        };
        message.extend([piece, BREAKS[choice % BREAKS.len()].as_bytes()].concat());
        left = after;
    }
    message.extend([left, b"```\n"].concat());
    assert_eq!(read_game(&message).unwrap().record(), read_game(&export).unwrap().record());

    let (before, after) = message.split_at(message.len() * usize::from(at) / 255);
    read_game(&[before, foreign, after].concat());
});
