//! A game's time played.

use game2048_app::{Command, Input, Key, ScreenName};
use game2048_core::{Direction, Game, Rules};
use game2048_profile::{Origin, StartWith};
use game2048_testkit::{Driver, Memory};

fn seconds(driver: &Driver) -> Option<u64> {
    driver.app().saved_game().play_time().map(|time| time.seconds())
}

#[test]
fn time_runs_from_move_to_move_and_leaves_every_kind_of_pause_out() {
    let mut driver = Driver::with_game(Game::new(Rules::new("8".parse().unwrap()), 1));
    driver.wait(9000);
    driver.keys("w");
    driver.wait(2000);
    driver.keys("s");
    assert_eq!(seconds(&driver), Some(2));

    let pauses: [fn(&mut Driver); 3] = [
        |driver| driver.wait(61_000),
        |driver| driver.send(Input::Away),
        |driver| (0..2).for_each(|_| driver.key(Key::Escape)),
    ];
    for pause in pauses {
        pause(&mut driver);
        driver.wait(5000);
        driver.keys("ws");
        assert_eq!(seconds(&driver), Some(2));
    }

    let memory = driver.memory.clone();
    driver.quit();
    let mut driver = Driver::in_home(&memory, StartWith::Last);
    driver.wait(5000);
    driver.keys("w");
    driver.wait(60_000);
    driver.keys("u");
    assert_eq!(seconds(&driver), Some(62));
    driver.keys("n");
    driver.wait(5000);
    driver.keys("w");
    assert_eq!(seconds(&driver), Some(0));
}

#[test]
fn the_end_the_top_ten_and_the_replay_show_it_and_a_tile_that_is_made_anew_gets_its_new_time() {
    let mut driver = Driver::with_board("0 64 64/0 0 0", 2048);
    driver.keys("s");
    for (seconds, keys) in [(10, "a"), (20, "ud"), (35, "w")] {
        driver.wait(1000 * seconds);
        driver.keys(keys);
    }
    while let Some(direction) = driver.app().game().legal_moves().iter().next() {
        driver.run(Command::Move(direction));
    }
    driver.wait(500);
    assert_eq!(driver.outcome().unwrap().notes[1], "1:05");
    driver.run(Command::Open(ScreenName::Statistics));
    assert_eq!(
        driver.row(&driver.app().games().best().score.to_string()).details[1],
        "1:05 played"
    );
    driver.run(Command::Open(ScreenName::Replay));
    driver.key(Key::Tab);
    assert!(driver.row("First 128").value.ends_with("· 0:30"), "{:?}", driver.row("First 128"));
}

#[test]
fn a_game_that_was_not_timed_from_its_start_says_nothing() {
    let mut game = Driver::with_board("64 64 0/0 0 0", 2048).app().game().clone();
    game.play(Direction::Left);
    let mut driver = Driver::start(&Memory::default(), StartWith::New, Origin::PlayedOn, game);
    while let Some(direction) = driver.app().game().legal_moves().iter().next() {
        driver.run(Command::Move(direction));
        driver.wait(500);
    }
    assert_eq!((seconds(&driver), driver.outcome().unwrap().notes.len()), (None, 1));
    driver.run(Command::Open(ScreenName::Replay));
    driver.key(Key::Tab);
    assert_eq!(driver.row("First 128").value, "move 1");
}

#[test]
fn a_redo_with_nothing_to_redo_adds_no_time() {
    let mut driver = Driver::new();
    driver.keys("sd");
    driver.wait(5000);
    driver.run(Command::Redo);
    assert_eq!(seconds(&driver), Some(0));
}
