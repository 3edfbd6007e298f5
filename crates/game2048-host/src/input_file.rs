//! Reading a game that the player names on the command line: a file, a pipe or a code.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use game2048_assets::{message, say};
use game2048_profile::{Limit, Problem, Storage, import};

use crate::Disk;

/// Reads the file, pipe or device at `path`. If no file is there, and `path` is itself a board or
/// a code, that is taken as the contents. Returns the name to use in error messages, and the
/// contents.
pub fn read(path: &Path) -> Result<(PathBuf, Vec<u8>), Problem> {
    let text = path.to_string_lossy();
    let bytes = match fs::metadata(path) {
        Err(_) if import::is_code(&text) => {
            return Ok((say!("name-game-code").into(), text.into_owned().into_bytes()));
        }
        Err(_) if import::is_board(&text) => Ok(text.into_owned().into_bytes()),
        Ok(metadata) if !metadata.is_file() && !metadata.is_dir() => {
            let stream = File::open(path).map_err(|error| Problem::in_file(path, error))?;
            read_stream(path, stream)
        }
        _ => Disk.read(path, Limit::GAME).map_err(Problem::from),
    };
    Ok((path.into(), bytes?))
}

/// Reads all of `stream`, up to the most that a game may hold. Problems call it `name`.
pub fn read_stream(name: &Path, stream: impl Read) -> Result<Vec<u8>, Problem> {
    let most = Limit::GAME.bytes();
    let mut bytes = Vec::new();
    stream.take(most + 1).read_to_end(&mut bytes).map_err(|error| Problem::in_file(name, error))?;
    if bytes.len() as u64 > most {
        return Err(Problem::in_file(name, message!("cause-endless-input", limit = Limit::GAME.0)));
    }
    Ok(bytes)
}
