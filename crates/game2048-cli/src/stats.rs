//! `game2048 stats`.

use game2048_app::text::{self, counted, grouped};
use game2048_host::flags::{self, RuleFlags};
use game2048_store::{Home, Report, RuleChoice, Statistics};
use serde::Serialize;

use crate::{
    config,
    output::{self, Answer, Format},
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    config: config::Flags,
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
            ("Games", grouped(self.games)),
            ("Wins", grouped(self.wins)),
            ("Moves", grouped(self.moves)),
            ("Best score", grouped(self.best_score)),
            ("Best unassisted score", grouped(self.best_unassisted_score)),
            ("Best tile", self.best_tile.to_string()),
        ];
        rows.extend(self.other_rules.iter().map(|other| ("Also played", other.clone())));
        output::table(&rows)
    }
}

pub fn run(flags: &Flags, format: Format) -> anyhow::Result<()> {
    let (home, mut report) = (Home::locate()?, Report::default());
    let rules = RuleChoice::from(flags.rules).over(flags.config.load(&home)?.0.rules).rules();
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
        rules: text::rules(rules),
        other_rules: all
            .iter()
            .map(|(&rules, other)| {
                format!("{} ({})", text::rules(rules), counted(other.games, "game"))
            })
            .collect(),
    })
}
