//! `game2048 config`.

use std::path::Path;

use game2048_assets::{in_english, say};
use game2048_core::{Size, Tile};
use game2048_profile::{Printable, ini::Name, settings::Setting};
use serde::Serialize;

use crate::{
    home::{self, ConfigFlag},
    output::{self, Format},
};

#[derive(Serialize)]
struct Config {
    size: Size,
    prob4: serde_json::Value,
    win_target: Tile,
    /// The last file that was read.
    file: Option<String>,
    user_file: String,
    /// A `data.ini` that was passed over as another program's.
    skipped: Option<String>,
    settings: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    section: &'static str,
    key: &'static str,
    value: String,
    source: String,
    #[serde(skip)]
    help: Option<String>,
}

impl Config {
    /// The settings as an INI file, with each one's help and source in comments.
    fn to_ini(&self) -> String {
        let mut text = String::new();
        for section in self.settings.chunk_by(|a, b| a.section == b.section) {
            text += &format!("[{}]\n", section[0].section);
            for Entry { key, value, source, help, .. } in section {
                if let Some(help) = help {
                    text += &format!("; {help}\n");
                }
                let entry = format!("{key}={}", Printable::whole(value));
                text += &format!("{} ; {source}\n", output::padded(&entry, 28));
            }
            text.push('\n');
        }
        text +=
            &format!("; {}\n", say!("config-own-file", file = Printable::whole(&self.user_file)));
        if let Some(skipped) = &self.skipped {
            text += &format!("; {}\n", say!("config-skipped", file = Printable::whole(skipped)));
        }
        text
    }
}

pub fn run(flag: &ConfigFlag, format: Format) -> anyhow::Result<()> {
    let home = home::open()?;
    let (preferences, files) = flag.load(&home)?;
    let settings = &preferences.settings;
    let entry = |name: Name, value, help| {
        let source = || files.source(name).map_or(say!("config-default"), ToString::to_string);
        let source = if format == Format::Json { in_english(source) } else { source() };
        Entry { section: name.section, key: name.key, value, source, help }
    };
    let declared = Setting::ALL.iter().map(|&setting| {
        entry(setting.name(), settings.value(setting).to_string(), Some(setting.help()))
    });
    let keys = preferences.keys().map(|(name, keys)| entry(name, keys, None));
    let absolute = |path: &Path| home.storage().absolute(path).to_string_lossy().into_owned();
    let config = Config {
        size: settings.size,
        prob4: output::percent(settings.four_chance),
        win_target: settings.target,
        file: files.top_file().map(absolute),
        user_file: absolute(&home.settings_file()),
        skipped: files.skipped().map(|path| path.to_string_lossy().into_owned()),
        settings: declared.chain(keys).collect(),
    };
    format.print(&config, || config.to_ini())
}
