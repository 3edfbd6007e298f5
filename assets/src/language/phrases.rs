//! Putting messages together, with a language's punctuation.

use std::fmt::Display;

use crate::say;

/// Joins sentences, as in `One. Two.`
pub fn sentences(sentences: impl IntoIterator<Item = impl Display>) -> String {
    joined(sentences, |first, second| say!("join-sentences", first = first, second = second))
}

/// Joins clauses, as in `one; two`.
pub fn clauses(clauses: impl IntoIterator<Item = impl Display>) -> String {
    joined(clauses, |first, second| say!("join-clauses", first = first, second = second))
}

/// Joins the items of a list, as in `one, two`.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, |first, second| say!("join-list", first = first, second = second))
}

/// Puts a heading before a text, as in `head: text`.
pub fn headed(head: impl Display, text: impl Display) -> String {
    say!("join-colon", first = head.to_string(), second = text.to_string())
}

fn joined(
    parts: impl IntoIterator<Item = impl Display>,
    join: fn(String, String) -> String,
) -> String {
    parts.into_iter().map(|part| part.to_string()).reduce(join).unwrap_or_default()
}
