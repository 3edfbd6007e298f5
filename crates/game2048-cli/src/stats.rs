//! `game2048 stats`.

use game2048_app::words::{Games, Grouped, RuleSet};
use game2048_host::flags::{self, RuleFlags};
use game2048_profile::{Report, Statistics, settings::RuleChoice};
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
    config: ConfigFlag,
}

#[derive(Serialize)]
struct Stats {
    games: u64,
    wins: u64,
    moves: u64,
    best_score: u64,
    best_tile: u64,
    best_unassisted_score: u64,
    #[serde(skip)]
    rules: String,
    #[serde(skip)]
    other_rules: Vec<String>,
}

impl Answer for Stats {
    fn for_people(&self) -> String {
        let mut rows = vec![
            ("Rules", self.rules.clone()),
            ("Games", Grouped(self.games).to_string()),
            ("Wins", Grouped(self.wins).to_string()),
            ("Moves", Grouped(self.moves).to_string()),
            ("Best score", Grouped(self.best_score).to_string()),
            ("Best unassisted score", Grouped(self.best_unassisted_score).to_string()),
            ("Best tile", self.best_tile.to_string()),
        ];
        rows.extend(self.other_rules.iter().map(|other| ("Also played", other.clone())));
        output::table(&rows)
    }
}

pub fn run(flags: &Flags, format: Format) -> anyhow::Result<()> {
    let home = home::open()?;
    let (preferences, files) = flags.config.load(&home)?;
    let rules =
        RuleChoice::from(flags.rules).over(preferences.settings.rule_choice(&files)).rules();
    let mut report = Report::default();
    let mut all = Statistics::by_rules(&home.summaries(&mut report));
    flags::print(&report);
    let found = all.remove(&rules).unwrap_or_default();
    format.print(&Stats {
        games: found.games,
        wins: found.wins,
        moves: found.moves,
        best_score: found.best_score,
        best_tile: found.best_tile(),
        best_unassisted_score: found.best_unassisted_score,
        rules: RuleSet(rules).to_string(),
        other_rules: all
            .iter()
            .map(|(&rules, other)| format!("{} ({})", RuleSet(rules), Games(other.games)))
            .collect(),
    })
}
