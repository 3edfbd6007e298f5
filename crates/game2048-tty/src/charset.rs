//! Which characters the terminal can draw at the width that we expect.

use game2048_assets::Language;
use game2048_host::Locale;
use unicode_width::UnicodeWidthChar;

/// One of each family of signs that we draw. A CJK terminal may draw any of them two cells wide.
const SAMPLE: &str = "▀─·→●…";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    /// Unicode, except for the characters whose width is ambiguous.
    Unambiguous,
    Ascii,
}

impl Charset {
    /// Guesses from the locale.
    pub fn detect() -> Charset {
        if Locale::read().shows_unicode { Charset::Unicode } else { Charset::Ascii }
    }

    /// Bytes that draw some signs and ask where the cursor then is, since only the terminal knows
    /// their width.
    pub fn question(self) -> Option<String> {
        (self == Charset::Unicode).then(|| format!("\x1b[2;1H{SAMPLE}\x1b[6n"))
    }

    /// The charset to use, given the answer to the [`question`](Charset::question).
    pub fn given_cursor_column(self, column: usize) -> Charset {
        let is_wide = column > SAMPLE.chars().count() + 1;
        if self == Charset::Unicode && is_wide { Charset::Unambiguous } else { self }
    }

    /// The charset to use for `language`. A player who asks for a language beyond ASCII knows that
    /// the terminal can show it.
    pub fn for_language(self, language: &Language) -> Charset {
        match self {
            Charset::Ascii if !language.name().is_ascii() => Charset::Unambiguous,
            charset => charset,
        }
    }

    pub fn has_half_blocks(self) -> bool {
        self == Charset::Unicode
    }

    /// The character that fills each of `letter`'s cells, if `letter` cannot be drawn.
    pub fn stand_in(self, letter: char) -> Option<char> {
        let can_be_drawn = match self {
            Charset::Unicode => true,
            Charset::Unambiguous => !is_ambiguous(letter),
            Charset::Ascii => letter.is_ascii(),
        };
        (!can_be_drawn).then(|| ascii_lookalike(letter))
    }
}

/// Whether terminals may differ on the width of `letter`. They also differ on which characters are
/// ambiguous, so every narrow character beyond ASCII counts.
pub fn is_ambiguous(letter: char) -> bool {
    !letter.is_ascii() && letter.width() == Some(1)
}

fn ascii_lookalike(sign: char) -> char {
    match sign {
        '─' | '—' | '·' | '▄' | '▅' => '-',
        '│' | '┃' | '‖' => '|',
        '╭' | '╮' | '╰' | '╯' => '+',
        '┏' | '┓' | '┗' | '┛' | '■' | '█' | '▟' | '▤' | '▦' => '#',
        '•' | '▪' | '☼' | '◆' => '*',
        '≈' => '~',
        '○' => 'o',
        '┌' | '┬' | '┐' | '├' | '┼' | '┤' | '└' | '┴' | '┘' | '▒' => '+',
        '━' | '▆' | '▇' | '≡' | '▭' => '=',
        '▁' | '▂' | '▃' => '_',
        '░' => ':',
        '▓' => '%',
        '●' => 'O',
        '←' | '‹' | '«' => '<',
        '→' | '›' | '»' => '>',
        '►' => 'P',
        '↑' => '^',
        '↓' => 'v',
        '…' => '.',
        '×' => 'x',
        '“' | '”' => '"',
        _ => '?',
    }
}
