//! The running clock, the splits and the best times.

use std::time::Duration;

use game2048_ai::Coach;
use game2048_app::{Command, GameAction, Input, Platform, ScreenName, Wake, scene::Part};
use game2048_core::{Game, Rules, Tile};
use game2048_profile::{Origin, RaceTime, StartWith, Timestamp};
use game2048_testkit::{Driver, LEAP_DAY, Memory, Program, gallery::play_to_the_end};

use crate::{backup::new_device, counting::play_to};

fn with_clock() -> Memory {
    let memory = Memory::default();
    memory.set("home/data.ini", "[display]\nClock=on\n");
    memory
}

fn start(memory: &Memory, origin: Origin, seed: u64) -> Driver {
    Driver::start(memory, StartWith::New, origin, Game::new(Rules::default(), seed))
}

/// Starts again, `later` milliseconds after the first start.
fn restart(memory: &Memory, later: i64) -> Driver {
    let date = Timestamp(LEAP_DAY.0.strict_add_signed(later));
    Driver::of(Program::start_with(Platform::WINDOW, memory, date, |_| ()), memory)
}

fn clock(driver: &Driver) -> Option<String> {
    driver.view().clock.map(|clock| format!("{}, {}", clock.time, clock.pace))
}

const FIRST_TIMED: Tile = Tile::from_exponent(7).unwrap();

/// Makes a 128, with the first move `milliseconds` before all the others.
fn make_128_in(milliseconds: u64, driver: &mut Driver) {
    play_to(driver, 1);
    driver.wait(milliseconds);
    while driver.app().game().largest_tile() < FIRST_TIMED {
        let best = Coach::new().best_move(driver.app().game().board()).unwrap();
        driver.run(Command::Move(best));
    }
}

fn best_time(driver: &Driver) -> Option<u64> {
    driver.statistics().best_times.get(FIRST_TIMED).map(|RaceTime(milliseconds)| milliseconds)
}

#[test]
fn the_clock_runs_from_the_first_move_through_any_page_and_stops_at_the_end() {
    let mut driver = start(&with_clock(), Origin::Dealt, 1);
    driver.wait(3000);
    assert_eq!(clock(&driver).unwrap(), "0:00.0, 0.0 moves/s");
    play_to(&mut driver, 5);
    driver.wait(1200);
    driver.run(Command::Open(ScreenName::Menu));
    driver.wait(1300);
    driver.run(Command::Back);
    assert_eq!(clock(&driver).unwrap(), "0:02.5, 2.0 moves/s");
    play_to_the_end(&mut driver);
    let at_end = clock(&driver);
    driver.wait(5000);
    assert_eq!(clock(&driver), at_end);
}

#[test]
fn only_a_clock_that_is_on_screen_and_running_wakes_the_game() {
    let wake_at_rest = |driver: &mut Driver| {
        driver.wait(20_030);
        driver.app().wake()
    };
    let mut driver = Driver::new();
    play_to(&mut driver, 5);
    assert_eq!((wake_at_rest(&mut driver), clock(&driver)), (Wake::Never, None));

    let mut driver = start(&with_clock(), Origin::Dealt, 1);
    assert_eq!(wake_at_rest(&mut driver), Wake::Never);
    play_to(&mut driver, 5);
    assert_eq!(wake_at_rest(&mut driver), Wake::At(driver.now + Duration::from_millis(70)));
    driver.run(Command::Open(ScreenName::Help));
    assert_eq!(wake_at_rest(&mut driver), Wake::Never);
    driver.run(Command::Back);
    play_to_the_end(&mut driver);
    assert_eq!(wake_at_rest(&mut driver), Wake::Never);
}

#[test]
fn the_clock_goes_on_between_two_runs_but_not_if_the_date_is_set_back() {
    let mut driver = start(&with_clock(), Origin::Dealt, 1);
    play_to(&mut driver, 12);
    let memory = driver.quit_to_home();
    let later = restart(&memory, 60_000);
    assert_eq!(clock(&later).unwrap(), "1:00.0, 0.2 moves/s");
    later.quit();

    let mut earlier = restart(&memory, -60_000);
    make_128_in(10, &mut earlier);
    assert_eq!((clock(&earlier), best_time(&earlier)), (None, None));
}

#[test]
fn a_split_stands_beside_the_best_time_as_soon_as_its_tile_is_made() {
    let memory = with_clock();
    let races = [
        (1, 9000, "0:09.0", "", None),
        (2, 9500, "0:09.5", "best 0:09.0", Some("0.5 s behind")),
        (3, 7000, "0:07.0", "best 0:09.0", Some("2.0 s ahead")),
    ];
    for (seed, milliseconds, time, best, gap) in races {
        let mut driver = start(&memory, Origin::Dealt, seed);
        make_128_in(milliseconds, &mut driver);
        let Part::Splits(lines) = &driver.view().sheet.unwrap().parts[0] else { panic!() };
        let shown = (
            &*lines[0].time,
            &*lines[0].best_in_words(),
            lines[0].gap.as_ref().map(|gap| &*gap.text),
        );
        assert_eq!(shown, (time, best, gap));
        driver.quit();
    }
    assert_eq!(best_time(&Driver::in_home(&memory, StartWith::New)), Some(7000));
}

#[test]
fn the_next_tile_says_behind_once_its_best_time_has_passed() {
    let mut first = start(&with_clock(), Origin::Dealt, 1);
    make_128_in(4000, &mut first);
    let mut driver = start(&first.quit_to_home(), Origin::Dealt, 2);
    play_to(&mut driver, 1);
    for (wait, is_behind) in [(4000, false), (100, true)] {
        driver.wait(wait);
        let Part::Splits(lines) = &driver.view().sheet.unwrap().parts[0] else { panic!() };
        assert_eq!((lines[0].tile, lines[0].gap.is_some()), (FIRST_TIMED, is_behind));
    }
}

#[test]
fn a_low_goal_adds_no_tile_to_the_boards_best_times() {
    let mut driver = Driver::with_game(Game::new(Rules::default().with_target(FIRST_TIMED), 1));
    make_128_in(4000, &mut driver);
    assert_eq!(
        Vec::from_iter(driver.statistics().best_times.iter()),
        [(FIRST_TIMED, RaceTime(4000))]
    );
}

#[test]
fn a_best_time_needs_no_clock_on_screen_but_must_be_made_without_help() {
    let mut alone = Driver::new();
    make_128_in(4000, &mut alone);
    assert_eq!(best_time(&alone), Some(4000));
    alone.keys("u");
    assert_eq!(best_time(&alone), Some(4000), "later help takes nothing away");

    let mut undone = Driver::new();
    play_to(&mut undone, 3);
    undone.keys("u");
    let mut known_tiles = start(&Memory::default(), Origin::ChosenSeed, 1);
    for driver in [&mut undone, &mut known_tiles] {
        make_128_in(4000, driver);
        assert_eq!(best_time(driver), None);
    }
}

#[test]
fn best_times_are_in_the_backup_though_their_game_is_deleted() {
    let mut driver = Driver::new();
    make_128_in(4000, &mut driver);
    for _ in 0..2 {
        let mut elsewhere = new_device(&Memory::default());
        elsewhere.program.restore(&driver.program.back_up());
        assert_eq!(best_time(&elsewhere), Some(4000));
        let id = driver.app().saved_game().id();
        driver.run(Command::Saved(id, GameAction::Delete));
    }
}

#[test]
fn no_move_waits_for_the_clock_or_for_a_split_to_be_saved() {
    let mut driver = start(&with_clock(), Origin::Dealt, 1);
    for made in 1..=150 {
        let best = Coach::new().best_move(driver.app().game().board()).unwrap();
        // No time passes, and the storage is not let answer.
        driver.program.app.input(Input::Command(Command::Move(best)), driver.now);
        assert_eq!(driver.moves(), made);
    }
    assert!(!driver.app().saved_game().race().unwrap().splits.is_empty());
}
