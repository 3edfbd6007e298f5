//! `game2048 solve`.

use std::time::Instant;

use game2048_app::words::Grouped;
use game2048_assets::say;
use game2048_core::{FourChance, Size};
use game2048_host::CoachFiles;
use serde::Serialize;

use super::progress_callback;
use crate::{
    home::{self, ConfigFlag},
    job::{self, Threads},
    output::{self, Format},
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

pub fn run(flags: &Flags, format: Format) -> anyhow::Result<()> {
    let home = home::open()?;
    let chance = flags.prob4.unwrap_or(flags.config.load(&home)?.0.settings.four_chance);
    flags.threads.start()?;
    let started = Instant::now();
    let bar = job::progress_bar(100, &say!("progress-steps"))?;
    let solution =
        CoachFiles::new(home, None).solve(flags.size, chance, &progress_callback(&bar))?;
    drop(bar);
    let (positions, expected_score) = (solution.positions, solution.expected_score);
    let seconds = started.elapsed().as_secs_f64();
    format.print(&Solved { positions, expected_score, seconds }, || {
        let score = Grouped::decimal(expected_score, 4);
        output::table(&[
            (say!("row-positions"), say!("value-positions", count = Grouped(positions))),
            (say!("row-expected-score"), say!("value-expected-score", score = score)),
            (say!("row-time"), say!("value-seconds", seconds = Grouped::decimal(seconds, 1))),
        ])
    })
}
