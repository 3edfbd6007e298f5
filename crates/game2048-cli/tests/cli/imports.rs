//! What people bring, given to the real command as an argument, a file, `-` or a pipe.

use std::fs::File;

use game2048_core::{Board, Direction};
use game2048_testkit::Home;
use serde_json::{Value, json};

use crate::GAME2048;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../game2048-profile/tests/fixtures");
const TRAILING_COMMAS: &str = "2,4,,8,\n,2,,4,\n,,,2,\n4,,,2,\n";

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{FIXTURES}/{name}")).unwrap()
}

#[test]
fn a_pasted_board_is_read_as_an_argument_a_file_or_standard_input() {
    let home = Home::new();
    for line in fixture("imports/pasted-boards.jsonl").lines() {
        let case: Value = line.parse().unwrap();
        let text = case["text"].as_str().unwrap();
        home.write("work/board", text);
        let slides = [
            home.run(GAME2048, &["slide", "up", text, "--json"], ""),
            home.run(GAME2048, &["slide", "up", "-", "--json"], text),
        ];
        let shows = [
            home.run(GAME2048, &["show", "board", "--json"], ""),
            home.run(GAME2048, &["show", "-", "--json"], text),
        ];
        let Some(board) = case["board"].as_str() else {
            for run in slides.into_iter().chain(shows) {
                run.refused("ambiguous");
            }
            continue;
        };
        let slid = board.parse::<Board>().unwrap().slide(Direction::Up).board;
        assert!(slides.iter().chain(&shows).all(|run| run.stderr.is_empty()), "{line}");
        assert_eq!(slides.map(|run| run.json()["board"].take()), [json!(slid), json!(slid)]);
        assert_eq!(shows.map(|run| run.json()["board"].take()), [board, board]);
    }
}

#[test]
fn a_board_may_begin_with_two_hyphens_and_a_mistyped_flag_is_still_bad_usage() {
    let home = Home::new();
    let boxed = "-------------\n| 2 | 2 |   |\n|   | 8 |   |\n| 4 |   |   |\n-------------";
    let hint = |board, input| home.run(GAME2048, &["hint", board, "--json"], input).json();
    assert_eq!(hint(boxed, ""), hint("2 2 0/0 8 0/4 0 0", ""));
    assert_eq!(hint("-", boxed), hint(boxed, ""));
    home.run(GAME2048, &["hint", &boxed.replace('8', "7")], "").refused("line 3: row 2, column 2");
    for flag in ["--jsno", "---json", "--bord=2 0/0 0"] {
        assert_eq!(home.run(GAME2048, &["slide", "up", flag], "").code, Some(2), "{flag}");
    }
}

#[test]
fn what_show_prints_can_be_pasted_back() {
    let home = Home::new();
    let shown = home.run(GAME2048, &["show", "-"], "2 0/1024 4").ok();
    assert_eq!(home.run(GAME2048, &["show", "-"], &shown).ok(), shown);
}

#[test]
fn a_row_in_the_stream_of_boards_is_never_a_square() {
    let home = Home::new();
    for rows in ["2 2 0 0\n0 0 0 4\n", "[2, 2, 0, 0]\n"] {
        let run = home.run(GAME2048, &["slide", "left"], rows);
        assert!(run.stdout.is_empty() && run.stderr.contains("give - as BOARD"), "{run:?}");
        run.refused("standard input, line 1: ");
    }
}

#[test]
fn a_board_with_two_readings_gets_no_answer() {
    let home = Home::new();
    home.write("work/board.csv", TRAILING_COMMAS);
    for arguments in [
        &["slide", "right", TRAILING_COMMAS, "--json"][..],
        &["hint", "-", "--json"],
        &["show", "board.csv", "--json"],
        &["import", "-", "--json"],
    ] {
        let run = home.run(GAME2048, arguments, TRAILING_COMMAS);
        assert_eq!(run.stdout, "");
        run.refused("column 5 is blank");
    }
    assert_eq!(home.run(GAME2048, &["slide", "up", "2 0 0/0 0 0"], "").stderr, "");
}

#[test]
fn a_2048verse_replay_is_imported_reviewed_and_exported() {
    let home = Home::new();
    let replay = format!("{FIXTURES}/imports/verse.vrs");
    let json = |arguments: &[&str]| {
        let mut command = home.command(GAME2048);
        let output = command.args(arguments).arg("--json").stdin(File::open(&replay).unwrap());
        serde_json::from_slice::<Value>(&output.output().unwrap().stdout).unwrap()
    };
    let shown = json!({"board": "0 32 2 8/2 0 8 4/0 0 2 8", "score": 176, "moves": 30, "won": false, "over": false});
    assert_eq!(json(&["show", &replay]), shown);
    assert_eq!(json(&["import", "-"]), shown);
    assert_eq!(json(&["export", "copy"]), shown);
    let review = json(&["review", "-", "--depth", "1"]);
    assert_eq!(review["moves"], 30);
    assert_eq!(json(&["review", "--depth", "1"]), review);
    assert_eq!(json(&["review", "copy", "--depth", "1"]), review);
}

#[test]
fn a_mailed_export_is_imported_and_a_damaged_one_recovered() {
    let home = Home::new();
    let message =
        format!("Hi,\r```\r{}```\r", fixture("v1/export.2048").replace([' ', '\n'], "\r"));
    assert_eq!(home.run(GAME2048, &["import", "-", "--json"], &message).json()["moves"], 238);
    let damaged = message.replace("200,\"moves\":\"U", "200,\"moves\":\"D");
    let line = 1 + damaged.split('\r').position(|line| line == "356266e8").unwrap();
    let cause = format!("standard input, line {line}: the file is damaged");
    home.run(GAME2048, &["import", "-"], &damaged).refused(&cause);
    let recovered = home.run(GAME2048, &["import", "-", "--recover", "--json"], &damaged);
    assert_eq!(recovered.json()["moves"], 200);
}

#[test]
fn an_unknown_file_gets_one_line() {
    Home::new()
        .run(GAME2048, &["import", "-"], "Dear Ada,\nhello.\n")
        .refused("a 2048verse or RPL1 replay");
}

#[test]
#[cfg(unix)]
fn a_game_may_come_through_a_pipe_but_settings_may_not() {
    let home = Home::new();
    let shown = home.run(GAME2048, &["show", "/dev/stdin", "--json"], "[2, 0]\n[0, 4]");
    assert_eq!(shown.json()["board"], "2 0/0 4");
    home.run(GAME2048, &["config", "--config", "/dev/stdin"], "").refused("not a regular file");
}

#[test]
#[cfg(unix)]
fn endless_input_is_refused_at_the_limit() {
    let home = Home::new();
    for (arguments, limit) in [
        (&["show", "/dev/zero"][..], "/dev/zero: the input is too large: the limit is 256 MiB"),
        (&["import", "-"], "standard input: the input is too large: the limit is 256 MiB"),
        (&["slide", "up", "-"], "the limit is 65536 bytes"),
    ] {
        let endless = File::open("/dev/zero").unwrap();
        let output = home.command(GAME2048).args(arguments).stdin(endless).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && message.contains(limit), "{message}");
    }
}
