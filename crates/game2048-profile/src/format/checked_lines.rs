//! The shape of game files, records, reviews, the state and backups: a line naming the format, then
//! lines of JSON, each behind its checksum.

use std::path::Path;

use game2048_assets::message;
use serde::{Serialize, de::DeserializeOwned};

use crate::{Problem, StorageError};

const VERSION: u32 = 1;
/// How many digits the checksum at the start of a line has. A space follows them.
pub const DIGITS: usize = 8;

/// Why one of our stored files cannot be used.
#[derive(Debug)]
pub enum FormatError {
    /// A newer release wrote the file, so it must be left untouched.
    Newer(Problem),
    Other(Problem),
}

impl From<StorageError> for FormatError {
    fn from(error: StorageError) -> FormatError {
        FormatError::Other(error.into())
    }
}

impl From<FormatError> for Problem {
    fn from(error: FormatError) -> Problem {
        let (FormatError::Newer(problem) | FormatError::Other(problem)) = error;
        problem
    }
}

pub fn title(format: &str) -> String {
    format!("{format} {VERSION}\n")
}

/// Checks the title, and returns the lines after it.
pub fn body<'a>(
    path: &Path,
    bytes: &'a [u8],
    format: &str,
) -> Result<impl Iterator<Item = &'a [u8]> + use<'a>, FormatError> {
    let mut lines = bytes.trim_ascii().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    let title = lines.next().and_then(|line| str::from_utf8(line).ok());
    match title.and_then(|title| title.strip_prefix(format)?.strip_prefix(' ')?.parse().ok()) {
        Some(VERSION) => Ok(lines),
        Some(version) if version > VERSION => Err(FormatError::Newer(Problem::in_file(
            path,
            message!("cause-newer-format", version = version),
        ))),
        _ => Err(FormatError::Other(Problem::at(path, 1, message!("cause-damaged-title")))),
    }
}

/// Reads a file whose lines each have a checksum of their own. Returns the good lines, and the
/// number of the first damaged one. Fails only if the file is a newer release's.
pub fn read_each<T: DeserializeOwned>(
    path: &Path,
    bytes: &[u8],
    format: &str,
) -> Result<(Vec<T>, Option<usize>), Problem> {
    let mut damaged_line = match body(path, bytes, format) {
        Err(FormatError::Newer(newer)) => return Err(newer),
        title => title.err().map(|_| 1),
    };
    let mut good = Vec::new();
    let lines = (1..).zip(bytes.trim_ascii_end().split(|&byte| byte == b'\n'));
    for (number, text) in lines.skip(1) {
        match Checksum::default().read(text.trim_ascii()) {
            Some(value) => good.push(value),
            None => _ = damaged_line.get_or_insert(number),
        }
    }
    Ok((good, damaged_line))
}

/// A running CRC-32. Carried from line to line, it also shows a line that is lost or moved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checksum(u32);

impl Checksum {
    fn after(self, json: &[u8]) -> Checksum {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.0);
        hasher.update(json);
        Checksum(hasher.finalize())
    }

    /// The checksum that `line` starts with. With it, the next line can be checked even if this one
    /// is damaged.
    pub fn stated_in(line: &[u8]) -> Option<Checksum> {
        let digits = str::from_utf8(line.get(..DIGITS)?).ok()?;
        u32::from_str_radix(digits, 16).ok().map(Checksum)
    }

    /// Makes the next line of a file, from `value`.
    pub fn write(&mut self, value: &impl Serialize) -> String {
        let json = serde_json::to_string(value).expect("our types have string keys and no I/O");
        *self = self.after(json.as_bytes());
        format!("{:08x} {json}\n", self.0)
    }

    /// Reads the next line of a file; `None` if it is damaged.
    pub fn read<T: DeserializeOwned>(&mut self, line: &[u8]) -> Option<T> {
        let (written, json) = line.split_at_checked(DIGITS + 1)?;
        let next = self.after(json);
        // A fuzzer could never guess a checksum.
        if !cfg!(fuzzing) && written != format!("{:08x} ", next.0).as_bytes() {
            return None;
        }
        let value = serde_json::from_slice(json).ok()?;
        *self = next;
        Some(value)
    }
}
