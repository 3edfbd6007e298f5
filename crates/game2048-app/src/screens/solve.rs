//! The offer to solve a small board, with its cost. Leaving the page stops the solve.

use game2048_ai::needs_solution;
use game2048_assets::say;
use game2048_core::Rules;

use super::{Event, Next, Screen};
use crate::{
    Announcement, CoachReply, CoachTask, Command,
    context::Context,
    scene::{Body, Button, Control, Part, Row},
    words::{self, Percent, SizeName},
};

struct Solve {
    rules: Rules,
    /// How far it is; `None` until the player agrees.
    percent: Option<Percent>,
}

pub fn open(rules: Rules) -> Next {
    if !needs_solution(rules.size()) {
        return Next::Notify(say!("message-cannot-be-solved"));
    }
    Next::push(Solve { rules, percent: None })
}

impl Screen for Solve {
    fn body(&self, _: &Context) -> Body {
        let size = self.rules.size();
        let mut parts = vec![Part::text(words::coach::solving_cost(size, SizeName(size)))];
        match self.percent {
            // Enter opened this page, so a second Enter must not start the work.
            None => parts.push(Part::Buttons(vec![
                Button::new(say!("label-not-now"), Command::Back).main(),
                Button::new(say!("label-solve"), Command::Confirm),
            ])),
            Some(percent) => parts.extend([
                Part::rows(vec![
                    Row::new(say!("label-solving")).control(Control::Progress(percent)),
                ]),
                Part::Buttons(vec![Button::new(say!("label-cancel"), Command::Back)]),
            ]),
        }
        Body::page(say!("label-exact-hints"), parts)
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        match event {
            Event::Command(Command::Confirm) if self.percent.is_none() => {
                self.percent = Some(Percent(0));
                vec![Next::FocusOn(Command::Back), Next::Coach(CoachTask::Solve(self.rules))]
            }
            Event::Coach(CoachReply::Progress(percent)) => {
                self.percent = Some(percent);
                vec![Next::Announce(Announcement::Progress(percent))]
            }
            Event::Coach(CoachReply::Solved) => {
                vec![Next::Pop, Next::Notify(say!("message-solved"))]
            }
            Event::Coach(CoachReply::Failed(_)) => vec![Next::Pop],
            _ => Vec::new(),
        }
    }
}
