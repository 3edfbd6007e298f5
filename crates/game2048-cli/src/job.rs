//! What long commands share: threads, a progress bar, and Ctrl-C.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use game2048_assets::say;
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use; more than one for each core is the same as that [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024), allow_negative_numbers = true)]
    threads: Option<u16>,
}

impl Threads {
    pub fn start(&self) -> anyhow::Result<()> {
        // Threads beyond the cores would only wait for each other.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads = self.threads.map_or(cores, |asked| usize::from(asked).min(cores));
        Ok(rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?)
    }
}

/// Remembers a first Ctrl-C or SIGTERM, so that a job can stop cleanly. A second one
/// ends the program at once.
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn listen() -> anyhow::Result<Interrupt> {
        let flag = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register_conditional_default(signal, flag.clone())?;
            signal_hook::flag::register(signal, flag.clone())?;
        }
        Ok(Interrupt(flag))
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A bar on standard error, hidden unless that is a terminal.
pub fn progress_bar(length: u64, unit: &str) -> anyhow::Result<ProgressBar> {
    let count = "{human_pos}/{human_len}";
    let figures = say!("progress-figures", count = count, unit = unit, time = "{eta}");
    let template = format!("{{wide_bar}} {figures} {{msg}}");
    let bar = ProgressBar::new(length).with_style(ProgressStyle::with_template(&template)?);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    Ok(bar.with_finish(indicatif::ProgressFinish::AndClear))
}
