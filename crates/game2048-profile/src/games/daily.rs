//! The game that everyone gets on one day.

use game2048_core::{Game, Rules};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    counting::Origin,
    id::GameId,
    timestamp::{Timestamp, Zone},
};

const FIRST_DAY: Date = Date::constant(1970, 1, 1);
/// The length of a day, in a [`Timestamp`]'s milliseconds.
const A_DAY: u64 = 24 * 60 * 60 * 1000;
/// The high bits of a first try's id.
pub(super) const FIRST_TRY: u64 = 0xda11 << 48;

/// One day's game, named by its seed: the UTC date as YYYYMMDD.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Daily(u64);

impl Daily {
    /// The game of the day that `time` is in.
    pub fn on(time: Timestamp) -> Daily {
        Daily::of(time.in_zone(Zone::UTC).date())
    }

    /// When the game after that of `time` comes.
    pub fn next_after(time: Timestamp) -> Timestamp {
        Timestamp((time.0 - time.0 % A_DAY).saturating_add(A_DAY))
    }

    fn of(date: Date) -> Daily {
        Daily(date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64)
    }

    /// The day whose tiles `seed` gives, if it spells a date of our era.
    pub(crate) fn with_seed(seed: u64) -> Option<Daily> {
        date_of(seed).map(Daily::of)
    }

    /// The game that comes `number` days after the very first.
    pub fn numbered(number: usize) -> Daily {
        Daily::on(Timestamp(A_DAY.saturating_mul(number as u64)))
    }

    /// How many daily games came before this one.
    pub fn number(self) -> usize {
        (self.date().duration_since(FIRST_DAY).as_hours() / 24) as usize
    }

    /// The game's date, in UTC.
    pub fn date(self) -> Date {
        date_of(self.0).unwrap_or(FIRST_DAY)
    }

    pub fn seed(self) -> u64 {
        self.0
    }

    /// Whether `game` has this day's tiles.
    pub fn deals(self, game: &Game) -> bool {
        game.seed() == Some(self.0)
            && game.rules() == Rules::default()
            && game.record().verify().is_ok()
    }

    /// The day's game, at its start.
    pub fn game(self) -> Game {
        Game::new(Rules::default(), self.0)
    }

    /// The id that the day's first try begins with. The id is fixed, so that two programs which
    /// begin the try at once compete for one lock.
    pub fn first_try(self) -> GameId {
        GameId(FIRST_TRY | self.0)
    }
}

fn date_of(seed: u64) -> Option<Date> {
    let year = i16::try_from(seed / 10_000).ok()?;
    let date = Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()?;
    (date >= FIRST_DAY).then_some(date)
}

/// Whether a game whose seed spells a date is a try at that day's game: it has the daily rules, and
/// the player has played it from its start.
pub(crate) fn is_a_try(origin: Origin, rules: Rules) -> bool {
    matches!(origin, Origin::Daily | Origin::ChosenSeed) && rules == Rules::default()
}
