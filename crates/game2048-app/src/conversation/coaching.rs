//! The commands that involve the coach.

use std::mem;

use game2048_ai::Review;
use game2048_assets::{capitalised, say, sentences};

use super::{AdviceGiven, ConsoleEvent, Dialogue, Prompt, request::Request};
use crate::{
    model::Practice,
    words::{self, Moves, Percent},
};

impl Dialogue<'_> {
    pub(super) fn hint(&mut self) {
        if self.model.game().is_over() {
            return self.say(say!("coach-no-move"));
        }
        if !self.model.require_help() {
            return;
        }
        let board = self.model.game().board();
        let Some(hint) = self.wait(|model| model.hint(board)) else { return };
        self.advice = AdviceGiven::Hint;
        self.say(words::coach::hint(&hint));
        if hint.can_be_solved && !mem::replace(&mut self.has_offered_solve, true) {
            let cost = words::coach::solving_cost(board.size(), board.size());
            self.say(sentences([cost, say!("line-type-solve")]));
        }
    }

    /// Solves the board, and says how far that is at every tenth. Ctrl-C cancels only the solve.
    pub(super) fn solve(&mut self) {
        if !self.model.require_solvable() {
            return;
        }
        self.model.solve();
        let mut said = Percent(0);
        while let Some(Percent(percent)) = self.model.requests.coach_progress() {
            let tenth = Percent(percent - percent % 10);
            if mem::replace(&mut said, tenth) < tenth {
                self.say(say!("line-solving", percent = tenth));
            }
            self.flush();
            match self.console.wait(false) {
                ConsoleEvent::Reply(reply) => self.model.receive(reply),
                ConsoleEvent::Interrupt => {
                    self.model.cancel_coach();
                    self.say(say!("line-solve-is-cancelled"));
                }
                ConsoleEvent::Line(..) | ConsoleEvent::Quit => {
                    self.model.cancel_coach();
                    self.has_quit = true;
                }
            }
        }
    }

    pub(super) fn autoplay(&mut self, count: usize) {
        let mut played = 0;
        while played < count && !self.model.game().is_over() {
            let Some(more) = self.wait(|model| model.autoplay(count - played)) else { break };
            played += more;
        }
        let score = self.model.game().score();
        self.say(say!("line-coach-played", moves = Moves(played as u64), score = score));
        self.describe_position();
    }

    /// Has the coach play a finished daily game's tiles, and says its score.
    pub(super) fn compare(&mut self) {
        let Some(day) = self.model.finished_daily() else {
            return self.say(say!("message-nothing-to-compare"));
        };
        loop {
            if let Some(result) = self.model.coachs_result_of(day) {
                return self.say(capitalised(&result));
            }
            if self.wait(|model| model.continue_coachs_game_of(day)).is_none() {
                return;
            }
        }
    }

    pub(super) fn read_review(&mut self) {
        if let Some(review) = self.review() {
            self.say(words::coach::review(&review, self.model.game().rules().size()));
        }
    }

    pub(super) fn practise(&mut self) {
        let Some(review) = self.review() else { return };
        let Some(practice) = Practice::of(&review, &mut self.model) else { return };
        practice.pose(&mut self.model);
        self.say(say!("line-how-to-answer"));
        self.prompt = Prompt::Puzzle(practice);
    }

    pub(super) fn answer_puzzle(&mut self, mut practice: Practice, request: Request) {
        let goes_on = match request {
            Request::Move(direction) => {
                let is_legal = practice.choose(direction, &mut self.model);
                !is_legal || practice.next_puzzle(&mut self.model)
            }
            Request::Skip => practice.next_puzzle(&mut self.model),
            Request::Back => return self.say(say!("line-practice-is-over")),
            _ => {
                self.say(say!("line-how-to-answer"));
                true
            }
        };
        if goes_on {
            self.prompt = Prompt::Puzzle(practice);
        }
    }

    fn review(&mut self) -> Option<Review> {
        let saved = self.model.saved_game().clone();
        if !self.model.require_moves_to_review(&saved) {
            return None;
        }
        self.wait(|model| model.review(&saved))
    }
}
