//! The line mode, through pipes.

use game2048_testkit::Home;

use crate::TTY;

#[test]
fn a_whole_game_is_told_in_sentences() {
    let commands =
        "LEFT\nrow 1\ncolumn 1\nrow 9\nup\nundo\nundo\nredo\nscore\n\x1b[2Jx\nquit\nleft\n";
    let arguments = ["--board", "64 64/8 16", "--target", "128", "--prob4", "0", "--seed", "5"];
    let output = Home::new().run(TTY, &arguments, commands).ok();
    let moved =
        "Moved left: merged into 128 at row 1 column 1; new 2 at row 1 column 2; score 128.";
    let over = "Game over, with 128 points. Type review, new, undo or quit.";
    let lines: Vec<&str> = output.lines().skip(2).collect();
    assert_eq!(
        lines[..14],
        [
            "Row 1: 64, 64.",
            "Row 2: 8, 16.",
            moved,
            "You win! You made 128.",
            over,
            "Row 1: 128, 2.",
            "Column 1: 128, 8.",
            "Name a row from 1 to 2, as in row 1.",
            "No tile can slide up.",
            over,
            "Undid left; score 0.",
            "There is nothing to undo.",
            moved,
            over,
        ]
    );
    assert!(lines[14].starts_with("Score 128. Best ") && lines[14].ends_with("Moves 1. Seed 5."));
    assert_eq!(lines[15..], ["Unknown command '\\u{1b}[2Jx'. Type help for the commands."]);
}

#[test]
fn two_starts_give_different_games_unless_a_seed_is_chosen() {
    let start = |arguments| Home::new().run(TTY, arguments, "").ok();
    assert_ne!(start(&[]), start(&[]));
    assert_eq!(start(&["--seed", "3"]), start(&["--seed", "3"]));
}

#[test]
fn a_bad_flag_value_gets_one_line() {
    for (arguments, cause) in [
        (&["--size", "9"][..], "--size: '9' is not a board size"),
        (&["--prob4", "0.1"], "ambiguous"),
        (&["--target", "1000"], "'1000' is not a tile"),
        (&["--seed", "-1"], "--seed: '-1' is not a whole number"),
        (&["--board", "0 0/0 0"], "no tile"),
        (&["--board", "2 0/0 0", "--size", "4"], "the board is 2x2, but the rules are for 4x4"),
    ] {
        Home::new().run(TTY, arguments, "").refused(cause);
    }
}

#[test]
fn the_coach_speaks_and_a_hint_ends_the_unassisted_score() {
    let (home, round) = (Home::new(), "left\ndown\nright\nup\n".repeat(4));
    let output =
        home.run(TTY, &[], &format!("{round}hint\n{round}autoplay 30\nreview\nrow 1\n")).ok();
    for text in ["Best: ", "The coach played 30 moves", "; for a player who makes 1024"] {
        assert!(output.contains(text), "{output}");
    }
    let [copy, own] = &home.summaries()[..] else { panic!("{:?}", home.summaries()) };
    assert_eq!((copy.moves, copy.tally.score), (own.moves + 30, 0));
    assert!(0 < own.tally.unassisted_score && own.tally.unassisted_score < own.tally.score);
    assert_eq!(own.tally.score, own.score);
}

#[test]
fn games_are_listed_resumed_and_retried_and_back_leaves_the_coachs_copy() {
    let home = Home::new();
    let answer = |commands: &str| {
        let output = home.run(TTY, &[], &format!("help\n{commands}")).ok();
        output.split_once("quit: leave.\n").unwrap().1.to_owned()
    };
    assert!(answer("games\n").starts_with("No games yet."));
    home.run(TTY, &["--size", "8", "--seed", "9"], "up\ndown\nleft\nright\nnew\nup\ndown\n").ok();
    let list = answer("games\n");
    let [first, second] = list.lines().collect::<Vec<_>>()[..] else { panic!("{list}") };
    assert!(first.starts_with("Game 1: ") && first.contains("playing now"), "{first}");
    assert!(
        second.starts_with("Game 2: ") && second.contains("false start; 8x8; 4 moves"),
        "{second}"
    );

    for (commands, said, moves) in [
        ("resume 2\n", "Moves 4. Seed 9.", 4),
        ("resume 3\n", "Name a game from 1 to 2", 4),
        ("retry 5\n", "Name a move from 0 to 4", 4),
        ("retry 3\n", "You are playing on in a new game.", 3),
        ("back\n", "You are in your own game already", 3),
        ("autoplay 7\n", "Type back for your own.", 10),
        ("back\n", "Moves 3. Seed 9.", 3),
    ] {
        let output = answer(commands);
        assert!(output.contains(said), "{commands}: {output}");
        assert_eq!(home.saved_moves(), Some(moves), "{commands}");
    }
}

#[test]
#[cfg(unix)]
fn a_hint_only_offers_to_solve_and_ctrl_c_cancels_the_solve_alone() {
    use game2048_testkit::{Piped, Signal, signal};
    let home = Home::new();
    let mut program = Piped::start(home.command(TTY).args(["--size", "3"]));
    program.send("hint\nsolve\n");
    program.wait_for("The coach can work out every position of 3x3");
    program.wait_for("Solving: 10%.");
    signal(program.process.id(), Signal::INT);
    program.wait_for("The solve is cancelled.");
    program.send("hint\n");
    program.wait_for("Best: ");
    assert_eq!((program.finish(), home.path("home/coach").exists()), (Some(0), false));
}

#[test]
fn a_followed_game_takes_each_move_and_its_tile_and_answers_with_a_hint() {
    let home = Home::new();
    let commands = "follow 2 2 . ./. . . ./. . . ./. . . 8\nleft\nrow 1\nplace 2 1 1\nplace 4 2 2\n\
                    up\nundo\ndown\nplace 2 at row 1 column 4\nplace 2 1 1\n";
    let output = home.run(TTY, &[], commands).ok();
    for text in [
        "Row 1: 4, empty, empty, empty.\nA new tile goes on an empty cell",
        "new 4 at row 2 column 2; score 4.\nBest: ",
        "No tile is awaited.",
    ] {
        assert!(output.contains(text), "{output}");
    }
    let board = home.last_game().unwrap().game().board();
    assert_eq!(board.to_string(), "0 0 0 2/0 0 0 0/4 0 0 0/8 4 0 0");
}

#[test]
fn a_board_is_set_up_and_graded_and_a_bad_one_leaves_the_game_in_play() {
    let home = Home::new();
    let commands = "setup 2 3/4 4\nsetup 2 4/4 2\nleft\nsetup 8 8/32 64\n";
    let output = home.run(TTY, &["--seed", "1"], commands).ok();
    for text in ["'3' is not a tile", "No move is left on this board.\nMoved left", "Exact grades"]
    {
        assert!(output.contains(text), "{output}");
    }
    assert_eq!(home.last_game().unwrap().game().board().to_string(), "8 8/32 64");
}

#[test]
fn a_lost_game_is_reviewed_and_practised_and_stays_as_it_was() {
    let home = Home::new();
    // Right leaves one cell, and whatever comes there meets no equal.
    let board = "8 4 2 ./128 64 2 8/512 16 4 2/4 2 256 4";
    let commands = "right\nreview\npractise\nnew\nrow 2\nleft\nback\nscore\n";
    let output = home.run(TTY, &["--board", board], commands).ok();
    for text in [
        "What ended it, at move 1: Right ends the game",
        "Puzzle 1 of 5.",
        "or back for your game.\nRow 2: ",
        "Puzzle 2 of 5.",
        "You are back in your game.",
    ] {
        assert!(output.contains(text), "{output}");
    }
    assert_eq!(home.saved_moves(), Some(1));
}
