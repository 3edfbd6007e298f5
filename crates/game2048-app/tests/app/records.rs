//! No move is lost, and every game counts for what it should.

use game2048_app::{CoachReply, Command, GameAction, Input, Key};
use game2048_core::{Direction, Game, Rules, Tile};
use game2048_profile::{Origin, Report, Standing, StartWith};
use game2048_testkit::{Driver, Memory};

/// The seed of the day that the driver's programs run on.
const TODAY: u64 = 20_240_229;

pub fn large(memory: &Memory, wanted: StartWith) -> Driver {
    Driver::start(memory, wanted, Origin::Dealt, Game::new(Rules::new("8".parse().unwrap()), 1))
}

pub fn saved_moves(driver: &Driver) -> Vec<u64> {
    driver.summaries().iter().filter(|game| !game.is_unlisted).map(|game| game.moves).collect()
}

pub fn standing(driver: &Driver) -> Standing {
    driver.app().saved_game().standing()
}

#[test]
fn keys_typed_ahead_of_a_resume_are_played_in_the_resumed_game_and_saved() {
    let memory = Memory::default();
    let mut driver = large(&memory, StartWith::New);
    driver.keys(&"wasd".repeat(8));
    driver.quit();

    let mut driver = large(&memory, StartWith::New);
    driver.key(Key::Escape);
    driver.choose(&["My games", ""]);
    let arrows = [Direction::Up, Direction::Left].map(Key::Arrow);
    for key in
        [Key::Enter, Key::Backspace, Key::Backspace, Key::Backspace].into_iter().chain(arrows)
    {
        driver.program.app.input(Input::Key(key.into()), driver.now);
    }
    driver.keys(&"sdwa".repeat(5));
    assert_eq!((driver.moves(), saved_moves(&driver)), (54, vec![54]));
}

#[test]
fn a_delete_that_failed_is_forgotten() {
    let mut driver = large(&Memory::default(), StartWith::New);
    driver.keys("wasd");
    let id = driver.app().saved_game().id();
    driver.keys("nwa");
    driver.memory.fill_after(0);
    driver.run(Command::Saved(id, GameAction::Delete));
    driver.memory.recover();
    driver.run(Command::Saved(id, GameAction::Resume));
    driver.keys("wnw");
    assert_eq!(saved_moves(&driver), [1, 5, 2]);
}

#[test]
fn the_game_in_play_stays_in_play_if_its_delete_fails() {
    let mut driver = large(&Memory::default(), StartWith::New);
    driver.keys("wasd");
    driver.memory.fill_after(0);
    driver.run(Command::Saved(driver.app().saved_game().id(), GameAction::Delete));
    driver.memory.recover();
    driver.keys("w");
    assert_eq!(saved_moves(&driver), [5]);
}

#[test]
fn the_game_that_a_second_program_deals_itself_must_be_played_to_become_the_last() {
    for (keys, expected) in [("", 3), ("s", 1), ("n", 0)] {
        let memory = Memory::default();
        let mut first = large(&memory, StartWith::Last);
        first.keys("sd");
        let mut second = large(&memory, StartWith::Last);
        assert!(second.notice().contains("open in another window or terminal"));
        first.keys("w");
        first.quit();
        second.keys(keys);
        second.quit();
        assert_eq!(large(&memory, StartWith::Last).moves(), expected, "{keys}");
    }
}

#[test]
fn of_two_programs_that_are_killed_the_one_that_played_last_is_resumed() {
    let memory = Memory::default();
    let mut first = large(&memory, StartWith::Last);
    first.keys("sd");
    let mut second = large(&memory, StartWith::New);
    second.keys("s");
    first.keys("w");
    drop((first, second));
    assert_eq!(large(&memory, StartWith::Last).moves(), 3);
}

#[test]
fn the_daily_game_is_assisted_once_its_seed_has_been_played() {
    let seen_before: [fn(&mut Driver); 4] = [
        |driver| driver.keys("sd"),
        |driver| driver.keys("sdnn"),
        |driver| {
            driver.keys("sd");
            driver.run(Command::Saved(driver.app().saved_game().id(), GameAction::Delete));
        },
        |driver| {
            driver.keys("t");
            driver.think();
            driver.keys("nsd");
        },
    ];
    for (case, play) in seen_before.into_iter().enumerate() {
        // Another target leaves the tiles as they are.
        let game = Game::new(Rules::default().with_target(Tile::new(64).unwrap()), TODAY);
        let mut driver =
            Driver::start(&Memory::default(), StartWith::New, Origin::ChosenSeed, game);
        play(&mut driver);
        driver.run(Command::Daily);
        assert_eq!(
            (driver.app().game().seed(), standing(&driver)),
            (Some(TODAY), Standing::Assisted),
            "{case}"
        );
    }
}

#[test]
fn a_daily_game_that_was_scouted_halfway_is_assisted_from_there() {
    let mut driver = Driver::new();
    driver.run(Command::Daily);
    driver.keys("sd");
    let daily = driver.app().saved_game().id();
    assert_eq!(standing(&driver), Standing::Unassisted);
    driver.key(Key::Escape);
    driver.choose(&["New game"]);
    driver.keys(&format!("{TODAY} sdwa"));
    driver.run(Command::Saved(daily, GameAction::Resume));
    assert_eq!((driver.moves(), standing(&driver)), (2, Standing::Assisted));
}

#[test]
fn a_retry_of_the_daily_game_scouts_it_but_the_coachs_copy_leaves_it_untouched() {
    let mut driver = Driver::new();
    driver.run(Command::Daily);
    driver.keys("sdp");
    driver.coach(CoachReply::Moves(vec![Direction::Left]));
    driver.keys("xnsd");
    driver.run(Command::Daily);
    assert_eq!((driver.moves(), standing(&driver)), (2, Standing::Unassisted));
    driver.retry(2);
    driver.keys("wasd");
    driver.run(Command::Daily);
    assert_eq!((driver.moves(), standing(&driver)), (2, Standing::Assisted));
    assert!(driver.notice().contains("You have had help"));
}

#[test]
fn a_hint_on_the_daily_games_opening_is_not_forgotten() {
    let mut driver = Driver::new();
    driver.keys("s");
    for (has_hint, expected) in [(false, Standing::Unassisted), (true, Standing::Assisted)] {
        driver.run(Command::Daily);
        if has_hint {
            driver.keys("t");
            driver.think();
        }
        driver.keys("nn");
        driver.run(Command::Daily);
        assert_eq!((driver.app().game().seed(), standing(&driver)), (Some(TODAY), expected));
    }
    // It is still the first try, and so is resumed.
    driver.keys("sdnsd");
    driver.run(Command::Daily);
    assert_eq!(driver.moves(), 2);
}

#[test]
fn a_daily_game_that_another_window_has_is_not_started_again() {
    let mut first = Driver::new();
    first.run(Command::Daily);
    let mut second = Driver::in_home(&first.memory, StartWith::New);
    second.run(Command::Daily);
    assert!(second.notice().contains("open in another window or terminal"));
    assert_eq!(second.app().game().seed(), Some(1));
}

#[test]
fn records_that_were_written_outlive_damage_to_their_game() {
    // After a quit the records have the game; after a kill, only its file's later lines do.
    for is_killed in [false, true] {
        let memory = Memory::default();
        let mut driver = large(&memory, StartWith::New);
        driver.keys(&"wasd".repeat(10));
        driver.keys("u");
        let path = memory.home().game_file(driver.app().saved_game().id());
        let before = driver.statistics();
        let mut bytes = memory.get(&path);
        let middle = bytes.len() / 2;
        if is_killed {
            drop(driver);
            bytes[middle] ^= 1;
        } else {
            driver.quit();
            bytes.truncate(middle);
        }
        memory.set(&path, bytes);

        let mut driver = large(&memory, StartWith::Last);
        assert!(driver.moves() < 30);
        assert_eq!((driver.statistics(), standing(&driver)), (before.clone(), Standing::Assisted));
        driver.keys("wns");
        assert_eq!(driver.statistics().best_score, before.best_score);
    }
}

#[test]
fn while_the_state_cannot_be_written_a_game_is_recorded_once() {
    let mut driver = large(&Memory::default(), StartWith::New);
    driver.memory.protect("home/state");
    driver.keys("wasdnwasdwasd");
    let records = String::from_utf8(driver.memory.get("home/records")).unwrap();
    assert_eq!(records.lines().count(), 2, "{records}");
    assert_eq!(driver.badge(), "Not saved");
    driver.memory.recover();
    driver.program.settle();
    let home = driver.memory.home();
    let mut report = Report::default();
    let last = home.peek(home.last_id(&mut report).unwrap(), &mut report).unwrap();
    assert_eq!(last.game().move_count(), 8);
}

#[test]
fn a_game_that_another_program_took_on_a_failing_disk_is_kept_both_ways() {
    let memory = Memory::default();
    let mut driver = large(&memory, StartWith::New);
    driver.keys("wasd");
    driver.quit();
    memory.fill_after(0);
    let mut first = large(&memory, StartWith::Last);
    first.keys("w");
    memory.recover();
    let mut second = large(&memory, StartWith::Last);
    second.keys("wa");
    first.program.settle();
    assert!(first.notice().contains("Both versions are kept"));
    assert_eq!((saved_moves(&first).iter().sum::<u64>(), first.statistics().moves), (11, 6));
}

#[test]
fn only_the_days_first_try_at_the_daily_game_is_unassisted() {
    let mut driver = Driver::new();
    driver.run(Command::Daily);
    driver.keys("sdwa");
    let first = driver.app().saved_game().id();
    driver.keys("nsd");
    driver.run(Command::Daily);
    assert_eq!((driver.app().saved_game().id(), standing(&driver)), (first, Standing::Unassisted));
    while let Some(direction) = driver.app().game().legal_moves().iter().next() {
        driver.run(Command::Move(direction));
    }
    driver.run(Command::Daily);
    assert_eq!((driver.moves(), standing(&driver)), (0, Standing::Assisted));

    driver.program.date.0 += 24 * 60 * 60 * 1000;
    driver.run(Command::Daily);
    assert_eq!(
        (driver.app().game().seed(), standing(&driver)),
        (Some(20_240_301), Standing::Unassisted)
    );
}
