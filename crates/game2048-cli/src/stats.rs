//! `game2048 stats`.

use std::collections::BTreeMap;

use game2048_ai::Level;
use game2048_app::words::{Games, Grouped, Percent, RuleSet, learning, race};
use game2048_assets::{clauses, say};
use game2048_core::{Rules, Tile};
use game2048_host::flags::{self, RuleFlags};
use game2048_profile::{
    CostliestHabit, RaceTime, Report, ReviewTotals, Statistics, has_levels, level_name, level_of,
    settings::{LevelChoice, RuleChoice},
};
use serde::Serialize;

use crate::{
    home::{self, ConfigFlag},
    output::{self, Format},
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    pub config: ConfigFlag,
}

#[derive(Serialize)]
struct Stats {
    games: u64,
    wins: u64,
    moves: u64,
    best_score: u64,
    best_tile: u64,
    best_unassisted_score: u64,
    /// The milliseconds from the first move to each large tile, by its number.
    best_times: BTreeMap<u64, RaceTime>,
    reviewed_games: u64,
    /// The mean accuracy of the reviewed games, in percent.
    accuracy: Option<f64>,
    commonest_reason: Option<String>,
    #[serde(with = "level_name")]
    level: Level,
    #[serde(skip)]
    costliest_habit: Option<CostliestHabit>,
}

impl Stats {
    /// The figures for `rules`, and then a line for each of the `others` that were played.
    fn table(&self, rules: Rules, others: &BTreeMap<Rules, Statistics>) -> String {
        let mut rows = vec![
            (say!("label-rules"), RuleSet(rules).to_string()),
            (say!("label-games"), Grouped(self.games).to_string()),
            (say!("label-wins"), Grouped(self.wins).to_string()),
            (say!("label-moves"), Grouped(self.moves).to_string()),
            (say!("row-best-score"), Grouped(self.best_score).to_string()),
            (say!("label-best-unassisted-score"), Grouped(self.best_unassisted_score).to_string()),
            (say!("row-best-tile"), self.best_tile.to_string()),
        ];
        for (tile, &time) in &self.best_times {
            rows.push((say!("row-best-time", tile = *tile), race::time(time)));
        }
        if let Some(accuracy) = self.accuracy {
            let games = Games(self.reviewed_games);
            rows.push((
                say!("row-accuracy"),
                say!("value-accuracy", percent = Percent(accuracy as u32), games = games),
            ));
        }
        if has_levels(rules) {
            rows.push((say!("label-your-level"), learning::level_label(self.level)));
        }
        if let Some(costliest) = &self.costliest_habit {
            let habit = clauses([learning::habit(costliest.habit), learning::trend(costliest)]);
            rows.push((say!("label-costliest-habit"), habit));
        }
        for (&rules, other) in others {
            let played =
                say!("value-also-played", rules = RuleSet(rules), games = Games(other.games));
            rows.push((say!("row-also-played"), played));
        }
        output::table(&rows)
    }
}

pub fn run(flags: &Flags, format: Format) -> anyhow::Result<()> {
    let home = home::open()?;
    let (preferences, files) = flags.config.load(&home)?;
    let rules =
        RuleChoice::from(flags.rules).over(preferences.settings.rule_choice(&files)).rules();
    let mut report = Report::default();
    let games = home.summaries(&mut report);
    let mut others = Statistics::by_rules(&games);
    let all_reviews = home.reviews(&mut report);
    let reviews = ReviewTotals::of(&all_reviews, rules);
    flags::print(&report);
    let found = others.remove(&rules).unwrap_or_else(|| Statistics::of(&games, rules));
    let stats = Stats {
        games: found.games,
        wins: found.wins,
        moves: found.moves,
        best_score: found.best_score,
        best_tile: found.best_tile.map_or(0, Tile::value),
        best_unassisted_score: found.best_unassisted_score,
        best_times: found.best_times.iter().map(|(tile, time)| (tile.value(), time)).collect(),
        reviewed_games: reviews.as_ref().map_or(0, |reviews| reviews.games),
        accuracy: reviews.as_ref().map(|reviews| reviews.accuracy),
        commonest_reason: reviews.and_then(|reviews| Some(reviews.commonest_reason?.0)),
        level: match preferences.settings.level {
            _ if !has_levels(rules) => Level::Coach,
            LevelChoice::Auto => level_of(&games),
            LevelChoice::Fixed(level) => level,
        },
        costliest_habit: CostliestHabit::of(&all_reviews, &games, rules),
    };
    format.print(&stats, || stats.table(rules, &others))
}
