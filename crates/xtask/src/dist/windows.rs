//! The archive for Windows.

use std::path::{Path, PathBuf};

use anyhow::Result;
use editpe::Image;

use super::{VERSION, new_stage, programs, zip};

const TARGET: &str = "x86_64-pc-windows-msvc";

/// The programs have no folder round them, since Explorer unpacks an archive into a new one.
pub fn archive(output: &Path) -> Result<PathBuf> {
    let compiled = programs::compile(TARGET)?;
    let stage = new_stage("windows")?;
    for name in programs::NAMES.map(|name| format!("{name}.exe")) {
        copy_with_icon(&compiled.join(&name), &stage.join(&name))?;
    }
    programs::write_papers(&stage, &[TARGET])?;
    zip::pack(&stage, output.join(format!("game2048-{VERSION}-windows-x86_64.zip")))
}

/// The icon is added to the finished program, so that no build needs a resource compiler.
fn copy_with_icon(program: &Path, copy: &Path) -> Result<()> {
    let mut image = Image::parse_file(program)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(image::load_from_memory(game2048_assets::ICON)?)?;
    image.set_resource_directory(resources)?;
    Ok(image.write_file(copy)?)
}
