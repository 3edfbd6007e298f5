//! Game codes: what they hold, how long they are, and that a damaged one is never read.

use game2048_core::{
    Direction, FourChance, Game, RandomSource, Record, Rules, SeededRng, Tile, VerifyError,
};
use game2048_profile::{GameCode, import};
use game2048_testkit::gallery::{WON_SEED, won_moves};
use proptest::prelude::*;

use crate::common::{boards_of, directions, games, outcome, parse, played, seeded, sizes};

const DAMAGED: &str = "the game code is cut short or mistyped";

fn code(game: &Game) -> String {
    GameCode::of(game).unwrap().to_string()
}

fn short_game() -> Game {
    played(Game::new(Rules::default(), 7), Direction::ALL.repeat(10))
}

fn assert_same(read: &Game, game: &Game) {
    assert_eq!(
        (read.rules(), read.seed(), outcome(read)),
        (game.rules(), game.seed(), outcome(game))
    );
    assert!(read.turns().eq(game.turns()));
}

fn any_rules() -> impl Strategy<Value = Rules> {
    (sizes(), 0..=10_000u16, 2..=52u8).prop_map(|(size, chance, target)| {
        let rules = Rules::new(size).with_target(Tile::from_exponent(target).unwrap());
        rules.with_four_chance(FourChance::from_hundredths(chance).unwrap())
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_seeded_game_takes_60_characters_and_35_more_for_100_moves(
        rules in any_rules(), seed: u64, moves in directions(600),
    ) {
        let game = played(Game::new(rules, seed), moves);
        let code = code(&game);
        prop_assert!(100 * code.len() <= 6000 + 35 * game.move_count());
        let digits = code.strip_prefix("2048.").unwrap();
        prop_assert!(digits.chars().all(|digit| digit.is_ascii_alphanumeric()));
        assert_same(&parse(&code).unwrap(), &game);
    }

    #[test]
    fn a_game_with_its_own_start_and_tiles_comes_back_and_plays_on_alike(
        start in sizes().prop_flat_map(boards_of),
        start_score: u32,
        draws in prop::collection::vec(any::<u32>(), 0..40),
        moves in directions(80),
    ) {
        let mut record = Record::new(Rules::new(start.size()), start);
        record.start_score = start_score.into();
        record.seed = Some(5);
        let given = draws.len();
        record.draws = draws;
        let game = played(record.resume().unwrap(), moves);
        let read = parse(code(&game)).unwrap();
        assert_same(&read, &game);
        if game.move_count() >= given {
            assert_same(&played(read, Direction::ALL.into()), &played(game, Direction::ALL.into()));
        }
    }

    #[test]
    fn it_is_found_in_a_message_however_that_is_wrapped_and_quoted(
        game in games(sizes()),
        width in 1..90usize,
        gap in prop::sample::select(vec!["\n", "\r\n", "\n> ", "\n    ", " ", "\u{200b}"]),
    ) {
        let code = code(&game);
        let pieces: Vec<_> = code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        let message = format!("I made 2048. Amazing!\n2 4 8 16\n看这局：`{}`\nthanks", pieces.join(gap));
        assert_same(&parse(message).unwrap(), &game);
    }

    #[test]
    fn no_content_is_a_panic(content in prop::collection::vec(0..9u8, 0..80)) {
        let refusal = parse(GameCode::spelling(&content)).err().unwrap_or_default();
        prop_assert!(!refusal.contains(char::is_control));
    }
}

#[test]
fn every_cut_and_every_slip_of_one_character_is_refused() {
    let code = code(&short_game());
    for at in 0..code.len() {
        let (before, after) = code.split_at(at);
        let mut slips = vec![before.to_owned(), format!("{before}{}", &after[1..])];
        for other in ('0'..='9').chain('A'..='Z').chain('a'..='z') {
            slips.push(format!("{before}{other}{}", &after[1..]));
            slips.push(format!("{before}{}{other}{}", &after[..1], &after[1..]));
        }
        // A letter before or after a whole code is only part of another word.
        for slip in slips.iter().filter(|slip| !slip.contains(&code)) {
            assert!(parse(slip).is_err() && parse(format!("see\n{slip}\nbye")).is_err(), "{slip}");
        }
    }
}

#[test]
fn a_refusal_names_its_line_and_cause() {
    let one = code(&short_game());
    let other = code(&Game::new(Rules::default(), 8));
    let refusal = |text: String| parse(text).unwrap_err();
    let cut = &one[..30];
    assert!(
        refusal(format!("2 4\n8 16\n{cut}\n")).starts_with(&format!("file, line 3: {DAMAGED}"))
    );
    assert!(refusal(format!("{one}\n{cut}")).starts_with(&format!("file, line 2: {DAMAGED}")));
    assert!(refusal(format!("{one}\n\n{other}")).contains("line 3: here is a second game code"));
    assert!(refusal(one.replace("2048.A", "2048.B")).contains("newer"));
    assert!(parse(format!("images/2048.abcdef0123456789abcdef.png {one}ok")).is_ok());
    assert!(parse(format!("> {one}\n{one}")).is_ok());
}

#[test]
fn undone_moves_are_left_out() {
    let mut game = short_game();
    game.seek(5);
    let read = parse(code(&game)).unwrap();
    assert_eq!((outcome(&read), read.undone_count()), (outcome(&game), 0));
}

#[test]
fn a_forged_tile_stays_forged() {
    let mut record = short_game().record();
    record.draws[20] ^= 1 << 31;
    let forged = played(record.with_moves([]).resume().unwrap(), Direction::ALL.repeat(10));
    let check = |game| import::parse("file".as_ref(), code(game).as_bytes(), 0).unwrap().verify();
    assert!(matches!(check(&forged), Err(VerifyError::Spawn { number: 21, .. })));
    assert_eq!(check(&short_game()), Ok(()));
}

#[test]
fn a_million_moves_are_the_limit_both_ways() {
    let mut game = Game::new(Rules::new("8".parse().unwrap()), 1);
    // Random play on 8x8 goes on for millions of moves.
    let mut random = SeededRng::new(0);
    for _ in 0..=GameCode::MOST_MOVES {
        game.play(game.legal_moves().pick(random.next_u32()).unwrap());
    }
    assert!(GameCode::of(&game).unwrap_err().to_string().contains("at most 1,000,000 moves"));
    game.undo();
    let longest = code(&game);
    assert!(longest.len() <= 350_060);
    assert_eq!(outcome(&parse(longest).unwrap()), outcome(&game));
    let boastful = [&[4, 4, 11, 3, 232][..], &[0; 8], &[255; 4], &[0]].concat();
    assert!(parse(GameCode::spelling(&boastful)).unwrap_err().contains("at most"));
}

/// One code a line, as version 1 wrote them.
#[test]
fn version_1_codes_open() {
    let codes: Vec<&str> = include_str!("../fixtures/v1-codes.txt").lines().collect();
    let won = Game::from_moves(Rules::default(), WON_SEED, won_moves()).unwrap();
    assert_same(&parse(codes[0]).unwrap(), &won);
    let verse = parse(include_bytes!("../fixtures/imports/verse.vrs")).unwrap();
    assert!(parse(codes[1]).unwrap().turns().eq(verse.turns()));
    let set_up = parse(codes[2]).unwrap();
    assert_eq!(outcome(&set_up), ("0 0 2 0 2/0 0 0 8 16/0 0 8 32 2".into(), 12, 3));
    assert_eq!(
        (set_up.rules().four_chance().percent(), set_up.rules().target().value()),
        (12.5, 64)
    );
}
