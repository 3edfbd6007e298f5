//! An export reads the same however it is broken into lines, and with any bytes put into it gives
//! a safe message or a game. Checksums are off here.
#![no_main]

use game2048_core::{Direction, Game, Rules};
use game2048_profile::{GameFile, GameId, Origin, SavedGame, import};

const NARROWEST: usize = 17;
const BREAKS: [&str; 4] = ["\n", "\r", "\r\n\r\n", " \n> "];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&[seed, at, choices @ ..], foreign)) = input.split_first_chunk::<18>() else {
        return;
    };
    let mut game = Game::new(Rules::default(), seed.into());
    Direction::ALL.iter().cycle().take(seed.into()).for_each(|&way| _ = game.play(way));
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
    let read = |bytes: &[u8]| import::parse("mail".as_ref(), bytes, 1)?.whole();
    assert_eq!(read(&message).unwrap().record(), read(&export).unwrap().record());

    let (before, after) = message.split_at(message.len() * usize::from(at) / 255);
    if let Err(problem) = read(&[before, foreign, after].concat()) {
        assert!(!problem.to_string().contains(char::is_control));
    }
});
