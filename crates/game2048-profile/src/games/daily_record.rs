//! How the player has done in each daily game, and their streaks.

use std::{collections::BTreeMap, ops::Range};

use super::{
    counting::{Origin, Tally},
    daily::{Daily, FIRST_TRY},
    id::GameId,
    summary::Summary,
};

/// How one day's game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    /// The tally of the try with the largest tile.
    pub tally: Tally,
    /// Whether the game was played on its day, and so counts for a streak.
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
    /// Collects the results from `games`, listed newest first. A game's day goes by its seed, never
    /// by when a move was made.
    pub fn of(games: &[Summary]) -> DailyRecord {
        let mut days = BTreeMap::new();
        for game in games.iter().filter(|game| game.tally.moves > 0) {
            // The first release's records name no seed, but a first try's id does.
            let Some(day) = game.try_at().or(Daily::with_seed(game.id.0 ^ FIRST_TRY)) else {
                continue;
            };
            let is_on_time = game.origin == Origin::Daily;
            let unfinished = (!game.is_unlisted && !game.is_over()).then_some(game.id);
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

    /// The result of `day`; `None` if no move was made in that day's game.
    pub fn result(&self, day: Daily) -> Option<DailyResult> {
        self.0.get(&day).copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many days in a row have been played, up to `today`. Today breaks no streak until it is
    /// over.
    pub fn streak(&self, today: Daily) -> u64 {
        let last = self.runs(today).pop();
        last.filter(|run| run.end >= today.number()).map_or(0, |run| run.len() as u64)
    }

    /// The most days in a row up to `today`.
    pub fn longest_streak(&self, today: Daily) -> u64 {
        self.runs(today).iter().map(|run| run.len() as u64).max().unwrap_or(0)
    }

    /// Each run of days that were played on time, as a range of the days' numbers.
    fn runs(&self, today: Daily) -> Vec<Range<usize>> {
        let on_time = self.0.range(..=today).filter(|(_, result)| result.is_on_time);
        let numbers: Vec<usize> = on_time.map(|(day, _)| day.number()).collect();
        let runs = numbers.chunk_by(|earlier, later| earlier + 1 == *later);
        runs.map(|run| run[0]..run[0] + run.len()).collect()
    }
}

impl DailyResult {
    /// Combines two tries at one day into one result.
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
