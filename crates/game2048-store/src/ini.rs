//! INI files as people write them: settings and themes.

mod document;

use std::{
    fmt::Display,
    path::{Path, PathBuf},
    str::FromStr,
};

pub use document::Document;

use crate::{Problem, Report, printable};
use document::Line;

/// A key that a file may set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    /// Without its brackets.
    pub section: &'static str,
    /// In the case that the docs use.
    pub key: &'static str,
}

impl Name {
    /// `key` in `[section]`.
    pub const fn new(section: &'static str, key: &'static str) -> Name {
        Name { section, key }
    }

    /// A key above every section heading needs none.
    fn is(self, section: Option<&str>, key: &str) -> bool {
        same(self.key, key) && section.is_none_or(|section| same(self.section, section))
    }
}

/// Case, spaces, `_` and `-` do not matter in a name.
fn folded(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, ' ' | '_' | '-')).map(|c| c.to_ascii_lowercase())
}

fn same(first: &str, second: &str) -> bool {
    folded(first).eq(folded(second))
}

fn nearest(known: &[Name], part: fn(&Name) -> &'static str, written: &str) -> Name {
    let written: String = folded(written).take(40).collect();
    let likeness =
        |name: &&Name| strsim::jaro_winkler(&folded(part(name)).collect::<String>(), &written);
    let best = known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    best.copied().unwrap_or(Name::new("", ""))
}

/// The known keys that one file sets.
#[derive(Clone, Debug)]
pub struct Entries {
    path: PathBuf,
    values: Vec<(Name, usize, String)>,
}

impl Entries {
    /// Finds the `known` keys in `document`, and reports every other line.
    pub fn new(path: &Path, document: &Document, known: &[Name], report: &mut Report) -> Entries {
        let mut entries = Entries { path: path.into(), values: Vec::new() };
        let is_known = |section: &str| known.iter().any(|name| same(name.section, section));
        for (number, section, line) in document.lines() {
            let problem = |cause: String| Problem::at(path, number, cause);
            match line {
                Line::Section(name) if !is_known(name) => {
                    let like = nearest(known, |name| name.section, name).section;
                    let cause = format!(
                        "unknown section [{}] is skipped; did you mean [{like}]?",
                        printable(name, 40)
                    );
                    report.warnings.push(problem(cause));
                }
                Line::Entry { key, value, .. } if section.is_none_or(is_known) => {
                    match known.iter().find(|name| name.is(section, key)) {
                        Some(&name) => entries.values.push((name, number, document.reread(value))),
                        None => {
                            let like = nearest(known, |name| name.key, key);
                            let (key, section, like) = (printable(key, 40), like.section, like.key);
                            let cause = format!(
                                "unknown key '{key}' is skipped; did you mean {like} in [{section}]?"
                            );
                            report.warnings.push(problem(cause));
                        }
                    }
                }
                Line::Malformed(text) if text.starts_with('[') || section.is_none_or(is_known) => {
                    let text = printable(text, 40);
                    report.errors.push(problem(format!(
                        "'{text}' is not Key=Value, a [section] or a ; comment"
                    )));
                }
                _ => {}
            }
        }
        entries
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the file has a line for `name`.
    pub fn sets(&self, name: Name) -> bool {
        self.values.iter().any(|(other, ..)| *other == name)
    }

    /// The value of `name` and its line. A bad or contradicted value is reported, and counts as unset.
    pub fn get<T>(&self, name: Name, report: &mut Report) -> Option<(T, usize)>
    where
        T: FromStr<Err: Display> + PartialEq,
    {
        let mut found: Option<(T, usize)> = None;
        for (_, line, text) in self.values.iter().filter(|(other, ..)| *other == name) {
            let cause = match (text.parse::<T>(), &found) {
                (Err(error), _) => format!("{}: {error}", name.key),
                (Ok(value), Some((first, first_line))) if value != *first => {
                    format!(
                        "{} was given a different value on line {first_line}; keep one of the two",
                        name.key
                    )
                }
                (Ok(value), _) => {
                    found.get_or_insert((value, *line));
                    continue;
                }
            };
            report.errors.push(Problem::at(&self.path, *line, cause));
            return None;
        }
        found
    }
}
