//! What a person is told when something has gone wrong.
//!
//! A [`Problem`] is only for showing, and no code looks inside one. Where a caller must tell
//! failures apart, the job has a small error type of its own, which `?` turns into a `Problem`:
//! [`StorageError`](crate::StorageError), [`OpenError`](crate::OpenError),
//! [`ImportError`](crate::import::ImportError), and `FormatError` for our stored files. So a new
//! way to fail needs only its line in `en.ftl`, and a `message!` where it happens.

mod foreign_errors;

use std::{
    fmt,
    path::{Path, PathBuf},
};

use game2048_assets::{
    Argument, Grouped, Message, Value, arguments_as_printed, capitalised, headed, message, say,
    sentences,
};

use crate::Printable;

/// An error that can be put into the player's language.
pub trait ToMessage {
    fn to_message(&self) -> Message;
}

impl ToMessage for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

/// A file, or one line of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub file: PathBuf,
    /// The line's number, from 1.
    pub line: Option<usize>,
}

impl Location {
    fn to_message(&self) -> Message {
        let file = Printable::path(&self.file);
        match self.line {
            Some(line) => message!("place-with-line", file = file, line = line),
            None => message!("cause-reported", words = file),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_message().fmt(f)
    }
}

/// A failure, as a person reads it: `data.ini, line 2: Size: the cause; a consequence`.
///
/// A problem prints as one line with no control character, in the language of the thread that
/// prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    location: Option<Box<Location>>,
    /// The setting or the flag that the problem is about.
    subject: Option<&'static str>,
    cause: Message,
    consequences: Vec<Message>,
}

impl Problem {
    pub fn new(location: Option<Location>, cause: impl ToMessage) -> Problem {
        Problem {
            location: location.map(Box::new),
            subject: None,
            cause: cause.to_message(),
            consequences: Vec::new(),
        }
    }

    /// A problem with the whole of `file`.
    pub fn in_file(file: &Path, cause: impl ToMessage) -> Problem {
        Problem::from(cause).or_in_file(file)
    }

    /// A problem on one line of `file`, counted from 1.
    pub fn at(file: &Path, line: usize, cause: impl ToMessage) -> Problem {
        Problem::from(cause).on_line(file, line)
    }

    /// Names the setting or the flag that the problem is about.
    #[must_use]
    pub fn about(self, subject: &'static str) -> Problem {
        Problem { subject: Some(subject), ..self }
    }

    /// Adds what comes of the problem, such as "the file is skipped".
    #[must_use]
    pub fn so(mut self, consequence: Message) -> Problem {
        self.consequences.push(consequence);
        self
    }

    /// Leaves out the file and the line, where they go without saying.
    #[must_use]
    pub fn unplaced(self) -> Problem {
        Problem { location: None, ..self }
    }

    /// Names `file` as the problem's place, unless it has one already.
    pub(crate) fn or_in_file(mut self, file: &Path) -> Problem {
        self.location.get_or_insert_with(|| Box::new(Location { file: file.into(), line: None }));
        self
    }

    /// Names a line of `file` as the problem's place.
    pub(crate) fn on_line(self, file: &Path, line: usize) -> Problem {
        Problem {
            location: Some(Box::new(Location { file: file.into(), line: Some(line) })),
            ..self
        }
    }

    /// Changes the problem's line number, if it has one.
    pub(crate) fn map_line(mut self, new_number: impl FnOnce(usize) -> usize) -> Problem {
        if let Some(Location { line: Some(line), .. }) = self.location.as_deref_mut() {
            *line = new_number(*line);
        }
        self
    }

    /// The problem as whole sentences, for a player: `In data.ini, line 2: the cause. A consequence.`
    pub fn sentences(&self) -> String {
        let mut cause = self.cause.to_string();
        if let Some(subject) = self.subject {
            cause = headed(subject, cause);
        }
        if let Some(location) = &self.location {
            cause = say!("place-in-sentence", place = location.to_message(), cause = cause);
        }
        let clauses = [cause].into_iter().chain(self.consequences.iter().map(Message::to_string));
        sentences(clauses.map(|clause| say!("join-full-stop", clause = capitalised(&clause))))
    }

    fn as_one_message(&self) -> Message {
        let mut whole = self.cause.clone();
        for consequence in &self.consequences {
            whole = message!("join-clauses", first = whole, second = consequence);
        }
        if let Some(subject) = self.subject {
            whole = message!("join-colon", first = subject, second = whole);
        }
        if let Some(location) = &self.location {
            whole = message!("join-colon", first = location.to_message(), second = whole);
        }
        whole
    }
}

impl<E: ToMessage> From<E> for Problem {
    fn from(cause: E) -> Problem {
        Problem::new(None, cause)
    }
}

impl Argument for Problem {
    fn to_value(&self) -> Value {
        Value::Message(self.as_one_message())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_one_message().fmt(f)
    }
}

impl std::error::Error for Problem {}

/// The message of a library's error, in the library's own words.
pub fn reported(error: impl fmt::Display) -> Message {
    message!("cause-reported", words = Printable::whole(&error.to_string()))
}

arguments_as_printed!(Severity);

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

/// The problems that were found while reading.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The things that could not be used.
    pub errors: Vec<Problem>,
    /// The things that were skipped or mended.
    pub warnings: Vec<Problem>,
}

impl Report {
    /// A file of the wrong kind has a problem on every line, and this many say enough.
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

    pub fn is_empty(&self) -> bool {
        self.errors.is_empty() && self.warnings.is_empty()
    }
}

/// A report prints one line for each problem.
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
