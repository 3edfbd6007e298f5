//! Drills: their formations, their scores, and what they count as.

use game2048_app::{Command, DrillStart, Formation, Key, ScreenName, scene::Part};
use game2048_core::{Direction, Game, Rules};
use game2048_profile::{Origin, StartWith};
use game2048_testkit::{Driver, Memory, coach};

use crate::line_mode::converse;

fn sheet(driver: &Driver) -> String {
    let sheet = driver.view().sheet.unwrap();
    let Part::Text(paragraph) = &sheet.parts[0] else { panic!() };
    format!("{} {}", sheet.title, paragraph.text).trim().into()
}

fn start(driver: &mut Driver, start: DrillStart) {
    driver.run(Command::Open(ScreenName::Drill(start)));
    driver.think();
}

fn play(driver: &mut Driver, direction: Direction) {
    driver.key(Key::Arrow(direction));
    driver.think();
}

fn formation(number: usize) -> DrillStart {
    DrillStart::Formation(Formation::all().nth(number - 1).unwrap())
}

#[test]
fn every_formation_is_exact_and_best_play_keeps_the_whole_accuracy() {
    for formation in Formation::all() {
        let mut driver = Driver::new();
        start(&mut driver, DrillStart::Formation(formation));
        assert!(sheet(&driver).ends_with("The scores are exact."), "{}", formation.title());
        let endgame = coach().endgame(formation.board()).unwrap();
        while driver.view().sheet.unwrap().title.is_empty() {
            let advice = coach().advise_in(endgame, driver.view().board.settled);
            play(&mut driver, advice.best().unwrap().direction);
        }
        let result = sheet(&driver);
        assert!(
            result.contains("accuracy was 100.0%") && result.contains("no mistake"),
            "{result}"
        );
        assert_eq!(driver.moves(), 0);
    }
}

#[test]
fn each_move_is_scored_at_once_and_moving_the_block_ends_the_drill() {
    let mut driver = Driver::new();
    start(&mut driver, formation(3));
    play(&mut driver, Direction::Left);
    // The exact chances are 81.18% for the best move, and 77.19% for this one.
    assert!(sheet(&driver).contains("Left ← scores 95.1%"), "{}", sheet(&driver));
    assert_eq!(driver.score("Accuracy"), "95.1%");
    play(&mut driver, Direction::Right);
    let result = sheet(&driver);
    assert!(result.starts_with("The large tiles have moved."), "{result}");
    assert!(result.ends_with("accuracy was 0.0% over 2 moves, with one mistake."), "{result}");

    driver.key(Key::Enter);
    driver.think();
    assert_eq!(driver.view().board.settled, Formation::all().nth(2).unwrap().board());
    assert_eq!(driver.score("Accuracy"), "100.0%");
}

#[test]
fn the_tiles_that_must_stay_still_are_marked() {
    let marked = |driver: &Driver| {
        let tiles = driver.view().board.tiles.into_iter().filter(|view| view.is_in_block);
        Vec::from_iter(tiles.map(|view| view.tile.value()))
    };
    let block = [16384, 8192, 1024, 4096, 2048, 512, 256, 128];
    let mut driver = Driver::new();
    start(&mut driver, formation(3));
    assert_eq!(marked(&driver), block);
    play(&mut driver, Direction::Left);
    assert_eq!(marked(&driver), block);
}

#[test]
fn undo_returns_to_a_mistake_and_shows_what_each_move_scores() {
    let mut driver = Driver::new();
    start(&mut driver, formation(3));
    play(&mut driver, Direction::Left);
    let before_mistake = driver.view().board.settled;
    play(&mut driver, Direction::Right);
    driver.keys("u");
    assert_eq!(driver.view().board.settled, before_mistake);
    assert_eq!(driver.view().edges.len(), before_mistake.legal_moves().len());
    assert!(sheet(&driver).contains("Right →: 0.0%."), "{}", sheet(&driver));
    driver.key(Key::Enter);
    let result = sheet(&driver);
    assert!(result.ends_with("accuracy was 95.1% over 1 move, with one mistake."), "{result}");
}

#[test]
fn a_drill_from_the_players_position_is_estimated_and_counts_as_help() {
    let game = Game::new(Rules::default(), 1);
    let mut driver = Driver::start(&Memory::default(), StartWith::New, Origin::Dealt, game);
    driver.keys("asdas");
    let board = driver.view().board.settled;
    start(&mut driver, DrillStart::OwnGame);
    assert!(sheet(&driver).contains("come from the coach's hints"));
    play(&mut driver, board.legal_moves().iter().next().unwrap());
    assert!(sheet(&driver).contains(" scores "), "{}", sheet(&driver));
    driver.key(Key::Enter);
    assert!(sheet(&driver).contains("over 1 move,"), "{}", sheet(&driver));

    driver.key(Key::Escape);
    assert_eq!(driver.view().board.settled, board);
    assert_eq!(driver.badge(), "With help");
}

#[test]
fn no_drill_starts_where_the_coach_has_nothing_to_score() {
    for (board, refusal) in [
        ("2 4/8 16", "nothing left to play for"),
        ("2 2 0 0 0/0 0 0 0 0/0 0 0 0 0", "can only guess"),
    ] {
        let mut driver = Driver::with_board(board, 32);
        driver.run(Command::Open(ScreenName::Drill(DrillStart::OwnGame)));
        assert!(driver.notice().contains(refusal), "{board}: {}", driver.notice());
    }
}

#[test]
fn the_line_mode_lists_and_plays_drills() {
    let lines = ["drills", "drill 7", "drill 3", "left", "right", "undo", "new", "row 1", "back"];
    let said = converse(&Memory::default(), &lines);
    for expected in [
        "Drill 3, on 4×4: Block, build a 128.",
        "Name a drill from 1 to 6",
        "The scores are exact.",
        "Left scores 95.1%",
        "Type undo to take that move back",
        "You took back right.",
        "That does not work in a drill.",
        "16384",
        "Your accuracy was 95.1% over 1 move, with one mistake.",
        "You are back in your game.",
    ] {
        assert!(said.contains(expected), "{expected}: {said}");
    }
}
