//! The commands that teach: lessons, puzzles, playing with the coach, and the player's progress.

use game2048_assets::{say, sentences};
use game2048_core::Rules;
use game2048_profile::{
    CostliestHabit, GameId,
    settings::{LevelChoice, Setting, Warn},
};

use super::{Dialogue, Prompt, request::Request};
use crate::{
    lessons::{Lesson, LessonId},
    model::{Invitation, LessonRun, Model, PuzzleRound, ReviewUse},
    words::learning,
};

impl Dialogue<'_> {
    pub(super) fn list_lessons(&mut self) {
        let Some(list) = self.wait(Model::list_games) else { return };
        for (id, lesson) in Lesson::all() {
            let done = list.learning.has_done(lesson.name).then(|| say!("line-done"));
            self.say(sentences([learning::lesson_entry(id)].into_iter().chain(done)));
        }
        self.say(say!("line-name-a-lesson", count = Lesson::all().len()));
    }

    pub(super) fn start_lesson(&mut self, number: Option<usize>) {
        let Some(id) = number.and_then(LessonId::numbered) else {
            return self.say(say!("line-name-a-lesson", count = Lesson::all().len()));
        };
        self.prompt = Prompt::Lesson(LessonRun::start(id, &mut self.model));
        self.say(say!("line-how-to-learn"));
    }

    pub(super) fn answer_lesson(&mut self, mut run: LessonRun, request: Request) {
        match request {
            Request::Move(direction) => _ = run.attempt(direction, &mut self.model),
            Request::Lesson(number) => {
                // This lesson goes on unless the other one starts.
                self.prompt = Prompt::Lesson(run);
                return self.start_lesson(number);
            }
            Request::Back => return self.say(say!("line-practice-is-over")),
            _ => self.say(say!("line-how-to-learn")),
        }
        if !run.is_done() {
            run.next_exercise(&mut self.model);
            self.prompt = Prompt::Lesson(run);
            return;
        }
        let next = run.id.next().map(|next| say!("line-next-lesson", number = next.number()));
        self.say(sentences([say!("line-practice-is-over")].into_iter().chain(next)));
    }

    pub(super) fn start_puzzles(&mut self) {
        let Some(list) = self.wait(Model::list_games) else { return };
        self.review_all(&PuzzleRound::games_to_search(&list));
        let Some(list) = self.wait(Model::list_games) else { return };
        let Some(round) = PuzzleRound::start(&list, &mut self.model) else { return };
        self.say(say!("line-how-to-answer"));
        self.prompt = Prompt::Puzzle(round);
    }

    pub(super) fn answer_puzzle(&mut self, mut round: PuzzleRound, request: Request) {
        let is_settled = match request {
            Request::Move(direction) => {
                let grading = round.choose(direction, &mut self.model);
                let answer = grading.and_then(|grading| self.wait(|_| grading));
                answer.inspect(|answer| round.take_answer(answer, &mut self.model)).is_some()
            }
            Request::Skip => true,
            Request::Back => return self.say(say!("line-practice-is-over")),
            _ => {
                self.say(say!("line-how-to-answer"));
                false
            }
        };
        if is_settled && !round.next_puzzle(&mut self.model) {
            return self.say(sentences([round.result(), say!("line-practice-is-over")]));
        }
        self.prompt = Prompt::Puzzle(round);
    }

    /// Sets which moves the coach holds back. With no `choice`, only says which it does.
    pub(super) fn set_warnings(&mut self, choice: &str) {
        match choice.parse() {
            Ok(warn) if warn == Warn::Off || self.model.require_help() => {
                self.model.choose_warnings(warn);
            }
            Ok(_) => {}
            Err(_) => {
                let now = learning::warnings(self.model.warnings());
                self.say(sentences([now, say!("line-name-warnings")]));
            }
        }
    }

    /// Sets the level, if `choice` names one, and says what it is.
    pub(super) fn set_level(&mut self, choice: &str) {
        let chosen = choice.parse::<LevelChoice>();
        if let Ok(chosen) = chosen {
            self.model.set(Setting::Level, chosen.position());
        }
        self.wait(Model::list_games);
        self.say_level();
        if chosen.is_err() {
            self.say(say!("line-name-a-level"));
        }
    }

    pub(super) fn read_progress(&mut self) {
        let Some(games) = self.wait(Model::list_games) else { return };
        self.say_level();
        self.review_all(&games.recent_unreviewed_at(self.model.level().level()));
        let Some(games) = self.wait(Model::list_games) else { return };
        let Some(costliest) = CostliestHabit::of(&games.reviews, &games.games, Rules::default())
        else {
            return self.say(say!("line-no-habit-yet"));
        };
        let habit = learning::habit(costliest.habit);
        self.say(say!("line-habit", habit = habit, trend = learning::trend(&costliest)));
        if let Some(id) = LessonId::teaching(costliest.habit) {
            self.say(sentences([id.lesson().rule.to_string(), lesson_pointer(id)]));
        }
    }

    /// Offers a lesson or the coach's warnings, if the game that has just ended calls for either.
    pub(super) fn invite(&mut self) {
        let Some(list) = self.wait(Model::list_games) else { return };
        match self.model.invitation(&list) {
            Some(Invitation::FirstLesson) => self.say(say!("line-offer-first-lesson")),
            Some(Invitation::PlayWithCoach) => self.say(say!("line-offer-coach")),
            None => {}
        }
    }

    fn say_level(&mut self) {
        let level = self.model.level();
        let name = learning::level_label(level.level());
        self.say(say!("line-level", level = name, source = learning::about_level(level)));
    }

    /// Has the coach review `games`, and keeps each result.
    fn review_all(&mut self, games: &[GameId]) {
        if !games.is_empty() {
            self.say(say!("line-looking-through-games"));
        }
        for &id in games {
            if self.has_quit {
                return;
            }
            let Some(game) = self.wait(|model| model.read_game(id)) else { continue };
            // A coach that has failed would fail on the other games too.
            if self.wait(|model| model.review(&game, ReviewUse::Learning)).is_none() {
                return;
            }
        }
    }
}

/// Says what to type for the lesson `id`.
pub(super) fn lesson_pointer(id: LessonId) -> String {
    say!("line-type-lesson", number = id.number())
}
