//! One file that holds all of a player's games, records, reviews, lessons, puzzles and settings.
//! See `docs/formats.md`.

use std::path::Path;

use game2048_assets::message;
use serde::{Deserialize, Serialize};

use super::{
    checked_lines::{self, Checksum, FormatError},
    text,
};
use crate::{
    GameFile, GameId, LearningEntry, Limit, Problem, Reviewed, Summary,
    games::{counting::is_default, statistics::Bests},
};

pub(crate) const FORMAT: &str = "game2048-backup";

/// All that a player has, as values. A backup holds no path, so restoring one can write nowhere
/// else.
#[derive(Debug, Default)]
pub struct Backup {
    /// The settings that the player has set.
    pub settings: Vec<SettingValue>,
    /// The game last played.
    pub(crate) last: Option<GameId>,
    pub(crate) bests: Bests,
    pub(crate) entries: Vec<Entry>,
    pub(crate) reviews: Vec<Reviewed>,
    pub(crate) learning: Vec<LearningEntry>,
}

/// One line of `data.ini`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SettingValue {
    pub section: String,
    pub key: String,
    pub value: String,
}

/// One game in a backup.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(rename = "record")]
    pub summary: Summary,
    /// `None` for a deleted game, which still counts in the records.
    #[serde(rename = "game", skip_serializing_if = "Option::is_none")]
    pub file: Option<GameFile>,
}

#[derive(Serialize, Deserialize)]
struct Header {
    /// How many lines of each kind follow, so that a file cut between lines is noticed.
    records: usize,
    reviews: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    learning: usize,
    last: Option<GameId>,
    bests: Bests,
    settings: Vec<SettingValue>,
}

impl Backup {
    pub const EXTENSION: &str = "2048backup";

    pub fn game_count(&self) -> usize {
        self.entries.iter().filter(|entry| entry.file.is_some()).count()
    }

    /// The backup's file. Fails if it would be too large to be read again.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Problem> {
        let mut checksum = Checksum::default();
        let mut text = checked_lines::title(FORMAT);
        text += &checksum.write(&Header {
            records: self.entries.len(),
            reviews: self.reviews.len(),
            learning: self.learning.len(),
            last: self.last,
            bests: self.bests.clone(),
            settings: self.settings.clone(),
        });
        for entry in &self.entries {
            text += &checksum.write(entry);
        }
        for review in &self.reviews {
            text += &checksum.write(review);
        }
        for entry in &self.learning {
            text += &checksum.write(entry);
        }
        if text.len() as u64 > Limit::BACKUP.bytes() {
            return Err(message!("cause-too-large", limit = Limit::BACKUP.0).into());
        }
        Ok(text.into_bytes())
    }

    /// Reads the `bytes` of the file at `path`. Fails unless every line is there, undamaged.
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Backup, Problem> {
        let text = text::to_utf8(bytes);
        let mut lines = match checked_lines::body(path, &text, FORMAT) {
            Ok(lines) => lines,
            Err(FormatError::Newer(problem)) => return Err(problem),
            Err(_) => return Err(Problem::in_file(path, message!("cause-not-a-backup"))),
        };
        let mut number = 1;
        let mut next_line = || {
            number += 1;
            lines.next()
        };
        let backup = Backup::read_lines(&mut next_line);
        let whole = backup.filter(|_| next_line().is_none());
        whole.ok_or_else(|| Problem::at(path, number, message!("cause-damaged-backup")))
    }

    /// Reads what follows the title. Gives `None` at the first line that is missing or damaged.
    fn read_lines<'a>(next_line: &mut impl FnMut() -> Option<&'a [u8]>) -> Option<Backup> {
        let mut checksum = Checksum::default();
        let Header { records, reviews, learning, last, bests, settings } =
            checksum.read(next_line()?)?;
        let mut backup = Backup { settings, last, bests, ..Backup::default() };
        for _ in 0..records {
            backup.entries.push(checksum.read(next_line()?).filter(Entry::is_sound)?);
        }
        for _ in 0..reviews {
            backup.reviews.push(checksum.read(next_line()?)?);
        }
        for _ in 0..learning {
            backup.learning.push(checksum.read(next_line()?)?);
        }
        Some(backup)
    }
}

impl Entry {
    /// Whether the record makes sense, and belongs to the game.
    fn is_sound(&self) -> bool {
        let summary = &self.summary;
        let fits = |file: &GameFile| {
            (file.identity.id, file.identity.origin) == (summary.id, summary.origin)
                && file.record.rules == summary.rules
                && file.record.start.largest_tile().is_some()
                && file.record.start.size() == summary.board.size()
        };
        summary.board.size() == summary.rules.size() && self.file.as_ref().is_none_or(fits)
    }
}
