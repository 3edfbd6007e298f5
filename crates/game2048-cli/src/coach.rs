//! `game2048 hint`, `review` and `solve`.

use std::{collections::BTreeMap, ops::ControlFlow, path::PathBuf, time::Instant};

use anyhow::Context;
use game2048_ai::{Budget, Coach, Review, Scale};
use game2048_app::{text::grouped, verdict};
use game2048_core::{Direction, FourChance, Rules, Size};
use game2048_host::{Coaches, flags};
use game2048_store::{Home, Report};
use indicatif::ProgressBar;
use serde::Serialize;

use crate::{
    boards::Boards,
    config,
    games::Chosen,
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
    config: config::Flags,
}

impl CoachFlags {
    /// The coaches, and the chance of a 4 that the settings give.
    fn load(&self) -> anyhow::Result<(Coaches, FourChance)> {
        let home = Home::locate()?;
        let (settings, preferences) = self.config.load(&home)?;
        Ok((
            Coaches::new(home, self.weights.clone().or(preferences.weights)),
            settings.rules.rules().four_chance(),
        ))
    }

    pub fn coach(&self, rules: Rules) -> anyhow::Result<(Coach, Budget)> {
        let budget = Budget::depth(rules.size(), self.depth)?;
        Ok((coach_for(&mut self.load()?.0, rules.size(), rules.four_chance())?.clone(), budget))
    }
}

fn coach_for(coaches: &mut Coaches, size: Size, chance: FourChance) -> anyhow::Result<&mut Coach> {
    let mut report = Report::default();
    let coach = coaches.get((size, chance), &mut report)?;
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
    let (mut coaches, usual_chance) = flags.coach.load()?;
    let chance = flags.prob4.unwrap_or(usual_chance);
    flags.boards.for_each(|board| {
        let budget = Budget::depth(board.size(), flags.coach.depth)?;
        let advice = coach_for(&mut coaches, board.size(), chance)?.advise(board, budget);
        // Asking again reports any damage that the answer ran into.
        coach_for(&mut coaches, board.size(), chance)?;
        format.print(&Hinted {
            best: advice.best(),
            values: Direction::ALL.into_iter().zip(advice.values).collect(),
            exact: advice.scale == Scale::Exact,
            unit: scale_name(advice.scale),
            text: verdict::hint(&advice),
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
    let (moves, bar) = (game.move_count(), job::progress_bar(game.move_count() as u64, "moves")?);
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
        text: verdict::review(&review),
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
    config: config::Flags,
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
            ("Positions", format!("{}, up to symmetry", grouped(self.positions))),
            ("Expected score", format!("{:.4}, under best play", self.expected_score)),
            ("Time", format!("{:.1} s", self.seconds)),
        ])
    }
}

pub fn solve(flags: &Solve, format: Format) -> anyhow::Result<()> {
    let (home, mut report) = (Home::locate()?, Report::default());
    let chance = flags.prob4.unwrap_or(flags.config.load(&home)?.0.rules.rules().four_chance());
    flags.threads.start()?;
    let (started, bar) = (Instant::now(), job::progress_bar(100, "steps")?);
    let solution =
        Coaches::new(home, None).solve((flags.size, chance), &shown_on(&bar), &mut report)?;
    drop(bar);
    flags::print(&report);
    format.print(&Solved {
        positions: solution.positions,
        expected_score: solution.expected_score,
        seconds: started.elapsed().as_secs_f64(),
    })
}
