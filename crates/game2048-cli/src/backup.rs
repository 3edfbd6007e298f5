//! `game2048 backup` and `restore`.

use std::path::PathBuf;

use game2048_app::{
    Preferences,
    words::{Games, Grouped},
};
use game2048_assets::say;
use game2048_host::{clock, flags};
use game2048_profile::{Backup, BackupJob, Printable, Report, RestoreJob, Saver};
use serde::Serialize;
use serde_json::json;

use crate::{
    games::{self, Destination},
    home, job,
    output::Format,
};

#[derive(clap::Args)]
pub struct RestoreFlags {
    /// A file that backup wrote, here or in a browser; - for standard input
    file: PathBuf,
}

#[derive(Serialize)]
struct RestoreCounts {
    games: usize,
    added: usize,
}

pub fn back_up(destination: &Destination, format: Format) -> anyhow::Result<()> {
    let mut report = Report::default();
    let mut saver = Saver::new(home::open()?, || (), &mut report);
    let settings = Preferences::to_back_up(saver.home(), None);
    let mut job = BackupJob::begin(&mut saver, settings, &mut report);
    let bar = job::progress_bar(job.progress().1 as u64, &say!("progress-games"))?;
    let backup = loop {
        if let Some(backup) = job.step(&saver, &mut report) {
            break backup;
        }
        bar.set_position(job.progress().0 as u64);
    };
    drop(bar);
    flags::print(&report);
    let games = backup.game_count();
    let file = Printable::path(&destination.file);
    destination.write(&backup.to_bytes()?, || {
        format.print(&json!({ "games": games }), || {
            say!("message-backed-up", games = Games(games as u64), file = file)
        })
    })
}

pub fn restore(flags: &RestoreFlags, format: Format) -> anyhow::Result<()> {
    let (name, bytes) = games::read_bytes(&flags.file)?;
    let backup = Backup::read(&name, &bytes)?;
    let mut report = Report::default();
    let mut saver = Saver::new(home::open()?, || (), &mut report);
    saver.receive(clock::now());
    let mut job = RestoreJob::begin(&mut saver, backup, &mut report);
    let bar = job::progress_bar(job.progress().1 as u64, &say!("progress-games"))?;
    let restored = loop {
        if let Some(restored) = job.step(&mut saver, &mut report)? {
            break restored;
        }
        bar.set_position(job.progress().0 as u64);
    };
    drop(bar);
    Preferences::restore(saver.home(), None, job.settings(), &mut report);
    if let Some(last) = restored.last {
        saver.resume_next(last)?;
    }
    flags::print(&report);
    let (games, added) = (restored.games, restored.added);
    format.print(&RestoreCounts { games, added }, || {
        say!("message-restored", games = Games(games as u64), added = Grouped(added as u64))
    })
}
