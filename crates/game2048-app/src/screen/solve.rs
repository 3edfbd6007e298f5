//! The offer to solve a small board, with its cost. Leaving the page stops the solve.

use game2048_ai::needs_solution;
use game2048_core::Rules;

use super::{Event, Next, Screen};
use crate::{
    Announcement, CoachReply, CoachTask, Command,
    context::Context,
    scene::{Body, Row},
    words::{self, Label, Message, Percent},
};

struct Solve {
    rules: Rules,
    /// How far it is; `None` until the player agrees.
    percent: Option<Percent>,
}

pub fn open(rules: Rules) -> Next {
    if !needs_solution(rules.size()) {
        return Next::Notify(Message::CannotBeSolved);
    }
    Next::push(Solve { rules, percent: None })
}

impl Screen for Solve {
    fn body(&self, _: &Context) -> Body {
        let cost = Row::text(words::coach::solving_cost(self.rules.size()));
        let rows = match self.percent {
            // Enter opened this page, so a second Enter must not start the work.
            None => vec![
                cost,
                Row::action(Label::NotNow, Command::Back),
                Row::action(Label::Solve, Command::Confirm),
            ],
            Some(percent) => vec![
                cost,
                Row::pair(Label::Solving, percent),
                Row::action(Label::Cancel, Command::Back),
            ],
        };
        Body::page(Label::ExactHints, rows)
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        match event {
            Event::Command(Command::Confirm) if self.percent.is_none() => {
                self.percent = Some(Percent(0));
                vec![Next::Coach(CoachTask::Solve(self.rules))]
            }
            Event::Coach(CoachReply::Progress(percent)) => {
                self.percent = Some(percent);
                vec![Next::Announce(Announcement::Progress(percent))]
            }
            Event::Coach(CoachReply::Solved) => {
                vec![Next::Pop, Next::Notify(Message::Solved(self.rules.size()))]
            }
            Event::Coach(CoachReply::Failed(_)) => vec![Next::Pop],
            _ => Vec::new(),
        }
    }
}
