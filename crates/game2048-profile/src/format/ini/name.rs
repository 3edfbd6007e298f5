//! The names of sections and keys, however they are spelled.

/// How many letters of a name are compared with our own names, which are all shorter.
const LONGEST_COMPARED: usize = 40;

/// A key that a file may set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    /// The section's name, without brackets.
    pub section: &'static str,
    /// The key, in the letter case that the docs use.
    pub key: &'static str,
}

impl Name {
    pub const fn new(section: &'static str, key: &'static str) -> Name {
        Name { section, key }
    }

    /// Whether `key` in `section` is this key. A key above the first heading is in every section.
    pub(super) fn is(self, section: Option<&str>, key: &str) -> bool {
        same(self.key, key) && section.is_none_or(|section| same(self.section, section))
    }

    /// Whether `key` is this key in any section, or a misspelling of it in its own.
    pub(super) fn may_be_meant_by(self, section: Option<&str>, key: &str) -> bool {
        let is_in_place = section.is_none_or(|section| is_near_miss(self.section, section));
        same(self.key, key) || (is_in_place && is_near_miss(self.key, key))
    }
}

/// The letters of a name that matter: case, spaces, `_` and `-` do not.
fn folded(name: &str) -> impl Iterator<Item = char> {
    let letters = name.chars().filter(|letter| !matches!(letter, ' ' | '_' | '-'));
    letters.map(|letter| letter.to_ascii_lowercase())
}

pub(super) fn same(first: &str, second: &str) -> bool {
    folded(first).eq(folded(second))
}

/// Allows one slip in four letters: `Szie` is `Size`, but `Height` is not `Weights`.
fn is_near_miss(name: &str, written: &str) -> bool {
    let name: String = folded(name).collect();
    let written: String = folded(written).take(LONGEST_COMPARED).collect();
    strsim::osa_distance(&name, &written) <= name.len() / 4
}

/// The `known` name whose `part` is most like what was `written`; of equals, the first.
pub(super) fn nearest(known: &[Name], part: fn(&Name) -> &'static str, written: &str) -> Name {
    let written: String = folded(written).take(LONGEST_COMPARED).collect();
    let likeness =
        |name: &&Name| strsim::jaro_winkler(&folded(part(name)).collect::<String>(), &written);
    let best = known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    best.copied().unwrap_or(Name::new("", ""))
}
