//! A game's file that the player names, which may be a pipe or a code. Our own files never are.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use game2048_assets::{message, say};
use game2048_profile::{GameCode, Limit, Problem, Storage};

use crate::Disk;

/// The name that problems give `path`, and all that the file, pipe or device there holds. With
/// nothing there, a game's code stands for itself.
///
/// # Errors
/// If it cannot be read, or holds more than a game may.
pub fn read(path: &Path) -> Result<(PathBuf, Vec<u8>), Problem> {
    let text = path.to_string_lossy();
    let bytes = match fs::metadata(path) {
        Err(_) if GameCode::is_in(&text) => {
            return Ok((say!("name-game-code").into(), text.into_owned().into_bytes()));
        }
        Ok(metadata) if !metadata.is_file() && !metadata.is_dir() => {
            let stream = File::open(path).map_err(|error| Problem::in_file(path, error))?;
            read_stream(path, stream)
        }
        _ => Disk.read(path, Limit::GAME).map_err(Problem::from),
    };
    Ok((path.into(), bytes?))
}

/// All of `stream`, which problems call `name`.
///
/// # Errors
/// If it cannot be read, or gives more than a game may hold.
pub fn read_stream(name: &Path, stream: impl Read) -> Result<Vec<u8>, Problem> {
    let most = Limit::GAME.bytes();
    let mut bytes = Vec::new();
    stream.take(most + 1).read_to_end(&mut bytes).map_err(|error| Problem::in_file(name, error))?;
    if bytes.len() as u64 > most {
        return Err(Problem::in_file(name, message!("cause-endless-input", limit = Limit::GAME.0)));
    }
    Ok(bytes)
}
