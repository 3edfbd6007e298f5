//! `hint`, `review`, `solve`, `train` and the coach in `simulate`, run for real.

use game2048_core::{
    Direction::{Down, Left, Right, Up},
    Game, Rules,
};
use game2048_testkit::{Home, Run};
use serde_json::json;

use crate::GAME2048;

/// Runs the command with `--json`. Spaces separate `arguments`, and `|` stands for a space inside one.
fn run(home: &Home, arguments: &str) -> Run {
    let arguments: Vec<String> = arguments.split(' ').map(|word| word.replace('|', " ")).collect();
    Run::of(home.command(GAME2048).args(arguments).arg("--json"), "")
}

#[test]
fn a_hint_has_four_values_and_says_what_they_are() {
    let home = Home::new();
    let hint = run(&home, "hint 1100000000000000").json();
    assert_eq!(
        (&hint["values"]["up"], &hint["exact"], &hint["unit"]),
        (&json!(null), &json!(false), &json!("points"))
    );
    assert!(hint["values"][hint["best"].as_str().unwrap()].as_f64().unwrap() > 50_000.0);
    // Either merge leaves 16 and a new tile, and then nothing moves.
    let exact = json!({"best": "left", "values": {"up": null, "down": null, "left": 16.0, "right": 16.0}, "exact": true, "unit": "points",
        "level": "coach", "goal": null, "chances": null,
        "grades": {"up": null, "down": null, "left": "best", "right": "fine"},
        "reasons": {"up": null, "down": null, "left": null, "right": null}});
    assert_eq!(run(&home, "hint 8|8/32|64").json(), exact);
    assert_eq!(run(&home, "hint 2|4/4|2").json()["best"], json!(null));
    assert_eq!(run(&home, "hint 2|0|0|0|0/0|0|0|0|4").json()["unit"], "rating");
    run(&home, "hint 1100000000000000 --depth 0").refused("may be 1 to 6");
}

#[test]
fn a_hint_gives_the_goal_chances_grades_and_reasons_and_always_the_same() {
    let home = Home::new();
    let hint = "hint 8|4|2|./128|64|2|8/512|16|4|2/4|2|256|4";
    let answer = run(&home, hint).json();
    let of = |direction: &str| ["chances", "grades", "reasons"].map(|key| &answer[key][direction]);
    assert_eq!(answer["goal"], 1024);
    assert_eq!(of("right"), [&json!(0.0), &json!("loses"), &json!("can_end")]);
    assert_eq!(of("left"), [&json!(null); 3]);
    assert_eq!(of(answer["best"].as_str().unwrap())[1], "best");
    assert_eq!(run(&home, hint).json(), answer);
}

#[test]
fn a_review_names_where_the_game_was_lost_and_a_simulation_bears_its_chance_out() {
    let home = Home::new();
    let mut game = Game::new(Rules::default(), 1);
    for direction in [Up, Left, Down, Right].repeat(100) {
        game.play(direction);
    }
    home.write("work/game", serde_json::to_string(&game).unwrap());
    let review = run(&home, "review game").json();
    let fatal = &review["mistakes"][0];
    assert_eq!((&review["lost_at"], &fatal["reason"]), (&json!(267), &json!("can_end")));
    assert!(fatal["chance_played"].as_f64() < Some(0.1));

    let board = fatal["board"].as_str().unwrap().replace(' ', "|");
    let flags = format!("--board {board} --until 512 --games 400 --seed 1");
    let games = run(&home, &format!("simulate --player coach --depth 1 {flags}")).json();
    let rate = games["reached"]["512"].as_f64().unwrap();
    assert!((rate - fatal["chance_best"].as_f64().unwrap()).abs() < 0.12, "{games}\n{fatal}");
    assert_eq!(games["reached"]["1024"], json!(null));
}

#[test]
fn hints_are_exact_after_a_solve_and_a_damaged_solution_is_reported() {
    let (home, hint) = (Home::new(), "hint 2|2|0|0/0|0|0|0");
    assert_eq!(run(&home, hint).json()["exact"], false);
    assert_eq!(run(&home, "solve --size 4x2").json()["positions"], 4_980_767);
    assert_eq!(run(&home, hint).json()["exact"], true);
    assert_eq!(run(&home, &format!("{hint} --prob4 50")).json()["exact"], false);

    let mut bytes = std::fs::read(home.path("home/coach/4x2-10.solution")).unwrap();
    for byte in bytes.iter_mut().rev().take(64) {
        *byte ^= 1;
    }
    home.write("home/coach/4x2-10.solution", bytes);
    let damaged = run(&home, hint);
    assert!(damaged.stderr.contains("damaged") && damaged.json()["exact"] == false);
    run(&home, "solve --size 4").refused("4x4 is too large to solve");
}

#[test]
fn trained_weights_load_by_flag_or_setting_and_damaged_ones_are_refused() {
    let (home, hint) = (Home::new(), "hint 1100000000000000 --depth 1");
    run(&home, "train --games 20 -o mine").ok();
    assert_eq!(run(&home, "train --network 2x4x6 --games 30 -o mine").json()["games"], 30);
    run(&home, "train --network 4x6 -o mine").refused("this run has --size 4x4 --network 2x4x6");
    let (built_in, by_flag) =
        (run(&home, hint).ok(), run(&home, &format!("{hint} --weights mine")).ok());
    home.write("work/data.ini", "[coach]\nWeights=mine");
    assert!(by_flag != built_in && by_flag == run(&home, hint).ok());
    home.write("work/mine", &std::fs::read(home.path("work/mine")).unwrap()[..500]);
    run(&home, hint).refused("mine: the file is damaged");
    run(&home, "train -o data.ini").refused("the file exists");
}

#[test]
fn weights_are_trained_for_one_board_and_serve_its_twin_too() {
    let home = Home::new();
    run(&home, "train --size 5").refused("use one of 4x4, 4x3, 3x3, 4x2");
    assert!(run(&home, "train --size 2x4 --games 20").json()["file"].to_string().contains("4x2."));
    let file = "../home/coach/4x2.weights";
    assert_eq!(run(&home, &format!("train --games 30 -o {file}")).json()["games"], 30);
    run(&home, &format!("train --size 3 -o {file}")).refused("this run has --size 4x2");

    for (board, is_served) in [("2,4/8,16/0,2/0,0", true), ("2,4,8/0,2,16/0,0,0", false)] {
        let built_in = run(&home, &format!("hint {board}"));
        let own = run(&home, &format!("hint {board} --weights {file}"));
        assert_eq!(own.stderr.contains("these weights are for 4x2"), !is_served, "{board}");
        assert_eq!(own.json() != built_in.json(), is_served, "{board}");
    }
}

#[test]
fn a_position_code_or_link_may_stand_in_place_of_a_file() {
    for given in ["1100020000000001", "https://2048verse.com/p/1100020000000001"] {
        let shown = run(&Home::new(), &format!("show {given}"));
        assert_eq!(shown.json()["board"], "2 2 0 0/0 4 0 0/0 0 0 0/0 0 0 2");
    }
}

#[test]
fn a_written_board_may_stand_in_place_of_a_file() {
    let home = Home::new();
    for command in ["show 2,2,0/0,4,2048", "import --exponents 1,1,0/0,2,11"] {
        assert_eq!(run(&home, command).json()["board"], "2 2 0/0 4 2048", "{command}");
    }
    run(&home, "show 1,1,0/0,2,11").refused("--exponents");
    run(&home, "show 2026/12/31").refused("no such file");
}

#[test]
fn a_board_of_exponents_is_read_only_on_request() {
    let home = Home::new();
    home.write("work/board", "1 1 0\n0 2 11\n");
    let slid = run(&home, "slide left --exponents 1,1,0/0,2,11");
    assert_eq!(slid.json()["board"], "4 0 0/4 2048 0");
    let shared = run(&home, "share board --exponents").json();
    let show_shared = format!("show {}", shared["code"].as_str().unwrap());
    for command in ["show board --exponents", &show_shared, "import board --exponents", "show"] {
        assert_eq!(run(&home, command).json()["board"], "2 2 0/0 4 2048", "{command}");
    }
    run(&home, "hint --exponents 1,1,0/0,2,11").ok();
    for command in ["slide left 1,1,0/0,2,11", "hint 1,1,0/0,2,11", "show board", "import board"] {
        run(&home, command).refused("--exponents");
    }
}

#[test]
fn a_weak_network_resumes_from_its_checkpoint_but_starts_no_new_run() {
    let home = Home::new();
    for network in ["4x5", "8x5", "4x6", "8x6"] {
        run(&home, &format!("train --network {network}")).refused("leave out --network");
    }
    assert!(!home.path("home/coach").exists());

    let checkpoint =
        include_bytes!("../../../game2048-ai/tests/fixtures/v1-8x5.weights.checkpoint");
    home.write("home/coach/8x5.weights.checkpoint", checkpoint);
    let resumed = run(&home, "train --network 8x5 --seed 7 --games 3");
    assert!(resumed.stderr.contains("Resuming after 1 game") && resumed.json()["games"] == 3);
    run(&home, "hint 1100000000000000 --weights ../home/coach/8x5.weights").ok();
}

#[test]
#[cfg(unix)]
fn training_shows_its_mean_and_resumes_after_ctrl_c() {
    let home = Home::new();
    let mut terminal =
        game2048_testkit::Terminal::start(home.command(GAME2048).arg("train"), 120, 24);
    terminal.wait_for("mean score");
    terminal.send("\x03");
    assert_eq!(terminal.wait_for_exit(), 0);
    let resumed = run(&home, "train --games 1");
    assert!(resumed.stderr.contains("Resuming after") && resumed.json()["moves"] == 0);
}

#[test]
fn the_coach_plays_the_same_on_any_threads_and_reviews_an_export() {
    let home = Home::new();
    let simulate = |threads| {
        run(&home, &format!("simulate --player coach --depth 1 --games 6 --threads {threads}"))
            .json()
    };
    assert_eq!(simulate(1)["mean_score"], simulate(3)["mean_score"]);
    home.write(
        "work/game",
        include_str!(
            "../../../game2048-profile/tests/fixtures/v1/home/games/21ec012ae07252d4.2048"
        ),
    );
    let review = run(&home, "review game").json();
    assert!(
        review["moves"] == 46
            && review["accuracy"].as_f64().unwrap() < 90.0
            && review["mistakes"].is_array(),
        "{review}"
    );
}

#[test]
fn a_hint_and_a_review_are_at_the_coachs_level_unless_another_is_named() {
    let home = Home::new();
    home.write("home/data.ini", "[coach]\nLevel=512\n");
    let hint = "hint 2048|512|128|64/4|8|16|32/0|2|4|2/0|0|0|2";
    let usual = run(&home, hint).json();
    assert_eq!((&usual["level"], &usual["grades"]["down"]), (&json!("coach"), &json!("fine")));
    let for_a_person = run(&home, &format!("{hint} --level 2048")).json();
    assert_eq!(for_a_person["level"], "2048");
    assert!(["risky", "loses"].contains(&for_a_person["grades"]["down"].as_str().unwrap()));
    assert_eq!(run(&home, "hint 2|2|0/0|0|0/0|0|0 --level 512").json()["level"], "coach");
    run(&home, &format!("{hint} --level auto")).refused("'auto' is not one of 512, 1024");

    let mut game = Game::new(Rules::default(), 1);
    for direction in [Left, Down, Right, Up].repeat(150) {
        game.play(direction);
    }
    home.write("work/game", serde_json::to_string(&game).unwrap());
    let review = run(&home, "review game --level 512").json();
    let is_turn = |mistake: &serde_json::Value| mistake["move"] == review["turned_at"];
    assert!(review["mistakes"].as_array().unwrap().iter().any(is_turn), "{review}");
    assert_eq!(review["level"], "512");
    assert_eq!(run(&home, "stats").json()["level"], "512");
    assert_eq!(run(&Home::new(), "stats").json()["level"], "1024");
}

#[test]
fn a_solution_that_cannot_be_written_is_a_failure() {
    let home = Home::new();
    home.write("home/coach", "a file where the folder should be");
    run(&home, "solve --size 4x2 --prob4 100").refused("the solution is not saved");
}

#[test]
fn a_huge_file_of_something_else_is_refused_by_its_first_line() {
    let home = Home::new();
    // The file is over the size limit for weights, so reading past its first line would give another
    // refusal.
    std::fs::File::create(home.path("work/film.checkpoint")).unwrap().set_len(4097 << 20).unwrap();
    run(&home, "hint 1100000000000000 --weights film.checkpoint")
        .refused("not a game2048-weights file");
    run(&home, "train -o film").refused("not a game2048-checkpoint file");
}
