//! The coach that is on during play: it holds back a move that loses, once.

use std::time::Duration;

use game2048_ai::{Advice, Grade, Verdict};
use game2048_core::Direction;
use game2048_profile::settings::Switch;

use crate::{
    Announcement, CoachStatus, CoachTask, Frontend,
    context::Context,
    screens::{Next, Play},
    words,
};

/// For this long, moves are taken to have been on their way before the warning was seen.
const TO_NOTICE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub enum Warning {
    #[default]
    None,
    /// The coach is looking at this move, and input waits.
    Checking(Direction),
    Shown {
        losing: Verdict,
        text: String,
        at: Duration,
    },
}

impl Warning {
    /// What follows when the player moves.
    pub fn on_move(&mut self, direction: Direction, context: &Context) -> Vec<Next> {
        let game = context.game();
        let is_on = context.allows_help() && context.preferences.settings.warn == Switch::On;
        let has_screen = context.platform.frontend != Frontend::Lines;
        let play = Next::Play(Play::Move(direction));
        match self {
            Warning::Shown { at, .. } if has_screen && context.now < *at + TO_NOTICE => Vec::new(),
            Warning::Shown { losing, .. } if losing.direction == direction => vec![play],
            // No move waits for a download, and one that has failed is not tried at every move.
            _ if is_on && !context.has_coach() => match context.coach {
                CoachStatus::Absent => vec![play, Next::FetchCoach],
                _ => vec![play],
            },
            _ if is_on && game.legal_moves().contains(direction) => {
                *self = Warning::Checking(direction);
                vec![Next::CoachFirst(CoachTask::Hint(game.board(), game.rules()))]
            }
            _ => vec![play],
        }
    }

    /// Plays the move that was being checked, or warns. With no `advice`, the coach has failed.
    pub fn on_answer(
        &mut self,
        direction: Direction,
        advice: Option<&Advice>,
        context: &Context,
    ) -> Vec<Next> {
        *self = Warning::None;
        let play = Next::Play(Play::Move(direction));
        let Some(advice) = advice else { return vec![play] };
        // The coach's silence is help too.
        let mut next = vec![Next::Play(Play::NoteHint(advice.board))];
        match advice.on(direction).filter(|verdict| verdict.grade == Grade::Loses) {
            Some(&losing) => {
                let text = words::coach::warning(advice, &losing);
                next.extend([Next::SpendKey, Next::Announce(Announcement::Said(text.clone()))]);
                *self = Warning::Shown { losing, text, at: context.now };
            }
            None => next.push(play),
        }
        next
    }
}
