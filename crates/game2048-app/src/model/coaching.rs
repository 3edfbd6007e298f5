//! Operations that need the coach: hints, warnings, autoplay, reviews and solving.

use game2048_ai::{Basis, Grade, Review, Verdict, needs_solution};
use game2048_assets::{message, say};
use game2048_core::{Board, Direction, Game, Rules};
use game2048_profile::{GameId, Reviewed, SavedGame, settings::Switch};

use super::{Model, requests::Pending};
use crate::{CoachReply, CoachStatus, CoachTask, Hint, storage::Query, words};

/// The coach's objection to a move that loses.
pub struct Warning {
    pub losing: Verdict,
    pub text: String,
}

impl Model {
    /// Grades the moves on `board`. Once the answer has come, it counts as help with that board.
    pub fn hint(&mut self, board: Board) -> Pending<Hint> {
        self.ask_about(board, Some)
    }

    fn ask_about<T: 'static>(
        &mut self,
        board: Board,
        then: impl FnOnce(Hint) -> Option<T> + 'static,
    ) -> Pending<T> {
        self.ask_coach(CoachTask::Hint(board, self.rules_for(board)), move |model, reply| {
            let CoachReply::Hint(hint) = reply else { return None };
            model.games.note_hint(board);
            then(hint)
        })
    }

    /// Has the coach look at a move before it is played. Returns `None` if the settings do not ask
    /// for that, the coach is not loaded, or the move is blocked. The coach's silence counts as
    /// help, just as its warning does.
    pub fn check_move(&mut self, direction: Direction) -> Option<Pending<Warning>> {
        let is_on = self.allows_help() && self.preferences.settings.warn == Switch::On;
        // A download that has failed is not tried again at every move.
        if is_on && self.requests.coach_status == CoachStatus::Absent {
            self.fetch_coach();
        }
        if !is_on || !self.has_coach() || !self.game().legal_moves().contains(direction) {
            return None;
        }
        let warning = self.ask_about(self.game().board(), move |Hint { advice, .. }| {
            let losing = *advice.on(direction).filter(|verdict| verdict.grade == Grade::Loses)?;
            Some(Warning { losing, text: words::coach::warning(&advice, &losing) })
        });
        self.requests.hold_input_for_coach();
        Some(warning)
    }

    /// Asks for the next moves of `game`: one at least, `most` at most, and as many as are quick.
    pub(super) fn ask_for_moves<T: 'static>(
        &mut self,
        game: Game,
        most: usize,
        then: fn(&mut Model, &[Direction]) -> T,
    ) -> Pending<T> {
        self.ask_coach(CoachTask::Play(Box::new(game), most), move |model, reply| match reply {
            CoachReply::Moves(moves) if !moves.is_empty() => Some(then(model, &moves)),
            _ => None,
        })
    }

    /// Has the coach play up to `most` moves, in its copy of the game. The result says how many.
    pub fn autoplay(&mut self, most: usize) -> Pending<usize> {
        // The copy is made at the coach's first move, and draws other tiles than this game would.
        // Further moves that were chosen here would be for boards that never come.
        let most = if self.saved_game().copy_of().is_some() { most } else { 1 };
        // Without its past, a long game is as quick to hand over as a new one.
        self.ask_for_moves(self.game().without_past(), most, |model, moves| {
            model.play_for_coach(moves);
            moves.len()
        })
    }

    /// Whether `saved` has a move to review. If it has none, the player is told.
    pub fn require_moves_to_review(&mut self, saved: &SavedGame) -> bool {
        self.require(saved.game().move_count() > 0, message!("message-nothing-to-review"))
    }

    /// Reviews a game, and keeps the result for the statistics.
    pub fn review(&mut self, saved: &SavedGame) -> Pending<Review> {
        self.last_reviewed = Some(saved.id());
        self.judge(saved.game(), saved.review_id())
    }

    /// Reviews a game. The result is kept for the statistics only if there is an id to `keep_as`.
    pub fn judge(&mut self, game: &Game, keep_as: Option<GameId>) -> Pending<Review> {
        let rules = game.rules();
        self.ask_coach(CoachTask::Review(Box::new(game.clone())), move |model, reply| {
            let CoachReply::Review(review) = reply else { return None };
            if let Some(id) = keep_as.filter(|_| review.basis != Basis::Unfamiliar) {
                model.keep_review(id, rules, review.clone());
            }
            Some(review)
        })
    }

    fn keep_review(&mut self, id: GameId, rules: Rules, review: Review) {
        let query = Query::new(move |storage| {
            let reasons = review.reasons.iter().map(|(kind, &count)| (kind.name().into(), count));
            let reasons = reasons.collect();
            let kept =
                Reviewed { id, rules, time: storage.now, accuracy: review.accuracy, reasons };
            let result = storage.saver.home().keep_review(kept);
            result.map_err(|problem| problem.so(message!("consequence-review-is-left-out")))
        });
        self.ask_in_background(query, |_, ()| {});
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
