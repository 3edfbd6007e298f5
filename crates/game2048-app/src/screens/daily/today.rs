//! The daily games as they stand now, kept up to date by the minute.

use std::time::Duration;

use game2048_assets::say;
use game2048_profile::{Daily, DailyRecord};

use crate::{
    Command, GameList, Wake,
    scene::{Day, Played},
    screens::Next,
    words::{Countdown, Grouped},
};

const A_MINUTE: u128 = 60_000;

pub struct Today {
    pub day: Daily,
    pub record: DailyRecord,
    pub next_in: Countdown,
    /// When the countdown is out of date; `None` once the storage has been asked again. Asking
    /// keeps it right even if the computer sleeps or its clock is set.
    stale_at: Option<Duration>,
}

impl Today {
    /// From a `list` that has come at `now` since the start.
    pub fn new(list: &GameList, now: Duration) -> Today {
        let next_in = Daily::next_in(list.now);
        let to_next_minute = (next_in.as_millis() - 1) % A_MINUTE + 1;
        Today {
            day: Daily::on(list.now),
            record: DailyRecord::of(&list.games),
            next_in: Countdown(next_in),
            stale_at: Some(now + Duration::from_millis(to_next_minute as u64)),
        }
    }

    pub fn wake(&self) -> Wake {
        self.stale_at.into()
    }

    pub fn refresh_if_stale(&mut self, now: Duration) -> Option<Next> {
        self.stale_at.take_if(|time| *time <= now).map(|_| Next::Survey)
    }

    /// `5 days in a row`, if there is a streak.
    pub fn streak(&self) -> Option<String> {
        let days = self.record.streak(self.day);
        (days > 0).then_some(say!("message-days-in-a-row", count = Grouped(days)))
    }

    /// Says that today's game is waiting, or else when the next one comes.
    pub fn what_is_next(&self) -> String {
        if self.is_played() {
            say!("message-next-daily-in", time = self.next_in)
        } else {
            say!("message-todays-is-waiting")
        }
    }

    /// Whether today's game has been played on its day.
    pub fn is_played(&self) -> bool {
        self.record.result(self.day).is_some_and(|result| result.is_on_time)
    }

    /// The `count` days up to `last`, each with the command that `on_click` gives.
    pub fn days(&self, last: Daily, count: usize, on_click: impl Fn(Daily) -> Command) -> Vec<Day> {
        let numbers = last.number().saturating_sub(count - 1)..=last.number();
        let day = |day: Daily| Day {
            label: day.date().day().to_string(),
            played: self.played(day),
            command: on_click(day),
        };
        numbers.map(Daily::numbered).map(day).collect()
    }

    fn played(&self, day: Daily) -> Played {
        match self.record.result(day).map(|result| (result.tally.tile, result.is_on_time)) {
            Some((Some(tile), true)) => Played::OnTime(tile),
            Some((Some(tile), false)) => Played::Late(tile),
            _ => Played::Not,
        }
    }
}
