use game2048_ai::{Coach, Level};
use game2048_app::{
    CoachReply, Command, GameAction, Gesture, Key, ScreenName, Wake,
    events::{GameEvent, ReplayEvent},
    scene::{MarkKind, Part, Slider, Tone},
};
use game2048_core::{Direction, Game, Rules, Tile};
use game2048_profile::Standing;
use game2048_testkit::Driver;

fn slider(driver: &Driver) -> Slider {
    let Some(Part::Slider(slider)) = driver.view().sheet.unwrap().parts.pop() else { panic!() };
    slider
}

/// With so low a goal, 16 is a large tile.
fn replaying_after(keys: &str) -> (Driver, Game) {
    let rules = Rules::default().with_target(Tile::new(32).unwrap());
    let mut driver = Driver::with_game(Game::new(rules, 1));
    for key in keys.chars() {
        driver.keys(&key.to_string());
        driver.run(GameEvent::CloseSheet);
    }
    let game = driver.app().game().clone();
    driver.run(Command::Open(ScreenName::Menu));
    driver.choose(&["This game", "Replay"]);
    (driver, game)
}

fn replaying() -> (Driver, Game) {
    replaying_after(&"wasd".repeat(15))
}

#[test]
fn a_replay_steps_plays_and_seeks_without_touching_the_game() {
    let (mut driver, game) = replaying();
    driver.keys("llh");
    assert_eq!(driver.view().progress.value, format!("2 of {}", game.move_count()));
    driver.keys("k ");
    driver.wait(990);
    assert_eq!(slider(&driver).position, 9);
    driver.keys("kk");
    driver.wait(1000);
    assert_eq!((driver.drawn_board(), driver.app().wake()), (game.board(), Wake::Never));
    driver.keys("5");
    assert_eq!(slider(&driver).position, game.move_count() / 2);
    assert_eq!(driver.app().game().record(), game.record());
}

#[test]
fn play_goes_on_from_the_move_that_first_made_a_tile_as_a_new_game() {
    let (mut driver, game) = replaying();
    driver.key(Key::Tab);
    driver.choose(&["First 16"]);
    let first =
        game.turns().position(|turn| turn.after.largest_tile().unwrap().value() == 16).unwrap();
    driver.key(Key::Enter);
    assert_eq!((driver.app().game().moves(), driver.view().sheet), (&game.moves()[..=first], None));
}

#[test]
fn the_slider_marks_the_large_tiles_and_once_the_coach_has_judged_the_mistakes() {
    let (mut driver, game) = replaying_after(&"wasd".repeat(100));
    let marks = |driver: &Driver| Vec::from_iter(slider(driver).marks.iter().map(|mark| mark.what));
    let tiles = marks(&driver);
    assert!(tiles.contains(&MarkKind::Tile(Tile::new(16).unwrap())));
    let review = Coach::new().review(&game);
    let number = review.mistakes[0].number;
    let count = review.mistakes.len();
    driver.coach(CoachReply::Review(Box::new(review)));
    assert_eq!(marks(&driver), [tiles, vec![MarkKind::Mistake; count]].concat());
    driver.key(Key::Tab);
    driver.choose(&[&format!("Move {number}")]);
    let header = |driver: &Driver| {
        let progress = driver.view().progress;
        format!("{} {}", progress.label, progress.value)
    };
    assert!(header(&driver).starts_with(&format!("Before move {number} of")));
}

#[test]
fn a_paused_replay_shows_the_grades_and_the_better_move_at_any_position_and_is_no_help() {
    let (mut driver, game) = replaying();
    let coach = Coach::new().with_rising_level(Level::Tile1024);
    let mut better_moves = 0;
    for turn in game.turns() {
        driver.think_through();
        let advice = coach.advise(turn.before);
        let view = driver.view();
        let shown = view.edges.iter().map(|edge| (edge.direction, edge.pill.tone));
        let graded = advice.verdicts.iter().map(|it| (it.direction, Tone::Graded(it.grade)));
        assert!(shown.eq(graded), "{}", turn.before);
        assert_eq!(
            view.badge.unwrap().pill.tone,
            Tone::Graded(advice.on(turn.direction).unwrap().grade)
        );
        let best = advice.best().unwrap().direction;
        assert!(view.sheet.unwrap().notes[0].to_lowercase().contains(&best.to_string()));
        better_moves += usize::from(best != turn.direction);
        driver.keys("l");
    }
    assert!(better_moves > 10);
    assert_eq!(driver.app().saved_game().standing(), Standing::Unassisted);
}

#[test]
fn the_grades_of_a_position_in_play_come_only_when_asked_for_and_are_help() {
    let (mut driver, game) = replaying();
    // The coach's copy passes through the position that the player's own game stands in.
    driver.run(Command::Back);
    driver.run(Command::Autoplay);
    driver.coach(CoachReply::Moves(game.legal_moves().iter().take(1).collect()));
    driver.run(Command::Open(ScreenName::Replay));
    driver.run(ReplayEvent::Seek(game.move_count()));
    driver.think_through();
    assert_eq!((driver.drawn_board(), driver.view().edges), (game.board(), vec![]));
    driver.keys("t");
    driver.think();
    assert_ne!(driver.view().edges, []);
    driver.run(Command::OwnGame);
    assert_eq!(driver.app().saved_game().standing(), Standing::Assisted);
}

#[test]
fn a_replays_grades_follow_its_own_rules_and_not_those_of_the_game_in_play() {
    let rules = Rules::default().with_four_chance("25".parse().unwrap());
    let mut driver = Driver::with_game(Game::new(rules, 1));
    driver.keys("wasd");
    let replayed = driver.app().saved_game().id();
    let last_move = driver.moves();
    driver.run(Command::Daily);
    assert_ne!(driver.app().game().rules(), rules);
    driver.run(Command::Saved(replayed, GameAction::Replay));
    driver.run(ReplayEvent::Seek(last_move));
    driver.think_through();
    driver.keys("t");
    let (_, task) = driver.coach_request().unwrap();
    assert_eq!(task.unwrap().rules(), rules);
}

#[test]
fn a_very_long_game_is_replayed_without_the_coach() {
    let mut game = Game::new(Rules::new("8".parse().unwrap()), 1);
    for direction in Direction::ALL.into_iter().cycle().take(11_000) {
        _ = game.play(direction);
    }
    let mut driver = Driver::with_game(game);
    driver.run(Command::Open(ScreenName::Replay));
    assert!(slider(&driver).last > 10_000 && driver.coach_request().is_none());
}

#[test]
fn the_wheel_leaves_the_page_under_a_replay_alone() {
    let (mut driver, _) = replaying();
    assert_eq!(Gesture::of_wheel(1.0, &driver.app().scene().body), None);
    driver.key(Key::Escape);
    assert_eq!(Gesture::of_wheel(1.0, &driver.app().scene().body), Some(Gesture::Scroll(1.0)));
}

#[test]
fn a_finished_game_leads_to_its_replay_whose_last_board_cannot_be_played_on() {
    let mut driver = Driver::with_board("8 8/32 64", 2048);
    driver.keys("a");
    driver.run(Command::Open(ScreenName::MyGames));
    for key in [Key::Enter, Key::Enter, Key::End, Key::Enter] {
        driver.key(key);
    }
    let play_on = driver.view().toolbar.pop().unwrap();
    assert_eq!((&*play_on.label, play_on.command, driver.summaries().len()), ("Play on", None, 1));
}

#[test]
fn a_swipe_steps_through_a_replay() {
    let (mut driver, _) = replaying();
    driver.run(ReplayEvent::Seek(5));
    let mut scene_after = |command| {
        driver.run(command);
        driver.wait(1000);
        driver.view().board
    };
    let swiped = [Direction::Right, Direction::Right, Direction::Left]
        .map(|to| scene_after(Command::Move(to)));
    assert_ne!(swiped[0], swiped[1]);
    assert_eq!(swiped[2], scene_after(ReplayEvent::Seek(6).into()));
}
