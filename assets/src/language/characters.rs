//! Single characters: capitals, and those that would command a terminal or reorder a line.

/// Whether `letter` is a control character, a line separator, or one that overrides the direction
/// of writing.
pub fn is_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Spells out the control characters in `text`, as in `\u{1b}`, but for its line ends.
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

/// `text` with its first letter as a capital, in a script that has them.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
