//! Hints, warnings, reviews and puzzles, with the built-in coach's answers.

use std::sync::OnceLock;

use game2048_ai::{Coach, Ending, Grade, Review};
use game2048_app::{
    CoachReply, Command, Field, Key, ScreenName,
    events::ReviewEvent,
    scene::{Chart, Comparison, Control, Odds, OddsForm, Part, Tone},
    words::{Blunders, Percent, Slips},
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

/// Right ends the game. Up and down merge the 2s.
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

/// A game with several mistakes, one of which lost it, with its review open.
fn reviewing() -> (Driver, Review) {
    let reviewed = |game: Game| (Coach::new().review(&game), game);
    let mut games = (600..900).step_by(10).map(lost_after).map(reviewed);
    let suits = |review: &Review| review.mistakes.len() >= 2 && review.ending != Ending::Luck;
    static FOUND: OnceLock<(Review, Game)> = OnceLock::new();
    let (review, game) = FOUND.get_or_init(|| games.find(|(review, _)| suits(review)).unwrap());
    let mut driver = Driver::with_game(game.clone());
    driver.run(Command::Open(ScreenName::Review));
    driver.coach(CoachReply::Review(review.clone()));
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
        note(&driver).ends_with("Right ends the game, whatever tile comes."),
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
    driver.think();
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
    assert_eq!(note(&driver), "The coach does not know 5×5 well.");
}

#[test]
fn the_coach_that_is_on_holds_back_a_losing_move_until_it_is_seen_and_repeated() {
    let mut driver = with_warnings(Origin::Dealt, in_a_tight_spot());
    driver.keys("d");
    driver.think();
    assert!(note(&driver).ends_with("Move right again to play it."), "{}", note(&driver));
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
    assert_eq!(driver.row("Judging").control, Control::Progress(Percent(40)));
    driver.choose(&["Cancel"]);
    assert!(matches!(driver.coach_request(), Some((_, None))));
}

#[test]
fn a_review_opens_on_where_it_was_lost_and_enter_tries_that_move_again() {
    let (mut driver, review) = reviewing();
    let Ending::LostAt(number) = review.ending else { panic!("{:?}", review.ending) };
    let turn = driver.app().game().turns().nth(number - 1).unwrap();
    let [before, played, better] = comparison(&driver).boards.map(|exhibit| exhibit.board);
    assert_eq!((before, played), (turn.before, turn.before.slide(turn.direction).board));
    assert_eq!(better, turn.before.slide(review.mistakes[0].best.direction).board);
    driver.key(Key::Enter);
    assert_eq!((driver.moves(), driver.app().game().board()), (number - 1, turn.before));
}

#[test]
fn a_reviews_heading_counts_the_mistakes_that_its_page_shows() {
    let (driver, review) = reviewing();
    assert!(review.count(Grade::Risky) + review.count(Grade::Loses) > review.mistakes.len());
    let page = driver.page();
    let Some(Part::Tabs(moments)) = page.parts.iter().find(|part| matches!(part, Part::Tabs(_)))
    else {
        panic!("the page lists no moment")
    };
    let shown = |grade| moments.options.iter().filter(|tab| tab.grade == grade).count() as u64;
    let slips = Slips(shown(Grade::Risky));
    let blunders = Blunders(shown(Grade::Loses));
    assert_eq!(page.remarks[2], format!("Worst: {slips}, {blunders}"));
}

#[test]
fn a_click_on_the_graph_chooses_a_moment_or_opens_the_replay_there() {
    let (mut driver, review) = reviewing();
    let second = Command::Set(Field::Event(|index| ReviewEvent::ChooseMistake(index).into()), 1);
    assert!(graph(&driver).alerts.iter().any(|alert| alert.command == second));
    driver.run(second);
    let chart = graph(&driver);
    assert!(chart.alerts.iter().all(|alert| chart.line.contains(&alert.at)));
    assert_eq!(comparison(&driver).boards[0].board, review.mistakes[1].advice.board);
    driver.run(ReviewEvent::ReplayAt(30));
    assert!(driver.view().progress.value.starts_with("30 of"));
}

#[test]
fn a_puzzle_shows_its_grades_only_after_the_choice_and_the_game_is_untouched() {
    let (mut driver, mut review) = reviewing();
    let record = driver.app().game().record();
    review.mistakes.sort_by_key(|mistake| mistake.number);
    driver.choose(&["Practise"]);
    for (place, mistake) in review.mistakes.iter().enumerate() {
        assert_eq!(driver.drawn_board(), mistake.advice.board);
        assert_eq!(grade_at(&driver, mistake.best.direction), Some(Tone::Accent));
        let choice = if place == 0 { mistake.played } else { mistake.best };
        driver.key(Key::Arrow(choice.direction));
        assert_eq!(grade_at(&driver, choice.direction), Some(Tone::Graded(choice.grade)));
        assert_eq!(driver.score("Found"), place.to_string());
        driver.key(Key::Enter);
    }
    let count = review.mistakes.len();
    assert!(driver.notice().contains(&format!("{} of {count}", count - 1)), "{}", driver.notice());
    assert_eq!((&*driver.page().title, driver.app().game().record()), ("Review", record));
}

#[test]
fn statistics_count_a_game_once_however_often_it_is_reviewed_and_name_the_commonest_reason() {
    let (mut driver, review) = reviewing();
    driver.run(Command::Back);
    driver.run(Command::Open(ScreenName::Review));
    driver.think();
    let memory = driver.memory.clone();
    driver.quit();

    let mut driver = Driver::in_home(&memory, StartWith::Last);
    driver.run(Command::Open(ScreenName::Statistics));
    let page = format!("{:?}", driver.page());
    let most = review.reasons.values().max().unwrap();
    let mut commonest = review.reasons.iter().filter(|&(_, count)| count == most);
    assert!(commonest.any(|(&kind, _)| page.contains(&game2048_app::words::coach::habit(kind))));
    assert!(page.contains(&format!("{}%", review.accuracy.floor())), "{page}");
    assert_eq!(driver.row("Reviewed games").value, "1");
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
