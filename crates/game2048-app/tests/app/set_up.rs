//! Setting up a board, and following a game that is played elsewhere.

use game2048_app::{CoachTask, Command, Input, Key, ScreenName, events::SetUpEvent};
use game2048_core::{Board, Cell, Direction, Tile};
use game2048_profile::settings::Switch;
use game2048_profile::{NewTiles, Standing, StartWith};
use game2048_testkit::Driver;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn setting_up() -> Driver {
    let mut driver = Driver::new();
    driver.key(Key::Escape);
    driver.choose(&["New game", "Set up a board"]);
    driver
}

fn following(text: &str) -> Driver {
    let mut driver = Driver::new();
    driver.run(Command::Open(ScreenName::SetUp(NewTiles::Placed)));
    driver.send(Input::Paste(text.into()));
    driver.key(Key::Enter);
    driver
}

#[test]
fn a_board_is_typed_as_it_is_written_and_the_coach_is_asked_about_it() {
    let mut driver = setting_up();
    driver.keys("1024 16 . 2/8");
    let typed = board("1024 16 . 2/8 . . ./. . . ./. . . .");
    assert_eq!(driver.drawn_board(), typed);
    driver.key(Key::Enter);
    let request = driver.coach_request();
    assert!(matches!(request, Some((_, Some(CoachTask::Hint(asked, ..)))) if asked == typed));
    assert_eq!(driver.app().saved_game().standing(), Standing::Unassisted);
}

#[test]
fn a_board_is_clicked_together_and_a_change_takes_the_hint_away() {
    let mut driver = setting_up();
    driver.run(Command::Cell(Cell::new(3, 0)));
    driver.run(SetUpEvent::PutAndGoOn(Tile::new(64).ok()));
    driver.run(SetUpEvent::PutAndGoOn(Some(Tile::TWO)));
    assert_eq!(driver.drawn_board(), board(". . . 64/2 . . ./. . . ./. . . ."));
    driver.run(Command::Hint);
    driver.think();
    assert_eq!(driver.view().edges.len(), 4);
    driver.keys("4");
    assert_eq!(driver.view().edges, []);
}

#[test]
fn a_pasted_board_brings_its_size_and_other_text_changes_nothing() {
    let mut driver = setting_up();
    driver.send(Input::Paste("[[2, 4, 0], [0, 8, 0]]".into()));
    driver.send(Input::Paste("2 3/4 4".into()));
    assert_eq!(driver.drawn_board(), board("2 4 ./. 8 ."));
    assert!(driver.notice().contains('3'), "{}", driver.notice());
}

#[test]
fn half_a_board_is_still_there_after_back_and_typing_goes_on_where_it_stopped() {
    let mut driver = setting_up();
    driver.keys("64 32 ");
    driver.run(Command::Back);
    driver.run(Command::Back);
    driver.keys("as");
    driver.run(Command::Open(ScreenName::SetUp(NewTiles::Placed)));
    driver.keys("8");
    assert_eq!(driver.drawn_board(), board("64 32 8 ./. . . ./. . . ./. . . ."));

    driver.send(Input::Paste("2 4/. 8".into()));
    driver.run(Command::Back);
    driver.run(Command::Open(ScreenName::SetUp(NewTiles::Dealt)));
    assert_eq!(driver.drawn_board(), board("2 4/. 8"));
}

#[test]
fn a_board_that_was_played_cleared_or_left_unchanged_gives_way_to_the_games() {
    let mut driver = following("2 2 . ./. . . ./. . . ./. . . 8");
    for (keys, next_move) in [(" ", "a2"), ("8c", "s2"), ("", "")] {
        driver.run(Command::Open(ScreenName::SetUp(NewTiles::Dealt)));
        assert_eq!(driver.drawn_board(), driver.app().game().board());
        driver.keys(keys);
        driver.run(Command::Back);
        driver.keys(next_move);
    }
    assert_eq!(driver.moves(), 2);
}

#[test]
fn a_board_with_no_tile_or_no_move_is_not_played() {
    let mut driver = setting_up();
    for text in ["", "2 4/4 2"] {
        driver.send(Input::Paste(text.into()));
        driver.keys("p");
        assert_ne!(driver.notice(), "");
        assert_eq!(driver.app().game().board(), Driver::new().app().game().board());
    }
}

#[test]
fn a_followed_game_takes_each_new_tile_by_hand_and_is_coached_unasked() {
    let mut driver = following("2 2 . ./. . . ./. . . ./. . . 8");
    driver.wait(10);
    driver.think();
    assert_eq!(driver.view().edges.len(), 4);

    driver.keys("a");
    assert_eq!(
        (driver.moves(), driver.drawn_board()),
        (0, board("4 . . ./. . . ./. . . ./8 . . ."))
    );
    driver.key(Key::Arrow(Direction::Down));
    driver.keys("4");
    assert_eq!(driver.app().game().board(), board("4 . . ./. 4 . ./. . . ./8 . . ."));
    driver.wait(10);
    driver.think();
    assert_eq!(driver.view().edges.len(), 4);

    driver.keys("s");
    driver.run(Command::Cell(Cell::new(3, 0)));
    assert_eq!(driver.app().game().board(), board(". . . 2/. . . ./4 . . ./8 4 . ."));
}

#[test]
fn a_move_that_awaits_its_tile_can_be_taken_back_and_no_tile_lands_on_another() {
    let start = "2 2 . ./. . . ./. . . ./. . . 8";
    let mut driver = following(start);
    driver.keys("a");
    driver.run(Command::Cell(Cell::new(0, 0)));
    driver.key(Key::Escape);
    driver.wait(1000);
    assert_eq!((driver.moves(), driver.drawn_board()), (0, board(start)));
}

#[test]
fn a_followed_game_sets_no_record_and_is_still_followed_after_a_restart() {
    let mut driver = following("1024 1024 . ./. . . ./. . . ./. . . .");
    driver.keys("a2");
    assert_eq!((driver.statistics().games, driver.score("Best").as_str()), (0, "0"));
    let memory = driver.memory.clone();
    driver.quit();

    let mut driver = Driver::in_home(&memory, StartWith::Last);
    assert_eq!(driver.app().game().board(), board("2048 2 . ./. . . ./. . . ./. . . ."));
    driver.keys("s");
    assert_eq!(driver.moves(), 1);
    driver.keys("2");
    assert_eq!((driver.moves(), driver.app().saved_game().standing()), (2, Standing::Unranked));
}

#[test]
fn undo_keeps_a_followed_board_and_a_refused_tile_sets_no_line_aside() {
    let start = "2 2 . ./. . . ./. . . ./. . . 8";
    let mut driver = following(start);
    while driver.moves() < 25 {
        let direction = driver.app().game().legal_moves().iter().next().unwrap();
        driver.run(Command::Move(direction));
        driver.keys("2");
    }
    (0..30).for_each(|_| driver.run(Command::Undo));
    assert_eq!(driver.app().game().board(), board(start));
    driver.keys("a");
    driver.run(Command::Cell(Cell::new(0, 0)));
    let memory = driver.memory.clone();
    driver.quit();
    assert_eq!(Driver::in_home(&memory, StartWith::Last).summaries().len(), 1);
}

#[test]
fn with_no_keyboard_the_words_are_for_touch() {
    let mut driver = setting_up();
    driver.send(Input::Keyboard(Switch::Off));
    assert_eq!(driver.badge(), "Tap a cell, then a tile");
}
