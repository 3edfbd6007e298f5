//! What the end of a daily game adds: the streak, and the coach's score on the same tiles.

use std::mem;

use game2048_assets::{capitalised, say};
use game2048_core::Game;
use game2048_profile::Daily;

use crate::{
    model::{Model, Pending},
    screens::countdown::LiveToday,
    words::{self, Grouped},
};

pub struct DailyEnd {
    day: Daily,
    has_surveyed: bool,
    pub figures: LiveToday,
    pub has_coach_failed: bool,
    has_announced_score: bool,
}

impl DailyEnd {
    pub fn new(day: Daily) -> DailyEnd {
        DailyEnd {
            day,
            has_surveyed: false,
            figures: LiveToday::default(),
            has_coach_failed: false,
            has_announced_score: false,
        }
    }

    /// Keeps the figures up to date, and asks an idle coach for its next moves.
    pub fn tick(&mut self, model: &mut Model) -> Option<Pending<()>> {
        if !mem::replace(&mut self.has_surveyed, true) {
            model.survey();
        }
        self.figures.refresh_if_stale(model);
        if let Some(result) = model.coachs_result_of(self.day) {
            if !mem::replace(&mut self.has_announced_score, true) {
                model.announce(capitalised(&result));
            }
            return None;
        }
        let is_idle = model.has_coach() && model.requests.coach_progress().is_none();
        (is_idle && !self.has_coach_failed).then(|| model.continue_coachs_game_of(self.day))
    }

    /// The notes to add to the sheet of the end.
    pub fn notes(&self, model: &Model) -> Vec<String> {
        let mut notes = Vec::new();
        if let Some(today) = &self.figures.today {
            notes.extend(today.streak());
            notes.push(if today.is_played() {
                say!("message-next-daily-in", time = words::countdown(today.next_in))
            } else {
                say!("message-todays-is-waiting")
            });
        }
        if let Some(result) = model.coachs_result_of(self.day) {
            notes.push(result);
        } else if model.has_coach() && !self.has_coach_failed {
            let score = model.coachs_game_of(self.day).map_or(0, Game::score);
            notes.push(say!("message-coach-is-at", score = Grouped(score)));
        }
        notes
    }
}
