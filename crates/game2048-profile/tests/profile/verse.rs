//! 2048verse's replays.

use game2048_core::{Direction, Game, Spawn, Tile};
use proptest::prelude::*;

use crate::common::{games, outcome, parse, sample, seeded, sizes, utf16};

/// A record's bits 10 to 20, where the time is not known.
const UNKNOWN_TIME: usize = 0x7ff;

fn record(direction: usize, tile: usize, column: usize, row: usize, time: usize) -> String {
    let digits: Vec<char> =
        ('0'..='9').chain('a'..='z').chain('A'..='Z').chain('À'..='ÿ').chain(['¤', '¾']).collect();
    let bits = direction | tile << 2 | column << 4 | row << 7 | time << 10;
    [14, 7, 0].map(|shift| digits[bits >> shift & 127]).iter().collect()
}

fn replay(game: &Game, times: &[usize]) -> String {
    let opening =
        game.record().start.tiles().map(|(cell, tile)| (Direction::Left, Spawn { cell, tile }));
    let turns = game.turns().map(|turn| (turn.direction, turn.spawn));
    let records =
        opening.chain(turns).zip(times.iter().cycle()).map(|((direction, spawn), &time)| {
            let direction = "UDLR".find(direction.letter()).unwrap();
            record(
                direction,
                usize::from(spawn.tile == Tile::FOUR),
                spawn.cell.column,
                spawn.cell.row,
                time,
            )
        });
    let size = game.rules().size();
    format!("{}x{}-1_{}", size.rows(), size.columns(), records.collect::<String>())
}

fn published(text: &str) -> Vec<u8> {
    text.chars().map(|letter| u8::try_from(letter).unwrap()).collect()
}

fn every_form(text: &str) -> [Vec<u8>; 5] {
    [
        published(text),
        published(&format!("{text}\r\n")),
        text.into(),
        format!("\u{feff}{text}\n").into(),
        utf16(&format!("{text}\r\n")),
    ]
}

/// `2 0 0/0 0 2`, in the size that 2048verse calls 2x3.
fn opening() -> String {
    format!("2x3-1_{}{}", record(0, 0, 0, 0, UNKNOWN_TIME), record(0, 0, 2, 1, UNKNOWN_TIME))
}

#[test]
#[ignore = "needs the files in GAME2048_SAMPLES"]
fn a_persons_game_checks_out_in_both_forms() {
    let bytes = sample("verse-2x4.txt");
    let text: String = bytes.into_iter().map(char::from).collect();
    for form in every_form(&text) {
        assert_eq!(outcome(&parse(form).unwrap()), ("4 8 16 32/2 64 128 512".into(), 5228, 343));
    }
}

#[test]
fn a_record_is_a_slide_and_then_a_tile() {
    // Down after 193 ms, then a 2 in column 1 of row 0.
    let game = parse(opening() + "âÂh").unwrap();
    assert_eq!(outcome(&game), ("0 2 0/2 0 2".into(), 0, 1));
}

#[test]
fn a_posted_replay_may_be_fenced_and_wrapped() {
    for fence in ["```", "  ~~~"] {
        let game = parse(format!("{fence}text\r\n{}â\r\nÂh\r\n{fence}\r\n", opening())).unwrap();
        assert_eq!(outcome(&game), ("0 2 0/2 0 2".into(), 0, 1));
    }
}

#[test]
fn published_bytes_may_happen_to_be_utf8() {
    // The first two digits are the bytes of `ä`.
    let bytes = published("8x8-1_Ã¤0000");
    assert!(str::from_utf8(&bytes).is_ok());
    let board = parse(bytes).unwrap().board();
    assert!(board.tiles().map(|(cell, _)| (cell.column, cell.row)).eq([(0, 0), (0, 6)]));
}

#[test]
fn a_bad_replay_names_its_move_and_cause_in_either_form() {
    let after_one_move = |rest: &str| format!("{}âÂh{rest}", opening());
    for (text, message) in [
        (after_one_move("â"), "file: the replay is cut short in move 2"),
        (after_one_move("â!h"), "file: move 2 has '!', which is not a digit"),
        (
            after_one_move(&record(2, 2, 2, 0, 9)),
            "move 2 is not legal: its new tile is not a 2 or a 4",
        ),
        (
            after_one_move(&record(2, 0, 0, 0, 9)),
            "move 2 is not legal: there is no empty cell for its new tile at row 1, column 1",
        ),
        (after_one_move(&record(2, 0, 7, 7, 9)), "new tile at row 8, column 8"),
        (after_one_move(&record(2, 1, 1, 0, 9).repeat(2)), "move 3 is not legal: it moves no tile"),
        (
            format!("2x3-1_{}", record(0, 0, 0, 0, UNKNOWN_TIME).repeat(2)),
            "an opening tile cannot be placed",
        ),
        (format!("2x3-1_{}", record(0, 0, 5, 0, UNKNOWN_TIME)), "an opening tile cannot be placed"),
        ("2x3-1_¾û0".into(), "ends before its two opening tiles"),
        ("2x3-1_¾\x1b0".into(), "an opening tile has '\\u{1b}'"),
        ("9x3-1_¾û0¾ûM".into(), "'3x9' is not a board size"),
    ] {
        for form in every_form(&text) {
            let found = parse(form).unwrap_err();
            assert!(found.contains(message), "{text}: {found}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_game_reads_back_in_every_form(
        game in games(sizes()),
        times in prop::collection::vec(0..=UNKNOWN_TIME, 1..30),
    ) {
        for form in every_form(&replay(&game, &times)) {
            let read = parse(form).unwrap();
            prop_assert_eq!(outcome(&read), outcome(&game));
            prop_assert!(read.turns().eq(game.turns()));
        }
    }
}
