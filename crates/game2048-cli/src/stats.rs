//! `game2048 stats`.

use game2048_ai::ReasonKind;
use game2048_app::words::{Games, Grouped, Percent, RuleSet, coach};
use game2048_assets::say;
use game2048_core::Tile;
use game2048_host::flags::{self, RuleFlags};
use game2048_profile::{Report, ReviewTotals, Statistics, settings::RuleChoice};
use serde::Serialize;

use crate::{
    home::{self, ConfigFlag},
    output::{self, Answer, Format},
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
    reviewed_games: u64,
    /// The mean over those, in percent.
    accuracy: Option<f64>,
    commonest_reason: Option<String>,
    #[serde(skip)]
    rules: String,
    #[serde(skip)]
    other_rules: Vec<String>,
}

impl Answer for Stats {
    fn for_people(&self) -> String {
        let mut rows = vec![
            (say!("label-rules"), self.rules.clone()),
            (say!("label-games"), Grouped(self.games).to_string()),
            (say!("label-wins"), Grouped(self.wins).to_string()),
            (say!("label-moves"), Grouped(self.moves).to_string()),
            (say!("row-best-score"), Grouped(self.best_score).to_string()),
            (say!("label-best-unassisted-score"), Grouped(self.best_unassisted_score).to_string()),
            (say!("row-best-tile"), self.best_tile.to_string()),
        ];
        if let Some(accuracy) = self.accuracy {
            let games = Games(self.reviewed_games);
            rows.push((
                say!("row-accuracy"),
                say!("value-accuracy", percent = Percent(accuracy as u32), games = games),
            ));
        }
        let reason = self.commonest_reason.as_deref().and_then(ReasonKind::named);
        rows.extend(reason.map(|kind| (say!("label-commonest-mistake"), coach::habit(kind))));
        rows.extend(self.other_rules.iter().map(|other| (say!("row-also-played"), other.clone())));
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
    let mut all = Statistics::by_rules(&games);
    let reviews = ReviewTotals::of(&home.reviews(&mut report), rules);
    flags::print(&report);
    let found = all.remove(&rules).unwrap_or_else(|| Statistics::of(&games, rules));
    format.print(&Stats {
        games: found.games,
        wins: found.wins,
        moves: found.moves,
        best_score: found.best_score,
        best_tile: found.best_tile.map_or(0, Tile::value),
        best_unassisted_score: found.best_unassisted_score,
        reviewed_games: reviews.as_ref().map_or(0, |reviews| reviews.games),
        accuracy: reviews.as_ref().map(|reviews| reviews.accuracy),
        commonest_reason: reviews.and_then(|reviews| Some(reviews.commonest_reason?.0)),
        rules: RuleSet(rules).to_string(),
        other_rules: all
            .iter()
            .map(|(&rules, other)| {
                say!("value-also-played", rules = RuleSet(rules), games = Games(other.games))
            })
            .collect(),
    })
}
