//! `game2048 review`.

use anyhow::Context;
use game2048_ai::{Basis, Ending, Mistake};
use game2048_app::words;
use game2048_assets::say;
use game2048_core::{Board, Direction};
use serde::Serialize;

use super::{CoachFlags, LevelFlag, progress_callback, unit};
use crate::{
    games::GameArgument,
    job::{self, Threads},
    output::Format,
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    #[command(flatten)]
    game: GameArgument,
    #[command(flatten)]
    level: LevelFlag,
    #[command(flatten)]
    pub coach: CoachFlags,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct ReviewJson {
    moves: usize,
    accuracy: f64,
    /// The mistakes, from the greatest loss down.
    mistakes: Vec<MistakeJson>,
    exact: bool,
    unit: &'static str,
    level: &'static str,
    turned_at: Option<usize>,
    lost_at: Option<usize>,
}

#[derive(Serialize)]
struct MistakeJson {
    #[serde(rename = "move")]
    number: usize,
    played: Direction,
    best: Direction,
    loss: f64,
    reason: Option<&'static str>,
    chance_best: Option<f64>,
    chance_played: Option<f64>,
    /// The board before the move.
    board: Board,
}

impl MistakeJson {
    fn new(mistake: &Mistake) -> MistakeJson {
        MistakeJson {
            number: mistake.number,
            played: mistake.played.direction,
            best: mistake.best.direction,
            loss: mistake.loss(),
            reason: mistake.played.reason.map(|reason| reason.kind().name()),
            chance_best: mistake.best.chance,
            chance_played: mistake.played.chance,
            board: mistake.advice.board,
        }
    }
}

pub fn run(flags: &Flags, format: Format) -> anyhow::Result<()> {
    let game = flags.game.game()?;
    let coach = flags.coach.coach(game.rules())?;
    let coach = flags.level.applied_to(&coach, game.rules());
    flags.threads.start()?;
    let moves = game.move_count();
    let bar = job::progress_bar(moves as u64, &say!("progress-moves"))?;
    let review = coach.review_with_progress(&game, progress_callback(&bar));
    let review = review.context("nothing stops this review")?;
    drop(bar);
    let mut mistakes = Vec::from_iter(review.mistakes.iter().map(MistakeJson::new));
    mistakes.sort_by(|first, second| second.loss.total_cmp(&first.loss));
    let json = ReviewJson {
        moves,
        accuracy: review.accuracy,
        mistakes,
        exact: review.basis == Basis::Solved && moves > 0,
        unit: unit(review.basis),
        level: review.level.name(),
        turned_at: review.turned_at,
        lost_at: match review.ending {
            Ending::LostAt(number) => Some(number),
            _ => None,
        },
    };
    format.print(&json, || words::coach::review(&review, game.board()))
}
