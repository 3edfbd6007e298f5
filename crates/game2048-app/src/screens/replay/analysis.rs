//! The replay as an analysis board: the coach grades whichever position is paused on.

use game2048_ai::Advice;
use game2048_assets::{say, sentences};
use game2048_core::{Board, Direction};

use super::{Mistakes, Replay};
use crate::{
    Hint,
    model::{Model, ReviewUse},
    screens::screen::{Context, Screen},
    words,
};

#[derive(Default)]
pub struct Analysis {
    /// The positions whose grades would be help in a game. `None` until the storage has said.
    pub positions_in_play: Option<Vec<Board>>,
    /// The board that the coach was last asked about.
    pub asked_about: Option<Board>,
    /// The coach's last answer, which may be for a board that is no longer shown.
    advice: Option<Advice>,
}

impl Replay {
    /// The grades of the position shown. While the replay plays there are none, since they would
    /// only flicker past.
    pub(super) fn advice(&self) -> Option<&Advice> {
        let advice = self.analysis.advice.as_ref().filter(|_| self.next_step.is_none());
        advice.filter(|advice| advice.board == self.game.board())
    }

    /// The move that was played from the position shown.
    pub(super) fn next_move(&self) -> Option<Direction> {
        self.original.game().moves().get(self.position()).copied()
    }

    /// What the coach says of that move, or of the position if no move was played from it.
    fn comment(&self, advice: &Advice) -> Vec<String> {
        match self.next_move() {
            Some(played) => words::coach::comment(advice, played),
            None => words::coach::explanation(advice),
        }
    }

    /// The comment's first sentence, and the better move if there is one. That mostly fits on one
    /// line, so that the board keeps its size from step to step.
    pub(super) fn brief_comment(&self, advice: &Advice) -> String {
        let best = advice.best().map(|best| best.direction);
        let better = best.filter(|&best| self.next_move().is_some_and(|played| played != best));
        let better =
            better.map(|direction| say!("coach-best-is", direction = words::with_arrow(direction)));
        sentences(self.comment(advice).into_iter().take(1).chain(better))
    }

    /// Whether the grades of the position shown would be a hint, since a game still stands there.
    fn is_in_play(&self) -> bool {
        let positions = self.analysis.positions_in_play.as_deref().unwrap_or_default();
        self.next_move().is_none() || positions.contains(&self.game.board())
    }

    /// Whether the grades come only if the player asks: they would be help, or take a download.
    pub(super) fn offers_grades(&self, model: &Model) -> bool {
        let needs_asking = if self.is_in_play() {
            model.allows_help()
        } else {
            !model.has_coach(self.game.rules().size())
        };
        needs_asking && self.next_step.is_none() && !self.game.is_over() && self.advice().is_none()
    }

    /// Acts on the player's request for the grades.
    pub(super) fn give_grades(&mut self, cx: &mut Context) {
        self.pause();
        if !self.is_in_play() {
            cx.fetch_coach(self.game.rules().size());
        } else if !self.game.is_over() && cx.require_help() {
            let hint = cx.hint(self.game.board(), self.game.rules());
            Self::on_answer(cx, hint, Self::take_hint);
        }
    }

    /// Gives an idle coach its next task: to find the game's mistakes, or else to grade the position.
    pub(super) fn keep_coach_busy(&mut self, cx: &mut Context) {
        if !cx.has_coach(self.game.rules().size()) || cx.requests.coach_progress().is_some() {
            return;
        }
        let board = self.game.board();
        let is_free = self.analysis.positions_in_play.is_some() && !self.is_in_play();
        if self.mistakes == Mistakes::ToBeFound {
            let review = cx.review(&self.original, ReviewUse::Marks);
            Self::on_answer(cx, review, |replay, review, _| {
                replay.moments.mistakes = review.map(|review| review.mistakes).unwrap_or_default();
                replay.mistakes = Mistakes::Settled;
            });
        } else if is_free && self.next_step.is_none() && self.analysis.asked_about != Some(board) {
            self.analysis.asked_about = Some(board);
            let hint = cx.analyse(board, self.game.rules());
            Self::on_answer(cx, hint, Self::take_hint);
        }
    }

    fn take_hint(&mut self, hint: Option<Hint>, cx: &mut Context) {
        self.analysis.advice = hint.map(|hint| hint.advice);
        if let Some(advice) = self.advice() {
            cx.announce(sentences(self.comment(advice)));
        }
    }
}
