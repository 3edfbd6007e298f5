//! `game2048 share`, and codes in the place of files.

use game2048_core::{Game, Rules};
use game2048_profile::{GameCode, GameFile, GameId, Origin, SavedGame};
use game2048_testkit::{
    Home,
    gallery::{WON_SEED, won_moves},
};

use crate::GAME2048;

fn code() -> String {
    let game = Game::from_moves(Rules::default(), WON_SEED, won_moves()[..50].to_vec());
    GameCode::of(&game.unwrap()).unwrap().to_string()
}

#[test]
fn every_command_that_reads_a_game_takes_a_code() {
    let home = Home::new();
    let code = code();
    for command in ["show", "verify", "review", "import"] {
        assert_eq!(home.run(GAME2048, &[command, &code, "--json"], "").json()["moves"], 50);
        home.run(GAME2048, &[command, &code[..40]], "")
            .refused("the argument: the game code is cut");
    }
    assert_eq!(home.run(GAME2048, &["share", "--json"], "").json()["code"], code);
    let message = home.run(GAME2048, &["share"], "").ok();
    assert!(message.ends_with(&format!("50 moves · sets no record\n{code}\n")), "{message}");
    assert_eq!(home.run(GAME2048, &["share", "-", "--json"], &message).json()["code"], code);
}

#[test]
fn an_exports_claim_to_be_unassisted_is_not_repeated() {
    let home = Home::new();
    let saved = SavedGame::new(GameId(1), Origin::Dealt, Game::new(Rules::default(), WON_SEED));
    let export = String::from_utf8(GameFile::of(&saved).to_bytes()).unwrap();
    assert!(export.contains("\"standing\":\"unassisted\""));
    let message = home.run(GAME2048, &["share", "-"], &export).ok();
    assert!(message.contains(" · 0 moves\n"), "{message}");
}

#[test]
fn a_file_that_exists_wins_and_a_missing_one_is_no_code() {
    let home = Home::new();
    home.write(&format!("work/{}", code()), "2 2/0 0");
    assert_eq!(home.run(GAME2048, &["show", &code(), "--json"], "").json()["board"], "2 2/0 0");
    home.run(GAME2048, &["show", "2048.game2048.json"], "").refused("no such file");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs gio, shared-mime-info and desktop-file-utils"]
fn after_extras_the_desktop_opens_a_games_file_with_the_window() {
    use game2048_testkit::{Run, eventually};
    use std::{fs, os::unix::fs::PermissionsExt};

    let home = Home::new();
    let share = home.path("share");
    let window = home.write("bin/game2048-gui", "#!/bin/sh\necho \"$@\" >\"$HOME/opened\"\n");
    fs::set_permissions(window, fs::Permissions::from_mode(0o755)).unwrap();
    home.install(GAME2048, "bin/game2048");
    let run = |program: &str, arguments: &[&str]| {
        Run::of(home.command(program).args(arguments).env("XDG_DATA_HOME", &share), "").ok()
    };
    run("../bin/game2048", &["import", &code()]);
    run("../bin/game2048", &["export", "won.2048"]);
    run("../bin/game2048", &["extras", "../share"]);
    run("gio", &["open", "won.2048"]);
    let opened = || fs::read_to_string(home.path("opened")).unwrap_or_default();
    assert!(eventually(|| opened().ends_with("work/won.2048\n")), "{}", opened());
}
