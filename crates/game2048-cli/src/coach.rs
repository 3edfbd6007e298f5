//! The coach's commands, and the flags that they share.

pub mod hint;
pub mod review;
pub mod solve;

use std::{
    borrow::Cow,
    cell::Cell,
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use anyhow::ensure;
use game2048_ai::{Basis, Coach, Level, Weights};
use game2048_app::PlayerLevel;
use game2048_assets::{list, message, say};
use game2048_core::{FourChance, Rules, Size};
use game2048_host::{CoachFiles, flags};
use game2048_profile::{Printable, Problem, Report};
use indicatif::ProgressBar;

use crate::home::{self, ConfigFlag};

#[derive(clap::Args)]
pub struct CoachFlags {
    /// 1 values each move's result; each step more looks through a spawn and a move [default: as deep as the danger calls for where the coach is trained; elsewhere 3, or on over 16 cells, 2]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    depth: Option<u8>,
    /// Weights for one board, made by `game2048 train`
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    pub config: ConfigFlag,
    /// Says only once that `--weights` is for another board, however many boards follow.
    #[arg(skip)]
    has_warned: Cell<bool>,
}

#[derive(clap::Args)]
pub struct LevelFlag {
    /// On 4x4, judge for a player who makes this tile in half of their games: 512, 1024, 2048, 4096 or coach
    #[arg(long, value_name = "LEVEL", default_value = "coach", value_parser = level_named)]
    level: Level,
}

fn level_named(text: &str) -> Result<Level, String> {
    let names = list(Level::ALL);
    text.parse()
        .map_err(|_| say!("flag-not-one-of", text = Printable::excerpt(text), values = names))
}

impl LevelFlag {
    fn applied_to<'a>(&self, coach: &'a Coach, rules: Rules) -> Cow<'a, Coach> {
        PlayerLevel::Fixed(self.level).applied_to(coach, rules)
    }
}

impl CoachFlags {
    /// The coach's files, and the chance of a 4 that the settings give.
    fn load(&self) -> anyhow::Result<(CoachFiles, FourChance)> {
        let home = home::open()?;
        let settings = self.config.load(&home)?.0.settings;
        let weights = self.weights.as_deref().or(settings.weights.path()).map(Path::to_owned);
        Ok((CoachFiles::new(home, weights).with_depth(self.depth), settings.four_chance))
    }

    pub fn coach(&self, rules: Rules) -> anyhow::Result<Coach> {
        self.coach_from(&mut self.load()?.0, rules.size(), rules.four_chance()).cloned()
    }

    /// The coach for a size and a chance of a 4, if `--depth` suits that size.
    fn coach_from<'a>(
        &self,
        files: &'a mut CoachFiles,
        size: Size,
        chance: FourChance,
    ) -> anyhow::Result<&'a Coach> {
        let deepest = Coach::deepest(size);
        ensure!(
            self.depth.is_none_or(|depth| (1..=deepest).contains(&depth)),
            say!("command-too-deep", size = size, deepest = deepest)
        );
        let mut report = Report::default();
        if let (Some(path), Some(wanted)) = (&self.weights, Weights::size_for(size))
            && let Some(given) = files.weights()?.filter(|given| given.size() != wanted)
            && !self.has_warned.replace(true)
        {
            let cause = message!("cause-weights-of-other-size", given = given.size(), size = size);
            report.warnings.push(Problem::in_file(path, cause));
        }
        let coach = files.coach(size, chance, &mut report)?;
        flags::print(&report);
        Ok(coach)
    }
}

/// The unit of the coach's values in JSON: `points`, or `rating` where the values only rank the moves.
fn unit(basis: Basis) -> &'static str {
    if basis.has_points() { "points" } else { "rating" }
}

/// A callback for the coach's long jobs, which moves `bar` and never stops the job.
fn progress_callback(bar: &ProgressBar) -> impl Fn(f32) -> ControlFlow<()> + Sync {
    |done| {
        bar.set_position((done * bar.length().unwrap_or(0) as f32) as u64);
        ControlFlow::Continue(())
    }
}
