//! The system's language, and what its terminal can show. Both come from one reading of the
//! locale, so that no terminal is sent a language that it cannot show.

use std::env;

use game2048_assets::Tag;

/// What the environment says of the player and the terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Locale {
    pub language: Option<Tag>,
    /// Whether the terminal can show more than ASCII.
    pub shows_unicode: bool,
}

impl Locale {
    /// Reads this program's environment.
    pub fn read() -> Locale {
        Locale::from_variables(env::consts::OS, |name| env::var(name).ok())
    }

    /// The locale that `variable` gives on the operating `system`.
    ///
    /// The `sys-locale` crate alone would put `LANGUAGE` first, and ignore the variables on macOS
    /// and Windows. `supports-unicode` would miss the UTF-8 in `ca_ES.UTF-8@valencia`, or behind an
    /// empty `LC_ALL`.
    fn from_variables(system: &str, variable: impl Fn(&str) -> Option<String>) -> Locale {
        let locale_of = |category| {
            let mut values = ["LC_ALL", category, "LANG"].into_iter().filter_map(&variable);
            values.find(|value| !value.is_empty())
        };
        let is_utf8 = match locale_of("LC_CTYPE") {
            Some(locale) => locale.to_ascii_lowercase().replace('-', "").contains("utf8"),
            None => system == "macos",
        };
        // The Linux console's fonts have 512 characters at most. A Windows console takes UTF-16.
        let is_linux_console = variable("TERM").as_deref() == Some("linux");
        let shows_unicode = system == "windows" || (is_utf8 && !is_linux_console);
        let language = locale_of("LC_MESSAGES").or_else(sys_locale::get_locale);
        Locale { language: language.as_deref().and_then(Tag::parse), shows_unicode }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn locale(system: &str, variables: &str) -> Locale {
        Locale::from_variables(system, |wanted| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|&(name, _)| name == wanted).map(|(_, value)| value.to_owned())
        })
    }

    #[test]
    fn the_first_variable_that_is_set_gives_the_language() {
        for (variables, expected) in [
            ("LANG=zh_CN.GBK", Some("zh-CN")),
            ("LC_ALL= LC_MESSAGES=zh_TW.utf8 LANG=en_US.UTF-8", Some("zh-TW")),
            ("LC_ALL=en_GB LC_MESSAGES=zh_CN.UTF-8", Some("en-GB")),
            ("LC_ALL=C LANG=zh_CN.UTF-8", None),
        ] {
            let expected = expected.and_then(Tag::parse);
            assert_eq!(locale("linux", variables).language, expected, "{variables}");
        }
    }

    #[test]
    fn the_first_variable_that_is_set_gives_the_encoding() {
        for (system, variables, expected) in [
            ("linux", "LANG=en_US.UTF-8", true),
            ("linux", "LC_ALL= LANG=C.utf8", true),
            ("linux", "LANG=ca_ES.UTF-8@valencia", true),
            ("linux", "LC_MESSAGES=zh_CN.GBK LANG=en_US.UTF-8", true),
            ("linux", "LANG=zh_CN", false),
            ("linux", "LC_ALL=C LANG=en_US.UTF-8", false),
            ("linux", "LC_CTYPE=zh_CN.GBK LANG=zh_CN.UTF-8", false),
            ("linux", "LANG=en_US.UTF-8 TERM=linux", false),
            ("linux", "", false),
            ("macos", "LC_CTYPE=UTF-8", true),
            ("macos", "", true),
            ("windows", "", true),
        ] {
            assert_eq!(locale(system, variables).shows_unicode, expected, "{variables}");
        }
    }
}
