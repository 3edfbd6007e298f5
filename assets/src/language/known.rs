//! The compile-time check of a message's id and variables against `en.ftl`.
//!
//! Iterators and `==` on strings are not available in a `const fn`, hence the loops.

use std::cmp::Ordering;

/// The id and the variables of each English message, sorted by id.
const MESSAGES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// Whether `en.ftl` has a message `id` with exactly the variables that are `given`.
pub const fn is_known(id: &str, given: &[&str]) -> bool {
    let mut low = 0;
    let mut high = MESSAGES.len();
    while low < high {
        let middle = (low + high) / 2;
        let (other, wanted) = MESSAGES[middle];
        match compare(id, other) {
            Ordering::Less => high = middle,
            Ordering::Greater => low = middle + 1,
            Ordering::Equal => return given.len() == wanted.len() && contains_all(given, wanted),
        }
    }
    false
}

/// The table's own copy of `id`, if `en.ftl` has such a message and it has no variables.
pub(super) fn plain_id(id: &str) -> Option<&'static str> {
    let found = MESSAGES.iter().find(|(known, variables)| *known == id && variables.is_empty());
    found.map(|&(known, _)| known)
}

const fn contains_all(given: &[&str], wanted: &[&str]) -> bool {
    let [name, others @ ..] = wanted else { return true };
    let mut index = 0;
    while index < given.len() && compare(given[index], name).is_ne() {
        index += 1;
    }
    index < given.len() && contains_all(given, others)
}

const fn compare(first: &str, second: &str) -> Ordering {
    let mut pair = (first.as_bytes(), second.as_bytes());
    loop {
        pair = match pair {
            ([], []) => return Ordering::Equal,
            ([a, first @ ..], [b, second @ ..]) if *a == *b => (first, second),
            ([a, ..], [b, ..]) if *a < *b => return Ordering::Less,
            ([], _) => return Ordering::Less,
            _ => return Ordering::Greater,
        };
    }
}
