//! Files for use elsewhere: a game's own, or a backup.

use std::path::PathBuf;

use super::Home;
use crate::{Backup, GameFile, Problem, SavedGame, Timestamp, Zone};

/// A file that is ready to be saved or downloaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    stem: String,
    bytes: Vec<u8>,
    /// For a backup, how many games it holds.
    games_backed_up: Option<usize>,
}

impl Export {
    /// The extension of a game's file.
    pub const EXTENSION: &str = "2048";

    /// The file of `saved`, with its undone moves too. It is named after the day in `zone` when
    /// the game was last played, or after `now` if it has no move.
    pub fn of(saved: &SavedGame, now: Timestamp, zone: Zone) -> Export {
        let game = saved.game();
        let played = Some(saved.progress.time).filter(|&time| time != Timestamp::default());
        let day = day_of(played.unwrap_or(now), zone);
        let stem = format!("{day}-{}-{}-points", game.rules().size(), game.score());
        Export { stem, bytes: GameFile::of(saved).to_bytes(), games_backed_up: None }
    }

    /// The file of `backup`, named after the day that it is `now` in `zone`. Fails if the file
    /// would be too large to be read again.
    pub fn of_backup(backup: &Backup, now: Timestamp, zone: Zone) -> Result<Export, Problem> {
        Ok(Export {
            stem: format!("game2048-{}", day_of(now, zone)),
            bytes: backup.to_bytes()?,
            games_backed_up: Some(backup.game_count()),
        })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// How many games the file holds, if it is a backup.
    pub fn games_backed_up(&self) -> Option<usize> {
        self.games_backed_up
    }

    /// A name to suggest for the file.
    pub fn name(&self) -> String {
        format!("{}.{}", self.stem, self.extension())
    }

    /// The extension of the file's name, without its dot.
    pub fn extension(&self) -> &'static str {
        if self.games_backed_up.is_some() { Backup::EXTENSION } else { Export::EXTENSION }
    }
}

/// A date as `2026-03-14`, which sorts by name.
fn day_of(time: Timestamp, zone: Zone) -> String {
    let date = time.in_zone(zone);
    format!("{}-{:02}-{:02}", date.year(), date.month(), date.day())
}

impl Home {
    /// Writes `file` at `path`, or else under a new name in `exports`. Returns the path that it
    /// has.
    pub fn export(&self, file: &Export, path: Option<PathBuf>) -> Result<PathBuf, Problem> {
        let folder = self.data.join("exports");
        let numbered = |number| folder.join(format!("{}-{number}.{}", file.stem, file.extension()));
        let path = path.unwrap_or_else(|| self.unused_name(numbered));
        self.storage.replace(&path, &file.bytes)?;
        Ok(path)
    }
}
