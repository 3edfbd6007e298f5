//! Messages about files.

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

/// Something wrong with a file. It prints as one line with no control character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    file: PathBuf,
    line: Option<usize>,
    cause: String,
}

impl Problem {
    /// A problem with the whole of `file`.
    pub fn new(file: &Path, cause: impl fmt::Display) -> Problem {
        Problem { file: file.into(), line: None, cause: cause.to_string() }
    }

    /// A problem on one line, counted from 1.
    pub fn at(file: &Path, line: usize, cause: impl fmt::Display) -> Problem {
        Problem { line: Some(line), ..Problem::new(file, cause) }
    }

    /// For `map_err`: the system's words, without its error number.
    pub fn io(file: &Path) -> impl Fn(io::Error) -> Problem {
        move |error| {
            let cause = error.to_string();
            Problem::new(file, cause.split(" (os error").next().unwrap_or_default())
        }
    }

    /// The same problem, followed by what comes of it.
    #[must_use]
    pub fn so(self, consequence: impl fmt::Display) -> Problem {
        Problem { cause: format!("{}; {consequence}", self.cause), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        write!(
            f,
            "{}{line}: {}",
            printable(&self.file.to_string_lossy(), 400),
            printable(&self.cause, 600)
        )
    }
}

impl std::error::Error for Problem {}

/// All that was found wrong while reading.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// What could not be used.
    pub errors: Vec<Problem>,
    /// What was passed over or mended.
    pub warnings: Vec<Problem>,
}

impl Report {
    /// Each problem as a line, errors first. A long list is cut short.
    pub fn lines(&self) -> Vec<String> {
        const MOST: usize = 20;
        let errors = self.errors.iter().map(|error| format!("error: {error}"));
        let all = errors.chain(self.warnings.iter().map(|warning| format!("warning: {warning}")));
        let more = (self.errors.len() + self.warnings.len()).saturating_sub(MOST);
        all.take(MOST).chain((more > 0).then(|| format!("and {more} more"))).collect()
    }
}

/// At most `limit` characters of `text`, with control characters spelled out.
pub fn printable(text: &str, limit: usize) -> String {
    let spelled = |letter: char| match letter {
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => letter.escape_unicode().to_string(),
        _ if letter.is_control() => letter.escape_debug().to_string(),
        _ => letter.to_string(),
    };
    text.chars()
        .take(limit)
        .map(spelled)
        .chain(text.chars().nth(limit).map(|_| "…".into()))
        .collect()
}
