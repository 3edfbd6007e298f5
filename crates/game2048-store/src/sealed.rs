//! The shape of every file that we write: a line naming the format, then lines of JSON, each
//! behind its checksum.

use serde::{Serialize, de::DeserializeOwned};

const VERSION: u32 = 1;

/// Why a file cannot be read at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Newer(u32),
    NotThisFormat,
}

impl std::fmt::Display for Unreadable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Unreadable::Newer(version) => write!(
                f,
                "a newer version of game2048 wrote this file (format {version}, not {VERSION}), so it is left untouched"
            ),
            Unreadable::NotThisFormat => f.write_str("the first line is damaged"),
        }
    }
}

pub(crate) fn title(format: &str) -> String {
    format!("{format} {VERSION}\n")
}

/// Checks the title, and returns the lines after it.
pub(crate) fn body<'a>(
    bytes: &'a [u8],
    format: &str,
) -> Result<impl Iterator<Item = &'a [u8]>, Unreadable> {
    let mut lines = bytes.trim_ascii().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    let title = lines.next().and_then(|line| str::from_utf8(line).ok());
    match title.and_then(|title| title.strip_prefix(format)?.strip_prefix(' ')?.parse().ok()) {
        Some(VERSION) => Ok(lines),
        Some(version) if version > VERSION => Err(Unreadable::Newer(version)),
        _ => Err(Unreadable::NotThisFormat),
    }
}

/// A running CRC-32. Carried from line to line, it also shows a line that is lost or moved.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Seal(u32);

impl Seal {
    fn after(self, json: &[u8]) -> Seal {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.0);
        hasher.update(json);
        Seal(hasher.finalize())
    }

    pub fn write(&mut self, value: &impl Serialize) -> String {
        let json = serde_json::to_string(value).expect("our types have string keys and no I/O");
        *self = self.after(json.as_bytes());
        format!("{:08x} {json}\n", self.0)
    }

    pub fn read<T: DeserializeOwned>(&mut self, line: &[u8]) -> Option<T> {
        let (sum, json) = line.split_at_checked(9)?;
        let next = self.after(json);
        // A fuzzer could never guess a checksum.
        (cfg!(fuzzing) || sum == format!("{:08x} ", next.0).as_bytes()).then_some(())?;
        serde_json::from_slice(json).ok().inspect(|_| *self = next)
    }
}
