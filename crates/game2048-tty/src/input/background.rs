//! The terminal's answer to "what is your background?", which says whether it is light or dark.

use game2048_app::{Appearance, color::Rgb};

pub const QUESTION: &str = "\x1b]11;?\x07";
const START: &[u8] = b"\x1b]11;rgb";
/// The longest answer, which has four channels of four digits, with room to spare.
const LONGEST: usize = 40;

/// Whether an answer that has `begun` can go on with `byte`, rather than `byte` being a key.
pub fn may_follow(begun: &[u8], byte: u8) -> bool {
    match (START.get(begun.len()), begun.last()) {
        (Some(&expected), _) => byte == expected,
        (None, Some(0x1b)) => byte == b'\\',
        (None, _) => {
            begun.len() < LONGEST && (byte.is_ascii_hexdigit() || b":/\x07\x1b".contains(&byte))
        }
    }
}

/// Whether the answer has ended, with a bell or with Esc and a backslash.
pub fn is_whole(begun: &[u8]) -> bool {
    matches!(begun.last(), Some(0x07 | b'\\'))
}

/// Reads the answer. Each channel has one to four hexadecimal digits, of which the first is enough.
pub fn appearance(answer: &[u8]) -> Option<Appearance> {
    let mut channels = answer.split(|byte| b":/".contains(byte)).skip(1);
    let mut channel = || Some(char::from(*channels.next()?.first()?).to_digit(16)? as u8 * 17);
    let background = Rgb([channel()?, channel()?, channel()?]);
    Some(if background.is_dark() { Appearance::Dark } else { Appearance::Light })
}
