//! The commands that involve the coach.

use std::mem;

use game2048_assets::{capitalised, say, sentences};

use super::{AdviceGiven, ConsoleEvent, Dialogue, learning::lesson_pointer};
use crate::{
    LessonId,
    model::{Model, ReviewUse},
    words::{self, Moves, Percent, coach::Finding, spoken},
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
        let rules = self.model.game().rules();
        let Some(hint) = self.wait(|model| model.hint(board, rules)) else { return };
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

    /// Says the par on a finished daily game's tiles.
    pub(super) fn compare(&mut self) {
        let Some(day) = self.model.finished_daily() else {
            return self.say(say!("message-nothing-to-compare"));
        };
        if let Some(par) = self.wait(|model| model.par_of(day)) {
            self.say(capitalised(&par));
        }
    }

    pub(super) fn read_review(&mut self) {
        let saved = self.model.saved_game().clone();
        if !self.model.require_moves_to_review(&saved) {
            return;
        }
        let Some(review) = self.wait(|model| model.review(&saved, ReviewUse::Reading)) else {
            return;
        };
        self.say(words::coach::spoken_review(&review, saved.game().board()));
        let findings = Finding::all_in(&review, saved.game().board());
        if let Some(blamed) = findings.iter().find(|finding| finding.blames_a_move()) {
            let before = blamed.moves_before();
            self.say(say!("line-retry-before", number = blamed.number, before = before));
        }
        if let Some(id) = review.next_habit.and_then(LessonId::teaching) {
            self.say(lesson_pointer(id));
        }
    }

    /// Reads the position before the move with this `number`, with its grades, as a replay shows it.
    pub(super) fn analyse_move(&mut self, number: Option<usize>) {
        let game = self.model.game();
        let rules = game.rules();
        let count = game.move_count();
        let Some(turn) = number.and_then(|number| game.turns().nth(number.checked_sub(1)?)) else {
            return self.say(match count {
                0 => say!("message-nothing-to-review"),
                _ => say!("line-name-a-played-move", count = count),
            });
        };
        let Some(list) = self.wait(Model::list_games) else { return };
        let hint = if !list.positions_in_play().contains(&turn.before) {
            self.wait(|model| model.analyse(turn.before, rules))
        } else if self.model.require_help() {
            self.wait(|model| model.hint(turn.before, rules))
        } else {
            None
        };
        let Some(hint) = hint else { return };
        self.say(spoken::board(turn.before));
        self.say(words::coach::grades(&hint.advice));
        self.say(sentences(words::coach::comment(&hint.advice, turn.direction)));
    }
}
