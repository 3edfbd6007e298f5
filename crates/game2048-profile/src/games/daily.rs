//! The game that everyone gets on one day.

use game2048_core::{Game, Rules};
use jiff::{civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};

use super::{id::GameId, timestamp::Timestamp};

/// One day's game, named by its seed: the UTC date as YYYYMMDD.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily(u64);

impl Daily {
    /// The game of the day that `time` is in.
    pub fn on(time: Timestamp) -> Daily {
        let date = time.in_zone(&TimeZone::UTC);
        Daily(date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64)
    }

    /// The day whose tiles `seed` gives, if it spells a date of our era.
    pub(crate) fn with_seed(seed: u64) -> Option<Daily> {
        let year = i16::try_from(seed / 10_000).ok().filter(|&year| year >= 1970)?;
        Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok().map(|_| Daily(seed))
    }

    /// The seed.
    pub fn seed(self) -> u64 {
        self.0
    }

    pub(crate) fn game(self) -> Game {
        Game::new(Rules::default(), self.0)
    }

    /// The id of the day's first try. Being fixed, it shows in the records whether there was one.
    pub fn first_try(self) -> GameId {
        GameId(0xda11 << 48 | self.0)
    }
}
