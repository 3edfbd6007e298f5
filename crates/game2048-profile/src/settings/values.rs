//! The types that settings have. Each prints as the text that it parses from.

use std::{
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
};

use game2048_assets::{message, say};
use game2048_core::{FourChance, Size, Tile};

use super::bad_value::BadValue;
use crate::Printable;

/// How the menu offers a value. A control's positions count from 0, and a switch's are off and on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingControl {
    Switch(Switch),
    Choice { labels: Vec<String>, position: usize },
    Slider { position: usize, last: usize },
}

/// A setting's value. The type must also implement `FromStr`.
pub trait Value: fmt::Display {
    /// The control that changes the value in the menu, if there is one.
    fn control(&self) -> Option<SettingControl> {
        None
    }

    /// Takes the value at a `position` of its control. A position past the end counts as the last.
    fn set(&mut self, _position: usize) {}
}

impl Value for Size {}
impl Value for FourChance {}
impl Value for Tile {}

/// On or off. The variants' comments are what they print as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, displaydoc::Display)]
pub enum Switch {
    /// off
    Off,
    /// on
    On,
}

impl From<bool> for Switch {
    fn from(is_on: bool) -> Switch {
        if is_on { Switch::On } else { Switch::Off }
    }
}

impl Switch {
    /// The switch's position as a [`SettingControl`].
    pub fn position(self) -> usize {
        self as usize
    }

    #[must_use]
    pub fn flipped(self) -> Switch {
        if self == Switch::On { Switch::Off } else { Switch::On }
    }
}

impl Value for Switch {
    fn control(&self) -> Option<SettingControl> {
        Some(SettingControl::Switch(*self))
    }

    fn set(&mut self, position: usize) {
        *self = if position == Switch::Off.position() { Switch::Off } else { Switch::On };
    }
}

impl FromStr for Switch {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Switch, BadValue> {
        match &*text.to_lowercase() {
            "on" | "yes" | "true" | "1" => Ok(Switch::On),
            "off" | "no" | "false" | "0" => Ok(Switch::Off),
            _ => Err(BadValue(message!("cause-not-a-switch", text = Printable::excerpt(text)))),
        }
    }
}

/// The setting `Mute`. The file says whether the game is muted, but the menu's switch says whether
/// it has sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, displaydoc::Display)]
#[displaydoc("{0}")]
pub struct Mute(pub(super) Switch);

impl Mute {
    /// Whether the sound is on.
    pub fn sound(self) -> Switch {
        self.0.flipped()
    }
}

impl Value for Mute {
    fn control(&self) -> Option<SettingControl> {
        self.sound().control()
    }

    fn set(&mut self, position: usize) {
        self.0.set(position);
        self.0 = self.0.flipped();
    }
}

impl FromStr for Mute {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Mute, BadValue> {
        text.parse().map(Mute)
    }
}

/// How fast tiles move. The variants' comments are what they print as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, displaydoc::Display)]
pub enum Speed {
    /// off
    Off,
    /// slow
    Slow,
    /// normal
    Normal,
    /// fast
    Fast,
}

impl Speed {
    const ALL: [Speed; 4] = [Speed::Off, Speed::Slow, Speed::Normal, Speed::Fast];

    /// How many times its usual length an animation takes; `None` if there is none.
    pub fn stretch(self) -> Option<f32> {
        match self {
            Speed::Off => None,
            Speed::Slow => Some(2.0),
            Speed::Normal => Some(1.0),
            Speed::Fast => Some(0.5),
        }
    }
}

impl Value for Speed {
    fn control(&self) -> Option<SettingControl> {
        let labels =
            vec![say!("speed-off"), say!("speed-slow"), say!("speed-normal"), say!("speed-fast")];
        Some(SettingControl::Choice { labels, position: *self as usize })
    }

    fn set(&mut self, position: usize) {
        *self = Speed::ALL[position.min(Speed::ALL.len() - 1)];
    }
}

impl FromStr for Speed {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Speed, BadValue> {
        let is_named = |speed: &Speed| speed.to_string().eq_ignore_ascii_case(text);
        match text.parse() {
            Ok(Switch::On) => Ok(Speed::Normal),
            Ok(Switch::Off) => Ok(Speed::Off),
            Err(_) => Speed::ALL.into_iter().find(is_named).ok_or_else(|| {
                BadValue(message!("cause-not-a-speed", text = Printable::excerpt(text)))
            }),
        }
    }
}

/// The volume, from 0 to 100 percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, displaydoc::Display)]
#[displaydoc("{0}%")]
pub struct Volume(pub(super) u8);

impl Volume {
    const STEP: u8 = 10;

    /// What to multiply samples by. Squared, so that equal steps sound about equal.
    pub fn gain(self) -> f32 {
        (f32::from(self.0) / 100.0).powi(2)
    }

    /// The percentages at which the slider stops: each step, and the current volume, which a file
    /// may have put between two steps.
    fn stops(self) -> Vec<u8> {
        (0..=100).filter(|&percent| percent % Volume::STEP == 0 || percent == self.0).collect()
    }
}

impl Value for Volume {
    fn control(&self) -> Option<SettingControl> {
        let stops = self.stops();
        let position = stops.partition_point(|&percent| percent < self.0);
        Some(SettingControl::Slider { position, last: stops.len() - 1 })
    }

    fn set(&mut self, position: usize) {
        self.0 = self.stops().get(position).copied().unwrap_or(100);
    }
}

impl FromStr for Volume {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Volume, BadValue> {
        match text.trim_end_matches('%').trim().parse() {
            Ok(percent @ 0..=100) => Ok(Volume(percent)),
            _ => Err(BadValue(message!("cause-not-a-volume", text = Printable::excerpt(text)))),
        }
    }
}

/// A path, or nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, displaydoc::Display)]
#[displaydoc("{0}")]
pub struct FileName(PathBuf);

impl FileName {
    /// The path; `None` if the value is empty.
    pub fn path(&self) -> Option<&Path> {
        Some(&*self.0).filter(|path| !path.as_os_str().is_empty())
    }
}

impl Value for FileName {}

impl From<PathBuf> for FileName {
    fn from(path: PathBuf) -> FileName {
        FileName(path)
    }
}

impl FromStr for FileName {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<FileName, BadValue> {
        Ok(FileName(text.into()))
    }
}
