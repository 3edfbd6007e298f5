//! `game2048 simulate`, run for real.

use game2048_testkit::Home;
use serde_json::Value;

use crate::GAME2048;

fn simulate(flags: &str) -> Value {
    let arguments: Vec<&str> = ["simulate", "--json"].into_iter().chain(flags.split(' ')).collect();
    let mut results = Home::new().run(GAME2048, &arguments, "").json();
    results.as_object_mut().unwrap().remove("seconds").unwrap();
    results
}

#[test]
fn results_depend_on_neither_threads_nor_batching() {
    let batched = simulate("--player random --games 17000 --seed 3 --threads 1");
    assert_eq!(batched, simulate("--player random --games 17000 --seed 3 --threads 3"));
    assert_eq!(batched, simulate("--player random --games 17000 --seed 3 --max-moves 9999"));
    assert_ne!(batched, simulate("--player random --games 17000 --seed 4"));
    // Random play is known to average about 1,095 points.
    assert!((batched["mean_score"].as_f64().unwrap() - 1095.0).abs() < 20.0, "{batched}");
    assert_eq!((&batched["games"], &batched["reached"]["2"]), (&17000.into(), &1.0.into()));
}

#[test]
fn a_bad_value_gets_one_line() {
    let run = |arguments: &[&str]| Home::new().run(GAME2048, arguments, "");
    run(&["simulate", "--player", "me"]).refused("--player: 'me' is not one of random, coach");
    run(&["simulate", "--player", "random", "--threads", "0"]).refused("--threads: 0 is not in");
}

#[test]
fn a_run_splits_at_any_game() {
    for size in ["4", "3x2"] {
        let moves = |first, games| {
            simulate(&format!("--player random --size {size} --first-game {first} --games {games}"))
                ["moves"]
                .as_u64()
                .unwrap()
        };
        assert_eq!(moves(0, 333) + moves(333, 167), moves(0, 500));
    }
}

#[test]
#[cfg(unix)]
fn a_terminal_shows_progress_and_ctrl_c_reports_the_finished_games() {
    let home = Home::new();
    let arguments = ["simulate", "--player", "random", "--games", "1000000000000000000"];
    let mut terminal =
        game2048_testkit::Terminal::start(home.command(GAME2048).args(arguments), 120, 60);
    assert!(game2048_testkit::eventually(|| {
        let screen = terminal.screen().contents();
        screen.contains("games, ") && !screen.contains(" 0/")
    }));
    terminal.send("\x03");
    assert_eq!(terminal.wait_for_exit(), 0);
    terminal.wait_for("games that finished");
    terminal.wait_for("Reached in");
}

#[test]
fn a_target_changes_no_figure_and_the_help_says_so() {
    assert_eq!(simulate("--player random --target 512"), simulate("--player random"));
    assert!(
        Home::new().run(GAME2048, &["simulate", "--help"], "").ok().contains("changes no figure")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn threads_are_capped_at_the_cores() {
    let home = Home::new();
    let arguments =
        ["simulate", "--player", "random", "--games", "1000000000000", "--threads", "1024"];
    let terminal =
        game2048_testkit::Terminal::start(home.command(GAME2048).args(arguments), 120, 24);
    terminal.wait_for("games, ");
    let threads = std::fs::read_dir(format!("/proc/{}/task", terminal.id())).unwrap().count();
    // The two others are the main thread and the progress bar's.
    assert!(threads <= std::thread::available_parallelism().unwrap().get() + 2, "{threads}");
}
