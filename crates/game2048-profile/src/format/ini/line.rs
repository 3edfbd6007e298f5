//! What one line of an INI file says.

use std::{borrow::Cow, ops::Range};

use game2048_assets::{Message, message};
use ini_roundtrip::{Item, Parser};

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
const UNDECODED: char = char::REPLACEMENT_CHARACTER;

pub enum Content<'a> {
    /// Blank, or a comment.
    Nothing,
    Section(&'a str),
    /// `span` is where the value, with any quotes, lies in the line.
    Entry {
        key: &'a str,
        value: &'a str,
        span: Range<usize>,
    },
    Malformed(&'a str),
}

fn is_padding(letter: char) -> bool {
    matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}') || letter.is_whitespace()
}

pub fn classify(line: &str) -> Content<'_> {
    let text = line.trim_matches(is_padding);
    if text.starts_with("//") || text.starts_with('；') {
        return Content::Nothing;
    }
    // The parser knows no inline comments, so a heading's is cut off first.
    let text = if text.starts_with('[') { &text[..comment_start(text)] } else { text };
    let mut items = Parser::new(text.trim_end_matches(is_padding));
    let entry = match items.find(|item| *item != Item::SectionEnd) {
        None | Some(Item::SectionEnd | Item::Blank { .. } | Item::Comment { .. }) => {
            return Content::Nothing;
        }
        Some(Item::Section { name, .. }) => return Content::Section(name.trim_matches(is_padding)),
        Some(Item::Property { .. }) => text.split_once(['=', ':', '＝']),
        Some(Item::Error(_)) => None,
    };
    let Some((key, rest)) = entry else { return Content::Malformed(text) };
    let rest = rest.trim_start_matches(is_padding);
    let (value, length) = value_at_start(rest);
    let start = line.trim_end_matches(is_padding).len() - rest.len();
    // Bytes that did not decode, such as a Latin-1 no-break space, must not hide a key of ours.
    let key = key.trim_matches(|letter| is_padding(letter) || letter == UNDECODED);
    Content::Entry { key, value, span: start..start + length }
}

/// The value without quotes or comment, and its length with the quotes.
fn value_at_start(text: &str) -> (&str, usize) {
    let quoted = QUOTES.iter().find_map(|&(open, close)| {
        let (inside, after) = text.strip_prefix(open)?.split_once(close)?;
        let is_all = after[..comment_start(after)].trim().is_empty();
        is_all.then(|| (inside.trim(), text.len() - after.len()))
    });
    let bare = text[..comment_start(text)].trim_end_matches(is_padding);
    quoted.unwrap_or((bare, bare.len()))
}

/// A `#` that opens a value and runs straight on, as in a colour, starts no comment.
fn comment_start(text: &str) -> usize {
    let is_color =
        text.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
    let skip = usize::from(is_color);
    text[skip..].find([';', '#', '；']).map_or(text.len(), |at| skip + at)
}

/// `value`, unless some of its bytes did not decode. Between the two sides of a board's size they
/// can only be a `×`; anywhere else they would be a guess.
pub fn readable(value: &str) -> Result<Cow<'_, str>, Message> {
    let Some((before, after)) = value.split_once(UNDECODED) else { return Ok(value.into()) };
    // Shift JIS spells the sign with a second byte that is a tilde.
    let after = after.trim_start_matches([UNDECODED, '~']);
    let is_side = |side: &str| side.trim().parse::<u8>().is_ok();
    if is_side(before) && is_side(after) {
        return Ok(format!("{before}×{after}").into());
    }
    Err(message!("cause-legacy-encoding"))
}
