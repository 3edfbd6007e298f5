//! Which language a program speaks: its flag's, or else the settings', or else the system's.

use std::{env, path::Path};

use game2048_app::{Frontend, Preferences};
use game2048_language::Tag;
use game2048_profile::{Problem, Report, settings::LanguageChoice};

use crate::folders;

/// The flag that all three programs take.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct LanguageFlag {
    /// en, zh-CN, the tag of a translation of your own, or auto for the system's language
    #[arg(long, value_name = "TAG", global = true)]
    pub language: Option<LanguageChoice>,
}

impl LanguageFlag {
    /// Makes this thread speak the player's language, for a command that may have no other use for
    /// the settings: so nothing that is wrong in them is reported here.
    ///
    /// # Errors
    /// If the flag names no language that we have.
    pub fn adopt(&self, config: Option<&Path>) -> Result<(), Problem> {
        let load = |home| Preferences::load_for_language(&home, config, &mut Report::default()).0;
        let mut preferences = folders::locate().map(load).unwrap_or_default();
        self.apply(&mut preferences, Frontend::Lines)
    }

    /// Puts the flag over the `preferences`, and makes this thread speak their language.
    pub(crate) fn apply(
        &self,
        preferences: &mut Preferences,
        frontend: Frontend,
    ) -> Result<(), Problem> {
        preferences.languages.system = of_system(frontend, |name| env::var(name).ok());
        let chosen =
            self.language.iter().try_for_each(|choice| preferences.choose_language(choice));
        preferences.language().adopt();
        chosen.map_err(|cause| Problem::from(cause).about("--language"))
    }
}

/// `None` also where the terminal could not show it.
fn of_system(frontend: Frontend, variable: impl Fn(&str) -> Option<String>) -> Option<Tag> {
    // `sys-locale` would put `LANGUAGE` before these, and ignore them on macOS and Windows.
    let mut locales = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(&variable);
    let locale = locales.find(|locale| !locale.is_empty()).or_else(sys_locale::get_locale)?;
    let is_utf8 = |encoding: &str| encoding.to_lowercase().replace('-', "").starts_with("utf8");
    let has_other_encoding = locale.split_once('.').is_some_and(|(_, name)| !is_utf8(name));
    let can_be_shown = match frontend {
        Frontend::Window | Frontend::Browser => true,
        Frontend::Lines => !has_other_encoding,
        // The Linux console's fonts have 512 signs at most.
        Frontend::Terminal => !has_other_encoding && variable("TERM").as_deref() != Some("linux"),
    };
    Tag::parse(&locale).filter(|_| can_be_shown)
}

#[cfg(test)]
mod tests {
    use game2048_app::Frontend::{Lines, Terminal, Window};

    use super::*;

    #[test]
    fn the_first_locale_that_is_set_decides_if_it_can_be_shown() {
        for (frontend, variables, expected) in [
            (Lines, "LANG=zh_CN.UTF-8", Some("zh-CN")),
            (Lines, "LC_ALL= LC_MESSAGES=zh_TW.utf8 LANG=en_US.UTF-8", Some("zh-TW")),
            (Lines, "LC_ALL=en_GB LC_MESSAGES=zh_CN.UTF-8", Some("en-GB")),
            (Lines, "LC_ALL=C LANG=zh_CN.UTF-8", None),
            (Lines, "LANG=zh_CN.GBK", None),
            (Window, "LANG=zh_CN.GBK", Some("zh-CN")),
            (Terminal, "LANG=zh_CN.UTF-8 TERM=linux", None),
        ] {
            let variable = |wanted: &str| {
                let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|&(name, _)| name == wanted).map(|(_, value)| value.to_owned())
            };
            assert_eq!(of_system(frontend, variable), expected.and_then(Tag::parse), "{variables}");
        }
    }
}
