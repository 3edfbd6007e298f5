//! What the game's screen asks of the coach, and what it does with each answer.

use std::time::Duration;

use game2048_core::Direction;

use super::{GameScreen, HintState, SheetState};
use crate::{
    CoachStatus, Command, Hint,
    screens::screen::{Context, Screen},
    words,
};

/// For this long after a warning, moves are taken to have been on their way before it was seen.
const TIME_TO_NOTICE: Duration = Duration::from_millis(500);

impl GameScreen {
    /// Acts on the player's request for a hint.
    pub(super) fn give_hint(&mut self, cx: &mut Context) {
        if cx.require_help() && !cx.game().is_over() {
            self.sheet = SheetState::Closed;
            self.is_hint_owed |= !cx.has_coach(cx.game().rules().size());
            self.ask_for_hint(cx);
        }
    }

    /// Asks for the hint that is owed, or that a followed game gets at each position.
    pub(super) fn ask_if_hint_is_due(&mut self, cx: &mut Context) {
        let can_hint = cx.allows_help() && !cx.game().is_over();
        if !can_hint || cx.requests.coach_status == CoachStatus::Unreachable {
            self.is_hint_owed = false;
        }
        let is_wanted = can_hint && (self.is_hint_owed || cx.is_followed());
        if is_wanted && matches!(self.hint, HintState::NotAsked) {
            self.ask_for_hint(cx);
        }
    }

    fn ask_for_hint(&mut self, cx: &mut Context) {
        if self.hint().is_none() {
            self.hint = HintState::Asked;
        }
        let board = cx.game().board();
        let rules = cx.game().rules();
        let hint = cx.hint(board, rules);
        Self::on_answer(cx, hint, Self::show_hint);
    }

    fn show_hint(&mut self, hint: Option<Hint>, cx: &mut Context) {
        self.is_hint_owed = false;
        let Some(hint) = hint else { return };
        // In a followed game the hint came unasked, so a notice may be unread.
        if !cx.is_followed() {
            cx.run(Command::Dismiss);
        }
        cx.announce(words::coach::hint(&hint));
        self.hint = HintState::Given(hint);
    }

    /// Plays a move, unless the coach warns of it. The same move again overrules the warning.
    pub(super) fn play_unless_warned(&mut self, direction: Direction, cx: &mut Context) {
        if let SheetState::Warning(warning, shown_at) = &self.sheet {
            if cx.now < *shown_at + TIME_TO_NOTICE {
                return;
            }
            if warning.held_back.direction == direction {
                cx.play(direction);
                return;
            }
            self.sheet = SheetState::Closed;
        }
        let Some(check) = cx.check_move(direction) else {
            cx.play(direction);
            return;
        };
        Self::on_answer(cx, check, move |screen, warning, cx| match warning {
            Some(warning) => {
                cx.spend_key();
                cx.announce(warning.text.clone());
                screen.sheet = SheetState::Warning(warning, cx.now);
            }
            None => _ = cx.play(direction),
        });
    }

    /// At the end of a daily game, keeps its figures up to date, and asks for the par.
    pub(super) fn continue_daily_end(&mut self, cx: &mut Context) {
        let Some(par) = self.daily_end.as_mut().and_then(|end| end.tick(cx)) else { return };
        Self::on_answer(cx, par, |screen, par, cx| {
            if let Some(end) = &mut screen.daily_end {
                end.take_par(par, cx);
            }
        });
    }
}
