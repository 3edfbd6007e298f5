//! How many colours the terminal has, going by the environment.

use std::{env::consts::OS, io};

use termprofile::{DetectorSettings, Env, EnvVarSource, TermProfile, TermVars};

use super::Palette;

impl Palette {
    pub fn detect() -> Palette {
        palette(&Env, OS)
    }
}

fn palette(variables: &impl EnvVarSource, system: &str) -> Palette {
    let value = |name| variables.var(name).unwrap_or_default();
    let is_set = |name| !value(name).is_empty();
    // termprofile knows terminals by name. The cases that it gets wrong are handled first.
    if is_set("NO_COLOR") || is_dec_terminal(&value("TERM")) {
        return Palette::Monochrome;
    }
    if system == "windows" {
        return Palette::TrueColor;
    }
    // A multiplexer's other variables are those of the terminal outside it.
    if is_set("STY") || is_set("TMUX") {
        let has_true_color = matches!(&*value("COLORTERM"), "truecolor" | "24bit");
        // GNU screen, which sets STY, drops true colour.
        return if has_true_color && !is_set("STY") {
            Palette::TrueColor
        } else if has_true_color || value("TERM").contains("256") {
            Palette::Colors256
        } else {
            Palette::Colors16
        };
    }
    let settings = DetectorSettings::new().enable_tmux_info(false);
    let mut known = TermVars::from_source(variables, &io::stdout(), settings);
    known.meta.is_terminal = true;
    // The special variables describe the logs of build servers, not a terminal.
    known.special = Default::default();
    match TermProfile::detect_with_vars(known) {
        TermProfile::TrueColor => Palette::TrueColor,
        TermProfile::Ansi256 => Palette::Colors256,
        TermProfile::Ansi16 => Palette::Colors16,
        TermProfile::NoColor | TermProfile::NoTty => Palette::Monochrome,
    }
}

/// Whether `name` is like `vt100` or `vt220`, rather than `vte`.
fn is_dec_terminal(name: &str) -> bool {
    name.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::{Palette::*, palette};

    #[test]
    fn each_terminal_gets_the_colours_that_it_has() {
        for (system, variables, expected) in [
            ("linux", "TERM=xterm-256color COLORTERM=truecolor", TrueColor),
            ("linux", "TERM=xterm-256color CI=true", Colors256),
            ("linux", "TERM=vte-256color", Colors256),
            ("linux", "TERM=xterm-kitty", TrueColor),
            ("linux", "TERM=xterm", Colors16),
            ("linux", "TERM=linux", Colors16),
            ("linux", "TERM=vt220", Monochrome),
            ("linux", "", Monochrome),
            ("linux", "TERM=screen COLORTERM=truecolor", Colors256),
            ("linux", "TERM=screen.xterm-256color COLORTERM=truecolor STY=1", Colors256),
            ("linux", "TERM=xterm-256color COLORTERM=truecolor STY=1", Colors256),
            ("linux", "TERM=screen.linux STY=1", Colors16),
            ("linux", "TERM=tmux-256color TMUX=1", Colors256),
            ("linux", "TERM=tmux-256color TMUX=1 COLORTERM=truecolor", TrueColor),
            ("linux", "TERM=xterm-256color NO_COLOR=please", Monochrome),
            ("linux", "TERM=xterm-256color NO_COLOR=", Colors256),
            ("macos", "TERM=xterm-256color TERM_PROGRAM=Apple_Terminal", Colors256),
            ("macos", "TERM=screen COLORTERM=truecolor TERM_PROGRAM=iTerm.app STY=1", Colors256),
            ("windows", "", TrueColor),
            ("windows", "NO_COLOR=1", Monochrome),
        ] {
            let pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            let environment: HashMap<&str, &str> = pairs.collect();
            assert_eq!(palette(&environment, system), expected, "{variables}");
        }
    }
}
