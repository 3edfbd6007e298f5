//! The values that one INI file gives to the keys that we know.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
};

use game2048_assets::{Message, message};

use super::{
    document::Document,
    line::Content,
    name::{Name, nearest, same},
};
use crate::{Location, Printable, Problem, Report, ToMessage};

#[derive(Clone, Debug)]
struct Entry {
    name: Name,
    line: usize,
    value: String,
}

/// The known keys that one file sets.
#[derive(Clone, Debug)]
pub struct Entries {
    pub(crate) path: PathBuf,
    entries: Vec<Entry>,
    /// The first sign that the file is in an encoding which could only be guessed at.
    pub(crate) encoding_problem: Option<Problem>,
}

impl Entries {
    /// Finds the `known` keys in `document`, and reports every other line.
    pub fn new(path: &Path, document: &Document, known: &[Name], report: &mut Report) -> Entries {
        let mut found = Entries { path: path.into(), entries: Vec::new(), encoding_problem: None };
        if !document.is_text() {
            found.report_encoding(Problem::in_file(path, message!("cause-not-text")), report);
            return found;
        }
        let is_known = |section: &str| known.iter().any(|name| same(name.section, section));
        for line in document.lines() {
            let problem = |cause| Problem::at(path, line.number, cause);
            let section = line.section.as_deref();
            let is_ours = section.is_none_or(is_known);
            match line.content {
                Content::Section(heading) if !is_ours => {
                    report.warnings.push(problem(unknown_section(&heading, known)));
                }
                Content::Entry { key, value, .. } if is_ours => {
                    match (known.iter().find(|name| name.is(section, &key)), value) {
                        (Some(&name), Some(value)) => {
                            found.entries.push(Entry { name, line: line.number, value })
                        }
                        (Some(name), None) => {
                            let problem =
                                problem(message!("cause-legacy-encoding")).about(name.key);
                            found.report_encoding(problem, report);
                        }
                        (None, _) => report.warnings.push(problem(unknown_key(&key, known))),
                    }
                }
                Content::Malformed(text) if is_ours || text.starts_with(b"[") => {
                    let text = Printable::excerpt(&String::from_utf8_lossy(text));
                    report.errors.push(problem(message!("cause-malformed-line", text = text)));
                }
                _ => {}
            }
        }
        found
    }

    fn report_encoding(&mut self, problem: Problem, report: &mut Report) {
        self.encoding_problem.get_or_insert_with(|| problem.clone());
        report.errors.push(problem);
    }

    /// Whether the file has a line for `name`.
    pub fn sets(&self, name: Name) -> bool {
        self.entries.iter().any(|entry| entry.name == name)
    }

    /// The value of `name` and its line. A bad or contradicted value is reported, and counts as
    /// unset.
    pub fn get<T>(&self, name: Name, report: &mut Report) -> Option<(T, Location)>
    where
        T: FromStr<Err: ToMessage> + PartialEq,
    {
        let mut found: Option<(T, usize)> = None;
        for entry in self.entries.iter().filter(|entry| entry.name == name) {
            let cause = match (entry.value.parse::<T>(), &found) {
                (Err(error), _) => error.to_message(),
                (Ok(value), Some((first, line))) if value != *first => {
                    message!("cause-contradicted", line = *line)
                }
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

fn unknown_section(section: &str, known: &[Name]) -> Message {
    let nearest = nearest(known, |name| name.section, section).section;
    message!("cause-unknown-section", section = Printable::excerpt(section), nearest = nearest)
}

fn unknown_key(key: &str, known: &[Name]) -> Message {
    let Name { section, key: nearest } = nearest(known, |name| name.key, key);
    let key = Printable::excerpt(key);
    message!("cause-unknown-key", key = key, nearest = nearest, section = section)
}
