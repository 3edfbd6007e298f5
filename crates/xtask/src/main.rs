//! The chores of game2048's developers. `cargo xtask --help` lists them.

mod calibration;
mod dist;
mod exact;
#[cfg(unix)]
mod first_frame;
mod font;
mod levels;
#[cfg(feature = "screenshots")]
mod screenshots;
mod web;
mod workspace;

use std::{num::NonZeroUsize, path::PathBuf};

use clap::Parser;
use game2048_core::Size;

/// Chores for the developers of game2048.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Build the web page, as a static site in target/web
    Web {
        /// Then serve it on this computer alone, at this port
        #[arg(long, value_name = "PORT", num_args = 0..=1, default_missing_value = "2048")]
        serve: Option<u16>,
    },
    /// Build the packages that need no Rust to install, in target/packages
    Dist {
        /// The packages to build [default: on Linux the first four, or else this system's]
        #[arg(value_name = "PACKAGE")]
        packages: Vec<dist::Package>,
    },
    /// Draw every screen into target/screenshots, and remake the README's pictures (Linux)
    Screenshots {
        /// Only the folders whose names contain this, such as window-dark or 80x24
        only: Option<String>,
    },
    /// Time game2048-tty from its start to its first frame (Linux and macOS)
    FirstFrame {
        /// The builds to compare [default: a release build of this checkout]
        #[arg(value_name = "BINARY")]
        binaries: Vec<PathBuf>,
        /// How many times to start each
        #[arg(long, value_name = "N", default_value = "21")]
        runs: NonZeroUsize,
    },
    /// Cut the window's Chinese font and the web page's Latin one down to what they need
    Font {
        /// Where Noto Sans CJK is
        #[arg(default_value = "/usr/share/fonts/opentype/noto")]
        folder: PathBuf,
    },
    /// Compare the chances that hints give with the rates in simulated games
    Calibrate {
        /// The board
        #[arg(long, default_value = "4x4")]
        size: Size,
        /// Games that people played on that board, in any format that can be imported
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Compare the network's grades and play with exact ones, on small boards and in formations
    CompareExact,
    /// Train the weights of the coach's levels again
    Levels,
    /// Measure how well the coach's levels judge scripted players
    MeasureLevels {
        /// The players to measure [default: all]
        #[arg(value_name = "SCRIPT")]
        scripts: Vec<levels::measurement::Script>,
    },
}

fn main() -> anyhow::Result<()> {
    match Chore::parse() {
        Chore::Web { serve } => web::build(serve),
        Chore::Dist { packages } => dist::build(&packages),
        #[cfg(feature = "screenshots")]
        Chore::Screenshots { only } => screenshots::remake(only.as_deref()),
        #[cfg(not(feature = "screenshots"))]
        Chore::Screenshots { .. } => workspace::rerun_with_feature("screenshots"),
        #[cfg(unix)]
        Chore::FirstFrame { binaries, runs } => first_frame::compare(binaries, runs),
        #[cfg(not(unix))]
        Chore::FirstFrame { .. } => anyhow::bail!("this chore needs Linux or macOS"),
        Chore::Font { folder } => font::subset(&folder),
        Chore::Calibrate { size, files } => calibration::report(size, &files),
        Chore::CompareExact => exact::report(),
        Chore::Levels => levels::train(),
        Chore::MeasureLevels { scripts } => {
            levels::measurement::report(&scripts);
            Ok(())
        }
    }
}
