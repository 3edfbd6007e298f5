//! 2048 in a window.

// Otherwise Windows opens a console behind the window.
#![windows_subsystem = "windows"]

use std::process::ExitCode;

fn main() -> ExitCode {
    game2048_gui::main()
}
