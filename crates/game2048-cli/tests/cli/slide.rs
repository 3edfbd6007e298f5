//! `game2048 slide`, run for real.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use game2048_testkit::Home;

use crate::GAME2048;

#[test]
fn a_board_is_slid() {
    let home = Home::new();
    let run = home.run(GAME2048, &["slide", "LEFT", "- 2 2/. . 4", "--json"], "");
    assert_eq!(run.ok(), "{\"board\":\"4 0 0/4 0 0\",\"points\":4,\"moved\":true}\n");
    let run = home.run(GAME2048, &["slide", "up"], "\u{feff}2 0/2 0\r\n\r\n[[2,4],[0,0]]");
    assert_eq!(run.ok(), "4 0/0 0  (4 points)\n2 4/0 0  (nothing moved)\n");
}

#[test]
fn bad_input_gets_one_line_and_bad_usage_exit_code_2() {
    let home = Home::new();
    home.run(GAME2048, &["slide", "left", "2 3/0 0"], "")
        .refused("row 1, column 2: '3' is not a tile");
    home.run(GAME2048, &["slide", "sideways"], "").refused("'sideways' is not a direction");
    home.run(GAME2048, &["slide", "up"], "2 2/0 0\n2 \x1b[2J/0 0\n")
        .refused("line 2: row 1, column 2");
    home.run(GAME2048, &["slide", "up"], &"0".repeat(100_000)).refused("bytes at most");
    assert_eq!(home.run(GAME2048, &["slide"], "").code, Some(2));
    assert_eq!(home.run(GAME2048, &["slide", "up", "--bogus"], "").code, Some(2));
}

#[test]
fn boards_are_answered_as_they_arrive_and_a_closed_pipe_is_quiet() {
    let home = Home::new();
    let mut command = home.command(GAME2048);
    command
        .args(["slide", "left"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "0 2/0 0").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(answer.starts_with("2 0/0 0"));
    while writeln!(input, "0 2/0 0").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
