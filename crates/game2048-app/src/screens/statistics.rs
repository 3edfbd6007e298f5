//! The records of one rule set at a time: figures first, then whether the player is improving.

mod charts;
mod progress;

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use game2048_assets::say;
use game2048_core::{Rules, Size};
use game2048_profile::{Statistics, Summary, Zone, games_played};

use super::{catch_up, saved_game::SavedGamePage};
use crate::{
    Command, Field, ScreenName,
    events::{ScreenEvent, StatisticsEvent},
    model::{GameList, Model, Today},
    scene::{Body, Choice, Control, Figure, Icon, Leading, Part, Row},
    screens::screen::{Context, Screen},
    words::{self, Grouped, Percent, TileName, play_time, rules_name},
};

const TOP: usize = 10;

pub struct StatisticsPage {
    /// The saved games; `None` until the storage has answered.
    list: Option<GameList>,
    all: BTreeMap<Rules, Statistics>,
    rules: Rules,
    /// The page, which is made when the rules are chosen, since the games may be many.
    parts: Vec<Part>,
}

impl StatisticsPage {
    pub fn new(rules: Rules) -> StatisticsPage {
        StatisticsPage { list: None, all: BTreeMap::new(), rules, parts: Vec::new() }
    }

    fn show(&mut self, rules: Rules, model: &Model) {
        self.rules = rules;
        self.parts.clear();
        let Some(list) = &self.list else { return };
        if self.all.len() > 1 {
            let chosen = self.all.keys().position(|&other| other == rules).unwrap_or(0);
            let names = self.all.keys().map(|&rules| rules_name(rules));
            let field = Field::Event(|index| StatisticsEvent::Rules(index).into());
            self.parts.push(Part::Choice(Choice::new(field, names, chosen)));
        }
        let zone = model.time_zone;
        let progress = progress::parts(list, rules, model);
        let Some(statistics) = self.all.get(&rules).filter(|statistics| statistics.games > 0)
        else {
            let remark = say!("message-no-games-with", rules = rules_name(rules));
            self.parts.push(Part::prompt(Icon::Bars, remark));
            // An imported or a followed game counts for no record, but can be reviewed.
            if !list.reviews.is_empty() {
                self.parts.extend(progress);
            }
            return;
        };
        let played = games_played(&list.games, rules);
        self.parts.push(key_figures(statistics));
        // A player who races looks for the best times first.
        let (times_first, times_last) = match best_times(statistics) {
            times if model.shows_clock() => (times, None),
            times => (None, times),
        };
        self.parts.extend(times_first);
        self.parts.extend(progress);
        self.parts.push(Part::Chart(charts::scores(&played, list.now, zone)));
        if rules == Rules::default() {
            self.parts.extend(daily_row(&Today::new(list)));
        }
        self.parts.push(Part::Chart(charts::best_tiles(statistics)));
        self.parts.push(top_ten(played, list, zone));
        self.parts.extend(times_last);
        self.parts.push(totals(statistics, rules));
    }
}

impl Screen for StatisticsPage {
    fn view(&self, _: &Model) -> Body {
        Body::page(say!("label-statistics"), self.parts.clone())
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Statistics(event) = event else { return };
        let Some(list) = &self.list else { return };
        match event {
            StatisticsEvent::Rules(index) => {
                let rules = self.all.keys().nth(index).copied();
                self.show(rules.unwrap_or(self.rules), cx);
            }
            StatisticsEvent::Choose(index) => SavedGamePage::open(list, index, cx),
        }
    }

    fn surveyed(&mut self, list: &Arc<GameList>, model: &Model) {
        if let Some(shown) = &mut self.list {
            // The rows lead to games by their place in the list, so only the reviews are renewed.
            shown.reviews.clone_from(&list.reviews);
            self.show(self.rules, model);
        }
    }

    fn shown(&mut self, cx: &mut Context) {
        let games = cx.list_games();
        Self::on_answer(cx, games, |page, list, cx| {
            let Some(list) = list else { return };
            // The costliest habit is that of all recent games, and not only of those reviewed.
            let unreviewed = list.recent_unreviewed_at(cx.level().level());
            if cx.has_coach(Size::CLASSIC) && !unreviewed.is_empty() {
                catch_up::review_all(&unreviewed, cx, |_: &mut Self, cx| cx.survey());
            }
            page.all = Statistics::by_rules(&list.games);
            page.all.entry(cx.game().rules()).or_default();
            page.list = Some(list);
            page.show(page.rules, cx);
        });
    }
}

fn key_figures(statistics: &Statistics) -> Part {
    let win_rate = (100.0 * statistics.wins as f64 / statistics.games as f64).round();
    let figures = [
        Some(Figure::new(Grouped(statistics.best_score), say!("label-of-best-score"))),
        statistics.best_tile.map(|tile| Figure::new(TileName(tile), say!("label-of-best-tile"))),
        Some(Figure::new(Percent(win_rate as u32), say!("label-of-games-won"))),
    ];
    Part::Figures(figures.into_iter().flatten().collect())
}

/// A row with the streak, which leads to the calendar. There is none if no daily game was played.
fn daily_row(today: &Today) -> Option<Part> {
    let row = Row::link(Icon::Calendar, say!("label-daily-game"), Command::Open(ScreenName::Daily));
    let row = row.value(today.streak().unwrap_or_default());
    (!today.record.is_empty()).then(|| Part::rows(vec![row]))
}

fn best_times(statistics: &Statistics) -> Option<Part> {
    let row = |(tile, time)| {
        Row::new(TileName(tile)).leading(Leading::Tile(tile)).value(words::race::time(time))
    };
    let rows = Vec::from_iter(statistics.best_times.iter().map(row));
    (!rows.is_empty()).then(|| Part::group(say!("label-best-times"), rows))
}

fn top_ten(mut played: Vec<Summary>, list: &GameList, zone: Zone) -> Part {
    played.sort_by_key(|game| (Reverse(game.tally.score), game.time));
    let rows = (1..=TOP).zip(played).map(|(rank, game)| {
        let tile = game.tally.tile.map(|tile| say!("message-tile-is", tile = TileName(tile)));
        let time = game.play_time.map(|time| say!("message-time-played", time = play_time(time)));
        let mut row = Row::new(Grouped(game.tally.score)).leading(Leading::Rank(rank));
        row.details = tile.iter().chain(&time).map(String::clone).collect();
        match list.games.iter().position(|listed| listed.id == game.id && !listed.is_unlisted) {
            Some(index) => row.control = Control::Link(StatisticsEvent::Choose(index).into()),
            None => row.details.push(say!("label-deleted")),
        }
        row.value(words::games::day(game.time, list.now, zone))
    });
    Part::group(say!("label-top-ten"), rows.collect())
}

fn totals(statistics: &Statistics, rules: Rules) -> Part {
    let row = |label, number| Row::new(label).value(Grouped(number));
    let rows = vec![
        row(say!("label-games"), statistics.games),
        row(say!("label-wins"), statistics.wins),
        row(say!("label-moves"), statistics.moves),
        row(say!("label-best-unassisted-score"), statistics.best_unassisted_score),
    ];
    Part::group(say!("message-in-all", rules = rules_name(rules)), rows)
}
