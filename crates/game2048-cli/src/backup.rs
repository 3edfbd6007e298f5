//! `game2048 backup` and `restore`.

use std::path::PathBuf;

use game2048_app::{
    Preferences,
    words::{Games, Grouped},
};
use game2048_assets::say;
use game2048_host::{clock, flags};
use game2048_profile::{Backup, Packing, Printable, Report, Restoring, Saver};
use serde::Serialize;

use crate::{
    games::{self, Destination},
    home, job,
    output::{Answer, Format},
};

#[derive(clap::Args)]
pub struct Restore {
    /// A file that backup wrote, here or in a browser; - for standard input
    file: PathBuf,
}

#[derive(Serialize)]
struct BackedUp {
    games: usize,
    #[serde(skip)]
    file: Printable,
}

impl Answer for BackedUp {
    fn for_people(&self) -> String {
        say!("message-backed-up", games = Games(self.games as u64), file = self.file.clone())
    }
}

#[derive(Serialize)]
struct Merged {
    games: usize,
    added: usize,
}

impl Answer for Merged {
    fn for_people(&self) -> String {
        say!(
            "message-restored",
            games = Games(self.games as u64),
            added = Grouped(self.added as u64)
        )
    }
}

pub fn back_up(destination: &Destination, format: Format) -> anyhow::Result<()> {
    let mut report = Report::default();
    let mut saver = Saver::new(home::open()?, || (), &mut report);
    let settings = Preferences::to_back_up(saver.home(), None);
    let mut packing = Packing::begin(&mut saver, settings, &mut report);
    let bar = job::progress_bar(packing.progress().1 as u64, &say!("progress-games"))?;
    let backup = loop {
        if let Some(backup) = packing.step(&saver, &mut report) {
            break backup;
        }
        bar.set_position(packing.progress().0 as u64);
    };
    drop(bar);
    flags::print(&report);
    let answer = BackedUp { games: backup.game_count(), file: Printable::path(&destination.file) };
    destination.write(&backup.to_bytes()?, &answer, format)
}

pub fn restore(flags: &Restore, format: Format) -> anyhow::Result<()> {
    let (name, bytes) = games::read_bytes(&flags.file)?;
    let backup = Backup::read(&name, &bytes)?;
    let mut report = Report::default();
    let mut saver = Saver::new(home::open()?, || (), &mut report);
    saver.receive(clock::now());
    let mut restoring = Restoring::begin(&mut saver, backup, &mut report);
    let bar = job::progress_bar(restoring.progress().1 as u64, &say!("progress-games"))?;
    let restored = loop {
        if let Some(restored) = restoring.step(&mut saver, &mut report)? {
            break restored;
        }
        bar.set_position(restoring.progress().0 as u64);
    };
    drop(bar);
    Preferences::restore(saver.home(), None, restoring.settings(), &mut report);
    if let Some(last) = restored.last {
        saver.resume_next(last)?;
    }
    flags::print(&report);
    format.print(&Merged { games: restored.games, added: restored.added })
}
