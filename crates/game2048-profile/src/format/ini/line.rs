//! What one line of an INI file says.

use std::ops::Range;

use bstr::ByteSlice;

const QUOTES: [(&str, &str); 4] = [("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’")];
pub const COMMENT_SIGNS: [char; 3] = [';', '#', '；'];
const EQUALS_SIGNS: [char; 3] = ['=', ':', '＝'];

pub enum Content<'a> {
    /// A blank line, or a comment.
    Nothing,
    Section(String),
    Entry {
        key: String,
        /// `None` if the value is in a legacy encoding.
        value: Option<String>,
        /// Where the value, with any quotes, lies in the line.
        span: Range<usize>,
    },
    Malformed(&'a [u8]),
}

fn is_padding(letter: char) -> bool {
    matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}') || letter.is_whitespace()
}

pub fn classify(line: &[u8]) -> Content<'_> {
    let text = line.trim_with(is_padding);
    let is_comment =
        text.starts_with(b"//") || find(text, COMMENT_SIGNS).is_some_and(|sign| sign.start == 0);
    if text.is_empty() || is_comment {
        return Content::Nothing;
    }
    if text.starts_with(b"[") {
        let heading = without_comment(text);
        return match heading[1..].strip_suffix(b"]") {
            Some(name) => Content::Section(name.trim_with(is_padding).to_str_lossy().into()),
            None => Content::Malformed(heading),
        };
    }
    let Some(sign) = find(text, EQUALS_SIGNS) else { return Content::Malformed(text) };
    // A byte that is not UTF-8, such as a Latin-1 no-break space, must not hide a key of ours.
    let key: String = text[..sign.start].utf8_chunks().map(|chunk| chunk.valid()).collect();
    let rest = text[sign.end..].trim_start_with(is_padding);
    let (value, length) = value_at_start(rest);
    let start = line.trim_end_with(is_padding).len() - rest.len();
    Content::Entry {
        key: key.trim_matches(is_padding).into(),
        value: decode(value),
        span: start..start + length,
    }
}

/// Where the first of any of `signs` lies in `text`.
fn find(text: &[u8], signs: [char; 3]) -> Option<Range<usize>> {
    let (start, end, _) = text.char_indices().find(|(_, _, letter)| signs.contains(letter))?;
    Some(start..end)
}

/// The value that `text` starts with, without quotes or comment, and its length with the quotes.
fn value_at_start(text: &[u8]) -> (&[u8], usize) {
    for (open, close) in QUOTES {
        if let Some(quoted) = text.strip_prefix(open.as_bytes())
            && let Some((inside, after)) = quoted.split_once_str(close)
            && without_comment(after).is_empty()
        {
            return (inside.trim_with(char::is_whitespace), text.len() - after.len());
        }
    }
    let bare = without_comment(text);
    (bare, bare.len())
}

/// Cuts off a comment. A `#` that opens a value and runs straight on, as in a colour, starts none.
fn without_comment(text: &[u8]) -> &[u8] {
    let is_color = text.starts_with(b"#") && text.chars().nth(1).is_some_and(char::is_alphanumeric);
    let skip = usize::from(is_color);
    let end = find(&text[skip..], COMMENT_SIGNS).map_or(text.len(), |sign| skip + sign.start);
    text[..end].trim_end_with(is_padding)
}

/// Decodes a value as UTF-8. Other bytes between the two sides of a board's size can only be a `×`,
/// in whatever encoding. Anywhere else they would be a guess, and give `None`.
fn decode(value: &[u8]) -> Option<String> {
    if let Ok(value) = str::from_utf8(value) {
        return Some(value.into());
    }
    let mut parts = value.utf8_chunks().map(|chunk| chunk.valid());
    let columns: u8 = parts.next()?.trim().parse().ok()?;
    // Shift JIS spells the sign with a second byte that is a tilde.
    let rows = parts.find(|part| !part.is_empty())?.trim_start_matches('~').trim();
    let is_size = rows.parse::<u8>().is_ok() && value.ends_with(rows.as_bytes());
    (is_size && parts.next().is_none()).then(|| format!("{columns}×{rows}"))
}
