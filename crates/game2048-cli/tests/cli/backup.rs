//! `backup` and `restore`, run for real.

use std::fs;

use game2048_testkit::Home;
use serde_json::json;

use crate::GAME2048;

const BACKUP: &str = include_str!("../../../game2048-profile/tests/fixtures/v1.2048backup");

#[test]
fn a_backup_goes_from_home_to_home_and_a_second_restore_adds_nothing() {
    let (first, second) = (Home::new(), Home::new());
    let games = first.run(GAME2048, &["restore", "-", "--json"], BACKUP).json()["games"].clone();
    let path = first.path("work/mine");
    let file = path.to_str().unwrap();
    assert_eq!(
        first.run(GAME2048, &["backup", file, "--json"], "").json(),
        json!({"games": games})
    );
    first.run(GAME2048, &["backup", file], "").refused("use --force");

    for added in [games.clone(), json!(0)] {
        let answer = second.run(GAME2048, &["restore", file, "--json"], "").json();
        assert_eq!(answer, json!({"games": games, "added": added}));
    }
    for command in ["games", "stats", "show"] {
        let [old, new] =
            [&first, &second].map(|home| home.run(GAME2048, &[command, "--json"], "").ok());
        assert_eq!(old, new, "{command}");
    }
    assert!(fs::read_to_string(second.path("home/data.ini")).unwrap().contains("Theme=dark"));
}

#[test]
fn a_cut_or_oversized_backup_is_refused_and_changes_nothing() {
    let home = Home::new();
    home.write("work/cut", &BACKUP[..BACKUP.len() - 20]);
    home.run(GAME2048, &["restore", "cut"], "").refused("damaged or cut short");
    fs::File::create(home.path("work/huge")).unwrap().set_len(257 << 20).unwrap();
    home.run(GAME2048, &["restore", "huge"], "").refused("the limit is 256 MiB");
    home.run(GAME2048, &["import", "cut"], "").refused("this is a backup");
    assert!(!home.path("home").exists());
}
