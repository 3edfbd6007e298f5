//! How the game's screen follows a change to the game.

use super::{Cheers, DailyEnd, GameScreen, Outcome, counts_as_a_win};
use crate::{
    context::Context,
    scene::animation::{Animation, Motion},
    screens::{GameChange, Next},
};

impl GameScreen {
    fn renew_daily_end(&mut self, context: &Context) {
        self.past_daily_end = self.daily_end.take().or(self.past_daily_end.take());
        self.daily_end = DailyEnd::of(context);
        if let Some(end) = &mut self.daily_end
            && let Some(earlier) = self.past_daily_end.take()
        {
            end.inherit(earlier);
        }
    }

    pub(super) fn show_change(&mut self, change: GameChange, context: &Context) -> Vec<Next> {
        let animate =
            |motion| Animation::start(motion, context.preferences.settings.animation, context.now);
        if let GameChange::Blocked(direction) = change {
            self.animation = animate(Motion::Blocked(direction));
            return Vec::new();
        }
        self.forget_position();
        self.has_just_come = matches!(change, GameChange::Switched);
        let earlier = std::mem::replace(&mut self.outcome, Outcome::of(None, context));
        self.renew_daily_end(context);
        let mut next = Vec::new();
        match change {
            GameChange::Moved(moved) => {
                self.animation = animate(Motion::Move(moved.turn));
                let lingering = earlier.and_then(|win| win.lingering(context.now));
                self.outcome = Outcome::of(Some(moved), context).or(lingering);
                next.push(Next::Sound(self.cheers.greet(moved, context)));
                // The key that ended the game must not go on to move the sheet's focus.
                next.extend(context.game().is_over().then_some(Next::SpendKey));
                next.extend(
                    (moved.is_first_win && counts_as_a_win(context)).then_some(Next::Survey),
                );
            }
            // A win does not stop the coach.
            GameChange::CoachMoved(count, last) => {
                self.animation = Animation::STILL;
                if self.autoplay.is_slow_enough_to_show() {
                    self.animation = animate(Motion::Move(last.turn));
                    next.push(Next::Sound(self.cheers.greet(last, context)));
                }
                self.autoplay.note_moves(count, context);
                next.extend(self.autoplay.ask_if_due(context));
            }
            GameChange::Undone(turn) => {
                self.animation = animate(Motion::Undo(turn));
                self.cheers.celebration = Default::default();
            }
            GameChange::Switched => {
                self.animation = animate(Motion::Deal);
                self.cheers = Cheers::new(context);
                self.autoplay.stop();
                // A hint would make this game assisted, and it was asked for in another.
                self.is_hint_owed = false;
            }
            GameChange::Blocked(_) => {}
        }
        next
    }
}
