//! The backup's file.

use std::path::Path;

use game2048_core::Rules;
use game2048_profile::{Backup, DailyRecord, Report, RestoreJob, Restored, Saver, Statistics};
use game2048_testkit::Memory;

const VERSION_1: &[u8] = include_bytes!("../fixtures/v1.2048backup");

fn read(bytes: &[u8]) -> Result<Backup, String> {
    Backup::read(Path::new("file"), bytes).map_err(|problem| problem.to_string())
}

fn restore(memory: &Memory, backup: Backup) -> Restored {
    let mut report = Report::default();
    let mut saver = Saver::new(memory.home(), || (), &mut report);
    let mut restoring = RestoreJob::begin(&mut saver, backup, &mut report);
    let restored = restoring.step(&mut saver, &mut report).unwrap().unwrap();
    assert_eq!(report, Report::default());
    restored
}

#[test]
fn a_version_1_backup_is_written_again_byte_for_byte() {
    let written = read(VERSION_1).unwrap().to_bytes().unwrap();
    assert_eq!(str::from_utf8(&written), str::from_utf8(VERSION_1));
}

#[test]
fn a_version_1_backup_opens_whole() {
    let backup = read(VERSION_1).unwrap();
    assert_eq!(Vec::from_iter(backup.settings.iter().map(|setting| &setting.value)), ["dark", "z"]);
    let memory = Memory::default();
    let restored = restore(&memory, backup);
    assert_eq!((restored.games, restored.added), (5, 5));

    let mut report = Report::default();
    let games = memory.home().summaries(&mut report);
    for listed in games.iter().filter(|game| !game.is_unlisted) {
        let game = memory.home().peek(listed.id, &mut report).unwrap();
        assert_eq!((game.game().board(), game.tally()), (listed.board, listed.tally));
    }
    let statistics = Statistics::of(&games, Rules::default());
    assert_eq!((statistics.games, statistics.best_score), (1, 176));
    assert!(!DailyRecord::of(&games).is_empty());
    assert_eq!(memory.home().reviews(&mut report).len(), 1);
    assert_eq!(report, Report::default());
}

#[test]
fn a_backup_that_is_cut_or_flipped_at_any_byte_is_refused_with_its_line() {
    let whole = VERSION_1.trim_ascii_end();
    let title = "game2048-backup 1\n".len();
    for at in title..whole.len() {
        let line = 1 + whole[..at].iter().filter(|&&byte| byte == b'\n').count();
        let mut flipped = whole.to_vec();
        flipped[at] ^= 1;
        let message = read(&flipped).unwrap_err();
        assert!(
            message.starts_with(&format!("file, line {line}: the backup is damaged")),
            "{message}"
        );
        assert!(read(&whole[..at]).unwrap_err().contains("cut short"));
    }
}

#[test]
fn another_kind_of_file_is_refused_for_what_it_is() {
    let text = str::from_utf8(VERSION_1).unwrap();
    for (bytes, cause) in [
        (String::new(), "not a backup"),
        ("game2048-game 1\n".into(), "not a backup"),
        (text.replacen("backup 1", "backup 2", 1), "a newer version"),
        (text.repeat(2), "damaged"),
    ] {
        assert!(read(bytes.as_bytes()).unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn a_backup_that_an_editor_has_saved_reads_as_before() {
    let saved = format!("\u{feff}{}\r\n", str::from_utf8(VERSION_1).unwrap().replace('\n', "\r\n"));
    assert_eq!(
        read(saved.as_bytes()).unwrap().to_bytes().unwrap(),
        read(VERSION_1).unwrap().to_bytes().unwrap()
    );
}

#[test]
fn a_restore_writes_only_under_the_home() {
    let memory = Memory::default();
    restore(&memory, read(VERSION_1).unwrap());
    assert!(memory.files().keys().all(|path| path.starts_with("home")));

    // An id is all that goes into a file's name, so one that is a path must not be read.
    let mut sum = 0;
    let forge = |line: &str| {
        let json = line[9..].replace(r#""id":""#, r#""id":"../../"#);
        let mut hasher = crc32fast::Hasher::new_with_initial(sum);
        hasher.update(json.as_bytes());
        sum = hasher.finalize();
        format!("{sum:08x} {json}\n")
    };
    let lines: String = str::from_utf8(VERSION_1).unwrap().lines().skip(1).map(forge).collect();
    let message = read(format!("game2048-backup 1\n{lines}").as_bytes()).unwrap_err();
    assert!(message.starts_with("file, line 3"), "{message}");
}
