//! The settings' part in a backup. A setting that names a file means nothing on another device, so
//! it is neither backed up nor restored.

use std::path::Path;

use game2048_assets::message;
use game2048_profile::{
    Home, Report, SettingValue,
    ini::Name,
    settings::{Setting, Settings, SettingsFiles},
};

use super::Preferences;
use crate::input::bindings::Bindings;

impl Preferences {
    /// The settings and keys that the player has set, in their own file or in `config`.
    pub fn to_back_up(home: &Home, config: Option<&Path>) -> Vec<SettingValue> {
        let (preferences, files) =
            Preferences::load_for_language(home, config, &mut Report::default());
        let settings = &preferences.settings;
        let portable =
            Setting::ALL.iter().filter(|setting| !names_a_file(setting.name(), settings));
        let values = portable.map(|&setting| (setting.name(), settings.value(setting).to_string()));
        let chosen =
            values.chain(preferences.keys()).filter(|&(name, _)| files.source(name).is_some());
        let stored = |(name, value): (Name, String)| SettingValue {
            section: name.section.into(),
            key: name.key.into(),
            value,
        };
        chosen.map(stored).collect()
    }

    /// Writes each of `values` that is not set here, unless it would clash with one that is.
    /// Returns the names of those that were written.
    pub fn restore(
        home: &Home,
        config: Option<&Path>,
        values: &[SettingValue],
        report: &mut Report,
    ) -> Vec<Name> {
        let (preferences, mut files) =
            Preferences::load_for_language(home, config, &mut Report::default());
        let mut added = Vec::new();
        for name in Preferences::names() {
            let is_named =
                |value: &&SettingValue| (&*value.section, &*value.key) == (name.section, name.key);
            let Some(SettingValue { value, .. }) = values.iter().find(is_named) else { continue };
            let Some(trial) = files.with_unset(name, value) else { continue };
            let (settings, errors) = try_out(&trial);
            let has_language = name != Setting::Language.name()
                || preferences.languages.settle(&settings.language).is_ok();
            if errors > try_out(&files).1 || names_a_file(name, &settings) || !has_language {
                continue;
            }
            if let Err(problem) = files.write(name, value) {
                report.warnings.push(problem.so(message!("consequence-settings-are-not-restored")));
                break;
            }
            files = trial;
            added.push(name);
        }
        added
    }

    /// Takes the values that `reloaded` has for the `restored` names. The other values stay, since
    /// a flag may have set them.
    pub(crate) fn take_restored(&mut self, reloaded: Preferences, restored: &[Name]) {
        for &setting in Setting::ALL.iter().filter(|setting| restored.contains(&setting.name())) {
            self.settings.copy(setting, &reloaded.settings);
        }
        if restored.contains(&Setting::Theme.name()) {
            self.theme = reloaded.theme;
        }
        self.has_chosen_animation |= reloaded.has_chosen_animation;
        self.bindings = reloaded.bindings;
    }
}

/// The settings that `files` give, and how many errors they have, such as a key with two actions.
fn try_out(files: &SettingsFiles) -> (Settings, usize) {
    let mut files = files.clone();
    let mut report = Report::default();
    let settings = Settings::read(&mut files, &mut report);
    Bindings::read(&mut files, &mut report);
    (settings, report.errors.len())
}

fn names_a_file(name: Name, settings: &Settings) -> bool {
    let is_own_theme = settings.theme.built_in().is_none() && !settings.theme.is_auto();
    name == Setting::Weights.name() || (name == Setting::Theme.name() && is_own_theme)
}
