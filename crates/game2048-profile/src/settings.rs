//! The settings as values, and the `data.ini` files that they come from.

mod bad_value;
mod control;
mod declared;
mod files;
mod languages;
mod rule_choice;
mod theme_name;
mod values;

pub use bad_value::BadValue;
pub use control::Control;
pub use declared::{MenuGroup, MenuRow, Setting, Settings};
pub use files::SettingsFiles;
pub use languages::{LanguageChoice, Languages};
pub use rule_choice::RuleChoice;
pub use theme_name::{BuiltInTheme, ThemeName};
pub use values::{FileName, Mute, Speed, Switch, Value, Volume};
