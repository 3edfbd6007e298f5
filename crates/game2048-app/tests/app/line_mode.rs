//! The line mode, with a scripted console and clock. The terminal's tests run the real program.

use std::{collections::VecDeque, ops::ControlFlow::Continue, time::Duration};

use game2048_app::{
    Command, Console, ConsoleEvent, Effect, GameAction, Lesson, Platform, Reply, Start,
    StorageWorker, words::spoken,
};
use game2048_core::{Game, Rules, SeededRng};
use game2048_profile::{StartWith, Timestamp};
use game2048_testkit::{Driver, LEAP_DAY, Memory, coach, gallery::play_to_the_end};

/// Types a line each second, and has the storage and the coach answer in between.
struct ScriptedConsole {
    lines: VecDeque<String>,
    now: Duration,
    worker: StorageWorker,
    replies: VecDeque<Reply>,
    output: String,
}

impl Console for ScriptedConsole {
    fn say(&mut self, words: &str) {
        self.output += words;
        self.output.push('\n');
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Storage(task) => self.replies.extend(self.worker.run(task, LEAP_DAY)),
            Effect::Coach(ticket, Some(task)) => {
                let reply = task.answer(&coach(), &|_| Continue(()), Duration::default);
                self.replies.push_back(Reply::Coach(ticket, reply.unwrap()));
            }
            _ => {}
        }
    }

    fn wait(&mut self, _wants_line: bool) -> ConsoleEvent {
        if let Some(reply) = self.replies.pop_front() {
            return ConsoleEvent::Reply(reply);
        }
        self.now += Duration::from_secs(1);
        match self.lines.pop_front() {
            Some(line) => ConsoleEvent::Line(
                line,
                self.now,
                Timestamp(LEAP_DAY.0 + self.now.as_millis() as u64),
            ),
            None => ConsoleEvent::Quit,
        }
    }
}

/// Resumes the last game in `memory`, types `lines`, and returns all that was said.
pub fn converse(memory: &Memory, lines: &[&str]) -> String {
    let start = Start::new(memory.home(), None, Platform::TERMINAL, SeededRng::new(1), || ());
    let (conversation, worker) = start.run_conversation(LEAP_DAY, |_| ());
    let mut console = ScriptedConsole {
        lines: lines.iter().map(|&line| line.into()).collect(),
        now: Duration::ZERO,
        worker,
        replies: VecDeque::new(),
        output: String::new(),
    };
    conversation.hold(&mut console);
    console.worker.finish(LEAP_DAY).unwrap();
    console.output
}

#[test]
fn reading_the_list_of_games_or_the_calendar_is_not_time_played() {
    let mut driver = Driver::with_game(Game::new(Rules::new("8".parse().unwrap()), 1));
    driver.keys("w");
    let memory = driver.quit_to_home();
    converse(&memory, &["down", "up", "games", "down", "calendar", "up"]);
    let driver = Driver::in_home(&memory, StartWith::Last);
    assert_eq!(driver.moves(), 5);
    assert_eq!(driver.app().saved_game().play_time().unwrap().seconds(), 1);
}

#[test]
fn a_finished_challenge_that_is_resumed_says_how_it_compares() {
    let mut driver = Driver::with_game(Game::new(Rules::new("2".parse().unwrap()), 1));
    play_to_the_end(&mut driver);
    driver.run(Command::Saved(driver.app().saved_game().id(), GameAction::Beat));
    play_to_the_end(&mut driver);
    driver.keys("nwasd");
    let output = converse(&driver.quit_to_home(), &["resume 1", "resume 2", "resume 3"]);
    assert!(output.contains("A tie."), "{output}");
}

#[test]
fn every_lesson_can_be_played_by_typing_and_says_why_a_move_is_wrong() {
    let memory = Memory::default();
    for (id, lesson) in Lesson::all() {
        let steps = Vec::from_iter(lesson.exercises.iter().flat_map(|exercise| &exercise.steps));
        let (wrong, why) = &steps[0].wrong_moves[0];
        let mut lines = vec![format!("lesson {}", id.number()), wrong.to_string(), "row 1".into()];
        lines.extend(steps.iter().map(|step| step.turn.direction.to_string()));
        let output = converse(&memory, &Vec::from_iter(lines.iter().map(String::as_str)));
        let first_row = spoken::row(steps[0].turn.before, 1);
        assert!(output.contains(&format!("{why} Try another move.\n{first_row}")), "{output}");
        assert!(output.contains(&format!("Lesson done! {}", lesson.rule)), "{output}");
    }
    let output = converse(&memory, &["lessons", "lesson 7", "lesson x", "score"]);
    assert_eq!(output.matches(" Done.").count(), Lesson::all().len(), "{output}");
    assert_eq!(output.matches("Name a lesson from 1 to 6").count(), 3, "{output}");
    assert!(output.lines().last().unwrap().contains("Moves 0."), "{output}");
}

#[test]
fn a_lesson_or_a_drill_goes_on_if_another_is_refused() {
    let too_large = "setup 2 2 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0";
    for [start, refused] in
        [["lesson 1", "lesson 99"], ["drill 3", "drill 99"], ["drill 3", "drill here"]]
    {
        let lines = [too_large, start, refused, "left", "back", "score"];
        let output = converse(&Memory::default(), &lines);
        assert!(output.contains("You are back in your game."), "{output}");
        assert!(output.lines().last().unwrap().contains("Moves 0."), "{output}");
    }
}

#[test]
fn a_review_reads_its_board_by_rows_and_says_how_to_retry_the_mistake() {
    let lines = ["setup 4 2 32 ./8 2 8 4/2 16 4 2/4 64 2 16", "right", "review"];
    let output = converse(&Memory::default(), &lines);
    assert!(output.contains("Before.\nRow 1: 4, 2, 32, empty.\nRow 2: "), "{output}");
    assert!(output.contains("To try move 1 again, type retry 0."), "{output}");
}

#[test]
fn a_lost_game_leads_to_a_lesson_the_coach_puzzles_and_progress() {
    let memory = Memory::default();
    let game = ["left", "down", "right", "up"].repeat(150);
    let output = converse(&memory, &[&game[..], &["new"], &game[..]].concat());
    assert_eq!(output.matches("type lesson 1").count(), 1, "{output}");
    assert_eq!(output.matches("type coach risky").count(), 1, "{output}");

    let lines = ["hint 30", "hint 0", "review", "progress", "puzzles", "skip", "back"];
    let output = converse(&memory, &lines);
    for text in [
        "Name a move from 1 to",
        "for a player who makes 1024",
        "Next time: ",
        "Your level: 1024",
        "Your worst habit: ",
        "Puzzle 2 of 5.",
    ] {
        assert!(output.contains(text), "{text}: {output}");
    }
}

#[test]
fn the_level_and_the_warnings_are_set_by_typing() {
    let memory = Memory::default();
    let output = converse(&memory, &["level 3", "level 512", "coach", "coach RISKY"]);
    assert!(output.contains("Your level: 1024") && output.contains("To set it"), "{output}");
    let settings = String::from_utf8(memory.get("home/data.ini")).unwrap();
    assert!(settings.contains("Level=512") && settings.contains("Warn=risky"), "{settings}");
}

#[test]
fn a_game_with_a_mistake_is_not_put_down_to_luck_at_any_level() {
    for level in ["level 1024", "level coach"] {
        let hopeless = "setup 8 2 4 16/2048 8 128 32/256 512 8 2/2 64 32 2";
        let output = converse(&Memory::default(), &[level, hopeless, "up", "review"]);
        assert!(output.contains("The board filled up") && !output.contains("luck"), "{output}");
    }
}

#[test]
fn a_risky_move_never_shows_the_chance_of_the_best_one() {
    let setup = "setup 512 256 128 8/16 128 128 2/2 4 4 4/4 16 2 2";
    let output = converse(&Memory::default(), &["level 1024", setup]);
    assert!(output.contains("up risky") && !output.contains('%'), "{output}");
}

#[test]
fn a_space_at_the_end_of_an_older_replay_is_its_last_move() {
    let said = converse(&Memory::default(), &["open replay_%& ", "row 1"]);
    assert!(said.contains("Row 1: 2, 4"), "{said}");
}
