//! What went wrong, and where.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use game2048_assets::{Grouped, Message, arguments_as_printed, clauses, headed, say};

use crate::{Cause, Printable};

/// A file, or one line of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// The file.
    pub file: PathBuf,
    /// Counted from 1.
    pub line: Option<usize>,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = Printable::path(&self.file);
        match self.line {
            Some(line) => f.write_str(&say!("place-with-line", file = file, line = line)),
            None => file.fmt(f),
        }
    }
}

/// Something wrong. It prints as one line with no control character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    place: Option<Location>,
    /// The setting or the flag that it is about.
    subject: Option<&'static str>,
    cause: Box<Cause>,
    consequences: Vec<Message>,
}

impl Problem {
    /// A problem at `place`, if it has one.
    pub fn new(place: Option<Location>, cause: impl Into<Cause>) -> Problem {
        Problem { place, subject: None, cause: Box::new(cause.into()), consequences: Vec::new() }
    }

    /// A problem with the whole of `file`.
    pub fn in_file(file: &Path, cause: impl Into<Cause>) -> Problem {
        Problem::new(Some(Location { file: file.into(), line: None }), cause)
    }

    /// A problem on one line, counted from 1.
    pub fn at(file: &Path, line: usize, cause: impl Into<Cause>) -> Problem {
        Problem::new(Some(Location { file: file.into(), line: Some(line) }), cause)
    }

    /// The same problem, naming the setting or the flag that it is about.
    #[must_use]
    pub fn about(self, subject: &'static str) -> Problem {
        Problem { subject: Some(subject), ..self }
    }

    /// The same problem, followed by what comes of it.
    #[must_use]
    pub fn so(mut self, consequence: Message) -> Problem {
        self.consequences.push(consequence);
        self
    }

    /// The same problem, for where its place goes without saying.
    #[must_use]
    pub fn unplaced(self) -> Problem {
        Problem { place: None, ..self }
    }

    /// The same problem, on the line that `number` gives for its own.
    pub(crate) fn renumbered(mut self, number: impl FnOnce(usize) -> usize) -> Problem {
        if let Some(Location { line: Some(line), .. }) = &mut self.place {
            *line = number(*line);
        }
        self
    }

    /// Why it happened.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Problem {
        Problem::new(None, cause)
    }
}

impl From<Message> for Problem {
    fn from(cause: Message) -> Problem {
        Problem::new(None, cause)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let consequences = self.consequences.iter().map(Message::to_string);
        let mut text = clauses([self.cause.to_string()].into_iter().chain(consequences));
        if let Some(subject) = self.subject {
            text = headed(subject, text);
        }
        if let Some(place) = &self.place {
            text = headed(place, text);
        }
        f.write_str(&text)
    }
}

impl std::error::Error for Problem {}

arguments_as_printed!(Problem, Severity);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Severity::Error => say!("severity-error"),
            Severity::Warning => say!("severity-warning"),
        })
    }
}

/// All that was found wrong while reading.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// What could not be used.
    pub errors: Vec<Problem>,
    /// What was passed over or mended.
    pub warnings: Vec<Problem>,
}

impl Report {
    /// A file of something else has a problem on every line; this many say enough.
    const MOST_SHOWN: usize = 20;

    /// The first problems, errors before warnings.
    pub fn shown(&self) -> impl Iterator<Item = (Severity, &Problem)> {
        let errors = self.errors.iter().map(|error| (Severity::Error, error));
        let warnings = self.warnings.iter().map(|warning| (Severity::Warning, warning));
        errors.chain(warnings).take(Report::MOST_SHOWN)
    }

    /// How many [`shown`](Report::shown) leaves out.
    pub fn hidden_count(&self) -> usize {
        (self.errors.len() + self.warnings.len()).saturating_sub(Report::MOST_SHOWN)
    }

    /// Whether nothing was wrong.
    pub fn is_empty(&self) -> bool {
        self.errors.is_empty() && self.warnings.is_empty()
    }
}

/// One line for each problem.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (severity, problem) in self.shown() {
            writeln!(f, "{}", headed(severity, problem))?;
        }
        match self.hidden_count() {
            0 => Ok(()),
            more => writeln!(f, "{}", say!("report-and-more", count = Grouped(more as u64))),
        }
    }
}
