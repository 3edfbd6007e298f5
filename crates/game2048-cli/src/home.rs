//! The player's files and settings, for the commands that use them.

use std::path::PathBuf;

use game2048_app::Preferences;
use game2048_host::{flags, folders};
use game2048_profile::{Home, Problem, Report, settings::SettingsFiles};

pub fn open() -> Result<Home, Problem> {
    let home = folders::locate()?;
    folders::clear_leftovers(&home);
    Ok(home)
}

#[derive(clap::Args)]
pub struct ConfigFlag {
    /// Read settings from this file instead of ./data.ini
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

impl ConfigFlag {
    pub fn load(&self, home: &Home) -> Result<(Preferences, SettingsFiles), Problem> {
        let mut report = Report::default();
        let loaded = Preferences::load(home, self.config.as_deref(), &mut report);
        flags::require_no_errors(&mut report)?;
        Ok(loaded)
    }
}
