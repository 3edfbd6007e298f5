//! Sound and motion together, in proportion, and never in the way.

use game2048_app::{Command, Cue, Effect, GameAction, Wake, scene::ScoreStyle, words::Grouped};
use game2048_core::Tile;
use game2048_profile::{Origin, StartWith};
use game2048_testkit::{Driver, Memory};

fn last_cue(driver: &mut Driver) -> Option<Cue> {
    driver.take_effects().into_iter().rev().find_map(|effect| match effect {
        Effect::Sound(cue, _) => Some(cue),
        _ => None,
    })
}

fn glow(driver: &Driver) -> f32 {
    driver.view().board.tiles.iter().map(|tile| tile.glow).fold(0.0, f32::max)
}

#[test]
fn each_kind_of_move_has_its_sound_and_only_news_has_motion() {
    let tile = |value| Tile::new(value).unwrap();
    for (board, goal, cue, glows, bursts) in [
        ("0 2 0/0 0 0", 2048, Cue::Move, false, false),
        ("2 2 0/8 8 0", 2048, Cue::Merge(tile(16)), false, false),
        ("64 64 0/256 0 0", 2048, Cue::Merge(tile(128)), false, false),
        ("64 64 0/0 0 0", 2048, Cue::LargestTile(tile(128)), true, false),
        ("8 8 0/0 0 0", 16, Cue::Win, true, true),
        ("8 8/32 64", 128, Cue::GameOver, false, false),
    ] {
        let mut driver = Driver::with_board(board, goal);
        driver.keys("a");
        driver.wait(300);
        let motion = (glow(&driver) > 0.0, !driver.view().board.confetti.is_empty());
        assert_eq!((last_cue(&mut driver), motion), (Some(cue), (glows, bursts)), "{board}");
        driver.wait(1000);
        assert_eq!(driver.app().wake(), Wake::Never);
    }
}

#[test]
fn the_burst_goes_on_through_the_next_move_and_nothing_is_celebrated_twice() {
    let mut driver = Driver::with_board("64 64 0/0 0 0/0 0 0", 128);
    driver.keys("as");
    driver.wait(300);
    assert!(driver.moves() == 2 && !driver.view().board.confetti.is_empty());
    driver.keys("uua");
    driver.wait(300);
    assert_eq!(last_cue(&mut driver), Some(Cue::Merge(Tile::new(128).unwrap())));
    assert_eq!(driver.view().board.confetti, []);
}

#[test]
fn with_animation_off_a_win_is_heard_and_nothing_moves() {
    let memory = Memory::default();
    memory.set("home/data.ini", "[display]\nAnimation=off");
    let game = Driver::with_board("8 8 0/0 0 0", 16).app().game().clone();
    let mut driver = Driver::start(&memory, StartWith::New, Origin::SetUp, game);
    driver.keys("a");
    assert_eq!((last_cue(&mut driver), driver.app().wake()), (Some(Cue::Win), Wake::Never));
    assert_eq!(driver.outcome().unwrap().arrival, 1.0);
}

#[test]
fn a_win_that_sets_no_record_is_not_numbered_among_the_wins() {
    let mut driver = Driver::with_board("64 64/8 16", 128);
    let game = driver.app().game().clone();
    driver.keys("a");
    let memory = driver.memory.clone();
    driver.quit();
    let mut driver = Driver::start(&memory, StartWith::New, Origin::SetUp, game);
    driver.keys("a");
    driver.wait(500);
    driver.choose(&["Menu"]);
    driver.run(Command::Back);
    assert_eq!(driver.outcome().unwrap().phrases(), ["0:00 played", "1 move"]);
}

#[test]
fn a_new_best_score_lights_up_once_and_the_end_says_by_how_much_even_after_a_restart() {
    let mut driver = Driver::new();
    driver.keys(&"wasd".repeat(5));
    let old_best = driver.app().game().score();
    assert_eq!(driver.view().scores[1].style, ScoreStyle::Quiet, "a first game beats nobody");

    driver.keys("n");
    let mut lights = Vec::new();
    while let Some(direction) = driver.app().game().legal_moves().iter().next() {
        let before = driver.app().game().score();
        driver.run(Command::Move(direction));
        driver.wait(200);
        if last_cue(&mut driver) == Some(Cue::BestScore) {
            let is_lit =
                matches!(driver.view().scores[1].style, ScoreStyle::Gold { glow } if glow > 0.5);
            lights.push((before <= old_best, driver.app().game().score() > old_best, is_lit));
        }
    }
    assert_eq!(lights, [(true, true, true)]);

    let margin = driver.app().game().score() - old_best;
    let memory = driver.memory.clone();
    driver.quit();
    let mut driver = Driver::in_home(&memory, StartWith::Last);
    driver.wait(500);
    let margin = format!("{} over your old best", Grouped(margin));
    assert_eq!(
        (driver.outcome().unwrap().notes.pop(), driver.view().scores[1].label.clone()),
        (Some(margin), "New best".into())
    );
}

#[test]
fn a_best_score_that_another_game_has_passed_must_be_beaten_again() {
    let mut driver = Driver::new();
    let play_past = |driver: &mut Driver, score: u64| {
        while driver.app().game().score() <= score {
            let direction = driver.app().game().legal_moves().iter().next().unwrap();
            driver.run(Command::Move(direction));
        }
        last_cue(driver)
    };
    play_past(&mut driver, 10);
    driver.keys("n");
    play_past(&mut driver, 50);
    let passed = driver.app().saved_game().id();
    driver.keys("n");
    play_past(&mut driver, 150);
    driver.run(Command::Saved(passed, GameAction::Resume));
    assert_eq!(driver.view().scores[1].label, "Best");
    let best = driver.app().games().best().score;
    assert_eq!(play_past(&mut driver, best), Some(Cue::BestScore));
}
