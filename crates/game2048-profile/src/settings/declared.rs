//! Each setting, declared once. The file, the menu and `game2048 config` all follow from it.

use game2048_assets::{Message, message, say};
use game2048_core::{FourChance, Rules, Size, Tile};

use super::{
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
    /// What is seen.
    Display,
    /// What is heard.
    Sound,
    /// How a game goes.
    Play,
}

/// A setting's row in the menu.
pub struct MenuRow {
    /// What it stands under.
    pub group: MenuGroup,
    /// A group's rows are in this order.
    pub position: u8,
    /// What the row is called.
    pub label: Message,
    /// Whether a terminal leaves it out.
    pub needs_window: bool,
}

/// Also for the rules and the theme, which have cards of their own.
const NO_ROW: Option<MenuRow> = None;

fn everywhere(group: MenuGroup, position: u8, label: Message) -> Option<MenuRow> {
    Some(MenuRow { group, position, label, needs_window: false })
}

fn in_window(group: MenuGroup, position: u8, label: Message) -> Option<MenuRow> {
    Some(MenuRow { group, position, label, needs_window: true })
}

/// Takes `[section] Key => field: Type = default, menu row, "id of its help";` for each setting. A
/// default may use the fields above it.
macro_rules! settings {
    ($(
        [$section:ident] $key:ident => $field:ident: $type:ty = $default:expr, $row:expr, $help:literal;
    )*) => {
        /// The name of a setting.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting {
            $(#[doc = concat!("See `", $help, "` in the language files.")] $key,)*
        }

        impl Setting {
            /// Every setting, in the order that `config` lists them.
            pub const ALL: &[Setting] = &[$(Setting::$key),*];

            /// Its section and key.
            pub fn name(self) -> Name {
                match self {
                    $(Setting::$key => Name::new(stringify!($section), stringify!($key)),)*
                }
            }

            /// What it is for, and the values that it takes.
            pub fn help(self) -> String {
                match self {
                    $(Setting::$key => say!($help),)*
                }
            }

            /// Its row, if the menu has one.
            pub fn menu_row(self) -> Option<MenuRow> {
                match self {
                    $(Setting::$key => $row,)*
                }
            }
        }

        /// The value of every setting.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            $(#[doc = concat!("See `", $help, "` in the language files.")] pub $field: $type,)*
        }

        impl Default for Settings {
            fn default() -> Settings {
                $(let $field = $default;)*
                Settings { $($field),* }
            }
        }

        impl Settings {
            /// The values that `files` give. A bad one is reported, and leaves the default.
            fn given_by(files: &mut SettingsFiles, report: &mut Report) -> Settings {
                $(let $field = files.get(Setting::$key.name(), report).unwrap_or_else(|| $default);)*
                Settings { $($field),* }
            }

            /// One setting's value.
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

            /// Puts one setting's [`Control`](super::Control) in a position.
            pub fn set(&mut self, setting: Setting, position: usize) {
                match setting {
                    $(Setting::$key => self.$field.set(position),)*
                }
            }
        }
    };
}

settings! {
    [game] Size => size: Size = Size::CLASSIC, NO_ROW, "about-size";
    [game] Prob4 => four_chance: FourChance = FourChance::default(), NO_ROW, "about-prob4";
    [game] WinTarget => target: Tile = Rules::new(size).target(), NO_ROW, "about-win-target";
    [game] UndoAndHints => undo_and_hints: Switch = Switch::On, everywhere(Play, 1, message!("setting-undo-and-hints")), "about-undo-and-hints";
    [display] Theme => theme: ThemeName = ThemeName::default(), NO_ROW, "about-theme";
    [display] Animation => animation: Speed = Speed::Normal, everywhere(Display, 2, message!("setting-animation")), "about-animation";
    [display] Language => language: LanguageChoice = LanguageChoice::Auto, everywhere(Display, 1, message!("setting-language")), "about-language";
    [sound] Volume => volume: Volume = Volume::percent(70), in_window(Sound, 2, message!("setting-volume")), "about-volume";
    [sound] Mute => mute: Mute = Mute::OFF, in_window(Sound, 1, message!("setting-sound")), "about-mute";
    [coach] Warn => warn: Switch = Switch::Off, everywhere(Play, 2, message!("setting-warn")), "about-warn";
    [coach] Weights => weights: FileName = FileName::default(), NO_ROW, "about-weights";
}

impl Settings {
    /// Reads every setting from `files`, and reports a target that the board cannot hold.
    pub fn read(files: &mut SettingsFiles, report: &mut Report) -> Settings {
        let settings = Settings::given_by(files, report);
        let cause = settings.rule_choice(files).unreachable_target();
        report.warnings.extend(cause.map(|cause| files.problem(Setting::WinTarget.name(), cause)));
        settings
    }

    /// The rules, leaving a target that no file sets to follow the size, which a flag may change.
    pub fn rule_choice(&self, files: &SettingsFiles) -> RuleChoice {
        RuleChoice {
            size: Some(self.size),
            chance: Some(self.four_chance),
            target: files.source(Setting::WinTarget.name()).map(|_| self.target),
        }
    }
}
