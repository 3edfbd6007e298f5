//! Taking everything to another device.

use std::time::Duration;

use game2048_app::{
    Command, GameAction, ImportSource, Input, Key, Platform, ScreenName, events::BackupEvent,
    scene::Control,
};
use game2048_core::{Game, Rules};
use game2048_profile::{
    DailyRecord, GameId, Origin, Report, SavedGame, Standing, StartWith, Timestamp,
};
use game2048_testkit::{A_DAY, Driver, LEAP_DAY, Memory, Program, gallery::play_to_the_end};

use crate::{
    counting::play_to,
    records::{saved_moves, standing},
};

/// Two days' daily games, a reviewed game, a deleted one, a retry, and an unfinished one.
fn regular(memory: &Memory) -> Driver {
    let mut driver = Driver::in_home(memory, StartWith::New);
    play_to_the_end(&mut driver);
    driver.run(Command::Open(ScreenName::Review));
    driver.think();
    driver.retry(20);
    play_to(&mut driver, 25);
    driver.run(Command::NewGame);
    play_to(&mut driver, 11);
    driver.run(Command::Saved(driver.app().saved_game().id(), GameAction::Delete));
    for day in 0..2 {
        driver.program.date = Timestamp(LEAP_DAY.0 + day * A_DAY);
        driver.run(Command::Daily);
        play_to(&mut driver, 12);
    }
    driver.run(Command::NewGame);
    play_to(&mut driver, 30);
    driver
}

/// A start in a home of its own, whose games have other ids than the first device's.
pub fn new_device(memory: &Memory) -> Driver {
    let fresh = SavedGame::new(GameId(99), Origin::Dealt, Game::new(Rules::default(), 99));
    let mut program = Program::start(memory, StartWith::Last, fresh, LEAP_DAY);
    program.settle();
    Driver { program, memory: memory.clone(), now: Duration::ZERO }
}

#[test]
fn a_restore_brings_everything_as_it_was_between_desktops_and_browsers() {
    for (from, to) in
        [(Memory::default(), Memory::of_browser()), (Memory::of_browser(), Memory::default())]
    {
        let mut old = regular(&from);
        let backup = old.program.back_up();
        let mut new = new_device(&to);
        assert_eq!(
            new.program.restore(&backup),
            "Restored. The backup holds 5 games; new here: 5."
        );
        assert_eq!(new.summaries(), old.summaries());
        assert_eq!(
            (new.statistics(), new.app().games().best()),
            (old.statistics(), old.app().games().best())
        );
        assert_eq!(DailyRecord::of(&new.summaries()), DailyRecord::of(&old.summaries()));
        let reviews = |memory: &Memory| memory.home().reviews(&mut Report::default());
        assert_eq!((reviews(&to), reviews(&to).len()), (reviews(&from), 1));

        // The unfinished game is on the board, and still counts.
        assert_eq!((new.app().game(), standing(&new)), (old.app().game(), Standing::Unassisted));
        play_to(&mut new, 40);
        assert_eq!(new.statistics().moves, old.statistics().moves + 10);
    }
}

#[test]
fn a_second_restore_changes_nothing() {
    let backup = regular(&Memory::default()).program.back_up();
    let mut new = new_device(&Memory::default());
    new.program.restore(&backup);
    let files = new.memory.files();
    assert!(new.program.restore(&backup).ends_with("new here: 0."));
    assert_eq!(new.memory.files(), files);
}

#[test]
fn a_game_that_has_gone_on_elsewhere_goes_on_here_and_an_older_backup_takes_nothing_back() {
    let mut home = Driver::new();
    play_to(&mut home, 12);
    let older = home.program.back_up();
    let mut away = new_device(&Memory::default());
    away.program.restore(&older);
    play_to(&mut away, 30);
    home.program.restore(&away.program.back_up());
    home.program.restore(&older);
    assert_eq!((home.moves(), saved_moves(&home)), (30, vec![30]));
    play_to(&mut home, 31);
    assert_eq!((saved_moves(&home), standing(&home)), (vec![31], Standing::Unassisted));
}

#[test]
fn both_sides_of_a_game_that_went_two_ways_are_kept_once_and_count_as_one_game() {
    let mut home = Driver::with_game(Game::new(Rules::new("8".parse().unwrap()), 1));
    play_to(&mut home, 12);
    let mut away = new_device(&Memory::default());
    away.program.restore(&home.program.back_up());
    home.keys("sdsd");
    away.keys("wawawawa");
    for _ in 0..2 {
        home.program.restore(&away.program.back_up());
        away.program.restore(&home.program.back_up());
    }
    for driver in [&home, &away] {
        let mut lengths = saved_moves(driver);
        lengths.sort();
        assert_eq!((lengths, driver.statistics().games), (vec![16, 20], 1));
    }
}

#[test]
fn a_retry_that_went_two_ways_is_not_copied_again_on_its_way_back() {
    let mut home = Driver::with_game(Game::new(Rules::new("8".parse().unwrap()), 1));
    play_to(&mut home, 12);
    home.retry(10);
    home.keys("w");
    let mut away = new_device(&Memory::default());
    away.program.restore(&home.program.back_up());
    home.keys("sd");
    away.keys("waw");
    for _ in 0..2 {
        home.program.restore(&away.program.back_up());
        away.program.restore(&home.program.back_up());
    }
    assert_eq!([saved_moves(&home).len(), saved_moves(&away).len()], [3, 3]);
}

#[test]
fn undoing_a_finished_game_elsewhere_leaves_it_finished_here() {
    let mut home = Driver::new();
    play_to_the_end(&mut home);
    let mut away = new_device(&Memory::default());
    away.program.restore(&home.program.back_up());
    away.keys("uuuu");
    let before = home.summaries();
    assert!(home.program.restore(&away.program.back_up()).ends_with("new here: 0."));
    assert_eq!(home.summaries(), before);
}

#[test]
fn a_game_that_went_further_before_it_was_deleted_comes_back_assisted() {
    let mut driver = Driver::new();
    play_to(&mut driver, 8);
    let backup = driver.program.back_up();
    play_to(&mut driver, 40);
    let best = driver.statistics().best_unassisted_score;
    driver.run(Command::Saved(driver.app().saved_game().id(), GameAction::Delete));
    driver.program.restore(&backup);
    assert_eq!((driver.moves(), standing(&driver)), (8, Standing::Assisted));
    assert_eq!(driver.statistics().best_unassisted_score, best);
}

#[test]
fn a_restore_mends_a_damaged_game() {
    let mut driver = regular(&Memory::default());
    let backup = driver.program.back_up();
    let oldest = driver.summaries().pop().unwrap();
    let path = driver.memory.home().game_file(oldest.id);
    for kept in [10, 700] {
        driver.memory.set(&path, &driver.memory.get(&path)[..kept]);
        driver.program.restore(&backup);
        let mut report = Report::default();
        let mended = driver.memory.home().peek(oldest.id, &mut report).unwrap();
        assert_eq!((mended.game().move_count() as u64, report.warnings), (oldest.moves, vec![]));
    }
}

#[test]
fn a_setting_that_is_set_here_wins_and_one_that_names_a_file_is_left_out() {
    let from = Memory::default();
    from.set("home/themes/mine.ini", "[theme]\nBase=dark\n");
    from.set("home/mine.weights", "");
    from.set(
        "home/data.ini",
        "[display]\nTheme=mine\nAnimation=fast\n[sound]\nVolume=20\n[coach]\nWeights=mine.weights\n\
         [keys]\nUndo=z\nHint=x\n",
    );
    let backup = Driver::in_home(&from, StartWith::Last).program.back_up();
    assert!(!String::from_utf8_lossy(&backup).contains("mine"));

    let to = Memory::default();
    to.set("home/data.ini", "; mine\n[sound]\nVolume=90\n[keys]\nRedo=x\n");
    let mut new = Driver::in_home(&to, StartWith::Last);
    new.program.restore(&backup);
    let settings = String::from_utf8(to.get("home/data.ini")).unwrap();
    let mut lines = Vec::from_iter(settings.lines().filter(|line| line.contains('=')));
    lines.sort();
    // The old device's key for a hint is taken here.
    assert_eq!(lines, ["Animation=fast", "Redo=x", "Undo=z", "Volume=90"]);
    new.keys("sdz");
    assert_eq!(new.moves(), 1, "the restored key works at once");
}

#[test]
fn a_backup_that_is_dropped_on_the_game_is_not_merged_unasked() {
    let backup = regular(&Memory::default()).program.back_up();
    let mut new = new_device(&Memory::default());
    new.send(Input::Files(vec![ImportSource::Contents("mine".into(), backup)]));
    assert!(new.notice().contains("this is a backup"), "{}", new.notice());
    assert!(new.summaries().is_empty());
}

#[test]
fn a_terminal_takes_a_typed_path_and_overwrites_no_file() {
    let game = Game::new(Rules::default(), 1);
    let mut driver = Driver::start_as(
        Platform::TERMINAL,
        &Memory::default(),
        StartWith::New,
        Origin::Dealt,
        game,
    );
    driver.keys("sd");
    driver.key(Key::Escape);
    driver.choose(&["My games", "Backup"]);
    driver.keys("mine");
    driver.key(Key::Enter);
    assert_eq!(driver.notice(), "Backed up 1 game to mine");
    driver.choose(&["Back up"]);
    assert!(driver.notice().contains("the file exists"));
    driver.choose(&["Restore"]);
    assert!(driver.notice().starts_with("Restored"));
}

#[test]
fn the_page_shows_the_progress() {
    let mut driver = Driver::new();
    driver.run(Command::Open(ScreenName::Backup));
    driver.program.app.input(Input::Command(BackupEvent::BackUp.into()), driver.now);
    driver.program.collect_effects();
    let task = driver.program.tasks.pop_front().unwrap();
    let progress = driver.program.worker.run(task, LEAP_DAY).remove(0);
    driver.program.app.reply(progress);
    assert!(matches!(driver.row("Going through").control, Control::Progress(_)));
}
