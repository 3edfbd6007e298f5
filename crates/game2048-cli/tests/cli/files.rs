//! `show`, `games`, `import`, `export`, `config` and `stats`, run for real.

use game2048_core::{Direction, Game, Rules};
use game2048_profile::{GameFile, GameId, Origin, SavedGame};
use game2048_testkit::Home;
use serde_json::json;

use crate::GAME2048;

#[test]
fn a_game_goes_in_and_out_unchanged_and_sets_no_record() {
    let home = Home::new();
    let run = |arguments: &[&str]| home.run(GAME2048, arguments, "");
    run(&["show"]).refused("no game has been played yet");
    home.write("work/saved", "2 3\n64 0 0\n0 4 8\n372\n");
    let shown =
        json!({"board": "64 0 0/0 4 8", "score": 372, "moves": 0, "won": true, "over": false});
    assert_eq!(run(&["show", "saved", "--json"]).json(), shown);
    assert!(!home.path("home").exists());

    run(&["import", "saved"]).ok();
    assert_eq!(run(&["--json", "show"]).json(), shown);
    run(&["export", "saved"]).refused("use --force");
    run(&["export", "copy"]).ok();
    run(&["export", "copy", "--force"]).ok();
    assert_eq!(run(&["show", "copy", "--json"]).json(), shown);
    let stats = run(&["stats", "--size", "3x2", "--json"]).json();
    assert_eq!((&stats["games"], &stats["best_score"]), (&json!(0), &json!(0)));
}

#[test]
fn games_are_listed_newest_first_with_those_of_the_first_release() {
    let home = Home::new();
    assert_eq!(home.run(GAME2048, &["games", "--json"], "").ok(), "");
    let release =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../game2048-profile/tests/fixtures/v1/home");
    for name in ["records", "state", "games/09d74a72626ca2b8.2048", "games/21ec012ae07252d4.2048"] {
        home.write(&format!("home/{name}"), std::fs::read(format!("{release}/{name}")).unwrap());
    }
    home.write("work/board", "2 4/0 0");
    home.run(GAME2048, &["import", "board"], "").ok();

    let output = home.run(GAME2048, &["games", "--json"], "").ok();
    let mut games: Vec<serde_json::Value> =
        output.lines().map(|line| line.parse().unwrap()).collect();
    // The import has today's date, which may be before the fixtures'.
    games.sort_by_key(|game| game["origin"] != "imported");
    let field = |name| games.iter().map(|game| game[name].as_str().unwrap()).collect::<Vec<_>>();
    assert_eq!(field("origin"), ["imported", "chosen_seed", "dealt"]);
    assert_eq!(field("standing"), ["unranked", "assisted", "unassisted"]);
    let oldest = json!({
        "id": "09d74a72626ca2b8", "board": "0 0 4 2/0 0 8 2/0 4 8 2/4 8 16 4", "score": 92, "moves": 24,
        "origin": "dealt", "standing": "unassisted", "copy_of": null,
    });
    assert_eq!(games[2], oldest);
}

#[test]
fn a_damaged_export_is_refused_unless_recovery_is_asked_for() {
    let (home, whole) =
        (Home::new(), include_str!("../../../game2048-profile/tests/fixtures/v1/export.2048"));
    home.write("work/cut", &whole[..whole.len() - 20]);
    home.run(GAME2048, &["import", "cut"], "").refused("cut, line 5: the file is damaged");
    assert_eq!(
        home.run(GAME2048, &["import", "cut", "--recover", "--json"], "").json()["moves"],
        200
    );
}

#[test]
fn config_tells_each_value_and_its_source() {
    let home = Home::new();
    let config = || home.run(GAME2048, &["config", "--json"], "").json();
    assert_eq!(
        [&config()["size"], &config()["prob4"], &config()["win_target"], &config()["file"]],
        [&json!("4x4"), &json!(10), &json!(2048), &json!(null)]
    );
    home.write("home/data.ini", "[game]\nSize=3\nProb4=12.5\n");
    home.write("work/data.ini", "[database]\nhost=localhost\n");
    assert_eq!([&config()["prob4"], &config()["win_target"]], [&json!(12.5), &json!(512)]);
    let text = home.run(GAME2048, &["config"], "").ok();
    assert!(text.contains("data.ini, line 2") && text.contains("data.ini is skipped"), "{text}");
    home.run(GAME2048, &["config", "--config", "gone.ini"], "").refused("gone.ini: ");
}

#[test]
fn files_past_the_limits_are_refused() {
    let home = Home::new();
    std::fs::File::create(home.path("work/huge")).unwrap().set_len(257 << 20).unwrap();
    home.write("work/deep", "{\"a\":".repeat(100_000));
    home.run(GAME2048, &["show", "huge"], "").refused("the limit is 256 MiB");
    home.run(GAME2048, &["config", "--config", "huge"], "").refused("the limit is 1 MiB");
    home.write("work/data.ini", "a=1\n".repeat(1 << 20));
    let found = home.run(GAME2048, &["config"], "");
    assert!(
        found.code == Some(0) && found.stderr.contains("1 MiB; the file is skipped"),
        "{found:?}"
    );
    home.run(GAME2048, &["import", "deep"], "").refused("deep, line 1: column 500000: EOF");
    home.run(GAME2048, &["show", "."], "").refused("a directory");
}

#[test]
fn a_printed_theme_loads() {
    let home = Home::new();
    home.write("home/themes/mine.ini", home.run(GAME2048, &["theme", "dark"], "").ok());
    home.write("home/data.ini", "[display]\nTheme=mine");
    let config = home.run(GAME2048, &["config"], "");
    assert_eq!((config.code, config.stderr.as_str()), (Some(0), ""));
    home.write("work/data.ini", config.stdout);
    assert_eq!(home.run(GAME2048, &["config"], "").stderr, "");
    assert!(home.run(GAME2048, &["theme", "dark", "--json"], "").ok().contains("[colors]"));
    assert!(home.run(GAME2048, &["theme", "--help"], "").ok().contains("always INI"));
    assert!(home.run(GAME2048, &["theme", "auto"], "").ok().contains("Base=classic"));
    home.run(GAME2048, &["theme", "pink"], "").refused("use classic, dark");
}

#[test]
fn the_extras_follow_the_flags_and_suit_the_system() {
    let home = Home::new();
    let run = home.run(GAME2048, &["extras", "share"], "");
    let share = home.path("work/share");
    if cfg!(windows) {
        run.refused("completions powershell");
        assert!(!share.exists());
        return;
    }
    assert!(run.stderr.ends_with("work/share/man game2048`.\n"), "{run:?}");
    for (file, text) in [
        ("man/man1/game2048-tty.1", "plain"),
        ("man/man1/game2048-export.1", "force"),
        ("bash-completion/completions/game2048-gui", "--prob4"),
    ] {
        assert!(std::fs::read_to_string(share.join(file)).unwrap().contains(text), "{file}");
    }
    assert_eq!(share.join("applications/game2048.desktop").exists(), cfg!(target_os = "linux"));
}

#[test]
fn a_command_with_no_file_says_that_it_means_the_last_game() {
    let home = Home::new();
    home.run(GAME2048, &["import", "-"], "2 2/0 4").ok();
    for command in ["show", "share", "review"] {
        let meant = home.run(GAME2048, &[command, "--json"], "junk");
        assert_eq!(meant.stderr, "With no FILE, this is the game last played.\n");
        assert!(meant.json().is_object());
        assert_eq!(home.run(GAME2048, &[command, "-"], "2 2/0 4").stderr, "");
    }
}

#[test]
fn the_beginning_of_a_damaged_last_game_is_shown_with_a_warning() {
    let home = Home::new();
    let export = include_str!("../../../game2048-profile/tests/fixtures/v1/export.2048");
    home.run(GAME2048, &["import", "-"], export).ok();
    let path = home.profile().game_file(home.last_game().unwrap().id());
    let whole = std::fs::read(&path).unwrap();
    std::fs::write(&path, &whole[..whole.len() - 20]).unwrap();
    assert!(home.run(GAME2048, &["show"], "").stderr.contains("what comes before it is used"));
}

#[test]
fn a_hint_on_the_position_of_any_unfinished_game_is_help() {
    let home = Home::new();
    let mut dealt = SavedGame::new(GameId(1), Origin::Dealt, Game::new(Rules::default(), 1));
    dealt.play(Direction::Down);
    home.write("home/games/0000000000000001.2048", GameFile::of(&dealt).to_bytes());
    let own_board = dealt.game().board().to_string();
    for (board, standing, words) in
        [("2 2/0 0", "unassisted", "no help"), (&own_board, "assisted", "with help")]
    {
        home.run(GAME2048, &["hint", board], "").ok();
        assert_eq!(home.run(GAME2048, &["games", "--json"], "").json()["standing"], standing);
        assert!(home.run(GAME2048, &["share"], "").ok().contains(&format!("· {words}")));
    }

    let mut earlier = SavedGame::new(GameId(2), Origin::Dealt, Game::new(Rules::default(), 2));
    earlier.play(Direction::Down);
    home.write("home/games/0000000000000002.2048", GameFile::of(&earlier).to_bytes());
    assert!(home.run(GAME2048, &["games", "--json"], "").ok().contains("unassisted"));
    home.run(GAME2048, &["hint", &earlier.game().board().to_string()], "").ok();
    assert!(!home.run(GAME2048, &["games", "--json"], "").ok().contains("unassisted"));
}

#[test]
fn stats_gives_the_best_times_in_milliseconds_by_tile() {
    let home = Home::new();
    home.write(
        "home/records",
        include_bytes!("../../../game2048-profile/tests/fixtures/v1-raced/home/records"),
    );
    let best_times = |size| {
        home.run(GAME2048, &["stats", "--size", size, "--json"], "").json()["best_times"].take()
    };
    assert_eq!([best_times("5"), best_times("4")], [json!({"128": 350, "256": 573}), json!({})]);
}
