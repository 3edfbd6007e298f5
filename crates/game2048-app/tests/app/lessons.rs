//! The lessons and the built-in puzzles: their data, and playing them.

use std::collections::BTreeSet;

use game2048_ai::{Coach, Habit};
use game2048_app::{
    Command, Key, Lesson, LessonId, ScreenName, built_in_puzzles,
    scene::{Part, Title},
};
use game2048_assets::{LANGUAGES, LESSONS};
use game2048_core::Direction;
use game2048_profile::{FIRST_LEVEL, StartWith};
use game2048_testkit::Driver;

fn sentence(driver: &Driver) -> String {
    let Part::Text(paragraph) = driver.view().sheet.unwrap().parts.remove(0) else { panic!() };
    paragraph.text
}

#[test]
fn every_habit_has_a_lesson_and_every_step_explains_each_other_legal_move() {
    for habit in Habit::ALL {
        assert!(LessonId::teaching(habit).is_some(), "{habit:?}");
    }
    for exercise in Lesson::all().flat_map(|(_, lesson)| &lesson.exercises) {
        assert!(!exercise.steps.is_empty(), "{}", exercise.goal);
        for step in &exercise.steps {
            let mut listed = Vec::from_iter(step.wrong_moves.iter().map(|&(wrong, _)| wrong));
            listed.push(step.turn.direction);
            listed.sort();
            let legal = Vec::from_iter(step.turn.before.legal_moves().iter());
            assert_eq!(listed, legal, "{}", step.turn.before);
        }
    }
}

#[test]
fn the_coach_finds_no_fault_with_a_move_that_a_lesson_teaches() {
    let coach = Coach::new().with_rising_level(FIRST_LEVEL);
    let exercises = Lesson::all().flat_map(|(_, lesson)| &lesson.exercises);
    let mut turns = Vec::from_iter(exercises.flat_map(|it| &it.steps).map(|step| step.turn));
    turns.retain(|turn| coach.advise(turn.before).on(turn.direction).unwrap().grade.is_mistake());
    assert_eq!(Vec::from_iter(turns.iter().map(|turn| turn.before.to_string())), [""; 0]);
}

#[test]
fn a_built_in_puzzle_has_one_good_move_and_a_reason_against_each_other() {
    let coach = Coach::new().with_level(FIRST_LEVEL);
    let mut unclear = Vec::new();
    for (board, right) in built_in_puzzles() {
        let is_clear = coach.advise(board).verdicts.iter().all(|verdict| {
            let is_explained_mistake = verdict.grade.is_mistake() && verdict.reason.is_some();
            is_explained_mistake == (verdict.direction != right)
        });
        unclear.extend((!is_clear).then(|| board.to_string()));
    }
    assert_eq!((built_in_puzzles().count(), unclear), (12, vec![]));
}

#[test]
fn no_message_of_a_lesson_is_left_unused() {
    let mut used = BTreeSet::from_iter(LESSONS.split_whitespace().map(String::from));
    for (_, lesson) in Lesson::all() {
        let id = format!("lesson-{}", lesson.name.replace('_', "-"));
        used.extend(["", "-goal", "-rule"].map(|end| format!("{id}{end}")));
    }
    let (_, english) = LANGUAGES.iter().find(|(tag, _)| *tag == "en").unwrap();
    for line in english.lines().filter(|line| line.starts_with("lesson-")) {
        assert!(used.contains(line.split(' ').next().unwrap()), "{line}");
    }
}

#[test]
fn every_lesson_is_played_through_with_each_wrong_move_shown_and_stays_done() {
    let mut driver = Driver::new();
    driver.run(Command::Open(ScreenName::Lesson(LessonId::FIRST)));
    for (_, lesson) in Lesson::all() {
        assert_eq!(driver.view().title, Title::Back(lesson.title.to_string()));
        for exercise in &lesson.exercises {
            for step in &exercise.steps {
                for (wrong, why) in &step.wrong_moves {
                    driver.key(Key::Arrow(*wrong));
                    driver.wait(200);
                    assert_eq!(driver.drawn_board(), step.turn.before.slide(*wrong).board);
                    assert_eq!(sentence(&driver), why.to_string());
                    // Any move only takes the wrong one back.
                    driver.key(Key::Arrow(step.turn.direction));
                }
                assert_eq!(driver.view().board.settled, step.turn.before);
                assert_eq!(sentence(&driver), exercise.goal.to_string());
                // Enter skips nothing.
                driver.key(Key::Enter);
                driver.key(Key::Arrow(step.turn.direction));
                assert_eq!(driver.view().board.settled, step.turn.after);
            }
            driver.key(Key::Arrow(Direction::Down));
            driver.key(Key::Enter);
        }
    }
    assert_eq!((driver.app().depth(), driver.moves()), (0, 0));

    let mut driver = Driver::in_home(&driver.quit_to_home(), StartWith::Last);
    driver.run(Command::Open(ScreenName::Learn));
    for (_, lesson) in Lesson::all() {
        assert_eq!(driver.row(&lesson.title.to_string()).value, "Done");
    }
}

#[test]
fn a_lesson_that_is_left_is_not_done_and_the_list_opens_on_it() {
    let mut driver = Driver::new();
    driver.run(Command::Open(ScreenName::Learn));
    driver.key(Key::Enter);
    let lesson = LessonId::FIRST.lesson();
    assert_eq!(driver.view().title, Title::Back(lesson.title.to_string()));
    driver.key(Key::Arrow(lesson.exercises[0].steps[0].turn.direction));
    driver.key(Key::Escape);
    assert_eq!(driver.row(&lesson.title.to_string()).value, "");
}
