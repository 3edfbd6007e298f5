//! Where the player's files are.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use game2048_assets::message;
use game2048_profile::{Home, Problem};

use crate::{Disk, disk::temporary};

/// The home under `GAME2048_HOME` if that is set, or else in the platform's usual folders.
pub fn locate() -> Result<Home, Problem> {
    if let Some(root) = std::env::var_os("GAME2048_HOME").filter(|root| !root.is_empty()) {
        return Ok(under(Path::new(&root)));
    }
    let folders =
        directories::ProjectDirs::from("", "", "game2048").ok_or(message!("cause-no-home"))?;
    Ok(Home::new(Arc::new(Disk), folders.config_dir(), folders.data_dir()))
}

/// Where the desktop looks for this user's launchers and file types.
pub fn users_share() -> Option<PathBuf> {
    Some(directories::BaseDirs::new()?.data_dir().into())
}

/// A home with everything under `root`.
pub fn under(root: &Path) -> Home {
    Home::new(Arc::new(Disk), root, root)
}

/// Removes the temporary files of programs that were killed while writing.
pub fn clear_leftovers(home: &Home) {
    for folder in home.own_folders() {
        temporary::clear_leftovers(&folder);
    }
    for file in home.loose_files() {
        Disk.clear_leftovers_of(&file);
    }
}
