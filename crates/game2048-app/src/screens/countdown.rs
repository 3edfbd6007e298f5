//! The daily games' figures, kept up to date while a screen counts down to the next game.

use std::time::Duration;

use crate::{
    Wake,
    model::{GameList, Model, Today},
};

#[derive(Default)]
pub struct LiveToday {
    /// `None` until the storage has answered.
    pub today: Option<Today>,
    /// When the countdown's minute is over; `None` while the games are being listed. Listing them
    /// again keeps the countdown right even if the computer sleeps or its clock is set.
    stale_at: Option<Duration>,
}

impl LiveToday {
    /// Takes the figures from a `list` that has come at `now` since the start.
    pub fn take_survey(&mut self, list: &GameList, now: Duration) {
        const A_MINUTE: u128 = 60_000;
        let today = Today::new(list);
        let to_next_minute = (today.next_in.as_millis() - 1) % A_MINUTE + 1;
        self.stale_at = Some(now + Duration::from_millis(to_next_minute as u64));
        self.today = Some(today);
    }

    pub fn wake(&self) -> Wake {
        self.stale_at.into()
    }

    pub fn refresh_if_stale(&mut self, model: &mut Model) {
        if self.stale_at.take_if(|time| *time <= model.now).is_some() {
            model.survey();
        }
    }
}
