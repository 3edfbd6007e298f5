//! The daily games' figures, which a screen keeps up to date when a new day comes.

use std::time::Duration;

use crate::{
    Wake,
    model::{GameList, Model, Today},
};

#[derive(Default)]
pub struct LiveToday {
    /// `None` until the storage has answered.
    pub today: Option<Today>,
    /// When the next daily game comes; `None` while the games are being listed.
    stale_at: Option<Duration>,
}

impl LiveToday {
    /// Takes the figures from a `list` that has come at `now` since the start.
    pub fn take_survey(&mut self, list: &GameList, now: Duration) {
        let today = Today::new(list);
        self.stale_at = Some(now + Duration::from_millis(today.next_at.0 - list.now.0));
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
