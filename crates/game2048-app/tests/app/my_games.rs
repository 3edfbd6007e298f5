//! The list of saved games: its order, its filter, and deleting several.

use game2048_app::{Command, Key, ScreenName, events::MyGamesEvent};
use game2048_core::{Game, Rules};
use game2048_profile::{Origin, StartWith, Timestamp};
use game2048_testkit::{Driver, LEAP_DAY, Memory, gallery::play_to_the_end};

use crate::counting::play_to;

/// The list of a player with these games, from the oldest: 4×4 and 3×3 unfinished, and two 3×3 lost.
fn with_four_games() -> Driver {
    let memory = Memory::default();
    for (seed, size) in (1..).zip(["4", "3", "3", "3"]) {
        let game = Game::new(Rules::new(size.parse().unwrap()), seed);
        let mut driver = Driver::start(&memory, StartWith::New, Origin::Dealt, game);
        driver.program.date = Timestamp(LEAP_DAY.0 + seed * 1000);
        if seed <= 2 {
            play_to(&mut driver, 12);
        } else {
            play_to_the_end(&mut driver);
        }
        driver.quit();
    }
    let mut driver =
        Driver::start(&memory, StartWith::New, Origin::Dealt, Game::new(Rules::default(), 9));
    driver.run(Command::Open(ScreenName::MyGames));
    driver
}

fn listed(driver: &Driver) -> Vec<String> {
    driver.listed().iter().map(|row| format!("{} {}", row.details[1], row.value)).collect()
}

#[test]
fn unfinished_games_come_first_and_the_list_can_be_narrowed_to_one_board() {
    let mut driver = with_four_games();
    assert_eq!(
        listed(&driver),
        ["3×3 unfinished", "4×4 unfinished", "3×3 finished", "3×3 finished"]
    );
    driver.run(MyGamesEvent::Filter(2));
    assert_eq!(listed(&driver), ["4×4 unfinished"]);
    driver.key(Key::Enter);
    driver.choose(&["Resume"]);
    assert_eq!((driver.moves(), driver.app().game().seed()), (12, Some(1)));
}

#[test]
fn several_games_are_deleted_at_once_but_only_after_a_question_and_their_records_stay() {
    let mut driver = with_four_games();
    driver.key(Key::Delete);
    for row in [0, 1, 2, 3, 1] {
        driver.run(MyGamesEvent::Choose(row));
    }
    driver.choose(&["Delete 3 games"]);
    driver.key(Key::Enter);
    assert_eq!(listed(&driver).len(), 4, "Enter declines");
    driver.choose(&["Delete 3 games", "Delete"]);
    assert_eq!(listed(&driver), ["4×4 unfinished"]);
    assert_eq!(driver.summaries().iter().filter(|game| game.is_unlisted).count(), 3);
}
