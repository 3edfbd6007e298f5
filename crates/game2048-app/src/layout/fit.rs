//! Fits text to a width. The caller measures, by saying whether a line `fits`.

use std::mem;

use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

/// Breaks `text` into lines that fit, where Unicode allows. A word that is too long for a line is
/// broken anywhere.
pub fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let fits = |line: &str| fits(line.trim_end());
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in words(paragraph) {
            if !line.is_empty() && !fits(&format!("{line}{word}")) {
                lines.push(mem::take(&mut line));
            }
            if !line.is_empty() || fits(word) {
                line += word;
                continue;
            }
            for letter in word.graphemes(true) {
                if !line.is_empty() && !fits(&format!("{line}{letter}")) {
                    lines.push(mem::take(&mut line));
                }
                line += letter;
            }
        }
        lines.push(line);
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

/// The pieces that a line may end after, each with its spaces.
fn words(paragraph: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    linebreaks(paragraph).map(move |(end, _)| &paragraph[mem::replace(&mut start, end)..end])
}

/// `text`, cut short with an ellipsis if it does not fit.
pub fn elide(text: &str, fits: impl Fn(&str) -> bool) -> String {
    if fits(text) {
        return text.to_owned();
    }
    let cuts = text.grapheme_indices(true).map(|(end, _)| format!("{}…", text[..end].trim_end()));
    cuts.take_while(|cut| fits(cut)).last().unwrap_or_default()
}

/// Joins `parts` into one line. While the line does not fit, the last part but one is dropped.
pub fn join_fitting(parts: &[String], separator: &str, fits: impl Fn(&str) -> bool) -> String {
    let Some((last, rest)) = parts.split_last() else { return String::new() };
    let line = |kept: usize| [&rest[..kept], std::slice::from_ref(last)].concat().join(separator);
    (1..=rest.len()).rev().map(line).find(|line| fits(line)).unwrap_or_else(|| elide(last, &fits))
}

/// Joins `phrases` with dots, on as few lines as possible. A phrase is not broken if a line can
/// hold it.
pub fn wrap_phrases(phrases: &[String], fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for phrase in phrases {
        let longer = lines.last().map(|line| format!("{line} · {phrase}"));
        match longer.filter(|longer| fits(longer)).zip(lines.last_mut()) {
            Some((longer, line)) => *line = longer,
            None => lines.extend(wrap(phrase, &fits)),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_made_to_fit() {
        let fits = |text: &str| text.chars().count() <= 7;
        assert_eq!(wrap("one two three/fourteenth", fits), ["one two", "three/", "fourtee", "nth"]);
        // No line begins with a comma or a full stop.
        assert_eq!(wrap("相同的方块相撞，就会合并。", fits), ["相同的方块相", "撞，就会合并。"]);
        assert_eq!(elide("one two three", fits), "one tw…");
        assert_eq!(join_fitting(&["ab", "cd", "ef"].map(String::from), " ", fits), "ab ef");
        assert_eq!(wrap_phrases(&["ab", "cd", "e f"].map(String::from), fits), ["ab · cd", "e f"]);
    }
}
