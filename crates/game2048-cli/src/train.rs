//! `game2048 train`.

use std::{
    io::Write,
    path::{Path, PathBuf},
    sync::Mutex,
    time::{Duration, Instant},
};

use anyhow::ensure;
use game2048_ai::internal::{Played, Shape, Trainer};
use game2048_app::words::Grouped;
use game2048_assets::{Language, say};
use game2048_host::{CoachFiles, Disk};
use game2048_profile::{Printable, Storage};
use serde::Serialize;

use crate::{
    home,
    job::{self, Interrupt, Threads},
    output::{self, Answer, Format},
};

const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(300);
const USUAL_SHAPE: Shape = Shape::TwiceFourSixes;
/// The running mean is over about this many whole games.
const RECENT_GAMES: u64 = 1000;

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// 2x4x6, the strongest; or one that learns from whole games alone: 4x5, 8x5, 4x6 (0.8 GB of memory), 8x6 (1.6 GB) [default: that of the run to resume, or else 2x4x6]
    #[arg(long, value_name = "SHAPE")]
    network: Option<Shape>,
    /// Train until this many games are played, those of earlier runs included; most of 2x4x6's are a stretch of up to 1,000 moves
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
    #[serde(skip)]
    whole_games: u64,
    mean_score: f64,
    seconds: f64,
    file: String,
}

impl Trained {
    fn add(&mut self, game: Played) {
        self.new_games += 1;
        self.moves += game.moves;
        if let Some(score) = game.score {
            self.whole_games += 1;
            let recent = self.whole_games.min(RECENT_GAMES) as f64;
            self.mean_score += (score as f64 - self.mean_score) / recent;
        }
    }
}

impl Answer for Trained {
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

fn checkpoint_of(output: &Path) -> PathBuf {
    output.with_added_extension("checkpoint")
}

/// In the data folder, named after the network.
fn usual_output(network: Option<Shape>) -> anyhow::Result<PathBuf> {
    let home = home::open()?;
    let file = |shape: Shape| home.coach_file(&format!("{shape}.weights"));
    // A run that a release with 8x5 as its default began must resume with the same command.
    let begun = [USUAL_SHAPE, Shape::EightFives].into_iter();
    let mut begun = begun.filter(|&shape| checkpoint_of(&file(shape)).exists());
    Ok(file(network.or(begun.next()).unwrap_or(USUAL_SHAPE)))
}

fn begin(flags: &Flags, output: &Path, checkpoint: &Path) -> anyhow::Result<Trainer> {
    if !checkpoint.exists() {
        ensure!(!output.exists(), say!("command-no-checkpoint", file = Printable::path(output)));
        return Ok(Trainer::new(flags.network.unwrap_or(USUAL_SHAPE), flags.seed));
    }
    let trainer =
        CoachFiles::read(checkpoint, Trainer::check_first_line, Trainer::from_checkpoint)?;
    let (shape, seed) = trainer.identity();
    ensure!(
        flags.network.is_none_or(|asked| asked == shape) && seed == flags.seed,
        say!(
            "command-other-run",
            file = Printable::path(checkpoint),
            network = shape.to_string(),
            seed = seed
        )
    );
    writeln!(std::io::stderr(), "{}", say!("command-resuming", count = Grouped(trainer.games())))?;
    Ok(trainer)
}

pub fn run(flags: &Flags, format: Format) -> anyhow::Result<()> {
    let output = flags.output.clone().map_or_else(|| usual_output(flags.network), Ok)?;
    let checkpoint = checkpoint_of(&output);
    let interrupt = Interrupt::listen()?;
    flags.threads.start()?;
    let trainer = begin(flags, &output, &checkpoint)?;
    // Better to learn now than in five minutes that nothing can be written.
    if trainer.games() == 0 {
        Disk.replace(&checkpoint, &trainer.to_checkpoint())?;
    }

    let bar =
        job::progress_bar(flags.games, &say!("progress-games"))?.with_position(trainer.games());
    bar.reset_eta();
    let progress = Mutex::new(Trained { file: output.display().to_string(), ..Trained::default() });
    let mut seconds = 0.0;
    let language = Language::spoken();
    loop {
        let round = Instant::now();
        rayon::broadcast(|_| {
            language.adopt();
            while round.elapsed() < BETWEEN_CHECKPOINTS
                && !interrupt.has_come()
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
        Disk.replace(&output, &trainer.network().to_bytes())?;
        if interrupt.has_come() || trainer.games() >= flags.games {
            break;
        }
    }
    drop(bar);
    if trainer.games() < flags.games {
        writeln!(std::io::stderr(), "{}", say!("command-can-be-resumed"))?;
    }
    format.print(&Trained { games: trainer.games(), seconds, ..progress.into_inner()? })
}
