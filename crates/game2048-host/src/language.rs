//! Which language a program speaks: its flag's, or else the settings', or else the system's.

use std::path::Path;

use game2048_app::{Platform, Preferences};
use game2048_assets::Tag;
use game2048_profile::{Problem, Report, settings::LanguageChoice};

use crate::{Locale, folders};

/// The flag that all three programs take.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct LanguageFlag {
    /// en, zh-CN, the tag of a translation of your own, or auto for the system's language
    #[arg(long, value_name = "TAG", global = true)]
    pub language: Option<LanguageChoice>,
}

impl LanguageFlag {
    /// Makes this thread speak the player's language, or fails if the flag names one that we lack.
    /// Problems in the settings are not reported, since the command may have no other use for them.
    pub fn adopt(&self, config: Option<&Path>) -> Result<(), Problem> {
        let load = |home| Preferences::load_for_language(&home, config, &mut Report::default()).0;
        let mut preferences = folders::locate().map(load).unwrap_or_default();
        self.apply(&mut preferences, Platform::TERMINAL)
    }

    /// Lets the flag override the `preferences`, and makes this thread speak their language.
    pub(crate) fn apply(
        &self,
        preferences: &mut Preferences,
        platform: Platform,
    ) -> Result<(), Problem> {
        preferences.languages.system = system_language(platform);
        let chosen = match &self.language {
            Some(choice) => preferences.choose_language(choice),
            None => Ok(()),
        };
        // Even if the flag is wrong, the error about it should be in the player's language.
        preferences.language().adopt();
        chosen.map_err(|cause| Problem::from(cause).about("--language"))
    }
}

/// The system's language, unless the game runs in a terminal that could not show it.
fn system_language(platform: Platform) -> Option<Tag> {
    let locale = Locale::read();
    let can_be_shown = platform.has_window || locale.shows_unicode;
    locale.language.filter(|_| can_be_shown)
}
