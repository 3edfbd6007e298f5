//! The line mode, with a scripted console and clock. The terminal's tests run the real program.

use std::{collections::VecDeque, time::Duration};

use game2048_app::{
    Command, Console, ConsoleEvent, Effect, GameAction, Platform, Reply, Start, StorageWorker,
};
use game2048_core::{Game, Rules, SeededRng};
use game2048_profile::StartWith;
use game2048_testkit::{Driver, LEAP_DAY, Memory, gallery::play_to_the_end};

/// Types a line each second, and has the storage answer in between.
struct ScriptedConsole {
    lines: VecDeque<&'static str>,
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
        if let Effect::Storage(task) = effect {
            self.replies.extend(self.worker.run(task, LEAP_DAY));
        }
    }

    fn wait(&mut self, _wants_line: bool) -> ConsoleEvent {
        if let Some(reply) = self.replies.pop_front() {
            return ConsoleEvent::Reply(reply);
        }
        self.now += Duration::from_secs(1);
        match self.lines.pop_front() {
            Some(line) => ConsoleEvent::Line(line.into(), self.now),
            None => ConsoleEvent::Quit,
        }
    }
}

/// Resumes the last game in `memory`, types `lines`, and returns all that was said.
fn converse(memory: &Memory, lines: &[&'static str]) -> String {
    let start = Start::new(memory.home(), None, Platform::TERMINAL, SeededRng::new(1), || ());
    let (conversation, worker) = start.run_conversation(LEAP_DAY, |_| ());
    let mut console = ScriptedConsole {
        lines: lines.iter().copied().collect(),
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
