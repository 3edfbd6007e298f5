//! `game2048 solve`.

use std::time::Instant;

use game2048_app::words::Grouped;
use game2048_assets::say;
use game2048_core::{FourChance, Size};
use game2048_host::CoachFiles;
use serde::Serialize;

use super::shown_on;
use crate::{
    home::{self, ConfigFlag},
    job::{self, Threads},
    output::{self, Answer, Format},
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// Board size, such as 3 or 4x2
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    size: Size,
    /// Chance that a new tile is a 4, in percent [default: from the settings]
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    prob4: Option<FourChance>,
    #[command(flatten)]
    pub config: ConfigFlag,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct Solved {
    positions: u64,
    expected_score: f64,
    seconds: f64,
}

impl Answer for Solved {
    fn for_people(&self) -> String {
        let score = Grouped::decimal(self.expected_score, 4);
        let seconds = Grouped::decimal(self.seconds, 1);
        output::table(&[
            (say!("row-positions"), say!("value-positions", count = Grouped(self.positions))),
            (say!("row-expected-score"), say!("value-expected-score", score = score)),
            (say!("row-time"), say!("value-seconds", seconds = seconds)),
        ])
    }
}

pub fn run(flags: &Flags, format: Format) -> anyhow::Result<()> {
    let home = home::open()?;
    let chance = flags.prob4.unwrap_or(flags.config.load(&home)?.0.settings.four_chance);
    flags.threads.start()?;
    let started = Instant::now();
    let bar = job::progress_bar(100, &say!("progress-steps"))?;
    let solution = CoachFiles::new(home, None).solve(flags.size, chance, &shown_on(&bar))?;
    drop(bar);
    format.print(&Solved {
        positions: solution.positions,
        expected_score: solution.expected_score,
        seconds: started.elapsed().as_secs_f64(),
    })
}
