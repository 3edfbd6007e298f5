//! The settings as values, and the `data.ini` files that they come from.
//!
//! To add a setting, add an entry to the list in `settings/declared.rs`.

mod bad_value;
mod coaching;
mod declared;
mod files;
mod languages;
mod rule_choice;
mod theme_name;
mod values;

pub use bad_value::BadValue;
pub use coaching::{LevelChoice, Warn};
pub use declared::{MenuGroup, MenuRow, Setting, Settings};
pub use files::SettingsFiles;
pub use languages::{LanguageChoice, Languages};
pub use rule_choice::RuleChoice;
pub use theme_name::{BuiltInTheme, ThemeName};
pub use values::{FileName, Mute, SettingControl, Speed, Switch, Value, Volume};
