//! Where everything lives.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use crate::{GameId, Problem, disk};

/// The folders for settings and data. Nothing is made until it is written.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// `GAME2048_HOME` if it is set, or else the platform's usual folders.
    ///
    /// # Errors
    /// If the user has no home folder.
    pub fn locate() -> Result<Home, Problem> {
        if let Some(root) = std::env::var_os("GAME2048_HOME").filter(|root| !root.is_empty()) {
            return Ok(Home::at(Path::new(&root)));
        }
        let folders = directories::ProjectDirs::from("", "", "game2048");
        let folders = folders.ok_or_else(|| {
            Problem::new(Path::new("~"), "no home folder was found; set GAME2048_HOME")
        })?;
        Ok(Home { config: folders.config_dir().into(), data: folders.data_dir().into() })
    }

    /// Everything under `root`.
    pub fn at(root: &Path) -> Home {
        Home { config: root.into(), data: root.into() }
    }

    /// The user's `data.ini`.
    pub fn settings_file(&self) -> PathBuf {
        self.config.join("data.ini")
    }

    /// Where the user's theme called `name` would be.
    pub fn theme_file(&self, name: &str) -> PathBuf {
        self.config.join("themes").join(format!("{name}.ini"))
    }

    /// The names of the user's themes, in order.
    pub fn theme_names(&self) -> Vec<String> {
        let mut names = names_in(&self.config.join("themes"), ".ini");
        names.sort();
        names
    }

    /// Where a game exported from a menu goes.
    pub fn export_file(&self, name: &str) -> PathBuf {
        self.data.join("exports").join(name)
    }

    /// Where the coach keeps trained weights and exact solutions.
    pub fn coach_file(&self, name: &str) -> PathBuf {
        self.data.join("coach").join(name)
    }

    pub(crate) fn state_file(&self) -> PathBuf {
        self.data.join("state")
    }

    pub(crate) fn ledger_file(&self) -> PathBuf {
        self.data.join("records")
    }

    /// Where a game is saved.
    pub fn game_file(&self, id: GameId) -> PathBuf {
        self.data.join(format!("games/{id}.2048"))
    }

    /// Locked while a program has the game open. One that is left behind marks a game whose
    /// line in the records may be out of date.
    pub(crate) fn claim_file(&self, id: GameId) -> PathBuf {
        self.data.join(format!("open/{id}.lock"))
    }

    pub(crate) fn saved_ids(&self) -> Vec<GameId> {
        names_in(&self.data.join("games"), ".2048")
    }

    pub(crate) fn claimed_ids(&self) -> Vec<GameId> {
        names_in(&self.data.join("open"), ".lock")
    }

    /// Held briefly, to change the state, the records or the claims.
    pub(crate) fn lock(&self) -> Result<File, Problem> {
        disk::lock(&self.data.join("lock"))
    }

    /// Claims a game; `None` if another program has it.
    pub(crate) fn claim(&self, id: GameId) -> Result<Option<File>, Problem> {
        let _lock = self.lock()?;
        disk::try_lock(&self.claim_file(id))
    }
}

fn names_in<T: std::str::FromStr>(folder: &Path, suffix: &str) -> Vec<T> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter_map(|entry| entry.file_name().to_str()?.strip_suffix(suffix)?.parse().ok())
        .collect()
}
