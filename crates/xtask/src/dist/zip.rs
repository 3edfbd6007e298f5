//! Zip archives, which every system opens with a double click.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use anyhow::Result;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::workspace;

/// Packs all that is in `folder` as the file `archive`, and returns that path.
pub fn pack(folder: &Path, archive: PathBuf) -> Result<PathBuf> {
    let mut zip = ZipWriter::new(File::create(&archive)?);
    for path in workspace::files_under(folder)? {
        zip.start_file_from_path(path.strip_prefix(folder)?, SimpleFileOptions::default())?;
        io::copy(&mut File::open(path)?, &mut zip)?;
    }
    zip.finish()?;
    Ok(archive)
}
