//! The replays and positions that competitive players trade.

use std::{fs, path::Path};

use base64::{Engine, engine::general_purpose::STANDARD};
use game2048_core::{Board, Direction, Game, Size, Spawn, Tile};
use game2048_profile::{CellNotation, PastedBoard};
use proptest::prelude::*;

use crate::common::{boards_of, games, outcome, parse, seeded, sizes, utf16};

fn case(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/imports/competitive");
    fs::read(folder.join(name)).unwrap()
}

fn read(text: &str, notation: CellNotation) -> Result<Board, String> {
    PastedBoard::read(text, notation).map(|pasted| pasted.board).map_err(|error| error.to_string())
}

fn sizes_up_to_4x4() -> impl Strategy<Value = Size> {
    (2..=4usize, 2..=4usize).prop_map(|(columns, rows)| Size::new(columns, rows).unwrap())
}

fn opening(game: &Game) -> Vec<Spawn> {
    game.record().start.tiles().map(|(cell, tile)| Spawn { cell, tile }).collect()
}

fn clockwise(direction: Direction) -> usize {
    "URDL".find(direction.letter()).unwrap()
}

fn older_digit(direction: Direction, Spawn { cell, tile }: Spawn) -> char {
    let four = usize::from(tile == Tile::FOUR);
    let bits = cell.row | cell.column << 2 | four << 4 | clockwise(direction) << 5;
    (' '..='~').chain("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá".chars()).nth(bits).unwrap()
}

fn older_digits(game: &Game) -> String {
    let opening = opening(game).into_iter().map(|spawn| (Direction::Up, spawn));
    let turns = game.turns().map(|turn| (turn.direction, turn.spawn));
    opening.chain(turns).map(|(direction, spawn)| older_digit(direction, spawn)).collect()
}

/// An RPL1 replay without its checksum. Each move takes 300 ms, which is two bytes.
fn rpl1_content(game: &Game, has_start_time: bool) -> Vec<u8> {
    let size = game.rules().size();
    let tile_bits = |Spawn { cell, tile }| {
        cell.row * size.columns() + cell.column + 16 * usize::from(tile == Tile::FOUR)
    };
    let mut bytes = b"RPL1".to_vec();
    bytes.extend([(16 * size.rows() + size.columns()) as u8, has_start_time.into(), 2]);
    if has_start_time {
        bytes.extend([0x80, 0xff, 0x01]);
    }
    bytes.extend(opening(game).into_iter().map(|spawn| tile_bits(spawn) as u8));
    for turn in game.turns() {
        bytes.extend([(clockwise(turn.direction) | tile_bits(turn.spawn) << 2) as u8, 0xac, 0x02]);
    }
    bytes
}

fn checksummed(content: &[u8]) -> Vec<u8> {
    [content, &crc32fast::hash(content).to_le_bytes()].concat()
}

fn exponents(board: Board) -> Vec<u32> {
    let exponent = |cell| board.get(cell).map_or(0, |tile| tile.exponent().into());
    board.size().cells().map(exponent).collect()
}

#[test]
fn every_case_gives_its_result() {
    let table = String::from_utf8(case("expected.tsv")).unwrap();
    for line in table.lines().skip(1) {
        let [name, board, score, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        if name == "exponent-array.txt" {
            let text = String::from_utf8(case(name)).unwrap();
            assert_eq!(read(&text, CellNotation::Exponents).unwrap().to_string(), board);
            assert!(parse(text).unwrap_err().contains("--exponents"));
        } else {
            let expected = (board.into(), score.parse().unwrap_or(0), moves.parse().unwrap_or(0));
            assert_eq!(outcome(&parse(case(name)).unwrap()), expected, "{name}");
        }
    }
}

#[test]
fn a_bad_older_replay_names_its_move_and_cause() {
    // The opening has a 2 at the top left, and one under it. `!` is Up, and a 2 under the first.
    for (text, message) in [
        ("replay_ !!!", "move 2 is not legal: it moves no tile"),
        ("replay_ ! !", "move 1 is not legal: there is no empty cell for its new tile at row 1"),
        ("replay_ !!€", "move 2 has '€', which is not a digit"),
        ("replay_  !", "an opening tile cannot be placed"),
    ] {
        let found = parse(text).unwrap_err();
        assert!(found.contains(message), "{text}: {found}");
    }
    assert!(parse("replay this game for me").unwrap_err().contains("not a game"));
}

#[test]
fn a_bad_rpl1_replay_names_its_move_and_cause() {
    // On 4×4, the opening has a 2 at the top left, and one beside it.
    let replay = |records: &[u8]| checksummed(&[b"RPL1\x44\x00\x02\x00\x01", records].concat());
    for (bytes, message) in [
        (replay(&[5 << 2, 0]), "move 1 is not legal: it moves no tile"),
        (replay(&[3, 0]), "no empty cell for its new tile at row 1, column 1"),
        (replay(&[3 | 5 << 2, 0, 128]), "before move 2, the replay takes a move back"),
        (replay(&[130]), "before move 1, the replay has a checkpoint"),
        (replay(&[3 | 5 << 2, 0x80]), "damaged or cut short"),
        (replay(&[132, 3]), "damaged or cut short"),
        (checksummed(b"RPL1\x55\x00\x00"), "only on up to 16 cells"),
    ] {
        let found = parse(&bytes).unwrap_err();
        assert!(found.contains(message), "{bytes:?}: {found}");
    }
}

#[test]
fn a_word_or_another_sites_link_is_no_position() {
    for text in ["something", "https://example.com/p/0121135724689abc"] {
        assert!(read(text, CellNotation::Tiles).is_err(), "{text}");
    }
    let short = read("2048verse.com/p/0121135724689ab", CellNotation::Tiles).unwrap_err();
    assert!(short.contains("this one has 15"), "{short}");
    let oblong = read("012113579abc", CellNotation::Tiles).unwrap_err();
    assert!(oblong.contains("with / between its rows"), "{oblong}");
}

#[test]
fn a_replay_reads_the_same_in_a_chat_message() {
    for name in ["rpl1-4x4.txt", "verse-old-4x4.txt"] {
        let file = String::from_utf8(case(name)).unwrap();
        let replay = file.trim_end_matches('\n');
        let mut messages = vec![
            format!("check this: {replay}\n"),
            format!("{replay}  \n \n"),
            format!("my best `{replay}`, at last"),
            format!("my best:\n```\n{replay}\n```\nany tips?"),
        ];
        if name.starts_with("rpl1") {
            messages.push(format!("check this: {} gg all", replay.trim_end_matches('=')));
        }
        let expected = outcome(&parse(replay).unwrap());
        for message in messages {
            assert_eq!(outcome(&parse(&message).unwrap()), expected, "{message}");
        }
    }
}

#[test]
fn a_small_number_beside_a_board_of_tiles_is_no_cell() {
    let boxed = "| 2 | 4 | 8 |\n| 0 | 0 | 2 |\n| 4 | 0 | 0 |\n";
    for text in [
        format!("| Moves | 7 |\n{boxed}"),
        format!("{boxed}12 36"),
        format!("{boxed}Played on 3 14 15 9"),
    ] {
        assert_eq!(read(&text, CellNotation::Tiles).unwrap().to_string(), "2 4 8/0 0 2/4 0 0");
    }
}

#[test]
fn column_numbers_are_not_taken_for_a_row_of_exponents() {
    for text in ["|1|2|3|\n|---|---|---|\n|5|4|0|\n|1|0|0|\n|0|0|1|", "0,1,2\n5,4,0\n1,0,0\n0,0,1"]
    {
        let refusal = read(text, CellNotation::Exponents).unwrap_err();
        assert!(refusal.contains("may only number the columns"), "{refusal}");
    }
    assert!(read("1 2 3/5 4 0/1 0 0/0 0 1", CellNotation::Exponents).is_ok());
}

#[test]
fn a_bad_cell_among_exponents_is_called_no_exponent() {
    for cell in ["53", "64", "2.5", "x"] {
        for layout in ["1 2 3/4 5 #/0 0 0", "1 2 3\n4 5 #\n0 0 0", "[[1,2,3],[4,5,#],[0,0,0]]"] {
            let refusal = read(&layout.replace('#', cell), CellNotation::Exponents).unwrap_err();
            assert!(refusal.contains(&format!("'{cell}' is not an exponent")), "{refusal}");
            assert_eq!(refusal.contains("leave out --exponents"), cell == "64", "{refusal}");
        }
    }
}

#[test]
fn a_tile_may_be_shortened_to_thousands() {
    let board = read("65k 64K 32k/1k 131k 2", CellNotation::Tiles).unwrap();
    assert_eq!(board.to_string(), "65536 65536 32768/1024 131072 2");
    for text in ["3k 2/0 0", "0k 2/0 0"] {
        assert!(read(text, CellNotation::Tiles).is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_game_reads_back_as_an_older_replay(game in games(sizes_up_to_4x4())) {
        let size = game.rules().size();
        let mut headers = vec![format!("replay_{}x{}_", size.rows(), size.columns())];
        if size == Size::CLASSIC && game.move_count() >= 4 {
            headers.extend(["replay_", "replay:", "replay"].map(String::from));
        }
        for header in headers {
            let text = header + &older_digits(&game);
            for form in [text.clone().into(), format!("{text}\r\n").into(), utf16(&text)] {
                let read = parse(form).unwrap();
                prop_assert_eq!(outcome(&read), outcome(&game), "{}", text);
                prop_assert!(read.turns().eq(game.turns()));
            }
        }
    }

    #[test]
    fn any_game_reads_back_as_rpl1_and_any_damage_is_refused(
        game in games(sizes_up_to_4x4()),
        has_start_time: bool,
        has_end: bool,
        damaged: prop::sample::Index,
    ) {
        let mut content = rpl1_content(&game, has_start_time);
        content.extend(has_end.then_some(132));
        let mut bytes = checksummed(&content);
        let text = format!("REPLAY_v1RPL_B64_{}\n", STANDARD.encode(&bytes));
        for form in [bytes.clone(), text.clone().into(), utf16(&text)] {
            let read = parse(form).unwrap();
            prop_assert_eq!(outcome(&read), outcome(&game));
            prop_assert!(read.turns().eq(game.turns()));
        }
        let place = damaged.index(bytes.len());
        prop_assert!(parse(&bytes[..place]).is_err());
        bytes[place] ^= 1;
        prop_assert!(parse(&bytes).is_err());
    }

    #[test]
    fn any_position_reads_back_as_a_code_or_a_link(
        board in (3..=4usize).prop_flat_map(|side| boards_of(Size::new(side, side).unwrap())),
    ) {
        let code: Option<String> =
            exponents(board).into_iter().map(|exponent| char::from_digit(exponent, 36)).collect();
        let Some(code) = code else { return Ok(()) };
        let mut texts = vec![
            format!("0x{}\r\n", code.to_uppercase()),
            format!("2048verse.com/p/{code}"),
            format!("Is this lost? <https://www.2048verse.com/p/{code}?from=chat>"),
        ];
        texts.extend((board.largest_tile() <= Tile::from_exponent(10)).then_some(code));
        for text in texts {
            prop_assert_eq!(read(&text, CellNotation::Tiles), Ok(board), "{}", text);
        }
    }

    #[test]
    fn a_board_of_exponents_is_read_on_request_and_never_guessed_at(
        board in sizes().prop_flat_map(boards_of),
    ) {
        let exponents = exponents(board);
        let rows: Vec<&[u32]> = exponents.chunks(board.size().columns()).collect();
        let words = |row: &&[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
        let bare: Vec<String> = rows.iter().map(words).collect();
        let are_tiles = exponents.iter().all(|&cell| cell == 0 || cell > 1 && cell.is_power_of_two());
        for text in [format!("{rows:?}"), bare.join("/"), bare.join("\n")] {
            prop_assert_eq!(read(&text, CellNotation::Exponents), Ok(board), "{}", text);
            if !are_tiles {
                let refusal = read(&text, CellNotation::Tiles).unwrap_err();
                prop_assert!(refusal.contains("--exponents"), "{}: {}", text, refusal);
            }
        }
    }

    #[test]
    fn a_mark_on_the_new_tile_changes_nothing(game in games(sizes()), mark in 0..4usize) {
        let Some(turn) = game.turns().last() else { return Ok(()) };
        let [before, after] = [["> ", " <"], ["[", "]"], ["(", ")"], ["", "*"]][mark];
        let columns = turn.after.size().columns();
        let divider = "-".repeat(8 * columns + 1);
        let mut text = divider.clone();
        for cell in turn.after.size().cells() {
            let mut tile = turn.after.get(cell).map_or(String::new(), |tile| tile.to_string());
            if cell == turn.spawn.cell {
                tile = format!("{before}{tile}{after}");
            }
            text += if cell.column == 0 { "\n|" } else { "" };
            text += &format!(" {tile:>5} |");
            if cell.column + 1 == columns {
                text += &format!("\n{divider}");
            }
        }
        prop_assert_eq!(read(&text, CellNotation::Tiles), Ok(turn.after), "{}", text);
    }
}
