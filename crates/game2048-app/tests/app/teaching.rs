//! Hints, warnings and reviews, with the built-in coach's answers.

use std::sync::OnceLock;

use game2048_ai::{Cause, Coach, Flaw, Grade, Level, Review};
use game2048_app::{
    CoachReply, Command, Field, Key, LessonId, ScreenName,
    events::ReviewEvent,
    scene::{Chart, Comparison, Control, Odds, OddsForm, Part, Title, Tone},
    words::{self, Percent},
};
use game2048_core::{
    Board,
    Direction::{self, Down, Left, Right},
    Game, Rules,
};
use game2048_profile::{Origin, Report, Standing, StartWith};
use game2048_testkit::{
    Driver, Memory,
    gallery::{WON_SEED, won_moves},
    hint,
};

/// Right → ends the game. Up and down merge the 2s.
const TIGHT_SPOT: &str = "8 4 2 ./128 64 2 8/512 16 4 2/4 2 256 4";

fn note(driver: &Driver) -> String {
    driver.view().sheet.map(|sheet| sheet.notes.join(" ")).unwrap_or_default()
}

fn grade_at(driver: &Driver, direction: Direction) -> Option<Tone> {
    let edge = driver.view().edges.into_iter().find(|edge| edge.direction == direction);
    edge.map(|edge| edge.pill.tone)
}

fn with_warnings(origin: Origin, game: Game) -> Driver {
    let memory = Memory::default();
    memory.set("home/data.ini", "[coach]\nWarn=on\n");
    Driver::start(&memory, StartWith::New, origin, game)
}

fn in_a_tight_spot() -> Game {
    Game::from_board(Rules::default(), TIGHT_SPOT.parse().unwrap(), 1).unwrap()
}

/// A game that was played well, and then round and round to its end.
fn lost_after(good_moves: usize) -> Game {
    let mut game = Game::new(Rules::default(), WON_SEED);
    for direction in won_moves().into_iter().take(good_moves).chain(Direction::ALL.repeat(100)) {
        game.play(direction);
    }
    game
}

/// A game that went wrong some moves before its end, with its review open.
fn reviewing() -> (Driver, Review) {
    let reviewed =
        |game: Game| (Coach::new().with_rising_level(Level::Tile1024).review(&game), game);
    let mut games = (600..900).step_by(10).map(lost_after).map(reviewed);
    let suits = |review: &Review| review.turned_at.is_some_and(|turn| turn < review.moves.len());
    static FOUND: OnceLock<(Review, Game)> = OnceLock::new();
    let (review, game) = FOUND.get_or_init(|| games.find(|(review, _)| suits(review)).unwrap());
    let mut driver = Driver::with_game(game.clone());
    driver.run(Command::Open(ScreenName::Review));
    driver.coach(CoachReply::Review(Box::new(review.clone())));
    (driver, review.clone())
}

fn comparison(driver: &Driver) -> Comparison {
    let mut parts = driver.page().parts.into_iter();
    *parts.find_map(|part| if let Part::Comparison(it) = part { Some(it) } else { None }).unwrap()
}

fn graph(driver: &Driver) -> Chart {
    let Part::Chart(chart) = driver.page().parts.remove(0) else { panic!("no graph comes first") };
    chart
}

#[test]
fn a_hint_grades_each_legal_move_and_speaks_of_the_best_and_the_worst() {
    let mut driver = Driver::with_game(in_a_tight_spot());
    driver.keys("t");
    driver.think();
    assert_eq!(grade_at(&driver, Right), Some(Tone::Graded(Grade::Loses)));
    assert_eq!((driver.view().edges.len(), grade_at(&driver, Left)), (3, None));
    assert!(
        note(&driver).ends_with("Right → ends the game, whatever tile comes."),
        "{}",
        note(&driver)
    );
    let Part::Odds(odds @ Odds { form: OddsForm::Line, .. }) =
        &driver.view().sheet.unwrap().parts[0]
    else {
        panic!()
    };
    assert_eq!((&*odds.title, &*odds.brief()[2].text), ("Chance of 1024", "0%"));
}

#[test]
fn a_hint_shows_percentages_only_where_they_tell_the_moves_apart() {
    let shows_chances = |mut driver: Driver| {
        driver.keys("t");
        driver.think();
        let Part::Odds(odds) = &driver.view().sheet.unwrap().parts[0] else { panic!() };
        odds.has_chances()
    };
    assert!(!shows_chances(Driver::new()));
    assert!(shows_chances(Driver::with_game(in_a_tight_spot())));
}

#[test]
fn the_next_goal_is_never_past_the_largest_possible_tile() {
    for (board, target, expected) in [
        ("65536 2 . ./. . . ./. . . ./. . . .", 2048, "Next goal: 131072"),
        ("131072 2 . ./. . . ./. . . ./. . . .", 2048, "Largest tile: 131072"),
        ("1024 2 ./. . ./. . .", 512, "Largest tile: 1024"),
        ("8 2 ./. . ./. . .", 2048, "Next goal: 1024"),
    ] {
        let progress = Driver::with_board(board, target).view().progress;
        assert_eq!(format!("{} {}", progress.label, progress.value), expected);
    }
}

#[test]
fn a_hint_shows_until_the_next_move_and_a_late_one_is_dropped() {
    let mut driver = Driver::new();
    driver.keys("t");
    driver.think();
    driver.keys("st");
    assert_eq!(driver.view().edges, []);
    let (late, _) = driver.coach_request().unwrap();
    let answer = hint(driver.app().game().board());
    driver.keys("d");
    driver.reply(late, CoachReply::Hint(answer));
    assert_eq!((driver.view().edges, driver.moves()), (vec![], 2));
}

#[test]
fn a_hint_says_why_its_best_move_does_not_make_the_goal_at_once() {
    let mut game = Game::new(Rules::default(), WON_SEED);
    won_moves().into_iter().for_each(|direction| _ = game.play(direction));
    let can_double = |board: &Board| {
        Direction::ALL
            .iter()
            .any(|&way| board.slide(way).board.largest_tile() > board.largest_tile())
    };
    let waits = |board: &Board| hint(*board).advice.best().unwrap().chance < Some(1.0);
    let openings = (1..50).map(|seed| Game::new(Rules::default(), seed).board());
    let mut boards = game.turns().map(|turn| turn.before).chain(openings);
    let board = boards.find(|board| can_double(board) && waits(board)).unwrap();
    let mut driver = Driver::with_board(&board.to_string(), 2048);
    driver.keys("t");
    driver.coach(CoachReply::Hint(hint(board)));
    assert!(note(&driver).contains("at once, but"), "{}", note(&driver));
}

#[test]
fn on_a_size_that_it_does_not_know_the_coach_says_so_and_gives_no_chance() {
    let mut driver = Driver::with_game(Game::new(Rules::new("5".parse().unwrap()), 1));
    driver.keys("t");
    driver.think();
    let Part::Odds(odds @ Odds { form: OddsForm::Line, .. }) =
        &driver.view().sheet.unwrap().parts[0]
    else {
        panic!()
    };
    assert!(!odds.has_chances());
    assert_eq!(note(&driver), "On 5×5 the coach can only guess.");
}

#[test]
fn the_coach_that_is_on_holds_back_a_losing_move_until_it_is_seen_and_repeated() {
    let mut driver = with_warnings(Origin::Dealt, in_a_tight_spot());
    driver.keys("d");
    driver.think();
    assert!(note(&driver).ends_with("Move right → again to play it."), "{}", note(&driver));
    driver.keys("d");
    assert_eq!(driver.moves(), 0);
    driver.wait(1000);
    driver.keys("d");
    assert_eq!(driver.moves(), 1);
}

#[test]
fn the_coach_that_is_on_is_silent_on_sound_moves_drops_no_key_and_counts_as_help() {
    let mut driver = with_warnings(Origin::Dealt, Game::new(Rules::default(), 1));
    driver.keys("sds");
    (0..3).for_each(|_| driver.think());
    assert_eq!(driver.app().game().moves(), [Down, Right, Down]);
    assert_eq!((driver.view().edges, driver.view().sheet), (vec![], None));
    assert_eq!(driver.app().saved_game().standing(), Standing::Assisted);
}

#[test]
fn a_review_shows_progress_and_can_be_cancelled() {
    let mut driver = Driver::new();
    driver.keys("sdwav");
    driver.coach(CoachReply::Progress(Percent(40)));
    assert_eq!(driver.row("The coach is looking").control, Control::Progress(Percent(40)));
    driver.choose(&["Cancel"]);
    assert!(matches!(driver.coach_request(), Some((_, None))));
}

#[test]
fn a_review_opens_on_where_it_went_wrong_and_that_move_can_be_tried_again() {
    let (mut driver, review) = reviewing();
    let number = review.turned_at.unwrap();
    let turn = driver.app().game().turns().nth(number - 1).unwrap();
    let best = review.mistakes.iter().find(|mistake| mistake.number == number).unwrap().best;
    let boards = comparison(&driver).boards.into_iter().map(|exhibit| exhibit.board);
    let [played, better] = [turn.direction, best.direction].map(|to| turn.before.slide(to).board);
    assert_eq!(Vec::from_iter(boards), [turn.before, played, better]);
    driver.choose(&["Try again"]);
    assert_eq!((driver.moves(), driver.app().game().board()), (number - 1, turn.before));
}

#[test]
fn a_review_has_two_findings_and_enter_leads_to_the_lesson_that_it_advises() {
    let (mut driver, review) = reviewing();
    let page = driver.page();
    let Some(Part::Tabs(tabs)) = page.parts.iter().find(|part| matches!(part, Part::Tabs(_)))
    else {
        panic!("the page lists no finding")
    };
    let titles = Vec::from_iter(tabs.options.iter().map(|tab| &*tab.title));
    assert_eq!(titles, ["Where it went wrong", "What ended it"]);
    assert_eq!(page.remarks[1], "for a player who makes 1024");
    let lesson = LessonId::teaching(review.next_habit.unwrap()).unwrap().lesson();
    assert!(format!("{page:?}").contains(&format!("Next time: {}", lesson.rule)));
    driver.key(Key::Enter);
    assert_eq!(driver.view().title, Title::Back(lesson.title.to_string()));
}

#[test]
fn lasting_damage_is_told_by_its_cause_and_only_a_blamed_move_can_be_tried_again() {
    let coach = Coach::new().with_level(Level::Tile1024);
    let start = "512 128 64 16/4 8 16 8/0 2 4 2/0 0 0 2".parse().unwrap();
    let pulled_out = |seed| {
        let mut game = Game::from_board(Rules::default(), start, seed).unwrap();
        [Down, Right].into_iter().chain([Left, Down].repeat(100)).for_each(|to| _ = game.play(to));
        Direction::ALL.repeat(100).into_iter().for_each(|to| _ = game.play(to));
        let review = coach.review(&game);
        let is_out = review.damage.is_some_and(|it| matches!(it.flaw, Flaw::OutOfCorner { .. }));
        (review.turned_at == Some(1) && is_out).then_some((review, game))
    };
    let (review, game) = (0..50).find_map(pulled_out).unwrap();
    let retold = |turned_at, cause| {
        let mut review = review.clone();
        review.turned_at = turned_at;
        review.damage.as_mut().unwrap().cause = cause;
        review
    };
    let cases = [
        (
            Some(1),
            None,
            "Where it went wrong, at move 1: Down ↓ pulls the 512 out of its corner. Up ↑ keeps",
        ),
        (
            Some(1),
            Some(Cause::NoCorner),
            "corner. Your largest tile never settled in a corner again.",
        ),
        (
            None,
            None,
            "Your 512 was out of its corner. The board never recovered.\n  After the move: ",
        ),
        (None, Some(Cause::ForcedMove), "corner. Just before, your only move had pulled"),
        (None, Some(Cause::NoCorner), "What held you back, at move 1: Your 512 was made away from"),
    ];
    for (turned_at, cause, expected) in cases {
        let review = retold(turned_at, cause);
        let text = words::coach::review(&review, game.board());
        assert!(text.contains(expected), "{text}");
        let mut driver = Driver::with_game(game.clone());
        driver.run(Command::Open(ScreenName::Review));
        driver.coach(CoachReply::Review(Box::new(review)));
        assert_eq!(format!("{:?}", driver.page()).contains("Try again"), turned_at.is_some());
    }
}

#[test]
fn a_click_on_the_graph_chooses_a_finding_or_opens_the_replay_there() {
    let (mut driver, _) = reviewing();
    let first = comparison(&driver);
    let second = Command::Set(Field::Event(|index| ReviewEvent::ChooseFinding(index).into()), 1);
    assert!(graph(&driver).alerts.iter().any(|alert| alert.command == second));
    driver.run(second);
    let chart = graph(&driver);
    assert!(chart.alerts.iter().all(|alert| chart.line.contains(&alert.at)));
    assert_ne!(comparison(&driver), first);
    driver.run(ReviewEvent::ReplayAt(30));
    assert!(driver.view().progress.value.starts_with("31 of"));
}

#[test]
fn a_game_is_kept_once_however_often_it_is_reviewed() {
    let (mut driver, review) = reviewing();
    driver.run(Command::Back);
    driver.run(Command::Open(ScreenName::Review));
    driver.think();
    let home = driver.quit_to_home().home();
    let kept = home.reviews(&mut Report::default());
    assert_eq!((kept.len(), kept[0].moves), (1, review.moves.len() as u64));
    assert!((1..=3).contains(&home.learning(&mut Report::default()).puzzles().count()));
}

#[test]
fn statistics_leave_out_a_retry_a_second_import_and_an_import_that_the_coach_played_on() {
    let memory = Memory::default();
    let review = |driver: &mut Driver| {
        driver.run(Command::Open(ScreenName::Review));
        driver.think();
        driver.run(Command::Back);
        driver.memory.home().reviews(&mut Report::default()).len()
    };
    let import = |seed| {
        let mut game = Game::new(Rules::default(), seed);
        Direction::ALL.repeat(10).into_iter().for_each(|direction| _ = game.play(direction));
        Driver::start(&memory, StartWith::New, Origin::Imported, game)
    };
    for _ in 0..2 {
        let mut driver = import(1);
        assert_eq!(review(&mut driver), 1);
        driver.retry(25);
        assert_eq!(review(&mut driver), 1);
        driver.quit();
    }
    let mut driver = import(2);
    driver.keys("p");
    driver.coach(CoachReply::Moves(driver.app().game().legal_moves().iter().take(1).collect()));
    assert_eq!(review(&mut driver), 1);
}
