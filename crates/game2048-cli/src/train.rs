//! `game2048 train`.

use std::{
    io::Write,
    path::{Path, PathBuf},
    sync::Mutex,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use game2048_ai::{
    Weights,
    train::{Shape, Trainer, TrainingGame},
};
use game2048_app::words::Grouped;
use game2048_assets::{Language, list, say};
use game2048_core::Size;
use game2048_host::{CoachFiles, Disk};
use game2048_profile::{Printable, Storage};
use serde::Serialize;

use crate::{
    home,
    job::{self, Interrupt, Threads},
    output::{self, Format},
};

const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(300);
/// The mean score is taken over about this many of the latest whole games.
const RECENT_GAMES: u64 = 1000;

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// The board: 4x4, 4x3, 3x3 or 4x2, either way up [default: 4x4, or that of the run to resume]
    #[arg(long, value_name = "SIZE")]
    size: Option<Size>,
    /// The network of the run to resume: 2x4x6, 4x5, 8x5, 4x6 or 8x6. A new run is always 2x4x6
    #[arg(long, value_name = "SHAPE")]
    network: Option<Shape>,
    /// Train until this many games are played, those of earlier runs included; most are a stretch of up to 300 moves
    #[arg(long, value_name = "N", default_value_t = 200_000, allow_negative_numbers = true)]
    games: u64,
    /// Picks the training games
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
    /// The weights file; training resumes from FILE.checkpoint [default: in the data folder]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

/// What `train` prints when it stops.
#[derive(Default, Serialize)]
struct Summary {
    /// All the games played, including those of earlier runs.
    games: u64,
    #[serde(skip)]
    new_games: u64,
    moves: u64,
    #[serde(skip)]
    whole_games: u64,
    mean_score: f64,
    seconds: f64,
    file: String,
}

impl Summary {
    fn add(&mut self, game: TrainingGame) {
        self.new_games += 1;
        self.moves += game.moves;
        if let Some(score) = game.score {
            self.whole_games += 1;
            let recent = self.whole_games.min(RECENT_GAMES) as f64;
            self.mean_score += (score as f64 - self.mean_score) / recent;
        }
    }

    fn for_people(&self) -> String {
        let games = say!("value-trained", all = Grouped(self.games), new = Grouped(self.new_games));
        output::table(&[
            (say!("label-games"), games),
            (say!("label-moves"), output::pace(self.moves, self.seconds, 0)),
            (say!("row-recent-mean-score"), Grouped(self.mean_score as u64).to_string()),
            (say!("row-weights"), Printable::whole(&self.file).to_string()),
        ])
    }
}

impl Flags {
    /// The board that `--size` asks for, the way up that weights have it.
    fn size(&self) -> anyhow::Result<Option<Size>> {
        let trainable = |size| {
            Weights::size_for(size).with_context(|| {
                say!("command-untrainable-size", size = size, sizes = list(Weights::SIZES))
            })
        };
        self.size.map(trainable).transpose()
    }
}

/// The weights file: `--output`, or one in the data folder. That is named after the network on 4×4,
/// and otherwise after the board.
fn output_file(flags: &Flags) -> anyhow::Result<PathBuf> {
    if let Some(output) = &flags.output {
        return Ok(output.clone());
    }
    let name = match flags.size()? {
        None | Some(Size::CLASSIC) => flags.network.unwrap_or(Trainer::SHAPE).to_string(),
        Some(size) => size.to_string(),
    };
    Ok(home::open()?.coach_file(&format!("{name}.weights")))
}

fn start(flags: &Flags, output: &Path) -> anyhow::Result<Trainer> {
    let shape = flags.network.unwrap_or(Trainer::SHAPE);
    ensure!(shape == Trainer::SHAPE, say!("command-retired-network", network = shape.to_string()));
    ensure!(!output.exists(), say!("command-no-checkpoint", file = Printable::path(output)));
    let size = flags.size()?.unwrap_or_default();
    Ok(Trainer::for_size(size, flags.seed).expect("the size has weights"))
}

fn resume(flags: &Flags, checkpoint: &Path) -> anyhow::Result<Trainer> {
    let trainer =
        CoachFiles::read(checkpoint, Trainer::check_first_line, Trainer::from_checkpoint)?;
    let shape = trainer.shape();
    let size = trainer.size();
    let seed = trainer.seed();
    let is_same_run = flags.network.is_none_or(|asked| asked == shape)
        && flags.size()?.is_none_or(|asked| asked == size)
        && seed == flags.seed;
    ensure!(
        is_same_run,
        say!(
            "command-other-training",
            file = Printable::path(checkpoint),
            size = size,
            network = shape.to_string(),
            seed = seed
        )
    );
    writeln!(std::io::stderr(), "{}", say!("command-resuming", count = Grouped(trainer.games())))?;
    Ok(trainer)
}

pub fn run(flags: &Flags, format: Format) -> anyhow::Result<()> {
    let output = output_file(flags)?;
    let checkpoint = output.with_added_extension("checkpoint");
    let interrupt = Interrupt::listen()?;
    flags.threads.start()?;
    let trainer =
        if checkpoint.exists() { resume(flags, &checkpoint)? } else { start(flags, &output)? };
    // An early checkpoint reports an unwritable output at once, not after five minutes.
    if trainer.games() == 0 {
        Disk.replace(&checkpoint, &trainer.to_checkpoint())?;
    }

    let bar =
        job::progress_bar(flags.games, &say!("progress-games"))?.with_position(trainer.games());
    bar.reset_eta();
    let progress = Mutex::new(Summary { file: output.display().to_string(), ..Summary::default() });
    let mut seconds = 0.0;
    let language = Language::spoken();
    loop {
        let round = Instant::now();
        rayon::broadcast(|_| {
            language.adopt();
            while round.elapsed() < CHECKPOINT_INTERVAL
                && !interrupt.is_requested()
                && let Some(game) = trainer.play(flags.games)
                && let Ok(mut progress) = progress.lock()
            {
                progress.add(game);
                bar.set_message(say!("progress-mean", score = Grouped(progress.mean_score as u64)));
                bar.inc(1);
            }
        });
        seconds += round.elapsed().as_secs_f64();
        Disk.replace(&checkpoint, &trainer.to_checkpoint())?;
        Disk.replace(&output, &trainer.weights().to_bytes())?;
        if interrupt.is_requested() || trainer.games() >= flags.games {
            break;
        }
    }
    drop(bar);
    if trainer.games() < flags.games {
        writeln!(std::io::stderr(), "{}", say!("command-can-be-resumed"))?;
    }
    let summary = Summary { games: trainer.games(), seconds, ..progress.into_inner()? };
    format.print(&summary, || summary.for_people())
}
