//! The gallery's screens that the coach speaks on.

use game2048_app::{
    CoachReply, Command, Input, Key, LessonId, ScreenName,
    events::{ReviewEvent, SetUpEvent, SolveEvent},
    words::Percent,
};
use game2048_assets::say;
use game2048_core::{Board, Direction, Game, Rules};
use game2048_profile::NewTiles;

use super::{Gallery, play, play_to_the_end};
use crate::{Driver, Memory};

/// A board on which Right ends the game.
const LAST_CHANCE: &str = "8 4 2 ./128 64 2 8/512 16 4 2/4 2 256 4";
/// A board on which Up pulls the largest tile out of its corner.
const TIGHT_SPOT: &str = "2 2 . ./128 8 8 8/256 32 8 4/2 8 512 2048";

impl Gallery {
    pub(super) fn review(&mut self, driver: &mut Driver) {
        driver.run(Command::Open(ScreenName::Review));
        driver.coach(CoachReply::Progress(Percent(40)));
        self.take("reviewing", driver);
        driver.run(Command::Back);
        driver.run(Command::Open(ScreenName::Review));
        driver.think();
        self.take("review", driver);
        driver.run(ReviewEvent::ChooseFinding(1));
        self.take("review-end", driver);
        driver.run(ReviewEvent::ChooseFinding(0));

        driver.choose(&[say!("label-replay")]);
        driver.think_through();
        self.take("mistake", driver);
        driver.keys("6");
        driver.think_through();
        self.take("replay", driver);
        driver.key(Key::Tab);
        self.take("jump", driver);
        for _ in 0..3 {
            driver.run(Command::Back);
        }
    }

    /// Loses a first game, and takes up what is offered: a lesson, puzzles, and the coach's warnings.
    pub(super) fn learning(&mut self) {
        let driver = &mut self.start("learn", &Memory::default(), Game::new(Rules::default(), 1));
        play_to_the_end(driver);
        self.take("first-end", driver);
        driver.choose(&[say!("label-lesson")]);
        self.take("lesson", driver);
        let exercises = &LessonId::FIRST.lesson().exercises;
        driver.run(Command::Move(exercises[0].steps[0].wrong_moves[0].0));
        self.take("wrong-move", driver);
        for exercise in exercises {
            driver.key(Key::Enter);
            play(driver, exercise.steps.iter().map(|step| step.turn.direction));
        }
        self.take("lesson-done", driver);
        driver.run(Command::Back);
        self.visit("list", ScreenName::Learn, driver);

        driver.run(Command::Open(ScreenName::Puzzles));
        self.take("finding-puzzles", driver);
        driver.think_through();
        self.take("puzzle", driver);
        driver.run(Command::Move(driver.view().edges[0].direction));
        driver.think();
        self.take("answer", driver);
        driver.run(Command::Back);
        self.visit("with-coach", ScreenName::WithCoach, driver);
    }

    /// Plays a drill: a move that is nearly the best, and one that moves the block and is undone.
    pub(super) fn drills(&mut self) {
        let driver = &mut self.start("drill", &Memory::default(), Game::new(Rules::default(), 1));
        driver.run(Command::Open(ScreenName::Drills));
        self.take("list", driver);
        driver.choose(&[say!("drill-two-rows")]);
        self.take("preparing", driver);
        driver.think();
        self.take("goal", driver);
        for (name, direction) in [("scored", Direction::Up), ("over", Direction::Down)] {
            driver.run(Command::Move(direction));
            driver.think();
            self.take(name, driver);
        }
        driver.run(Command::Undo);
        self.take("undone", driver);
    }

    pub(super) fn warning(&mut self) {
        let memory = Memory::default();
        memory.set("home/data.ini", "[coach]\nWarn=on\n");
        let board: Board = LAST_CHANCE.parse().unwrap();
        let game = Game::from_board(Rules::default(), board, 1).unwrap();
        let driver = &mut self.start("4x4", &memory, game);
        driver.run(Command::Move(Direction::Right));
        driver.think();
        self.take("warning", driver);
    }

    pub(super) fn set_up(&mut self) {
        let driver = &mut self.start("4x4", &Memory::default(), Game::new(Rules::default(), 1));
        driver.run(Command::Open(ScreenName::SetUp(NewTiles::Dealt)));
        driver.keys("512 256 1");
        self.take("set-up", driver);
        driver.run(SetUpEvent::AskForSize);
        self.take("set-up-size", driver);
        driver.run(Command::Back);
        driver.send(Input::Paste(TIGHT_SPOT.into()));
        driver.run(Command::Hint);
        driver.think();
        self.take("set-up-hint", driver);

        driver.run(SetUpEvent::Begin(NewTiles::Placed));
        driver.wait(10);
        driver.think();
        self.take("follow", driver);
        driver.run(Command::Move(Direction::Right));
        self.take("placing", driver);
    }

    pub(super) fn solve(&mut self) {
        let rules = Rules::new("3".parse().unwrap());
        let driver = &mut self.start("3x3", &Memory::default(), Game::new(rules, 1));
        driver.run(Command::Hint);
        driver.think();
        self.take("hint", driver);
        driver.key(Key::Enter);
        self.take("solve", driver);
        driver.run(SolveEvent::Start);
        driver.coach(CoachReply::Progress(Percent(40)));
        self.take("solving", driver);
    }
}
