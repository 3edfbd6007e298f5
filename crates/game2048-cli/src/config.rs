//! `game2048 config`.

use std::path::{Path, PathBuf};

use game2048_app::Preferences;
use game2048_core::{Size, Tile};
use game2048_host::flags;
use game2048_store::{GAME_SETTINGS, Home, Report, Settings, ini::Name, printable};
use serde::Serialize;

use crate::output::{self, Answer, Format};

#[derive(clap::Args)]
pub struct Flags {
    /// Read settings from this file instead of ./data.ini
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl Flags {
    pub fn load(&self, home: &Home) -> anyhow::Result<(Settings, Preferences)> {
        let mut report = Report::default();
        let settings = Preferences::load(home, self.config.as_deref(), &mut report);
        flags::require_no_errors(&mut report)?;
        Ok(settings)
    }
}

#[derive(Serialize)]
struct Config {
    size: Size,
    prob4: serde_json::Value,
    win_target: Tile,
    /// The last file that was read.
    file: Option<String>,
    user_file: String,
    skipped: Option<String>,
    settings: Vec<Setting>,
}

#[derive(Serialize)]
struct Setting {
    section: &'static str,
    key: &'static str,
    value: String,
    source: String,
}

impl Answer for Config {
    fn for_people(&self) -> String {
        let mut text = String::new();
        for section in self.settings.chunk_by(|a, b| a.section == b.section) {
            text += &format!("[{}]\n", section[0].section);
            for Setting { key, value, source, .. } in section {
                text += &format!("{:28} ; {source}\n", format!("{key}={}", printable(value, 400)));
            }
            text.push('\n');
        }
        text += &format!("; Your settings file is {}\n", printable(&self.user_file, 400));
        if let Some(skipped) = &self.skipped {
            text += &format!(
                "; {skipped} is skipped: it has no section or key of ours, so it belongs to another program\n"
            );
        }
        text
    }
}

pub fn run(flags: &Flags, format: Format) -> anyhow::Result<()> {
    let home = Home::locate()?;
    let (settings, preferences) = flags.load(&home)?;
    let rules = settings.rules.rules();
    let setting = |(name, value): (Name, String)| {
        let source = settings.source(name).map_or("default".into(), ToString::to_string);
        Setting { section: name.section, key: name.key, value, source }
    };
    let values =
        [rules.size().to_string(), rules.four_chance().to_string(), rules.target().to_string()];
    let text = |path: &Path| {
        std::path::absolute(path).unwrap_or(path.into()).to_string_lossy().into_owned()
    };
    format.print(&Config {
        size: rules.size(),
        prob4: output::percent(rules.four_chance()),
        win_target: rules.target(),
        file: settings.top_file().map(text),
        user_file: text(&home.settings_file()),
        skipped: settings.skipped.as_ref().map(|path| path.to_string_lossy().into_owned()),
        settings: GAME_SETTINGS
            .into_iter()
            .zip(values)
            .chain(preferences.values())
            .map(setting)
            .collect(),
    })
}
