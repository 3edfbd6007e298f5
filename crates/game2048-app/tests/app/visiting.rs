//! Looking at a game from elsewhere is not switching to it.

use game2048_app::{CoachReply, Command, Input};
use game2048_core::{Direction, Game, Rules};
use game2048_profile::{GameCode, Origin, StartWith};
use game2048_testkit::{Driver, Memory};

use crate::{counting::play_to, records::saved_moves};

fn link_to(game: &Game) -> Input {
    Input::Link(GameCode::of(game).unwrap().to_string())
}

fn friends_link() -> Input {
    let mut friend = Driver::with_game(Game::new(Rules::default(), 7));
    play_to(&mut friend, 20);
    link_to(friend.app().game())
}

/// A player 12 moves into their own game, who is looking at a friend's of 20.
fn looking(memory: &Memory) -> Driver {
    let mut driver = Driver::in_home(memory, StartWith::New);
    play_to(&mut driver, 12);
    driver.send(friends_link());
    assert_eq!(driver.moves(), 20);
    driver
}

#[test]
fn the_next_start_opens_the_players_own_game_until_they_move_in_the_other() {
    for memory in [Memory::default(), Memory::of_browser()] {
        let mut driver = looking(&memory);
        driver.choose(&["Play on"]);
        driver.keys("urp");
        driver.coach(CoachReply::Moves(Direction::ALL.into()));
        let mut driver = Driver::in_home(&driver.quit_to_home(), StartWith::Last);
        assert_eq!(driver.moves(), 12);

        driver.send(friends_link());
        play_to(&mut driver, 21);
        assert_eq!(Driver::in_home(&driver.quit_to_home(), StartWith::Last).moves(), 21);
    }
}

#[test]
fn one_visible_button_leads_back() {
    let mut driver = looking(&Memory::default());
    driver.choose(&["My game"]);
    assert_eq!(driver.moves(), 12);

    driver.send(friends_link());
    driver.choose(&["Play on"]);
    assert!(driver.buttons().contains(&"My game".into()));
    play_to(&mut driver, 21);
    assert!(!driver.buttons().contains(&"My game".into()));
}

#[test]
fn in_a_second_tab_the_button_leads_to_the_real_game_or_says_where_that_is() {
    let memory = Memory::of_browser();
    let mut first = Driver::in_home(&memory, StartWith::Last);
    play_to(&mut first, 12);
    let mut second = Driver::in_home(&memory, StartWith::Last);
    second.send(friends_link());
    second.choose(&["My game"]);
    assert!(second.notice().contains("open in another tab"), "{}", second.notice());
    second.send(friends_link());
    first.quit();
    second.choose(&["My game"]);
    assert_eq!(second.moves(), 12);
}

#[test]
fn a_new_game_from_a_visit_is_taken_back_to_the_players_own() {
    let mut driver = looking(&Memory::default());
    driver.run(Command::NewGame);
    driver.run(Command::Undo);
    assert_eq!(driver.moves(), 12);
}

#[test]
fn a_link_to_ones_own_game_opens_that_game_even_if_it_has_gone_on() {
    let mut driver = Driver::new();
    play_to(&mut driver, 12);
    let own = driver.app().saved_game().id();
    let link = link_to(driver.app().game());
    play_to(&mut driver, 15);
    driver.keys("nsd");
    driver.send(link);
    assert_eq!((driver.app().saved_game().id(), driver.moves()), (own, 15));
    assert_eq!(driver.notice(), "This is one of your own games.");
    assert_eq!(saved_moves(&driver), [2, 15]);
}

#[test]
fn a_board_that_is_pasted_twice_is_saved_once() {
    let mut driver = Driver::new();
    for board in ["2 4/0 0", "4 2/0 0", "2 4/0 0"] {
        driver.send(Input::Paste(board.into()));
        assert_eq!(driver.app().game().board().to_string(), board);
    }
    assert_eq!(saved_moves(&driver), [0, 0]);
}

#[test]
fn one_link_in_three_tabs_makes_one_copy_and_a_move_in_each_loses_none() {
    let memory = Memory::of_browser();
    let mut tabs = [(); 3].map(|()| Driver::in_home(&memory, StartWith::Last));
    for tab in &mut tabs {
        tab.send(friends_link());
        assert_eq!((tab.moves(), tab.app().saved_game().origin()), (20, Origin::Imported));
    }
    assert_eq!(saved_moves(&tabs[0]), [20]);
    for (tab, length) in tabs.iter_mut().zip(21..) {
        play_to(tab, length);
    }
    let mut lengths = saved_moves(&tabs[0]);
    lengths.sort();
    assert_eq!(lengths, [21, 22, 23]);
}
