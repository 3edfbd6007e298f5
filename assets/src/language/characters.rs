//! Helpers for single characters: capitals, and those that could control a terminal or reorder a
//! line.

/// Whether `letter` is a control character, a line separator, or one that overrides the direction
/// of writing.
pub fn is_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Escapes the control characters in `text`, as in `\u{1b}`, except for line feeds.
pub fn escape_controls(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_control(letter) && letter != '\n' {
            escaped.extend(letter.escape_debug());
        } else {
            escaped.push(letter);
        }
    }
    escaped
}

/// Makes the first letter of `text` a capital, if its script has capitals.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
