//! Operations on the preferences. A change applies at once, and is written back to `data.ini`.

use game2048_assets::{message, say};
use game2048_profile::{
    Problem, Report, WindowSize,
    ini::Name,
    settings::{LanguageChoice, Setting, Switch, ThemeName},
};

use super::{Model, requests::Pending};
use crate::{
    Action, Cue, Effect, Theme,
    input::bindings::Bindings,
    storage::{Query, StorageContext},
};

/// A theme that the player can choose. The one that follows the system has no colours of its own.
pub type ThemeOption = (ThemeName, Option<Theme>);

impl Model {
    /// Puts a setting's control in `position`.
    pub fn set(&mut self, setting: Setting, position: usize) {
        self.preferences.settings.set(setting, position);
        self.preferences.has_chosen_animation |= setting == Setting::Animation;
        self.write_back(setting);
    }

    pub fn use_theme(&mut self, (name, theme): ThemeOption) {
        self.preferences.theme = theme;
        self.preferences.settings.theme = name;
        self.write_back(Setting::Theme);
    }

    pub fn use_language(&mut self, choice: LanguageChoice) {
        self.preferences.settings.language = choice;
        self.preferences.language().adopt();
        self.write_back(Setting::Language);
    }

    /// Takes new `bindings`, and writes back the keys of the one `action` that has changed.
    pub fn rebind(&mut self, action: Action, bindings: Bindings) {
        self.write(action.name(), bindings.keys(action).to_string());
        self.preferences.bindings = bindings;
    }

    pub fn toggle_mute(&mut self) {
        let sound = self.preferences.settings.mute.sound().flipped();
        self.set(Setting::Mute, sound.position());
        self.notify(match sound {
            Switch::On => say!("message-sound-is-on"),
            Switch::Off => say!("message-sound-is-off"),
        });
    }

    /// Makes a sound, if the settings and the platform allow one.
    pub fn sound(&mut self, cue: Cue) {
        let settings = &self.preferences.settings;
        let is_audible = settings.mute.sound() == Switch::On && settings.volume.gain() > 0.0;
        if is_audible && self.platform.has_window {
            self.emit(Effect::Sound(cue, settings.volume));
        }
    }

    /// Reads the themes on offer. One with a mistake is left out, since its name in the settings
    /// would stop the next start.
    pub fn list_themes(&mut self) -> Pending<Vec<ThemeOption>> {
        let names = self.preferences.theme_names.clone();
        let query = Query::new(move |storage| {
            let mut themes = Vec::new();
            for name in &names {
                match read_theme(name, storage) {
                    Ok(theme) => themes.push((name.clone(), theme)),
                    Err(problem) => {
                        let skipped = problem.so(message!("consequence-theme-is-skipped"));
                        storage.report.warnings.push(skipped);
                    }
                }
            }
            Ok(themes)
        });
        self.ask(query.without_archive(), |_, themes| themes)
    }

    /// Keeps the window's size for the next start.
    pub fn remember_window_size(&mut self, size: WindowSize) {
        let query = Query::new(move |storage| {
            storage.saver.remember_window_size(size);
            Ok(())
        });
        self.ask_in_background(query.without_archive(), |_, ()| {});
    }

    fn write_back(&mut self, setting: Setting) {
        self.write(setting.name(), self.preferences.settings.value(setting).to_string());
    }

    fn write(&mut self, name: Name, value: String) {
        let query = Query::new(move |storage| {
            let result = storage.settings.write(name, &value);
            result.map_err(|problem| problem.so(message!("consequence-setting-is-not-saved")))
        });
        self.ask_in_background(query.without_archive(), |_, ()| {});
    }
}

/// Reads a theme, and fails with its first mistake.
fn read_theme(name: &ThemeName, storage: &mut StorageContext) -> Result<Option<Theme>, Problem> {
    let mut found = Report::default();
    let theme = Theme::load(name, storage.saver.home(), &mut found)?;
    if let Some(mistake) = found.errors.into_iter().next() {
        return Err(mistake);
    }
    storage.report.warnings.append(&mut found.warnings);
    Ok(theme)
}
