use game2048_core::{Game, Rules};
use game2048_profile::{GameFile, GameId, Origin, SavedGame};

use crate::common::parse;

const ORIGINAL: &str = r#"{"grid":{"size":2,"cells":[[null,{"position":{"x":0,"y":1},"value":8}],[null,{"position":{"x":1,"y":1},"value":4}]]},"score":20,"over":false}"#;

/// Two moves on 4×4, in andstatus's format.
fn andstatus() -> String {
    let piece = |piece, x, y| format!(r#"{{"piece":{piece},"square":{{"x":{x},"y":{y}}}}}"#);
    let place = |exponent, x, y| {
        format!(r#"{{"moves":[{{"move":"place","first":{}}}]}}"#, piece(exponent, x, y))
    };
    [
        r#"{"type":"org.andstatus.game2048:GameRecord:2"}"#.into(),
        place(1, 1, 0),
        format!(r#"{{"moves":[{{"move":"one","first":{},"destination":{{"x":0,"y":0}}}}],"ply":"left"}}"#, piece(1, 1, 0)),
        place(1, 0, 3),
        format!(r#"{{"moves":[{{"move":"merge","first":{},"second":{},"merged":{}}}],"ply":"up"}}"#, piece(1, 0, 0), piece(1, 0, 3), piece(2, 0, 0)),
        place(2, 3, 3),
    ]
    .join("\n")
}

#[test]
fn each_format_is_known_by_its_content_however_it_was_saved() {
    for (text, board, score) in [
        ("# my board\n2 4\n8 0\n0 0\n", "2 4/8 0/0 0", 0),
        ("```\n2.0,4.0\n0.0,8.0\n```", "2 4/0 8", 0),
        ("2,4,\n,,8\n", "2 4 0/0 0 8", 0),
        ("2\t4\t\n\t8\t\n\t\t\n", "2 4 0/0 8 0/0 0 0", 0),
        ("[\n[2, 4],\n[8, 0]\n]", "2 4/8 0", 0),
        ("2 2\n2 4\n8 0\n16\n", "2 4/8 0", 16),
        ("2 3\n2 4 0 \n8 0 0 \n372", "2 4 0/8 0 0", 372),
        (ORIGINAL, "0 0/8 4", 20),
        (&format!("'{ORIGINAL}'"), "0 0/8 4", 20),
        (&format!("{ORIGINAL:?}"), "0 0/8 4", 20),
        (&andstatus(), "4 0 0 0/0 0 0 0/0 0 0 0/0 0 0 4", 4),
    ] {
        let notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), notepad.as_bytes(), &utf16] {
            assert_eq!(
                parse(bytes).map(|game| (game.board().to_string(), game.score())),
                Ok((board.into(), score))
            );
        }
    }
}

#[test]
fn a_bad_file_is_refused_with_its_place_and_cause() {
    for (text, message) in [
        ("", "file: it is empty"),
        ("\n2 0\n\n# note\n0 3\n", "file, line 5: row 2, column 2: '3' is not a tile"),
        ("#REF!,2\n2,0\n0,0\n", "line 1: row 1, column 1: '#REF!' is not a tile"),
        ("[\n[2, 0],\n[0]\n]", "file, line 3: row 2 has 1 cell"),
        ("3 3\n2 0 0\n0 0 0\n12\n", "file, line 1: this says 3 rows of 3, but 2 rows of 3 follow"),
        ("2 3\n2 0 0\n0 0 0\n-5\n", "file, line 4: '-5' is not a score"),
        (&ORIGINAL.replace(":8", ":7"), "'7' is not a tile"),
        (&ORIGINAL.replace("\"size\":2", "\"size\":3"), "its cells are not 3x3"),
        ("2\0 \x004\0\n\x008\0 \x000\0", "save it as UTF-8"),
        (&"{\"a\":".repeat(100_000), "line 1: column 500000: EOF"),
        (
            &andstatus().replace("\"merged\"", &format!("\"a\":{}", "[".repeat(100_000))),
            "line 5: column",
        ),
        (&andstatus().replace("\"up\"", "\"down\""), "move 2 is not legal"),
        (&andstatus().replace(r#""x":0,"y":3}}}]}"#, r#""x":0,"y":0}}}]}"#), "move 1 is not legal"),
        (&andstatus().replace("\"merge\"", "\"load\""), "move 2 loads a stored position"),
        (&andstatus().replace("\"merge\"", "\"\\u001b[2J\""), "line 5: column"),
    ] {
        let found = parse(text).unwrap_err();
        assert!(found.contains(message) && !found.contains('\x1b'), "{found}");
    }
    assert!(
        parse(b"# caf\xe9\n2 2\n0\xa04")
            .unwrap_err()
            .starts_with("file, line 3: this is not in UTF-8")
    );
}

#[test]
fn an_unknown_file_is_told_which_kinds_are_read() {
    for bytes in [
        &b"Dear Ada,\nI made 2048 at last!\n"[..],
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"\xff\xd8\xff\xe0 JFIF",
        br#"{"a":1}"#,
        br#"{"name":"2048","type":"module"}"#,
        b"[game]\nSize=4\n",
        b"fn main() {\n    let sizes = [2, 4, 8, 16];\n    show(sizes);\n}\n",
        b"| Name | Score |\n| --- | --- |\n| Ada | 2048 |\n",
        b"| Key | Does |\n| --- | --- |\n\n| Page | Topic |\n| --- | --- |\n",
        b"{\\rtf1\\ansi Dear Ada}",
        "2 0\n".repeat(20_000).as_bytes(),
    ] {
        let found = parse(bytes).unwrap_err();
        assert!(found.starts_with("file: this is not a game that game2048 reads: "), "{found}");
        for kind in ["export", "2048verse", "andstatus", "GNOME", "original", "board"] {
            assert!(found.contains(kind), "{found}");
        }
    }
}

/// 40 moves of seed 7, whose new tiles the import's own seed would not give.
#[test]
fn an_andstatus_game_comes_whole_and_survives_an_export() {
    let bytes = include_bytes!("../fixtures/imports/andstatus.game2048.json");
    let imported = SavedGame::new(GameId(1), Origin::Imported, parse(bytes).unwrap());
    let game = parse(GameFile::of(&imported).to_bytes()).unwrap();
    let mut expected = Game::new(Rules::default(), 7);
    game.moves().iter().for_each(|&direction| _ = expected.play(direction));
    assert_eq!(game.move_count(), 40);
    assert!(game.turns().eq(expected.turns()));

    let text = str::from_utf8(bytes).unwrap();
    let cut: Vec<&str> = text.lines().take(text.lines().count() - 2).collect();
    assert!(parse(cut.join("\n")).unwrap_err().contains("it may be cut short"));
}

#[test]
fn an_export_whose_current_move_is_past_its_last_is_refused() {
    let saved = SavedGame::new(GameId(1), Origin::Dealt, Game::new(Rules::default(), 7));
    let honest = String::from_utf8(GameFile::of(&saved).to_bytes()).unwrap();
    let (_, header) = honest.trim_end().split_once(" {").unwrap();
    let header = format!("{{{}", header.replace("\"played\":0", "\"played\":900"));
    let forged = format!("game2048-game 1\n{:08x} {header}\n", crc32(&header));
    let found = parse(forged).unwrap_err();
    assert!(found.starts_with("file: 'played' is 900, but the record ends at move 0"), "{found}");
}

fn crc32(text: &str) -> u32 {
    let mut sum = u32::MAX;
    for byte in text.bytes() {
        sum ^= u32::from(byte);
        for _ in 0..8 {
            sum = (sum >> 1) ^ (0xedb8_8320 * (sum & 1));
        }
    }
    !sum
}
