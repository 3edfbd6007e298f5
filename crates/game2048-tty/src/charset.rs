//! The characters that the terminal can draw in the room that we give them.

use std::env;

use game2048_language::Language;
use unicode_width::UnicodeWidthChar;

/// One of each family of signs that we draw. A CJK terminal may draw any of them two cells wide.
const SAMPLE: &str = "▀─·→●…";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    /// Unicode, but for the characters whose width is ambiguous.
    Unambiguous,
    Ascii,
}

impl Charset {
    /// A guess from the locale.
    pub fn detect() -> Charset {
        Charset::given(env::consts::OS, |name| env::var(name).unwrap_or_default())
    }

    /// The `supports-unicode` crate would take `LC_ALL=` or `ca_ES.UTF-8@valencia` for no UTF-8.
    fn given(system: &str, variable: impl Fn(&str) -> String) -> Charset {
        let mut locales = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().map(&variable);
        let locale = locales.find(|locale| !locale.is_empty()).unwrap_or_default();
        let is_utf8 = locale.to_ascii_lowercase().replace('-', "").contains("utf8");
        // A Windows console is written to in UTF-16. The Linux console's fonts lack many signs.
        match system == "windows" || (is_utf8 && variable("TERM") != "linux") {
            true => Charset::Unicode,
            false => Charset::Ascii,
        }
    }

    /// Draws some signs, and asks where that leaves the cursor. Only the terminal knows their width.
    pub fn question(self) -> Option<String> {
        (self == Charset::Unicode).then(|| format!("\x1b[2;1H{SAMPLE}\x1b[6n"))
    }

    /// What the answer to the [`question`](Charset::question) shows.
    pub fn given_cursor_column(self, column: usize) -> Charset {
        let is_wide = column > SAMPLE.chars().count() + 1;
        if self == Charset::Unicode && is_wide { Charset::Unambiguous } else { self }
    }

    /// A player who asks for a language beyond ASCII knows that the terminal can show it.
    pub fn for_language(self, language: &Language) -> Charset {
        match self {
            Charset::Ascii if !language.name().is_ascii() => Charset::Unambiguous,
            charset => charset,
        }
    }

    pub fn has_half_blocks(self) -> bool {
        self == Charset::Unicode
    }

    /// What fills each cell of `letter`, if that cannot be drawn.
    pub fn stand_in(self, letter: char) -> Option<char> {
        let can_be_drawn = match self {
            Charset::Unicode => true,
            Charset::Unambiguous => !is_ambiguous(letter),
            Charset::Ascii => letter.is_ascii(),
        };
        (!can_be_drawn).then(|| likeness(letter))
    }
}

/// Whether terminals may differ on the width of `letter`. Their tables do too, so this is any
/// narrow character beyond ASCII.
pub fn is_ambiguous(letter: char) -> bool {
    !letter.is_ascii() && letter.width() == Some(1)
}

fn likeness(sign: char) -> char {
    match sign {
        '─' | '·' | '▄' | '▅' => '-',
        '│' | '┃' | '‖' => '|',
        '╭' | '╮' | '╰' | '╯' => '+',
        '┏' | '┓' | '┗' | '┛' | '■' | '▟' | '▤' | '▦' => '#',
        '•' | '▪' | '☼' | '◆' => '*',
        '≈' => '~',
        '○' => 'o',
        '┌' | '┬' | '┐' | '├' | '┼' | '┤' | '└' | '┴' | '┘' | '▒' => '+',
        '━' | '▆' | '▇' | '≡' | '▭' => '=',
        '▁' | '▂' | '▃' => '_',
        '░' => ':',
        '▓' => '%',
        '█' => '#',
        '●' => 'O',
        '←' | '‹' | '«' => '<',
        '→' | '›' | '»' => '>',
        '►' => 'P',
        '↑' => '^',
        '↓' => 'v',
        '…' => '.',
        '×' => 'x',
        '“' | '”' => '"',
        '—' => '-',
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use super::Charset::{self, Ascii, Unicode};

    #[test]
    fn the_first_locale_that_is_set_decides() {
        for (system, variables, expected) in [
            ("linux", "LANG=en_US.UTF-8", Unicode),
            ("linux", "LC_ALL= LANG=C.utf8", Unicode),
            ("linux", "LANG=ca_ES.UTF-8@valencia", Unicode),
            ("linux", "LC_ALL=C LANG=en_US.UTF-8", Ascii),
            ("linux", "LC_CTYPE=zh_CN.GBK LANG=en_US.UTF-8", Ascii),
            ("linux", "LANG=en_US.UTF-8 TERM=linux", Ascii),
            ("linux", "", Ascii),
            ("macos", "LC_CTYPE=UTF-8", Unicode),
            ("windows", "", Unicode),
        ] {
            let variable = |wanted: &str| {
                let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|&(name, _)| name == wanted).unwrap_or_default().1.to_owned()
            };
            assert_eq!(Charset::given(system, variable), expected, "{variables}");
        }
    }
}
