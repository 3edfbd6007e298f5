//! The player's level, their puzzles and progress, and what a loss offers.

use game2048_ai::{Coach, Grade, Level};
use game2048_app::{
    CoachReply, CoachStatus, CoachTask, Command, Key, LessonId, PlayerLevel, Reply, ScreenName,
    scene::Body,
};
use game2048_core::{Board, Game, Rules, Symmetry};
use game2048_profile::{FIRST_LEVEL, Learning, Origin, PuzzleSource, Report, Reviewed, StartWith};
use game2048_testkit::{
    A_DAY, Driver, Memory,
    gallery::{WON_SEED, play, play_to_the_end, won_moves},
    hint,
};

use crate::{backup::new_device, line_mode::converse};

/// Loses `count` games carelessly, each with less than 512.
fn lose_games(driver: &mut Driver, count: usize) {
    for _ in 0..count {
        driver.run(Command::NewGame);
        play_to_the_end(driver);
        driver.wait(600);
    }
}

fn level_asked_for(driver: &mut Driver) -> PlayerLevel {
    driver.run(Command::NewGame);
    driver.run(Command::Hint);
    let Some((_, Some(CoachTask::Hint(_, _, level)))) = driver.coach_request() else { panic!() };
    level
}

fn invitation(driver: &Driver) -> Option<String> {
    driver.buttons().into_iter().find(|label| label == "Lesson" || label == "Coach")
}

fn learning(memory: &Memory) -> Learning {
    memory.home().learning(&mut Report::default())
}

fn open_puzzles(driver: &mut Driver) {
    driver.run(Command::Open(ScreenName::Puzzles));
    driver.think_through();
}

/// Answers the puzzle on screen with the best move or the worst. Returns its board.
fn answer(driver: &mut Driver, is_right: bool) -> Board {
    let board = driver.drawn_board();
    assert!(driver.view().edges.iter().all(|edge| edge.pill.text.is_empty()), "grades show");
    let images = Symmetry::ALL.map(|symmetry| board.transformed(symmetry));
    let stored = learning(&driver.memory).puzzles().find(|puzzle| images.contains(&puzzle.board));
    let level = stored.map_or(FIRST_LEVEL, |puzzle| puzzle.level);
    let verdicts = Coach::new().with_level(level).advise(board).verdicts;
    let chosen = if is_right { verdicts[0] } else { verdicts[verdicts.len() - 1] };
    driver.run(Command::Move(chosen.direction));
    driver.think();
    assert_eq!(chosen.grade.is_mistake(), !is_right, "{board}");
    driver.key(Key::Enter);
    board
}

#[test]
fn the_level_starts_at_1024_follows_the_results_and_is_known_at_the_next_start() {
    for memory in [Memory::default(), Memory::of_browser()] {
        let mut driver = Driver::in_home(&memory, StartWith::New);
        lose_games(&mut driver, 3);
        assert_eq!(level_asked_for(&mut driver), PlayerLevel::Rising(Level::Tile1024));
        lose_games(&mut driver, 1);
        assert_eq!(level_asked_for(&mut driver), PlayerLevel::Rising(Level::Tile512));
        driver.quit();

        // A browser lists no games at its start.
        let mut driver = Driver::in_home(&memory, StartWith::Last);
        assert_eq!(level_asked_for(&mut driver), PlayerLevel::Rising(Level::Tile512));
    }
}

#[test]
fn wins_raise_the_level_though_the_games_are_not_played_to_their_end() {
    let memory = Memory::default();
    for _ in 0..4 {
        let game = Game::new(Rules::default(), WON_SEED);
        let mut driver = Driver::start(&memory, StartWith::New, Origin::Dealt, game);
        play(&mut driver, won_moves());
        driver.quit();
    }
    let mut driver = Driver::in_home(&memory, StartWith::Last);
    assert_eq!(level_asked_for(&mut driver), PlayerLevel::Rising(Level::Tile2048));
}

#[test]
fn a_level_that_is_set_never_rises() {
    let memory = Memory::default();
    memory.set("home/data.ini", "[coach]\nLevel=4096\n");
    let mut driver = Driver::in_home(&memory, StartWith::New);
    assert_eq!(level_asked_for(&mut driver), PlayerLevel::Fixed(Level::Tile4096));
}

#[test]
fn the_first_loss_offers_the_first_lesson_once_and_later_ones_offer_the_coach() {
    let mut driver = Driver::new();
    lose_games(&mut driver, 1);
    assert_eq!(invitation(&driver).as_deref(), Some("Lesson"));
    driver.keys("ur");
    driver.wait(600);
    assert_eq!(invitation(&driver).as_deref(), Some("Coach"));

    let mut driver = Driver::in_home(&driver.quit_to_home(), StartWith::Last);
    driver.wait(600);
    assert_eq!(invitation(&driver), None);
    lose_games(&mut driver, 1);
    driver.choose(&["Coach", "Warn of risky"]);
    assert_eq!((driver.moves(), driver.app().depth()), (0, 0));
    assert!(driver.notice().contains("risky"), "{}", driver.notice());
    assert!(String::from_utf8(driver.memory.get("home/data.ini")).unwrap().contains("Warn=risky"));
}

#[test]
fn each_choice_of_warnings_holds_back_its_own_grades() {
    for (warn, held_back) in
        [("on", vec![Grade::Loses]), ("risky", vec![Grade::Risky, Grade::Loses])]
    {
        for grade in [Grade::Best, Grade::Fine, Grade::Risky, Grade::Loses] {
            let memory = Memory::default();
            memory.set("home/data.ini", format!("[coach]\nWarn={warn}\n"));
            let mut driver = Driver::in_home(&memory, StartWith::New);
            let mut answer = hint(driver.app().game().board());
            answer.advice.verdicts[1].grade = grade;
            driver.run(Command::Move(answer.advice.verdicts[1].direction));
            driver.coach(CoachReply::Hint(answer));
            assert_eq!(driver.moves() == 0, held_back.contains(&grade), "{warn}, {grade:?}");
        }
    }
}

#[test]
fn a_new_player_gets_built_in_puzzles_until_all_are_solved() {
    let mut driver = Driver::new();
    for count in [5, 5, 2] {
        open_puzzles(&mut driver);
        for _ in 0..count {
            assert_eq!(driver.badge(), "From the coach");
            answer(&mut driver, true);
        }
        assert_eq!(driver.notice(), format!("You found a good move in {count} of {count}."));
    }
    open_puzzles(&mut driver);
    assert!(driver.notice().starts_with("You have solved every puzzle"), "{}", driver.notice());
    assert_eq!(driver.app().depth(), 0);
}

#[test]
fn mistakes_from_unreviewed_games_are_puzzles_that_come_back_turned_until_they_are_solved() {
    let mut driver = Driver::new();
    lose_games(&mut driver, 2);
    open_puzzles(&mut driver);
    assert_eq!(driver.badge(), "From your games");
    let missed = answer(&mut driver, false);
    driver.run(Command::Back);
    let images = Symmetry::ALL.map(|symmetry| missed.transformed(symmetry));
    let stored = |driver: &Driver| {
        learning(&driver.memory).puzzles().find(|puzzle| images.contains(&puzzle.board)).unwrap()
    };
    assert_ne!(stored(&driver).board, missed);

    // Its answer has just been seen, so other puzzles come first.
    open_puzzles(&mut driver);
    assert!(!images.contains(&driver.drawn_board()));
    driver.run(Command::Back);

    driver.program.date.0 += A_DAY;
    open_puzzles(&mut driver);
    assert_eq!(driver.badge(), "Another try");
    let again = answer(&mut driver, true);
    assert!(images.contains(&again) && again != missed);
    assert_eq!((stored(&driver).tries, stored(&driver).is_solved), (2, true));
}

#[test]
fn the_puzzles_of_a_review_that_was_just_read_wait_their_turn() {
    let mut driver = Driver::new();
    // The first game is worn down with no one mistake, so only the second gives puzzles.
    lose_games(&mut driver, 2);
    driver.run(Command::Open(ScreenName::Review));
    driver.think();
    assert!(learning(&driver.memory).puzzles().next().is_some());
    open_puzzles(&mut driver);
    assert_eq!(driver.badge(), "From the coach");
    driver.run(Command::Back);
    driver.program.date.0 += A_DAY;
    open_puzzles(&mut driver);
    assert_eq!(driver.badge(), "From your games");
}

#[test]
fn watching_a_replay_makes_no_puzzle() {
    let mut driver = Driver::new();
    lose_games(&mut driver, 1);
    driver.run(Command::Open(ScreenName::Replay));
    driver.think_through();
    assert_eq!(learning(&driver.memory), Learning::default());
}

#[test]
fn the_statistics_find_the_costliest_habit_in_games_that_were_never_reviewed() {
    let mut driver = Driver::new();
    lose_games(&mut driver, 6);
    driver.run(Command::Open(ScreenName::Statistics));
    assert_eq!(driver.row("Your level").value, "512");
    driver.think_through();
    let details = driver.row("Your worst habit").details;
    assert!(details[1].contains("times in 1,000 moves"), "{details:?}");
    driver.choose(&["Your worst habit"]);
    assert!(matches!(driver.app().scene().body, Body::Game(_)));

    driver.run(Command::Back);
    assert!(!matches!(driver.coach_request(), Some((_, Some(_)))), "no game is reviewed twice");
}

#[test]
fn a_backup_carries_the_level_the_lessons_and_the_puzzles() {
    for (from, to) in
        [(Memory::default(), Memory::of_browser()), (Memory::of_browser(), Memory::default())]
    {
        let mut old = Driver::in_home(&from, StartWith::New);
        old.program.app.reply(Reply::CoachStatus(CoachStatus::Ready));
        lose_games(&mut old, 4);
        open_puzzles(&mut old);
        answer(&mut old, true);
        old.run(Command::Open(ScreenName::Lesson(LessonId::FIRST)));
        for exercise in &LessonId::FIRST.lesson().exercises {
            old.key(Key::Enter);
            play(&mut old, exercise.steps.iter().map(|step| step.turn.direction));
        }
        let backup = old.program.back_up();

        let mut new = new_device(&to);
        for _ in 0..2 {
            new.program.restore(&backup);
            assert_eq!(learning(&to), learning(&from));
        }
        let restored = learning(&to);
        assert!(restored.has_done("corner"));
        assert!(restored.puzzles().any(|it| it.is_solved && it.source == PuzzleSource::OwnGame));
        new.program.settle();
        assert_eq!(level_asked_for(&mut new), PlayerLevel::Rising(Level::Tile512));
    }
}

#[test]
fn the_line_mode_judges_at_the_level_of_restored_games_from_its_first_hint() {
    let mut old = Driver::new();
    lose_games(&mut old, 4);
    let memory = Memory::default();
    let mut new = new_device(&memory);
    new.program.restore(&old.program.back_up());
    drop(new);
    let ask = ["setup 512 256 128 8/0 8 16 64/0 2 8 4/0 0 0 2", "hint"];
    let last_lines = |output: String| output.lines().rev().take(2).collect::<String>();
    let first = last_lines(converse(&memory, &ask));
    assert!(first.contains('%'), "{first}");
    assert_eq!(first, last_lines(converse(&memory, &["level 512", ask[0], ask[1]])));
}

#[test]
fn the_coach_looks_through_games_again_at_a_new_level_but_keeps_a_review_with_no_level() {
    let mut driver = Driver::new();
    lose_games(&mut driver, 2);
    driver.run(Command::Open(ScreenName::Statistics));
    driver.think_through();
    let home = driver.memory.home();
    let reviews = || home.reviews(&mut Report::default());
    let released = Reviewed { level: None, moves: 0, accuracy: 90.0, ..reviews().remove(0) };
    home.keep_review(released.clone()).unwrap();

    converse(&driver.memory, &["level 2048", "progress"]);
    assert!(reviews().contains(&released));
    assert!(reviews().iter().any(|review| review.level.as_deref() == Some("2048")));
}
