//! What the game's screen asks of the coach, and what it does with the answers.

use super::{GameScreen, Warning, is_followed};
use crate::{
    Announcement, CoachReply, CoachStatus, CoachTask, Command, Frontend,
    context::Context,
    screens::{Next, Play},
};

impl GameScreen {
    pub(super) fn ask_for_hint(&mut self, context: &Context) -> Next {
        self.has_asked = true;
        Next::Coach(CoachTask::Hint(context.game().board(), context.game().rules()))
    }

    /// Asks for the hint that is owed, or that a followed game gets at each position.
    pub(super) fn ask_if_hint_is_due(&mut self, context: &Context) -> Option<Next> {
        let can_hint = context.allows_help() && !context.game().is_over();
        if !can_hint || context.coach == CoachStatus::Unreachable {
            self.is_hint_owed = false;
        }
        // The line mode asks when it is ready to say the answer.
        let is_automatic = is_followed(context) && context.platform.frontend != Frontend::Lines;
        let is_wanted = can_hint && (self.is_hint_owed || is_automatic);
        let is_due = !self.has_asked && !self.autoplay.is_running();
        (is_wanted && is_due).then(|| self.ask_for_hint(context))
    }

    pub(super) fn start_autoplay(
        &mut self,
        moves: Option<usize>,
        context: &Context,
    ) -> Option<Next> {
        self.outcome = None;
        self.is_hint_owed = false;
        self.forget_position();
        self.autoplay.start(moves, context.now);
        self.autoplay.ask_if_due(context)
    }

    pub(super) fn hear_coach(&mut self, reply: CoachReply, context: &Context) -> Vec<Next> {
        if let Some(end) = &mut self.daily_end {
            let moves = if let CoachReply::Moves(moves) = reply { moves } else { Vec::new() };
            return Vec::from_iter(end.hear(&moves));
        }
        if let Warning::Checking(direction) = self.warning {
            let advice =
                if let CoachReply::Hint(hint) = &reply { Some(&hint.advice) } else { None };
            return self.warning.on_answer(direction, advice, context);
        }
        self.is_hint_owed = false;
        match reply {
            CoachReply::Hint(hint) => {
                self.hint = Some(hint.clone());
                self.warning = Warning::None;
                let mut next = vec![Next::Play(Play::NoteHint(context.game().board()))];
                // In a followed game the hint came unasked, so a notice may be unread.
                if !is_followed(context) {
                    next.push(Next::Run(Command::Dismiss));
                }
                next.push(Next::Announce(Announcement::Hint(hint)));
                next
            }
            CoachReply::Moves(moves) if !moves.is_empty() => {
                vec![Next::Play(Play::CoachMoves(moves))]
            }
            _ => {
                self.autoplay.stop();
                Vec::new()
            }
        }
    }
}
