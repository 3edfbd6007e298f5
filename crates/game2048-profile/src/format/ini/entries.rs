//! The values that one INI file gives to the keys that we know.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
};

use super::{
    document::Document,
    line::{self, Content},
    name::{Name, nearest, same},
};
use crate::{Cause, Location, Printable, Problem, Report};

#[derive(Clone, Debug)]
struct Entry {
    name: Name,
    line: usize,
    value: String,
}

/// The known keys that one file sets.
#[derive(Clone, Debug)]
pub struct Entries {
    path: PathBuf,
    entries: Vec<Entry>,
}

impl Entries {
    /// Finds the `known` keys in `document`, and reports every other line.
    pub fn new(path: &Path, document: &Document, known: &[Name], report: &mut Report) -> Entries {
        let mut found = Entries { path: path.into(), entries: Vec::new() };
        if !document.is_text() {
            report.errors.push(Problem::in_file(path, Cause::NotText));
            return found;
        }
        let is_known = |section: &str| known.iter().any(|name| same(name.section, section));
        for line in document.lines() {
            let problem = |cause| Problem::at(path, line.number, cause);
            let is_ours = line.section.is_none_or(is_known);
            match line.content {
                Content::Section(section) if !is_ours => {
                    let like = nearest(known, |name| name.section, section);
                    let cause = Cause::UnknownSection(Printable::excerpt(section), like.section);
                    report.warnings.push(problem(cause));
                }
                Content::Entry { key, value, .. } if is_ours => {
                    let Some(&name) = known.iter().find(|name| name.is(line.section, key)) else {
                        let like = nearest(known, |name| name.key, key);
                        let cause =
                            Cause::UnknownKey(Printable::excerpt(key), like.key, like.section);
                        report.warnings.push(problem(cause));
                        continue;
                    };
                    match line::readable(value).map(String::from) {
                        Ok(value) => found.entries.push(Entry { name, line: line.number, value }),
                        Err(cause) => report.errors.push(problem(cause).about(name.key)),
                    }
                }
                Content::Malformed(text) if is_ours || text.starts_with('[') => {
                    report.errors.push(problem(Cause::MalformedLine(Printable::excerpt(text))));
                }
                _ => {}
            }
        }
        found
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the file has a line for `name`.
    pub fn sets(&self, name: Name) -> bool {
        self.entries.iter().any(|entry| entry.name == name)
    }

    /// The value of `name` and its line. A bad or contradicted value is reported, and counts as unset.
    pub fn get<T>(&self, name: Name, report: &mut Report) -> Option<(T, Location)>
    where
        T: FromStr<Err: Into<Cause>> + PartialEq,
    {
        let mut found: Option<(T, usize)> = None;
        for entry in self.entries.iter().filter(|entry| entry.name == name) {
            let cause = match (entry.value.parse::<T>(), &found) {
                (Err(error), _) => error.into(),
                (Ok(value), Some((first, line))) if value != *first => Cause::Contradicted(*line),
                (Ok(value), _) => {
                    found.get_or_insert((value, entry.line));
                    continue;
                }
            };
            report.errors.push(Problem::at(&self.path, entry.line, cause).about(name.key));
            return None;
        }
        found.map(|(value, line)| (value, Location { file: self.path.clone(), line: Some(line) }))
    }
}
