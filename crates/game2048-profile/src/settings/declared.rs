//! Each setting, declared once, in the list at the end of this file. Reading and writing
//! `data.ini`, the menu, backups and `game2048 config` all follow from that list.
//!
//! `declared/example.rs` shows a new entry.

use game2048_assets::{Message, message, say};
use game2048_core::{FourChance, Rules, Size, Tile};

use super::{
    coaching::{LevelChoice, Warn},
    files::SettingsFiles,
    languages::LanguageChoice,
    rule_choice::RuleChoice,
    theme_name::ThemeName,
    values::{FileName, Mute, Speed, Switch, Value, Volume},
};
use crate::{Report, ini::Name};
use MenuGroup::{Display, Play, Sound};

/// A heading of the settings page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuGroup {
    Display,
    Sound,
    Play,
}

/// A setting's row in the menu.
pub struct MenuRow {
    pub group: MenuGroup,
    /// The row's place in its group, from 1.
    pub position: u8,
    pub label: Message,
    /// Whether a terminal leaves the row out.
    pub needs_window: bool,
}

/// A row that every frontend shows.
fn everywhere(group: MenuGroup, position: u8, label: Message) -> MenuRow {
    MenuRow { group, position, label, needs_window: false }
}

/// A row that a terminal leaves out.
fn in_window(group: MenuGroup, position: u8, label: Message) -> MenuRow {
    MenuRow { group, position, label, needs_window: true }
}

/// Makes the enum `Setting` and the struct `Settings` from a list of entries like this:
///
/// ```text
/// [section] Key => field: Type = default, help: "message-id", menu: row;
/// ```
///
/// The `menu` part may be left out. A default may use the fields above it.
macro_rules! settings {
    (@row) => { None };
    (@row $row:expr) => { Some($row) };
    ($(
        [$section:ident] $key:ident => $field:ident: $type:ty = $default:expr,
        help: $help:literal $(, menu: $row:expr)?;
    )*) => {
        /// The name of a setting.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting {
            $($key,)*
        }

        impl Setting {
            /// Every setting, in the order that `config` lists them.
            pub const ALL: &[Setting] = &[$(Setting::$key),*];

            /// The setting's section and key.
            pub fn name(self) -> Name {
                match self {
                    $(Setting::$key => Name::new(stringify!($section), stringify!($key)),)*
                }
            }

            /// What the setting is for, and the values that it takes.
            pub fn help(self) -> String {
                match self {
                    $(Setting::$key => say!($help),)*
                }
            }

            pub fn menu_row(self) -> Option<MenuRow> {
                match self {
                    $(Setting::$key => settings!(@row $($row)?),)*
                }
            }
        }

        /// The value of every setting.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            $(pub $field: $type,)*
        }

        impl Default for Settings {
            fn default() -> Settings {
                $(let $field = $default;)*
                Settings { $($field),* }
            }
        }

        impl Settings {
            /// The values that `files` give. A bad one is reported, and leaves the default.
            fn from_files(files: &mut SettingsFiles, report: &mut Report) -> Settings {
                $(let $field = files.get(Setting::$key.name(), report).unwrap_or_else(|| $default);)*
                Settings { $($field),* }
            }

            pub fn value(&self, setting: Setting) -> &dyn Value {
                match setting {
                    $(Setting::$key => &self.$field,)*
                }
            }

            /// Takes one setting's value from `other`.
            pub fn copy(&mut self, setting: Setting, other: &Settings) {
                match setting {
                    $(Setting::$key => self.$field = Clone::clone(&other.$field),)*
                }
            }

            /// Puts one setting's control in a position.
            pub fn set(&mut self, setting: Setting, position: usize) {
                match setting {
                    $(Setting::$key => self.$field.set(position),)*
                }
            }
        }
    };
}

#[cfg(test)]
mod example;

impl Settings {
    /// Reads every setting from `files`, and warns of a target that the board cannot hold.
    pub fn read(files: &mut SettingsFiles, report: &mut Report) -> Settings {
        let settings = Settings::from_files(files, report);
        if let Some(cause) = settings.rule_choice(files).unreachable_target() {
            report.warnings.push(files.problem(Setting::WinTarget.name(), cause));
        }
        settings
    }

    /// The rules that the settings choose. A target that no file sets is left open, to follow the
    /// size, which a flag may still change.
    pub fn rule_choice(&self, files: &SettingsFiles) -> RuleChoice {
        RuleChoice {
            size: Some(self.size),
            chance: Some(self.four_chance),
            target: files.source(Setting::WinTarget.name()).map(|_| self.target),
        }
    }
}

// The rules and the theme have no row, since the menu offers them as cards.
settings! {
    [game] Size => size: Size = Size::CLASSIC, help: "about-size";
    [game] Prob4 => four_chance: FourChance = FourChance::default(), help: "about-prob4";
    [game] WinTarget => target: Tile = Rules::new(size).target(), help: "about-win-target";
    [game] UndoAndHints => undo_and_hints: Switch = Switch::On, help: "about-undo-and-hints",
        menu: everywhere(Play, 1, message!("setting-undo-and-hints"));
    [display] Theme => theme: ThemeName = ThemeName::default(), help: "about-theme";
    [display] Animation => animation: Speed = Speed::Normal, help: "about-animation",
        menu: everywhere(Display, 2, message!("setting-animation"));
    [display] Language => language: LanguageChoice = LanguageChoice::Auto, help: "about-language",
        menu: everywhere(Display, 1, message!("setting-language"));
    [display] Clock => clock: Switch = Switch::Off, help: "about-clock",
        menu: everywhere(Display, 3, message!("setting-clock"));
    [sound] Volume => volume: Volume = Volume(70), help: "about-volume",
        menu: in_window(Sound, 2, message!("setting-volume"));
    [sound] Mute => mute: Mute = Mute(Switch::Off), help: "about-mute",
        menu: in_window(Sound, 1, message!("setting-sound"));
    [coach] Warn => warn: Warn = Warn::Off, help: "about-warn",
        menu: everywhere(Play, 2, message!("label-play-with-coach"));
    [coach] Level => level: LevelChoice = LevelChoice::Auto, help: "about-level",
        menu: everywhere(Play, 3, message!("label-your-level"));
    [coach] Weights => weights: FileName = FileName::default(), help: "about-weights";
}
