//! A browser's history, which moves from its small store to its archive.

use std::collections::BTreeMap;

use game2048_app::{Command, GameAction, Input, ScreenName};
use game2048_profile::{Limit, Report, Reviewed, StartWith, Summary};
use game2048_testkit::{Driver, Memory};

use crate::{
    backup::new_device,
    counting::play_to,
    records::{large, saved_moves},
};

fn games_in_text_store(memory: &Memory) -> usize {
    memory.files().keys().filter(|key| key.starts_with("game2048/games")).count()
}

/// The list of games, the reviews, and each saved game's file.
fn history(memory: &Memory) -> (Vec<Summary>, Vec<Reviewed>, Vec<Vec<u8>>) {
    let home = memory.home();
    let mut report = Report::default();
    let games = home.summaries(&mut report);
    let read = |game: &Summary| home.storage().read(&home.game_file(game.id), Limit::GAME);
    let files = games.iter().filter_map(|game| read(game).ok()).collect();
    let reviews = home.reviews(&mut report);
    assert_eq!(report, Report::default());
    (games, reviews, files)
}

#[test]
fn closed_games_leave_the_small_store_and_can_still_be_resumed_and_deleted() {
    let memory = Memory::of_browser();
    let mut driver = Driver::in_home(&memory, StartWith::Last);
    let first = driver.app().saved_game().id();
    for length in 11..=15 {
        play_to(&mut driver, length);
        driver.run(Command::NewGame);
    }
    play_to(&mut driver, 1);
    assert_eq!(games_in_text_store(&memory), 1);
    assert!(memory.files().keys().all(|key| !key.starts_with("game2048/records.d")));

    // The last game is then in the archive alone, where the next start finds it.
    driver.run(Command::Saved(first, GameAction::Resume));
    let mut driver = Driver::in_home(&driver.quit_to_home(), StartWith::Last);
    assert_eq!(driver.moves(), 11);
    play_to(&mut driver, 20);
    driver.run(Command::Saved(first, GameAction::Delete));
    assert_eq!(saved_moves(&driver), [1, 15, 14, 13, 12]);
    assert_eq!((driver.statistics().games, driver.statistics().moves), (6, 20 + 1 + 54));
}

/// A tab that opened the daily game while the storage was full, and one that has since made 12 moves in it.
fn two_tabs_on_the_daily_game() -> (Driver, Driver) {
    let memory = Memory::of_browser();
    let mut waiting = new_device(&memory);
    memory.fill_after(0);
    waiting.run(Command::Daily);
    memory.recover();
    let mut playing = Driver::in_home(&memory, StartWith::New);
    playing.run(Command::Daily);
    play_to(&mut playing, 12);
    (waiting, playing)
}

#[test]
fn a_daily_game_begun_in_a_full_browser_does_not_replace_one_that_another_tab_has_archived() {
    let (mut waiting, mut playing) = two_tabs_on_the_daily_game();
    playing.run(Command::NewGame);
    play_to(&mut playing, 1);

    play_to(&mut waiting, 2);
    let mut lengths = saved_moves(&waiting);
    lengths.sort();
    assert_eq!(lengths, [1, 2, 12]);
}

#[test]
fn a_daily_game_that_was_left_with_no_move_is_resumed_where_another_tab_has_taken_it() {
    let (mut waiting, playing) = two_tabs_on_the_daily_game();
    playing.quit();

    waiting.program.settle();
    // Both keys come before the next save.
    waiting.program.app.input(Input::Command(Command::Undo), waiting.now);
    waiting.run(Command::Daily);
    assert_eq!(waiting.moves(), 12);
}

#[test]
fn a_power_cut_that_sets_the_text_store_back_takes_no_move() {
    for has_begun_another in [false, true] {
        let memory = Memory::of_browser();
        let mut driver = Driver::in_home(&memory, StartWith::Last);
        play_to(&mut driver, 12);
        let on_disk = memory.files();
        play_to(&mut driver, 30);
        let mut expected = vec![30];
        if has_begun_another {
            driver.run(Command::NewGame);
            play_to(&mut driver, 5);
            expected.insert(0, 5);
        }
        drop(driver);
        memory.set_back_to(on_disk);
        memory.free_locks();

        let driver = Driver::in_home(&memory, StartWith::Last);
        assert_eq!(saved_moves(&driver), expected);
        assert_eq!(driver.moves() as u64, expected[0]);
        let driver = Driver::in_home(&driver.quit_to_home(), StartWith::New);
        assert_eq!(saved_moves(&driver), expected);
    }
}

#[test]
fn moves_after_an_undo_outlive_a_power_cut_too() {
    let memory = Memory::of_browser();
    let mut driver = large(&memory, StartWith::Last);
    driver.keys("wasdwasd");
    let on_disk = memory.files();
    driver.program.date.0 += 1000;
    driver.keys("uuadadad");
    drop(driver);
    memory.set_back_to(on_disk);
    memory.free_locks();
    let driver = large(&memory, StartWith::Last);
    assert_eq!((driver.moves(), saved_moves(&driver)), (12, vec![12, 8]));
}

/// What the first release of the page stored: the fixture, and the desktop's files under its keys.
fn first_releases_storage() -> Memory {
    let fixture = include_str!("../../../game2048-web/browser/fixtures/storage-v1.json");
    let memory = Memory::of_browser();
    for (key, text) in serde_json::from_str::<BTreeMap<String, String>>(fixture).unwrap() {
        memory.set(key, text);
    }
    let reviews = include_str!("../../../game2048-profile/tests/fixtures/v1-coaching/home/reviews");
    memory.set("game2048/reviews", reviews);
    memory.free_locks();
    memory
}

#[test]
fn the_first_releases_storage_is_migrated_whole_wherever_the_migration_is_cut_off() {
    let before = history(&first_releases_storage());
    assert_eq!((before.0.len(), before.1.len(), before.2.len()), (2, 2, 2));
    let mut interruptions = 0;
    loop {
        let memory = first_releases_storage();
        memory.crash_after(interruptions);
        drop(Driver::in_home(&memory, StartWith::Last));
        let is_done = memory.files().contains_key(std::path::Path::new("game2048-archive"));
        memory.recover();
        memory.free_locks();
        assert_eq!(history(&memory), before, "cut off after {interruptions} writes");

        let mut driver = Driver::in_home(&memory, StartWith::Last);
        assert_eq!((driver.moves(), driver.app().games().best().score), (8, 68));
        assert_eq!(history(&memory), before, "resumed after {interruptions} writes");
        assert_eq!(games_in_text_store(&memory), 1);
        assert!(memory.get("game2048/records").is_empty());
        driver.run(Command::Open(ScreenName::MyGames));
        driver.row("68 points");
        if is_done {
            break;
        }
        interruptions += 1;
    }
    // The commit, and the removal of a game, the records and the reviews, are each a step.
    assert!(interruptions > 4);
}

#[test]
fn a_restore_that_the_archive_cannot_take_says_so_and_adds_no_game() {
    let mut old = Driver::new();
    play_to(&mut old, 12);
    let backup = old.program.back_up();
    let mut driver = new_device(&Memory::of_browser());
    driver.memory.protect("archive");
    let notice = driver.program.restore(&backup);
    assert!(notice.ends_with("there is no space left on the disk."), "{notice}");
    assert_eq!(saved_moves(&driver), [0u64; 0]);
}
