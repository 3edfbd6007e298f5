//! The types of the coach's settings.

use std::{fmt, str::FromStr};

use game2048_ai::{Grade, Level};
use game2048_assets::{message, say};

use super::{
    bad_value::BadValue,
    values::{SettingControl, Switch, Value},
};
use crate::Printable;

/// Which moves the coach holds back. The variants' comments are what they print as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, displaydoc::Display)]
pub enum Warn {
    /// off
    Off,
    /// on
    Losing,
    /// risky
    Risky,
}

impl Warn {
    /// Every choice, in the order of the control's positions.
    pub const ALL: [Warn; 3] = [Warn::Off, Warn::Losing, Warn::Risky];

    pub fn holds_back(self, grade: Grade) -> bool {
        match self {
            Warn::Off => false,
            Warn::Losing => grade == Grade::Loses,
            Warn::Risky => grade.is_mistake(),
        }
    }

    /// The choice's short name in the menu.
    pub fn label(self) -> String {
        match self {
            Warn::Off => say!("label-off"),
            Warn::Losing => say!("warn-losing"),
            Warn::Risky => say!("warn-risky"),
        }
    }

    pub fn position(self) -> usize {
        self as usize
    }
}

impl Value for Warn {
    fn control(&self) -> Option<SettingControl> {
        let labels = Warn::ALL.map(Warn::label).into();
        Some(SettingControl::Choice { labels, position: self.position() })
    }

    fn set(&mut self, position: usize) {
        *self = Warn::ALL[position.min(Warn::ALL.len() - 1)];
    }
}

impl FromStr for Warn {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Warn, BadValue> {
        match text.parse() {
            Ok(Switch::Off) => Ok(Warn::Off),
            Ok(Switch::On) => Ok(Warn::Losing),
            Err(_) if text.eq_ignore_ascii_case("risky") => Ok(Warn::Risky),
            Err(_) => {
                Err(BadValue(message!("cause-not-a-warning", text = Printable::excerpt(text))))
            }
        }
    }
}

/// The level that the coach judges the player at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelChoice {
    /// The level follows the player's results.
    Auto,
    Fixed(Level),
}

impl LevelChoice {
    /// Every choice, in the order of the control's positions.
    fn all() -> impl Iterator<Item = LevelChoice> {
        [LevelChoice::Auto].into_iter().chain(Level::ALL.iter().copied().map(LevelChoice::Fixed))
    }

    /// The choice as a value: `Auto`, `1024` or `Coach`.
    pub fn label(self) -> String {
        match self {
            LevelChoice::Auto => say!("label-auto"),
            LevelChoice::Fixed(Level::Coach) => say!("label-coach"),
            LevelChoice::Fixed(level) => level.to_string(),
        }
    }

    pub fn position(self) -> usize {
        LevelChoice::all().take_while(|&other| other != self).count()
    }
}

impl Value for LevelChoice {
    fn control(&self) -> Option<SettingControl> {
        let labels = LevelChoice::all().map(LevelChoice::label).collect();
        Some(SettingControl::Choice { labels, position: self.position() })
    }

    fn set(&mut self, position: usize) {
        *self = LevelChoice::all().nth(position).unwrap_or(LevelChoice::Fixed(Level::Coach));
    }
}

impl fmt::Display for LevelChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LevelChoice::Auto => f.write_str("auto"),
            LevelChoice::Fixed(level) => f.write_str(level.name()),
        }
    }
}

impl FromStr for LevelChoice {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<LevelChoice, BadValue> {
        let found = LevelChoice::all().find(|choice| choice.to_string().eq_ignore_ascii_case(text));
        found
            .ok_or_else(|| BadValue(message!("cause-not-a-level", text = Printable::excerpt(text))))
    }
}
