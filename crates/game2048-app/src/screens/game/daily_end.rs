//! What the end of a daily game adds: the streak, and the par on the same tiles.

use std::mem;

use game2048_assets::{capitalised, say};
use game2048_profile::Daily;

use crate::{
    model::{Model, Pending},
    screens::today::LiveToday,
};

pub struct DailyEnd {
    day: Daily,
    has_surveyed: bool,
    pub figures: LiveToday,
    par: Par,
}

enum Par {
    Unknown,
    /// The par, in words.
    Known(String),
    /// The coach has failed, and is not asked again.
    Failed,
}

impl DailyEnd {
    pub fn new(day: Daily) -> DailyEnd {
        DailyEnd { day, has_surveyed: false, figures: LiveToday::default(), par: Par::Unknown }
    }

    /// Keeps the figures up to date, and asks an idle coach for the par.
    pub fn tick(&mut self, model: &mut Model) -> Option<Pending<String>> {
        if !mem::replace(&mut self.has_surveyed, true) {
            model.survey();
        }
        self.figures.refresh_if_stale(model);
        let is_idle = model.has_coach(model.game().rules().size())
            && model.requests.coach_progress().is_none();
        // The list of games gives the player's level, so the par waits for it.
        let is_due = matches!(self.par, Par::Unknown) && self.figures.today.is_some();
        (is_idle && is_due).then(|| model.par_of(self.day))
    }

    pub fn take_par(&mut self, par: Option<String>, model: &mut Model) {
        if let Some(par) = &par {
            model.announce(capitalised(par));
        }
        self.par = par.map_or(Par::Failed, Par::Known);
    }

    /// The notes to add to the sheet of the end.
    pub fn notes(&self, model: &Model) -> Vec<String> {
        let mut notes = Vec::new();
        if let Some(today) = &self.figures.today {
            notes.extend(today.streak());
            notes.push(if today.is_played() {
                say!("message-next-daily-at", time = today.next_time(model.time_zone))
            } else {
                say!("message-todays-is-waiting")
            });
        }
        if let Par::Known(par) = &self.par {
            notes.push(par.clone());
        }
        notes
    }
}
