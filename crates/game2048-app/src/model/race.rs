//! The running clock, as the player sees it. The profile keeps its times.

use std::time::Duration;

use game2048_profile::{Moved, RaceTime, Split, Timestamp, settings::Switch};

use super::Model;

impl Model {
    /// The date and time at this instant.
    pub fn date(&self) -> Timestamp {
        Timestamp(self.start_date.0.saturating_add(self.now.as_millis() as u64))
    }

    /// Takes the system's `date`, as it is at `now` since the start. That time stands still while a
    /// computer sleeps, and a race must not. A date that goes back is ignored, for the same reason.
    pub fn catch_up_with_date(&mut self, date: Timestamp, now: Duration) {
        let start_date = Timestamp(date.0.saturating_sub(now.as_millis() as u64));
        self.start_date = self.start_date.max(start_date);
    }

    pub fn shows_clock(&self) -> bool {
        self.preferences.settings.clock == Switch::On
    }

    /// What the clock shows; `None` if it is turned off, or the game was not timed from its start.
    pub fn race_time(&self) -> Option<RaceTime> {
        match self.saved_game().race() {
            _ if !self.shows_clock() => None,
            None => self.game().moves().is_empty().then_some(RaceTime(0)),
            Some(race) if self.game().is_over() => Some(race.last_move),
            Some(race) => race.time_at(self.date()),
        }
    }

    /// When the clock next shows another tenth of a second, if it is running.
    pub fn next_tick_of_clock(&self) -> Option<Duration> {
        const A_TENTH: u64 = 100;
        let is_running = self.saved_game().race().is_some() && !self.game().is_over();
        let RaceTime(milliseconds) = self.race_time().filter(|_| is_running)?;
        Some(self.now + Duration::from_millis(A_TENTH - milliseconds % A_TENTH))
    }

    /// The split that `moved` has made, if there is one to show.
    pub fn split_of(&self, moved: &Moved) -> Option<Split> {
        moved.split.filter(|_| self.shows_clock())
    }

    /// The splits to show, from the smallest tile. There are none while the clock is turned off.
    pub fn splits(&self) -> &[Split] {
        let race = self.saved_game().race().filter(|_| self.shows_clock());
        let splits = race.map_or(&[][..], |race| &race.splits);
        // A tile that has been undone keeps its split, for when it is made again.
        &splits[..splits.partition_point(|split| split.tile <= self.game().largest_tile())]
    }
}
