//! What the end of a daily game adds: the coach's score on the same tiles, and the streak.

use std::mem;

use game2048_assets::{capitalised, say};
use game2048_core::{Direction, Game};
use game2048_profile::Daily;

use crate::{
    Announcement, CoachTask, Frontend, GameList, Wake,
    context::Context,
    screens::{Next, daily::Today},
    words::Grouped,
};

pub struct DailyEnd {
    /// The coach's game, as far as it has come.
    coachs: Game,
    coach: Coach,
    has_surveyed: bool,
    /// `None` until the storage has answered.
    today: Option<Today>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Coach {
    /// It is to be asked for its next moves.
    Due,
    Thinking,
    /// It has finished or failed, or the line mode has yet to ask.
    Idle,
}

impl DailyEnd {
    /// If the game on screen is a daily one that is over.
    pub fn of(context: &Context) -> Option<DailyEnd> {
        let daily = context.games.current().daily().filter(|_| context.game().is_over());
        // The line mode would have to wait for the answer.
        let is_asked = context.platform.frontend != Frontend::Lines;
        let coach = if is_asked { Coach::Due } else { Coach::Idle };
        Some(DailyEnd { coachs: daily.map(Daily::game)?, coach, has_surveyed: false, today: None })
    }

    /// Takes over the coach's game from an `earlier` end of the same day's.
    pub fn inherit(&mut self, earlier: DailyEnd) {
        if earlier.coachs.seed() == self.coachs.seed() {
            self.coachs = earlier.coachs;
        }
    }

    pub fn compare(&mut self) -> Option<Next> {
        self.coach = Coach::Due;
        self.ask_if_due()
    }

    /// The coach's task is dropped when a page opens.
    pub fn ask_again(&mut self) {
        if self.coach == Coach::Thinking {
            self.coach = Coach::Due;
        }
    }

    pub fn tick(&mut self, context: &Context) -> Vec<Next> {
        let can_ask = context.has_coach();
        let mut next = Vec::from_iter(can_ask.then(|| self.ask_if_due()).flatten());
        next.extend((!mem::replace(&mut self.has_surveyed, true)).then_some(Next::Survey));
        next.extend(self.today.as_mut().and_then(|today| today.refresh_if_stale(context.now)));
        next
    }

    fn ask_if_due(&mut self) -> Option<Next> {
        if self.coach != Coach::Due {
            return None;
        }
        if self.coachs.is_over() {
            self.coach = Coach::Idle;
            let score = say!("message-coach-scored", score = Grouped(self.coachs.score()));
            return Some(Next::Announce(Announcement::Said(capitalised(&score.to_string()))));
        }
        self.coach = Coach::Thinking;
        Some(Next::Coach(CoachTask::Play(Box::new(self.coachs.without_past()), usize::MAX)))
    }

    /// Takes the coach's answer, which has no `moves` if it failed.
    pub fn hear(&mut self, moves: &[Direction]) -> Option<Next> {
        moves.iter().for_each(|&direction| _ = self.coachs.play(direction));
        self.coach = if moves.is_empty() { Coach::Idle } else { Coach::Due };
        self.ask_if_due()
    }

    pub fn take_survey(&mut self, list: &GameList, context: &Context) {
        self.today = Some(Today::new(list, context.now));
    }

    pub fn wake(&self) -> Wake {
        self.today.as_ref().map_or(Wake::Never, Today::wake)
    }

    /// For the sheet.
    pub fn notes(&self, context: &Context) -> Vec<String> {
        let mut notes = Vec::from_iter(self.today.as_ref().and_then(Today::streak));
        notes.extend(self.today.as_ref().map(Today::what_is_next));
        let score = Grouped(self.coachs.score());
        match self.coach {
            _ if self.coachs.is_over() => notes.push(say!("message-coach-scored", score = score)),
            _ if !context.has_coach() => {}
            Coach::Due | Coach::Thinking => notes.push(say!("message-coach-is-at", score = score)),
            Coach::Idle => {}
        }
        notes.iter().map(String::clone).collect()
    }
}
