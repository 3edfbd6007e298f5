//! The daily game's streak, calendar and end.

use game2048_ai::Level;
use game2048_app::{
    CoachTask, Command, ImportSource, Input, Key, Platform, ScreenName, Start, Wake,
    scene::{Calendar, Part, Played},
};
use game2048_core::{Direction, Game, Rules, Tile};
use game2048_profile::{
    Daily, DailyRecord, GameCode, GameFile, GameId, Origin, SavedGame, Standing, StartWith,
    Timestamp, Zone,
};
use game2048_testkit::{A_DAY, Driver, LEAP_DAY, Memory, Program, gallery::play_to_the_end};
use jiff::tz::Offset;
use proptest::{prelude::*, test_runner::RngSeed};

/// The first instant of 1 March 2024.
const MIDNIGHT: u64 = LEAP_DAY.0 + A_DAY / 2;

fn play_daily_at(driver: &mut Driver, time: u64) {
    driver.program.date = Timestamp(time);
    driver.run(Command::Daily);
    driver.keys("wasd");
}

/// The streak, the longest one, and the time of the next game.
fn figures(driver: &Driver) -> Vec<String> {
    let Part::Figures(figures) = driver.page().parts.remove(0) else { panic!() };
    figures.into_iter().map(|figure| figure.value).collect()
}

fn figures_at(driver: &mut Driver, time: u64) -> Vec<String> {
    driver.program.date = Timestamp(time);
    driver.run(Command::Open(ScreenName::Daily));
    let figures = figures(driver);
    driver.run(Command::Back);
    figures
}

fn calendar(driver: &Driver) -> Calendar {
    let calendar = |part| if let Part::Calendar(calendar) = part { Some(calendar) } else { None };
    driver.page().parts.into_iter().find_map(calendar).unwrap()
}

#[test]
fn a_streak_turns_at_midnight_and_lasts_until_a_whole_day_is_missed() {
    let mut driver = Driver::new();
    play_daily_at(&mut driver, MIDNIGHT - 1);
    assert_eq!(figures_at(&mut driver, MIDNIGHT - 1), ["1", "1", "at 00:00"]);
    assert_eq!(figures_at(&mut driver, MIDNIGHT), ["1", "1", "at 00:00"]);
    play_daily_at(&mut driver, MIDNIGHT);
    assert_eq!(driver.app().game().seed(), Some(20_240_301));
    assert_eq!(figures_at(&mut driver, MIDNIGHT + 2 * A_DAY - 1)[..2], ["2", "2"]);
    assert_eq!(figures_at(&mut driver, MIDNIGHT + 2 * A_DAY)[..2], ["0", "2"]);
    // A clock that is set back leaves the later day out.
    assert_eq!(figures_at(&mut driver, MIDNIGHT - 1)[..2], ["1", "1"]);
}

#[test]
fn a_game_that_runs_past_midnight_counts_for_its_own_day_alone() {
    let mut driver = Driver::new();
    play_daily_at(&mut driver, MIDNIGHT - 1000);
    driver.program.date = Timestamp(MIDNIGHT + 1000);
    play_to_the_end(&mut driver);
    let tile = driver.app().game().largest_tile();
    driver.run(Command::Open(ScreenName::Daily));
    assert_eq!(calendar(&driver).days[0].played, Played::Not);
    driver.choose(&["Last month"]);
    assert_eq!(calendar(&driver).days[28].played, Played::OnTime(tile));
}

#[test]
fn a_first_try_with_no_move_is_not_resumed_on_a_later_day() {
    let mut driver = Driver::new();
    driver.program.date = Timestamp(LEAP_DAY.0 - A_DAY);
    driver.run(Command::Daily);
    let mut driver = Driver::in_home(&driver.quit_to_home(), StartWith::Last);
    driver.keys("wasd");
    assert!(DailyRecord::of(&driver.summaries()).is_empty());
}

#[test]
fn a_first_move_on_a_later_day_mends_no_streak() {
    let mut driver = Driver::new();
    driver.run(Command::Daily);
    driver.program.date = Timestamp(LEAP_DAY.0 + A_DAY);
    driver.keys("wasdwasd");
    assert_eq!(driver.badge(), "Daily of 29 Feb · Known tiles");
    assert_eq!(figures_at(&mut driver, LEAP_DAY.0 + A_DAY)[..2], ["0", "0"]);
    assert_eq!(driver.statistics().best_unassisted_score, 0);
}

#[test]
fn the_next_morning_a_daily_game_says_its_day_and_offers_todays() {
    for is_finished in [false, true] {
        let mut driver = Driver::new();
        play_daily_at(&mut driver, LEAP_DAY.0 - A_DAY);
        if is_finished {
            play_to_the_end(&mut driver);
        }
        let mut driver = Driver::in_home(&driver.quit_to_home(), StartWith::Last);
        driver.wait(600);
        driver.program.settle();
        assert_eq!(driver.badge(), "Daily of 28 Feb");
        let notes = driver.view().sheet.unwrap().notes.join("; ");
        assert!(notes.contains("is waiting") && !notes.contains("next in"), "{notes}");
        driver.key(Key::Enter);
        assert_eq!(driver.app().game().seed(), Some(20_240_229));
    }
}

#[test]
fn beating_a_friend_is_the_first_try_though_another_program_has_the_untouched_game() {
    let mut idle = Driver::new();
    idle.run(Command::Daily);
    let mut driver = Driver::in_home(&idle.memory, StartWith::New);
    paste_todays(&mut driver, 10);
    driver.choose(&["Look anyway", "Beat this"]);
    driver.keys("wsad");
    let first_try = driver.app().saved_game().id();
    assert_eq!(figures_at(&mut driver, LEAP_DAY.0)[0], "1");
    driver.keys("nsd");
    driver.run(Command::Daily);
    assert_eq!(driver.app().saved_game().id(), first_try);
}

fn todays_game(rules: Rules, rounds: usize) -> Game {
    let mut game = Game::new(rules, 20_240_229);
    Direction::ALL.repeat(rounds).into_iter().for_each(|direction| _ = game.play(direction));
    game
}

fn paste_todays(driver: &mut Driver, rounds: usize) {
    let game = todays_game(Rules::default(), rounds);
    driver.send(Input::Paste(GameCode::of(&game).unwrap().to_string()));
}

#[test]
fn beating_a_friends_game_of_today_is_the_first_try_and_counts_for_the_streak() {
    let mut driver = Driver::new();
    paste_todays(&mut driver, 10);
    driver.choose(&["Look anyway", "Beat this"]);
    driver.keys("wsad");
    assert_eq!(driver.score("Rival"), driver.score("Score"));
    assert_eq!(driver.badge(), "Daily · Known tiles");
    assert_eq!(figures_at(&mut driver, LEAP_DAY.0)[0], "1");
}

#[test]
fn a_friends_game_of_today_asks_first_and_declining_leaves_the_own_try_unassisted() {
    for decline in [Key::Enter, Key::Escape] {
        let mut driver = Driver::new();
        paste_todays(&mut driver, 10);
        assert!(format!("{:?}", driver.page()).contains("you will see the tiles"));
        driver.key(decline);
        driver.run(Command::Daily);
        driver.keys("wsad");
        assert_eq!((&*driver.badge(), driver.summaries().len()), ("Daily", 1));
    }
}

#[test]
fn the_question_comes_after_a_harmless_look_and_for_undone_moves_and_for_another_goal() {
    let mut undone = todays_game(Rules::default(), 10);
    while undone.move_count() > 1 {
        undone.undo();
    }
    let other_goal = todays_game(Rules::default().with_target(Tile::new(4096).unwrap()), 10);
    for game in [todays_game(Rules::default(), 10), undone, other_goal] {
        let mut driver = Driver::new();
        driver.run(Command::Daily);
        driver.keys("sadwsadw");
        let own = driver.app().game().score();
        paste_todays(&mut driver, 1);
        assert!(driver.notice().starts_with(&format!("In today's game you made {own} points")));
        driver.keys("b");
        let file = GameFile::of(&SavedGame::new(GameId(9), Origin::Dealt, game)).to_bytes();
        driver.send(Input::Files(vec![ImportSource::Contents("friend".into(), file)]));
        driver.choose(&["Play mine first"]);
        assert_eq!(driver.app().saved_game().standing(), Standing::Unassisted);
    }
}

#[test]
fn the_calendar_has_each_day_under_its_weekday_and_the_next_game_in_local_time() {
    let memory = Memory::default();
    let in_india =
        |start: &mut Start| start.time_zone = Zone(|_| Offset::from_seconds(19_800).unwrap());
    let mut driver =
        Driver::of(Program::start_with(Platform::WINDOW, &memory, LEAP_DAY, in_india), &memory);
    driver.run(Command::Open(ScreenName::Daily));
    assert_eq!(figures(&driver)[2], "at 05:30");
    assert!(format!("{:?}", driver.page()).contains("midnight UTC, which is 05:30 for you"));
    // February 2024 began on a Thursday.
    let february = calendar(&driver);
    assert_eq!((&*february.title, february.days.len()), ("Feb 2024", 29));
    assert_eq!(february.weekdays[february.first_column], "Thu");
}

#[test]
fn an_opened_game_of_today_is_help_only_if_it_has_come_further() {
    let mut driver = Driver::new();
    driver.run(Command::Daily);
    driver.keys("wsadwsad");
    for (rounds, standing) in [(2, Standing::Unassisted), (3, Standing::Assisted)] {
        paste_todays(&mut driver, rounds);
        if standing == Standing::Assisted {
            driver.choose(&["Look anyway"]);
        }
        driver.keys("b");
        assert_eq!(driver.app().saved_game().standing(), standing);
    }
}

#[test]
fn the_open_page_turns_to_the_new_day() {
    let mut driver = Driver::new();
    driver.program.date = Timestamp(MIDNIGHT - 500);
    driver.run(Command::Open(ScreenName::Daily));
    driver.wait(490);
    assert!(matches!(driver.app().wake(), Wake::At(time) if time.as_millis() == 500));
    driver.program.date = Timestamp(MIDNIGHT);
    driver.wait(10);
    driver.program.settle();
    assert_eq!(driver.row("Today").label, "Today, 1 Mar");
}

#[test]
fn an_earlier_day_is_assisted_is_resumed_and_mends_no_streak() {
    let mut driver = Driver::new();
    play_daily_at(&mut driver, LEAP_DAY.0);
    let choose_yesterday = |driver: &mut Driver| {
        driver.run(Command::Open(ScreenName::Daily));
        driver.key(Key::Arrow(Direction::Left));
        driver.key(Key::Enter);
    };
    choose_yesterday(&mut driver);
    let saved = driver.app().saved_game();
    assert_eq!((saved.game().seed(), saved.standing()), (Some(20_240_228), Standing::Assisted));
    driver.keys("wasd");
    let (id, tile) = (driver.app().saved_game().id(), driver.app().game().largest_tile());
    driver.keys("nsd");
    choose_yesterday(&mut driver);
    assert_eq!(driver.app().saved_game().id(), id);

    driver.run(Command::Open(ScreenName::Daily));
    assert_eq!(figures(&driver)[0], "1");
    assert_eq!(calendar(&driver).days[27].played, Played::Late(tile));
    driver.key(Key::Arrow(Direction::Right));
    assert_eq!(calendar(&driver).chosen, 28, "tomorrow cannot be chosen");
    driver.choose(&["Last month"]);
    assert_eq!(calendar(&driver).title, "Jan 2024");
}

#[test]
fn the_end_has_the_par_of_a_player_one_level_up_though_a_page_comes_between() {
    let mut driver = Driver::new();
    driver.run(Command::Daily);
    play_to_the_end(&mut driver);
    driver.wait(600);
    let Some((_, Some(CoachTask::Par(game, level)))) = driver.coach_request() else { panic!() };
    assert_eq!((*game, level), (Daily::on(LEAP_DAY).game(), Level::Tile2048));
    driver.key(Key::Escape);
    driver.key(Key::Escape);
    driver.think_through();

    let mut notes = driver.outcome().unwrap().notes;
    let par = notes.pop().unwrap().replace(',', "");
    assert!(notes.join("; ").ends_with("1 day in a row; next game at 00:00"), "{notes:?}");
    let score = par.strip_prefix("a player who makes 2048 gets about ");
    // A game that ends between 1024 and 4096 scores about this much.
    assert!((12_000..40_000).contains(&score.unwrap().parse().unwrap()), "{par}");
    assert_eq!(driver.app().saved_game().standing(), Standing::Unassisted);
    assert_eq!(driver.summaries().len(), 1);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_streak_is_the_days_played_in_a_row_at_any_hours(
        hours in prop::collection::vec(prop::option::weighted(0.7, 0..24u64), 1..12),
    ) {
        let mut driver = Driver::new();
        let start = |day: usize| MIDNIGHT + (day as u64 + 300) * A_DAY;
        for (day, hour) in hours.iter().enumerate() {
            hour.inspect(|hour| play_daily_at(&mut driver, start(day) + hour * A_DAY / 24));
        }
        let tomorrow = Daily::on(Timestamp(start(hours.len())));
        let record = DailyRecord::of(&driver.summaries());
        let runs: Vec<u64> = hours.split(Option::is_none).map(|run| run.len() as u64).collect();
        prop_assert_eq!(Some(&record.streak(tomorrow)), runs.last());
        prop_assert_eq!(Some(&record.longest_streak(tomorrow)), runs.iter().max());
    }
}
