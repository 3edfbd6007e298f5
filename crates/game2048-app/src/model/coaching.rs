//! Operations that need the coach: hints, warnings, autoplay, reviews and solving.

use game2048_ai::{Basis, Review, Verdict, Weights, needs_solution};
use game2048_assets::{message, say};
use game2048_core::{Board, Direction, Rules};
use game2048_profile::{
    SavedGame,
    settings::{Setting, Warn},
};

use super::{Model, ReviewUse, requests::Pending};
use crate::{CoachReply, CoachStatus, CoachTask, Hint, PlayerLevel, words};

/// The coach's objection to a move.
pub struct Warning {
    pub held_back: Verdict,
    pub text: String,
}

impl Model {
    /// Grades the moves on `board`. Once the answer has come, it counts as help with that board.
    pub fn hint(&mut self, board: Board, rules: Rules) -> Pending<Hint> {
        self.ask_about(board, rules, Some)
    }

    fn ask_about<T: 'static>(
        &mut self,
        board: Board,
        rules: Rules,
        then: impl FnOnce(Hint) -> Option<T> + 'static,
    ) -> Pending<T> {
        self.ask_for_grades(board, rules, self.level(), move |model, hint| {
            model.games.note_hint(board);
            then(hint)
        })
    }

    /// Grades the moves on `board`. This does not count as help, so it is only for a board that is
    /// not among the [positions in play](super::GameList::positions_in_play).
    pub fn analyse(&mut self, board: Board, rules: Rules) -> Pending<Hint> {
        self.ask_for_grades(board, rules, self.level(), |_, hint| Some(hint))
    }

    pub(super) fn ask_for_grades<T: 'static>(
        &mut self,
        board: Board,
        rules: Rules,
        level: PlayerLevel,
        then: impl FnOnce(&mut Model, Hint) -> Option<T> + 'static,
    ) -> Pending<T> {
        self.ask_coach(CoachTask::Hint(board, rules, level), move |model, reply| {
            let CoachReply::Hint(hint) = reply else { return None };
            then(model, hint)
        })
    }

    /// Sets which moves the coach holds back, and tells the player.
    pub fn choose_warnings(&mut self, warn: Warn) {
        self.set(Setting::Warn, warn.position());
        self.notify(words::learning::warnings(warn));
        if warn != Warn::Off {
            self.fetch_coach(self.game().rules().size());
        }
    }

    /// Has the coach look at a move before it is played. Returns `None` if the settings do not ask
    /// for that, the coach is not loaded, or the move is blocked. The coach's silence counts as
    /// help, just as its warning does.
    pub fn check_move(&mut self, direction: Direction) -> Option<Pending<Warning>> {
        let warn = self.warnings();
        let is_on = warn != Warn::Off;
        let rules = self.game().rules();
        let size = rules.size();
        // A download that has failed is not tried again at every move.
        let is_untried = self.requests.coach_status == CoachStatus::Absent
            || self.coach_lacks(Weights::size_for(size));
        if is_on && is_untried && !self.has_coach(size) {
            self.fetch_coach(size);
        }
        if !is_on || !self.has_coach(size) || !self.game().legal_moves().contains(direction) {
            return None;
        }
        let warning = self.ask_about(self.game().board(), rules, move |Hint { advice, .. }| {
            let held_back =
                *advice.on(direction).filter(|verdict| warn.holds_back(verdict.grade))?;
            Some(Warning { held_back, text: words::coach::warning(&advice, &held_back) })
        });
        self.requests.hold_input_for_coach();
        Some(warning)
    }

    /// Has the coach play up to `most` moves, in its copy of the game. The result says how many.
    pub fn autoplay(&mut self, most: usize) -> Pending<usize> {
        // The copy is made at the coach's first move, and draws other tiles than this game would.
        // Further moves that were chosen here would be for boards that never come.
        let most = if self.saved_game().copy_of().is_some() { most } else { 1 };
        // Without its past, a long game is as quick to hand over as a new one.
        let game = Box::new(self.game().without_past());
        self.ask_coach(CoachTask::Play(game, most), |model, reply| match reply {
            CoachReply::Moves(moves) if !moves.is_empty() => {
                model.play_for_coach(&moves);
                Some(moves.len())
            }
            _ => None,
        })
    }

    /// Whether `saved` has a move to review. If it has none, the player is told.
    pub fn require_moves_to_review(&mut self, saved: &SavedGame) -> bool {
        self.require(saved.game().move_count() > 0, message!("message-nothing-to-review"))
    }

    /// Reviews a game, and keeps the result for statistics and puzzles unless the coach moved in it.
    /// An opened game counts as the player's, since they may have played it in another app.
    pub fn review(&mut self, saved: &SavedGame, purpose: ReviewUse) -> Pending<Review> {
        self.last_reviewed = Some(saved.id());
        let is_kept = purpose != ReviewUse::Marks && !saved.has_coach_moves();
        let id = saved.review_id();
        let rules = saved.game().rules();
        let task = CoachTask::Review(Box::new(saved.game().clone()), self.level());
        self.ask_coach(task, move |model, reply| {
            let CoachReply::Review(review) = reply else { return None };
            if is_kept {
                model.keep_puzzles(rules, &review, purpose);
            }
            if let Some(id) = id.filter(|_| is_kept && review.basis != Basis::Unfamiliar) {
                model.keep_review(id, rules, Review::clone(&review));
            }
            Some(*review)
        })
    }

    /// Whether the current game's board is one that can be solved. The player is told if it is not.
    pub fn require_solvable(&mut self) -> bool {
        let is_solvable = needs_solution(self.game().rules().size());
        self.require(is_solvable, message!("message-cannot-be-solved"))
    }

    /// Solves the current game's board, which makes its hints exact.
    pub fn solve(&mut self) -> Pending<()> {
        self.ask_coach(CoachTask::Solve(self.game().rules()), |model, _| {
            model.notify(say!("message-solved"));
            Some(())
        })
    }
}
