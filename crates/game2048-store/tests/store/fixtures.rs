//! Files as each format version wrote them. They never change, and must always open.

use std::{fs, path::Path};

use game2048_core::Rules;
use game2048_store::{Home, Report, State, Statistics, import};

fn version_1() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1"))
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}

#[test]
fn a_version_1_export_opens() {
    let game = import::read(&version_1().join("export.2048"), 0).unwrap().whole().unwrap();
    assert_eq!(
        (game.move_count(), game.undone_count(), game.score(), game.seed()),
        (238, 2, 2684, Some(9))
    );
}

#[test]
fn a_version_1_home_opens() {
    let (folder, mut report) = (tempfile::tempdir().unwrap(), Report::default());
    copy_folder(&version_1().join("home"), folder.path());
    let home = Home::at(folder.path());
    let last = home.last_game(&mut report).unwrap().unwrap();
    assert_eq!(
        (last.game().board().to_string().as_str(), last.game().undone_count()),
        ("4 4 0 0/4 32 0 0/8 32 0 0/8 2 8 2", 1)
    );
    let statistics = &Statistics::by_rules(&home.summaries(&mut report))[&Rules::default()];
    assert_eq!(
        (statistics.games, statistics.best_score, statistics.best_unassisted_score),
        (2, 308, 92)
    );
    assert_eq!(
        State::read(&home, &mut report).bests.get(Rules::default()).score,
        statistics.best_score
    );
    assert_eq!(report.lines(), [""; 0]);
}
