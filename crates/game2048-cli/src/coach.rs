//! `game2048 hint`, `review` and `solve`.

use std::{
    collections::BTreeMap,
    ops::ControlFlow,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::Context;
use game2048_ai::{Budget, Coach, Review, Scale};
use game2048_app::words::{self, Grouped};
use game2048_core::{Direction, FourChance, Rules, Size};
use game2048_host::{CoachFiles, flags};
use game2048_profile::Report;
use indicatif::ProgressBar;
use serde::Serialize;

use crate::{
    boards::Boards,
    games::Chosen,
    home::{self, ConfigFlag},
    job::{self, Threads},
    output::{self, Answer, Format},
};

#[derive(clap::Args)]
pub struct CoachFlags {
    /// 1 values each move's result; each step more looks through a spawn and a move [default: 3, or on over 16 cells, 2]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    depth: Option<u8>,
    /// Weights for 4x4, made by `game2048 train`
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    config: ConfigFlag,
}

impl CoachFlags {
    /// The coach's files, and the chance of a 4 that the settings give.
    fn load(&self) -> anyhow::Result<(CoachFiles, FourChance)> {
        let home = home::open()?;
        let settings = self.config.load(&home)?.0.settings;
        let weights = self.weights.as_deref().or(settings.weights.path()).map(Path::to_owned);
        Ok((CoachFiles::new(home, weights), settings.four_chance))
    }

    pub fn coach(&self, rules: Rules) -> anyhow::Result<(Coach, Budget)> {
        let budget = Budget::depth(rules.size(), self.depth)?;
        Ok((coach_for(&mut self.load()?.0, rules.size(), rules.four_chance())?.clone(), budget))
    }
}

fn coach_for(files: &mut CoachFiles, size: Size, chance: FourChance) -> anyhow::Result<&mut Coach> {
    let mut report = Report::default();
    let coach = files.coach(size, chance, &mut report)?;
    flags::print(&report);
    Ok(coach)
}

fn scale_name(scale: Scale) -> &'static str {
    if scale == Scale::Rating { "rating" } else { "points" }
}

/// Shows a job's progress on `bar`, and never stops it.
fn shown_on(bar: &ProgressBar) -> impl Fn(f32) -> ControlFlow<()> + Sync {
    |done| {
        bar.set_position((done * bar.length().unwrap_or(0) as f32) as u64);
        ControlFlow::Continue(())
    }
}

#[derive(clap::Args)]
pub struct Hint {
    #[command(flatten)]
    boards: Boards,
    /// Chance that a new tile is a 4, in percent [default: from the settings]
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    prob4: Option<FourChance>,
    #[command(flatten)]
    coach: CoachFlags,
}

#[derive(Serialize)]
struct Hinted {
    best: Option<Direction>,
    values: BTreeMap<Direction, Option<f64>>,
    exact: bool,
    /// `points`, or `rating` where the values only rank the moves.
    unit: &'static str,
    #[serde(skip)]
    text: String,
}

impl Answer for Hinted {
    fn for_people(&self) -> String {
        self.text.clone()
    }
}

pub fn hint(flags: &Hint, format: Format) -> anyhow::Result<()> {
    let (mut files, usual_chance) = flags.coach.load()?;
    let chance = flags.prob4.unwrap_or(usual_chance);
    flags.boards.for_each(|board| {
        let budget = Budget::depth(board.size(), flags.coach.depth)?;
        let advice = coach_for(&mut files, board.size(), chance)?.advise(board, budget);
        // Asking again reports any damage that the answer ran into.
        coach_for(&mut files, board.size(), chance)?;
        format.print(&Hinted {
            best: advice.best(),
            values: Direction::ALL.into_iter().zip(advice.values).collect(),
            exact: advice.scale == Scale::Exact,
            unit: scale_name(advice.scale),
            text: words::coach::hint(&advice),
        })
    })
}

#[derive(clap::Args)]
pub struct ReviewFlags {
    #[command(flatten)]
    game: Chosen,
    #[command(flatten)]
    coach: CoachFlags,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct Reviewed {
    moves: usize,
    accuracy: f64,
    mistakes: Vec<Mistake>,
    exact: bool,
    unit: &'static str,
    #[serde(skip)]
    text: String,
}

#[derive(Serialize)]
struct Mistake {
    #[serde(rename = "move")]
    number: usize,
    played: Direction,
    best: Direction,
    loss: f64,
}

impl Answer for Reviewed {
    fn for_people(&self) -> String {
        self.text.clone()
    }
}

pub fn review(flags: &ReviewFlags, format: Format) -> anyhow::Result<()> {
    let game = flags.game.game()?;
    let (coach, budget) = flags.coach.coach(game.rules())?;
    flags.threads.start()?;
    let moves = game.move_count();
    let bar = job::progress_bar(moves as u64, "moves")?;
    let review = Review::new(&coach, game.turns(), moves, budget, &shown_on(&bar))
        .context("the review was stopped")?;
    drop(bar);
    let mistake = |&game2048_ai::Mistake { number, played, best, loss, .. }| Mistake {
        number,
        played,
        best,
        loss,
    };
    format.print(&Reviewed {
        moves,
        accuracy: review.accuracy,
        mistakes: review.mistakes.iter().map(mistake).collect(),
        exact: review.scale == Scale::Exact && moves > 0,
        unit: scale_name(review.scale),
        text: words::coach::review(&review),
    })
}

#[derive(clap::Args)]
pub struct Solve {
    /// Board size, such as 3 or 4x2
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    size: Size,
    /// Chance that a new tile is a 4, in percent [default: from the settings]
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    prob4: Option<FourChance>,
    #[command(flatten)]
    config: ConfigFlag,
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
        output::table(&[
            ("Positions", format!("{}, up to symmetry", Grouped(self.positions))),
            ("Expected score", format!("{:.4}, under best play", self.expected_score)),
            ("Time", format!("{:.1} s", self.seconds)),
        ])
    }
}

pub fn solve(flags: &Solve, format: Format) -> anyhow::Result<()> {
    let home = home::open()?;
    let chance = flags.prob4.unwrap_or(flags.config.load(&home)?.0.settings.four_chance);
    flags.threads.start()?;
    let started = Instant::now();
    let bar = job::progress_bar(100, "steps")?;
    let solution = CoachFiles::new(home, None).solve(flags.size, chance, &shown_on(&bar))?;
    drop(bar);
    format.print(&Solved {
        positions: solution.positions,
        expected_score: solution.expected_score,
        seconds: started.elapsed().as_secs_f64(),
    })
}
