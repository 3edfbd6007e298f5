//! Dates: the daily game's seed, and when a game was played.

use game2048_store::{GameId, Timestamp};
use jiff::tz::TimeZone;

fn instant(time: Timestamp) -> jiff::Timestamp {
    jiff::Timestamp::from_millisecond(time.0.try_into().unwrap_or(0)).unwrap_or_default()
}

/// One day's game. Its seed is the UTC date as YYYYMMDD.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    /// The seed.
    pub seed: u64,
}

impl Daily {
    /// The game of the day that `time` is in.
    pub fn on(time: Timestamp) -> Daily {
        let date = TimeZone::UTC.to_datetime(instant(time));
        Daily { seed: date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64 }
    }

    /// The id of the day's first try. Being fixed, it shows in the records whether there was one.
    pub fn first_try(self) -> GameId {
        GameId(0xda11 << 48 | self.seed)
    }
}

/// `2026-03-14 15:09`, in the player's time zone.
pub(crate) fn local_time(time: Timestamp) -> String {
    TimeZone::system().to_datetime(instant(time)).strftime("%Y-%m-%d %H:%M").to_string()
}
