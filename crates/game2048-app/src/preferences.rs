//! The settings beside the rules: theme, animation, sound, the coach's weights and keys.

use std::{
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
};

use game2048_store::{Home, Report, Settings, ini::Name, printable};

use crate::{
    Theme, ThemeName,
    keymap::{Action, Keymap},
};

pub(crate) const THEME: Name = Name::new("display", "Theme");
pub(crate) const ANIMATION: Name = Name::new("display", "Animation");
pub(crate) const VOLUME: Name = Name::new("sound", "Volume");
pub(crate) const MUTE: Name = Name::new("sound", "Mute");

const WEIGHTS: Name = Name::new("coach", "Weights");

/// How fast tiles move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Speed {
    Off,
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    pub const ALL: [Speed; 4] = [Speed::Off, Speed::Slow, Speed::Normal, Speed::Fast];

    /// How many times its usual length an animation takes.
    pub fn stretch(self) -> Option<f32> {
        [None, Some(2.0), Some(1.0), Some(0.5)][self as usize]
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["off", "slow", "normal", "fast"][*self as usize])
    }
}

impl FromStr for Speed {
    type Err = String;

    fn from_str(text: &str) -> Result<Speed, String> {
        let named =
            Speed::ALL.into_iter().find(|speed| speed.to_string().eq_ignore_ascii_case(text));
        let switched =
            || text.parse().ok().map(|Switch(on)| if on { Speed::Normal } else { Speed::Off });
        named.or_else(switched).ok_or_else(|| {
            format!("'{}' is not a speed: use off, slow, normal or fast", printable(text, 24))
        })
    }
}

/// From 0 to 100 percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volume(pub(crate) u8);

impl Volume {
    /// What to multiply samples by. Squared, so that equal steps sound about equal.
    pub fn gain(self) -> f32 {
        (f32::from(self.0) / 100.0).powi(2)
    }
}

impl Default for Volume {
    fn default() -> Volume {
        Volume(70)
    }
}

impl fmt::Display for Volume {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}

impl FromStr for Volume {
    type Err = String;

    fn from_str(text: &str) -> Result<Volume, String> {
        let percent =
            text.trim_end_matches('%').trim().parse().ok().filter(|&percent| percent <= 100);
        percent.map(Volume).ok_or_else(|| {
            format!(
                "'{}' is not a volume: use a whole percentage from 0 to 100",
                printable(text, 24)
            )
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Switch(pub bool);

impl fmt::Display for Switch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0 { "on" } else { "off" })
    }
}

impl FromStr for Switch {
    type Err = String;

    fn from_str(text: &str) -> Result<Switch, String> {
        match &*text.to_lowercase() {
            "on" | "yes" | "true" | "1" => Ok(Switch(true)),
            "off" | "no" | "false" | "0" => Ok(Switch(false)),
            _ => Err(format!("'{}' is not a switch: use on or off", printable(text, 24))),
        }
    }
}

/// What the player likes.
#[derive(Clone, Debug)]
pub struct Preferences {
    pub(crate) theme: Theme,
    pub(crate) theme_name: ThemeName,
    pub(crate) theme_names: Vec<ThemeName>,
    pub(crate) speed: Speed,
    pub(crate) volume: Volume,
    pub(crate) mute: Switch,
    pub(crate) keymap: Keymap,
    /// The coach's weights file, if not the built-in one.
    pub weights: Option<PathBuf>,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            theme: Theme::default(),
            theme_name: ThemeName::default(),
            theme_names: ThemeName::built_in().collect(),
            speed: Speed::default(),
            volume: Volume::default(),
            mute: Switch::default(),
            keymap: Keymap::default(),
            weights: None,
        }
    }
}

impl Preferences {
    /// Reads all the settings. A bad value is reported, and leaves the default.
    pub fn load(
        home: &Home,
        config: Option<&Path>,
        report: &mut Report,
    ) -> (Settings, Preferences) {
        let defaults = Preferences::default();
        let names: Vec<Name> = defaults.values().into_iter().map(|(name, _)| name).collect();
        let mut settings = Settings::load(home, config, Path::new("."), &names, report);
        let mut preferences = Preferences {
            theme_names: ThemeName::all(home),
            speed: settings.get(ANIMATION, report).unwrap_or_default(),
            volume: settings.get(VOLUME, report).unwrap_or_default(),
            mute: settings.get(MUTE, report).unwrap_or_default(),
            keymap: Keymap::load(&mut settings, report),
            ..defaults
        };
        if let Some((name, source)) = settings.get(THEME, report).zip(settings.source(THEME))
            && let Err(cause) =
                preferences.choose_theme(name, &source.file.with_file_name(""), home, report)
        {
            report.errors.extend(settings.problem(THEME, format!("Theme: {cause}")));
        }
        let weights =
            settings.get::<PathBuf>(WEIGHTS, report).filter(|path| !path.as_os_str().is_empty());
        if let Some((path, source)) = weights.zip(settings.source(WEIGHTS)) {
            let path = source.file.with_file_name(path);
            match path.is_file() {
                true => preferences.weights = Some(path),
                false => report.errors.extend(
                    settings
                        .problem(WEIGHTS, format!("Weights: there is no file {}", path.display())),
                ),
            }
        }
        (settings, preferences)
    }

    /// A path in `name` is relative to `folder`.
    pub fn choose_theme(
        &mut self,
        name: ThemeName,
        folder: &Path,
        home: &Home,
        report: &mut Report,
    ) -> Result<(), String> {
        let name = name.anchored(folder);
        self.theme = name.load(home, report)?;
        if !self.theme_names.contains(&name) {
            self.theme_names.push(name.clone());
        }
        self.theme_name = name;
        Ok(())
    }

    /// Each setting, and its value as a file would have it.
    pub fn values(&self) -> Vec<(Name, String)> {
        let fixed = [
            (THEME, self.theme_name.to_string()),
            (ANIMATION, self.speed.to_string()),
            (VOLUME, self.volume.to_string()),
            (MUTE, self.mute.to_string()),
            (
                WEIGHTS,
                self.weights.as_ref().map(|path| path.display().to_string()).unwrap_or_default(),
            ),
        ];
        let keys =
            Action::all().map(|action| (action.setting(), self.keymap.keys(action).to_string()));
        fixed.into_iter().chain(keys).collect()
    }
}
