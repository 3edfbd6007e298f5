//! What the command says on standard error, and how it prints a user's text.

use game2048_testkit::Home;

const GAME2048: &str = env!("CARGO_BIN_EXE_game2048");

#[test]
fn a_board_that_is_too_large_to_solve_is_told_once() {
    let run = Home::new().run(GAME2048, &["solve", "--size", "4x3"], "");
    assert_eq!(run.stderr.matches("too large to solve").count(), 1, "{run:?}");
    run.refused("error: 4x3 ");
}
