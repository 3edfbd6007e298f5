//! `game2048 train`.

use std::{
    io::Write,
    path::{Path, PathBuf},
    sync::Mutex,
    time::{Duration, Instant},
};

use anyhow::ensure;
use game2048_ai::{Shape, Trainer};
use game2048_app::words::Grouped;
use game2048_host::{CoachFiles, Disk};
use game2048_profile::{Printable, Storage};
use serde::Serialize;

use crate::{
    home,
    job::{self, Interrupt, Threads},
    output::{self, Answer, Format},
};

const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(300);
/// The running mean is over about this many games.
const RECENT_GAMES: u64 = 1000;

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// Tuples by cells: 4x5, 8x5, 4x6 (0.8 GB of memory) or 8x6 (1.6 GB)
    #[arg(long, value_name = "SHAPE", default_value = "8x5")]
    network: Shape,
    /// Train until this many games are played, those of earlier runs included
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

#[derive(Default, Serialize)]
struct Trained {
    /// With those of earlier runs.
    games: u64,
    #[serde(skip)]
    new_games: u64,
    moves: u64,
    mean_score: f64,
    seconds: f64,
    file: String,
}

impl Answer for Trained {
    fn for_people(&self) -> String {
        let speed = Grouped((self.moves as f64 / self.seconds) as u64);
        output::table(&[
            (
                "Games",
                format!(
                    "{}, of which {} in this run",
                    Grouped(self.games),
                    Grouped(self.new_games)
                ),
            ),
            (
                "Moves",
                format!("{} in {:.0} s, {speed} a second", Grouped(self.moves), self.seconds),
            ),
            ("Recent mean score", Grouped(self.mean_score as u64).to_string()),
            ("Weights", self.file.clone()),
        ])
    }
}

fn begin(flags: &Flags, output: &Path, checkpoint: &Path) -> anyhow::Result<Trainer> {
    if !checkpoint.exists() {
        ensure!(
            !output.exists(),
            "{}: the file exists, and has no checkpoint to resume; choose another --output",
            Printable::path(output)
        );
        return Ok(Trainer::new(flags.network, flags.seed));
    }
    let trainer =
        CoachFiles::read(checkpoint, Trainer::check_first_line, Trainer::from_checkpoint)?;
    let (shape, seed) = trainer.identity();
    ensure!(
        shape == flags.network && seed == flags.seed,
        "{}: this run has --network {shape} --seed {seed}; give those to resume it, or another --output",
        Printable::path(checkpoint)
    );
    writeln!(std::io::stderr(), "Resuming after {} games.", Grouped(trainer.games()))?;
    Ok(trainer)
}

pub fn run(flags: &Flags, format: Format) -> anyhow::Result<()> {
    let output = match &flags.output {
        Some(output) => output.clone(),
        None => home::open()?.coach_file(&format!("{}.weights", flags.network)),
    };
    let checkpoint = output.with_added_extension("checkpoint");
    Disk.clear_leftovers_of(&output);
    let interrupt = Interrupt::listen()?;
    flags.threads.start()?;
    let trainer = begin(flags, &output, &checkpoint)?;
    // Better to learn now than in five minutes that nothing can be written.
    if trainer.games() == 0 {
        Disk.replace(&checkpoint, &trainer.to_checkpoint())?;
    }

    let bar = job::progress_bar(flags.games, "games")?.with_position(trainer.games());
    bar.reset_eta();
    let progress = Mutex::new(Trained { file: output.display().to_string(), ..Trained::default() });
    let mut seconds = 0.0;
    loop {
        let round = Instant::now();
        rayon::broadcast(|_| {
            while round.elapsed() < BETWEEN_CHECKPOINTS
                && !interrupt.has_come()
                && let Some(game) = trainer.play(flags.games)
                && let Ok(mut progress) = progress.lock()
            {
                progress.new_games += 1;
                progress.moves += game.moves;
                progress.mean_score += (game.score as f64 - progress.mean_score)
                    / progress.new_games.min(RECENT_GAMES) as f64;
                bar.set_message(format!("mean score {}", Grouped(progress.mean_score as u64)));
                bar.inc(1);
            }
        });
        seconds += round.elapsed().as_secs_f64();
        Disk.replace(&checkpoint, &trainer.to_checkpoint())?;
        Disk.replace(&output, &trainer.network().to_bytes())?;
        if interrupt.has_come() || trainer.games() >= flags.games {
            break;
        }
    }
    drop(bar);
    if trainer.games() < flags.games {
        writeln!(std::io::stderr(), "Interrupted: the same command resumes from here.")?;
    }
    format.print(&Trained { games: trainer.games(), seconds, ..progress.into_inner()? })
}
