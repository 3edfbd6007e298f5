//! A lesson that is being played. The game in play is not touched.

use game2048_assets::{Message, say, sentences};
use game2048_core::{Board, Direction, Turn};
use game2048_profile::LearningEntry;

use super::Model;
use crate::{
    lessons::{Exercise, LessonId},
    words::{self, spoken},
};

pub struct LessonRun {
    pub id: LessonId,
    /// The index of the exercise that is posed.
    exercise: usize,
    /// How many right moves the player has made in that exercise.
    moves: usize,
}

/// What has come of a move in a lesson.
#[derive(Clone, Copy)]
pub enum Attempt {
    Right(Turn),
    /// The move was not played, for this reason.
    Wrong(&'static Message),
    Blocked,
}

impl LessonRun {
    /// Starts a lesson, and announces its first exercise.
    pub fn start(id: LessonId, model: &mut Model) -> LessonRun {
        let run = LessonRun { id, exercise: 0, moves: 0 };
        model.announce(words::learning::lesson_entry(id));
        run.announce_exercise(model);
        run
    }

    pub fn exercise(&self) -> &'static Exercise {
        &self.id.lesson().exercises[self.exercise]
    }

    pub fn board(&self) -> Board {
        let steps = &self.exercise().steps;
        match steps.get(self.moves) {
            Some(step) => step.turn.before,
            None => steps[self.moves - 1].turn.after,
        }
    }

    /// Which exercise is posed: `1 of 3`.
    pub fn progress(&self) -> String {
        words::out_of(self.exercise + 1, self.id.lesson().exercises.len())
    }

    pub fn is_exercise_done(&self) -> bool {
        self.moves == self.exercise().steps.len()
    }

    pub fn is_done(&self) -> bool {
        self.is_exercise_done() && self.exercise + 1 == self.id.lesson().exercises.len()
    }

    /// Plays the move if it is the right one, and announces what has come of it.
    pub fn attempt(&mut self, direction: Direction, model: &mut Model) -> Attempt {
        let Some(step) = self.exercise().steps.get(self.moves) else { return Attempt::Blocked };
        if let Some((_, why)) = step.wrong_moves.iter().find(|(wrong, _)| *wrong == direction) {
            model.announce(sentences([why.to_string(), say!("coach-try-another-move")]));
            return Attempt::Wrong(why);
        }
        if direction != step.turn.direction {
            model.announce(say!("message-nothing-moves", direction = direction));
            return Attempt::Blocked;
        }
        self.moves += 1;
        model.announce(spoken::moved_without_score(&step.turn));
        if self.is_done() {
            let lesson = self.id.lesson();
            model.announce(sentences([say!("coach-lesson-done"), lesson.rule.to_string()]));
            model.keep_learning(move |_| vec![LearningEntry::Lesson(lesson.name.into())]);
        } else if self.is_exercise_done() {
            model.announce(say!("coach-well-done"));
        }
        Attempt::Right(step.turn)
    }

    /// Poses the next exercise, if this one is done and there is another.
    pub fn next_exercise(&mut self, model: &mut Model) {
        if self.is_exercise_done() && !self.is_done() {
            self.exercise += 1;
            self.moves = 0;
            self.announce_exercise(model);
        }
    }

    fn announce_exercise(&self, model: &mut Model) {
        let place = say!("coach-exercise", place = self.progress());
        model.announce(sentences([place, self.exercise().goal.to_string()]));
        model.announce(spoken::board(self.board()));
    }
}
