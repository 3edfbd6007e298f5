//! The settings, with the keys, the theme and the language that they name read in.

mod backup;

use std::path::Path;

use game2048_assets::{Language, message};
use game2048_profile::{
    Home, Printable, Report,
    ini::Name,
    settings::{
        BadValue, LanguageChoice, Languages, Setting, Settings, SettingsFiles, Speed, Switch,
        ThemeName,
    },
};

use crate::{Action, Theme, input::bindings::Bindings};

/// All that the player has chosen in `data.ini`, ready for use.
#[derive(Clone, Debug)]
pub struct Preferences {
    /// The values of `data.ini`, with paths that hold in this working directory.
    pub settings: Settings,
    /// The languages that the menu offers, and the system's language.
    pub languages: Languages,
    pub(crate) bindings: Bindings,
    /// The chosen theme; `None` to follow the system.
    pub(crate) theme: Option<Theme>,
    /// The themes that the menu offers.
    pub(crate) theme_names: Vec<ThemeName>,
    /// Whether a file sets the animation's speed. If none does, the speed follows the system.
    pub(crate) has_chosen_animation: bool,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            settings: Settings::default(),
            languages: Languages::default(),
            bindings: Bindings::default(),
            theme: None,
            theme_names: vec![ThemeName::default()],
            has_chosen_animation: false,
        }
    }
}

impl Preferences {
    /// Reads all the settings. A bad value is reported, and leaves the default.
    pub fn load(
        home: &Home,
        config: Option<&Path>,
        report: &mut Report,
    ) -> (Preferences, SettingsFiles) {
        let (mut preferences, files) = Preferences::load_for_language(home, config, report);
        preferences.theme_names = ThemeName::all(home);
        // A path in a settings file starts from that file's folder.
        let folder_of =
            |setting: Setting| Some(files.source(setting.name())?.file.with_file_name(""));

        let theme = std::mem::take(&mut preferences.settings.theme);
        if let Some(folder) = folder_of(Setting::Theme)
            && let Err(cause) = preferences.choose_theme(theme, &folder, home, report)
        {
            report.errors.push(files.problem(Setting::Theme.name(), cause));
        }
        let weights = std::mem::take(&mut preferences.settings.weights);
        if let Some((folder, name)) = folder_of(Setting::Weights).zip(weights.path()) {
            let path = folder.join(name);
            if home.storage().has(&path) {
                preferences.settings.weights = path.into();
            } else {
                let cause = message!("cause-no-file-at", file = Printable::path(&path));
                report.errors.push(files.problem(Setting::Weights.name(), cause));
            }
        }
        (preferences, files)
    }

    /// The first half of [`load`](Preferences::load), which gives the language. It leaves out the
    /// theme, whose picture may be large, and the weights.
    pub fn load_for_language(
        home: &Home,
        config: Option<&Path>,
        report: &mut Report,
    ) -> (Preferences, SettingsFiles) {
        let mut files = SettingsFiles::load(home, config, Preferences::names(), report);
        let mut preferences = Preferences {
            settings: Settings::read(&mut files, report),
            languages: Languages::load(home, report),
            bindings: Bindings::read(&mut files, report),
            theme: None,
            theme_names: Vec::new(),
            has_chosen_animation: files.source(Setting::Animation.name()).is_some(),
        };
        let language = std::mem::take(&mut preferences.settings.language);
        if let Err(cause) = preferences.choose_language(&language) {
            // The error repeats the warning about the translation's file.
            if let Some(problem) = preferences.languages.why_unreadable(&language) {
                report.warnings.retain(|warning| warning != problem);
            }
            report.errors.push(files.problem(Setting::Language.name(), cause));
        }
        (preferences, files)
    }

    /// The name of every setting, and of every action's keys.
    fn names() -> Vec<Name> {
        let settings = Setting::ALL.iter().map(|setting| setting.name());
        settings.chain(Action::all().map(Action::name)).collect()
    }

    /// Takes the language that `choice` names, unless there is no such language.
    pub fn choose_language(&mut self, choice: &LanguageChoice) -> Result<(), BadValue> {
        self.settings.language = self.languages.settle(choice)?;
        Ok(())
    }

    pub(crate) fn follow_systems_motion(&mut self, motion: Switch) {
        if !self.has_chosen_animation {
            self.settings.animation = match motion {
                Switch::On => Settings::default().animation,
                Switch::Off => Speed::Off,
            };
        }
    }

    /// The language that the player reads.
    pub fn language(&self) -> Language {
        self.languages.chosen(&self.settings.language)
    }

    /// Takes the theme called `name`, which may be a path from `folder`.
    pub fn choose_theme(
        &mut self,
        name: ThemeName,
        folder: &Path,
        home: &Home,
        report: &mut Report,
    ) -> Result<(), BadValue> {
        let name = name.anchored(home, folder);
        self.theme = Theme::load(&name, home, report)?;
        // However `auto` was spelt, it has one card in the menu.
        let name = if self.theme.is_some() { name } else { ThemeName::default() };
        if !self.theme_names.contains(&name) {
            self.theme_names.push(name.clone());
        }
        self.settings.theme = name;
        Ok(())
    }

    /// Each action's name in `[keys]`, and its keys as a file would have them.
    pub fn keys(&self) -> impl Iterator<Item = (Name, String)> {
        Action::all().map(|action| (action.name(), self.bindings.keys(action).to_string()))
    }
}
