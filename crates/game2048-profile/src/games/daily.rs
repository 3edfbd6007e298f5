//! The game that everyone gets on one day, and how the player has done in each.

use std::{collections::BTreeMap, time::Duration};

use game2048_core::{Game, Rules};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    counting::{Origin, Tally},
    id::GameId,
    summary::Summary,
    timestamp::Timestamp,
    timestamp::Zone,
};

const FIRST_DAY: Date = Date::constant(1970, 1, 1);
/// In a [`Timestamp`]'s milliseconds.
const A_DAY: u64 = 24 * 60 * 60 * 1000;
/// The high bits of a first try's id.
const FIRST_TRY: u64 = 0xda11 << 48;

/// One day's game, named by its seed: the UTC date as YYYYMMDD.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Daily(u64);

impl Daily {
    /// The game of the day that `time` is in.
    pub fn on(time: Timestamp) -> Daily {
        Daily::of(time.in_zone(Zone::UTC).date())
    }

    /// How long after `time` the next game comes.
    pub fn next_in(time: Timestamp) -> Duration {
        Duration::from_millis(A_DAY - time.0 % A_DAY)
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

    /// How many games came before it.
    pub fn number(self) -> usize {
        (self.date().duration_since(FIRST_DAY).as_hours() / 24) as usize
    }

    /// Its date, in UTC.
    pub fn date(self) -> Date {
        date_of(self.0).unwrap_or(FIRST_DAY)
    }

    /// The seed.
    pub fn seed(self) -> u64 {
        self.0
    }

    /// Whether `game` has this day's tiles.
    pub fn deals(self, game: &Game) -> bool {
        game.seed() == Some(self.0)
            && game.rules() == Rules::default()
            && game.record().verify().is_ok()
    }

    /// The game, at its start.
    pub fn game(self) -> Game {
        Game::new(Rules::default(), self.0)
    }

    /// The id that the day's first try is begun with. Since it is fixed, two programs that begin
    /// one at once claim the same game.
    pub fn first_try(self) -> GameId {
        GameId(FIRST_TRY | self.0)
    }
}

fn date_of(seed: u64) -> Option<Date> {
    let year = i16::try_from(seed / 10_000).ok()?;
    let date = Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()?;
    (date >= FIRST_DAY).then_some(date)
}

/// Whether a game whose seed spells a date is that day's, and the player's own from its start.
pub(crate) fn is_a_try(origin: Origin, rules: Rules) -> bool {
    matches!(origin, Origin::Daily | Origin::ChosenSeed) && rules == Rules::default()
}

/// How one day's game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    /// That of the try with the largest tile.
    pub tally: Tally,
    /// Whether it was played on its day, and so counts for a streak.
    pub is_on_time: bool,
    /// The first try, if that can be resumed.
    pub unfinished_first_try: Option<GameId>,
    /// The latest try that can be resumed.
    pub unfinished: Option<GameId>,
}

/// Every daily game that has been played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyRecord(BTreeMap<Daily, DailyResult>);

impl DailyRecord {
    /// From `games`, listed newest first. A day goes by its seed, never by when a move was made.
    pub fn of(games: &[Summary]) -> DailyRecord {
        let mut days = BTreeMap::new();
        for game in games.iter().filter(|game| game.tally.moves > 0) {
            // The first release's records name no seed, but a first try's id does.
            let Some(day) = game.try_at().or(Daily::with_seed(game.id.0 ^ FIRST_TRY)) else {
                continue;
            };
            let is_on_time = game.origin == Origin::Daily;
            let unfinished = (!game.is_deleted && !game.is_over()).then_some(game.id);
            let result = DailyResult {
                tally: game.tally,
                is_on_time,
                unfinished_first_try: unfinished.filter(|_| is_on_time),
                unfinished,
            };
            days.entry(day).and_modify(|newer| *newer = result.and(*newer)).or_insert(result);
        }
        DailyRecord(days)
    }

    /// `None` if no move was made in that day's game.
    pub fn result(&self, day: Daily) -> Option<DailyResult> {
        self.0.get(&day).copied()
    }

    /// Whether no daily game has been played.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The days in a row up to `today`, which breaks no streak until it is over.
    pub fn streak(&self, today: Daily) -> u64 {
        let last = self.runs(today).pop();
        last.filter(|run| run.last + 1 >= today.number()).map_or(0, |run| run.days)
    }

    /// The most days in a row up to `today`.
    pub fn longest_streak(&self, today: Daily) -> u64 {
        self.runs(today).iter().map(|run| run.days).max().unwrap_or(0)
    }

    fn runs(&self, today: Daily) -> Vec<Run> {
        let on_time = self.0.range(..=today).filter(|(_, result)| result.is_on_time);
        let numbers: Vec<usize> = on_time.map(|(day, _)| day.number()).collect();
        let runs = numbers.chunk_by(|earlier, later| earlier + 1 == *later);
        runs.map(|run| Run { last: run[run.len() - 1], days: run.len() as u64 }).collect()
    }
}

/// Days in a row.
struct Run {
    /// The last one's number.
    last: usize,
    days: u64,
}

impl DailyResult {
    /// Two tries at one day as one result.
    fn and(self, newer: DailyResult) -> DailyResult {
        let rank = |tally: Tally| (tally.tile, tally.score);
        let [first, second] = if self.is_on_time { [self, newer] } else { [newer, self] };
        DailyResult {
            tally: if rank(second.tally) > rank(first.tally) { second.tally } else { first.tally },
            is_on_time: first.is_on_time,
            unfinished_first_try: newer.unfinished_first_try.or(self.unfinished_first_try),
            unfinished: newer.unfinished.or(self.unfinished),
        }
    }
}
