//! The daily game: playing any day's, the streak, and the par on the same tiles.

use game2048_assets::say;
use game2048_core::Rules;
use game2048_profile::{Daily, DailyRecord, DailyResult, DailyTry, Origin, Timestamp, Zone};

use super::{Model, history::GameList, requests::Pending};
use crate::{
    CoachReply, CoachTask,
    storage::Query,
    words::{self, Grouped, Moves, Points, TileName},
};

/// The daily games as they stood when the saved games were listed.
pub struct Today {
    pub day: Daily,
    pub record: DailyRecord,
    /// When the next daily game comes.
    pub next_at: Timestamp,
}

/// One day's result, in words.
pub struct DayResult {
    pub date: String,
    pub score: String,
    pub details: Vec<String>,
}

impl Today {
    pub fn new(list: &GameList) -> Today {
        Today {
            day: Daily::on(list.now),
            record: DailyRecord::of(&list.games),
            next_at: Daily::next_after(list.now),
        }
    }

    /// `5 days in a row`, if there is a streak.
    pub fn streak(&self) -> Option<String> {
        let days = self.record.streak(self.day);
        (days > 0).then(|| say!("message-days-in-a-row", count = Grouped(days)))
    }

    /// The time of day in `zone` at which the next game comes: `19:00`.
    pub fn next_time(&self, zone: Zone) -> String {
        words::games::time_of_day(self.next_at, zone)
    }

    /// Whether today's game has been played on its day.
    pub fn is_played(&self) -> bool {
        self.record.result(self.day).is_some_and(|result| result.is_on_time)
    }

    pub fn result_of(&self, day: Daily) -> DayResult {
        let is_today = day == self.day;
        let mut date = words::games::date(day.date(), self.day.date());
        if is_today {
            date = say!("message-today-is", date = date);
        }
        let Some(DailyResult { tally, is_on_time, .. }) = self.record.result(day) else {
            let remark = if is_today {
                say!("label-same-for-everyone")
            } else {
                say!("label-not-for-the-streak")
            };
            return DayResult { date, score: say!("label-not-played"), details: vec![remark] };
        };
        let tile = tally.tile.map(|tile| say!("message-tile-is", tile = TileName(tile)));
        let mut details = Vec::from_iter(tile);
        details.push(Moves(tally.moves).to_string());
        if !is_on_time && !is_today {
            details.push(say!("label-played-late"));
        } else if !is_on_time || tally.unassisted_score < tally.score {
            details.push(say!("label-with-help"));
        }
        DayResult { date, score: Points(tally.score).to_string(), details }
    }
}

impl Model {
    /// The day of the game in play, if that is a daily game of another day than today.
    pub fn earlier_daily(&self) -> Option<Daily> {
        self.saved_game().daily().filter(|&day| day != self.today)
    }

    /// Whether the game in play was the daily one on its day, and a new day has come since.
    pub fn is_daily_outdated(&self) -> bool {
        self.saved_game().origin() == Origin::Daily && self.earlier_daily().is_some()
    }

    /// Plays today's game: the first try while that lasts, and after that a try that is assisted.
    pub fn play_daily(&mut self) -> Pending<()> {
        let query = Query::new(|storage| Ok(storage.saver.daily(storage.now, storage.report)?));
        self.ask(query, |model, due| match due {
            DailyTry::First(game) => model.switch_to(game),
            DailyTry::Again(day) => model.deal_daily(day, say!("message-daily-again")),
        })
    }

    /// Plays the game of `day`. An unfinished try at it is resumed.
    pub fn play_daily_of(&mut self, day: Daily, today: &Today) -> Pending<()> {
        if day >= today.day {
            return self.play_daily();
        }
        let result = today.record.result(day);
        if let Some(id) =
            result.and_then(|result| result.unfinished_first_try.or(result.unfinished))
        {
            return self.resume(id);
        }
        self.deal_daily(day, say!("message-earlier-daily"));
        Pending::ready(Some(()))
    }

    /// Deals a day's tiles as a game with a chosen seed, which is what any try but the first is.
    fn deal_daily(&mut self, day: Daily, notice: String) {
        self.games.deal(Rules::default(), Some(day.seed()));
        self.report_switch(notice);
    }

    /// The day of the game in play, if that is a daily game and is over.
    pub fn finished_daily(&self) -> Option<Daily> {
        self.saved_game().daily().filter(|_| self.game().is_over())
    }

    /// Has the coach find the par on the tiles of `day`: the usual score of a player one level up.
    /// The result is in words: `par 20,480, as a 2048 player`.
    pub fn par_of(&mut self, day: Daily) -> Pending<String> {
        let level = self.level().level().above();
        self.ask_coach(CoachTask::Par(Box::new(day.game()), level), move |_, reply| {
            let CoachReply::Par(score) = reply else { return None };
            let player = words::learning::player_at(level);
            Some(say!("message-par", score = Grouped(score), player = player))
        })
    }
}
