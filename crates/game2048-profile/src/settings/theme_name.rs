//! How a theme is named, and where that leads.

use std::{path::Path, str::FromStr};

use game2048_assets::{THEMES, message};

use super::{bad_value::BadValue, values::Value};
use crate::{Home, Printable};

/// The name for the classic theme or the dark one, as the system is set.
const AUTO: &str = "auto";

/// A theme that the programs carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltInTheme {
    pub name: &'static str,
    /// The theme's file.
    pub text: &'static str,
}

impl BuiltInTheme {
    /// Every built-in theme, the default first.
    pub fn all() -> [BuiltInTheme; THEMES.len()] {
        THEMES.map(|(name, text)| BuiltInTheme { name, text })
    }

    /// The theme for a system that is set to dark.
    pub fn dark() -> BuiltInTheme {
        BuiltInTheme::all()[1]
    }

    /// The built-in themes' names, for a message.
    pub fn listed() -> String {
        BuiltInTheme::all().map(|theme| theme.name).join(", ")
    }
}

impl Default for BuiltInTheme {
    fn default() -> BuiltInTheme {
        BuiltInTheme::all()[0]
    }
}

impl FromStr for BuiltInTheme {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<BuiltInTheme, BadValue> {
        let fold = |name: &str| {
            name.to_lowercase().replace([' ', '-', '_'], "").replace("colour", "color")
        };
        let found = BuiltInTheme::all().into_iter().find(|theme| fold(theme.name) == fold(text));
        found.ok_or_else(|| {
            let (text, themes) = (Printable::excerpt(text), BuiltInTheme::listed());
            BadValue(message!("cause-not-a-built-in-theme", text = text, themes = themes))
        })
    }
}

/// `auto`, a built-in theme, one in the user's `themes` folder, or a path.
#[derive(Clone, Debug, PartialEq, Eq, displaydoc::Display)]
#[displaydoc("{0}")]
pub struct ThemeName(String);

impl ThemeName {
    /// `auto`, the built-in themes, then the user's.
    pub fn all(home: &Home) -> Vec<ThemeName> {
        let own = home.theme_names().into_iter().map(ThemeName);
        let built_in = BuiltInTheme::all().into_iter().map(ThemeName::from);
        let own = own.filter(|name| name.built_in().is_none() && name.0 != AUTO);
        [ThemeName::default()].into_iter().chain(built_in).chain(own).collect()
    }

    /// Whether the name asks to follow the system. A file of that name in `themes` still wins.
    pub fn is_auto(&self) -> bool {
        self.0.eq_ignore_ascii_case(AUTO)
    }

    /// The name to show, which for a path is the file's name alone.
    pub fn label(&self) -> Printable {
        let name = Path::new(&self.0).file_name().unwrap_or_default();
        Printable::excerpt(&name.to_string_lossy())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The built-in theme of this name.
    pub fn built_in(&self) -> Option<BuiltInTheme> {
        self.0.parse().ok()
    }

    /// Makes the name an absolute path if it names a file in `folder`, so that it holds in any
    /// working directory.
    #[must_use]
    pub fn anchored(self, home: &Home, folder: &Path) -> ThemeName {
        let path = folder.join(&self.0);
        if self.built_in().is_some() || self.is_auto() || !home.storage().has(&path) {
            return self;
        }
        ThemeName(home.storage().absolute(&path).to_string_lossy().into_owned())
    }
}

impl Value for ThemeName {}

impl From<BuiltInTheme> for ThemeName {
    fn from(theme: BuiltInTheme) -> ThemeName {
        ThemeName(theme.name.into())
    }
}

impl Default for ThemeName {
    fn default() -> ThemeName {
        ThemeName(AUTO.into())
    }
}

impl FromStr for ThemeName {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<ThemeName, BadValue> {
        match text.parse::<BuiltInTheme>() {
            Ok(theme) => Ok(theme.into()),
            Err(_) if text.is_empty() => Err(BadValue(message!("cause-no-theme-name"))),
            Err(_) => Ok(ThemeName(text.into())),
        }
    }
}
